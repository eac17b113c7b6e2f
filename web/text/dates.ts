// Dates in words.
import { language, t } from "./index.ts";

const formats = new Map<string, Intl.DateTimeFormat>();

export function formatDate(date: string, parts: Intl.DateTimeFormatOptions): string {
  // Making a format costs far more than using one, and a calendar spells forty dates.
  const key = language() + JSON.stringify(parts);
  const format =
    formats.get(key) ?? new Intl.DateTimeFormat(language(), { ...parts, timeZone: "UTC" });
  formats.set(key, format);
  return format.format(new Date(date));
}

/** Spelt from phrases, since starting `Intl` would take a tenth of the time to the first screen. */
function dayText(year: number, month: number, day: number): string {
  const values = { year, month: t("date.months").split(" ")[month - 1] ?? "", day };
  return t(year === new Date().getFullYear() ? "date.this-year" : "date.with-year", values);
}

export function dateText(time: number): string {
  const date = new Date(time);
  return time ? dayText(date.getFullYear(), date.getMonth() + 1, date.getDate()) : "";
}

export function shortDate(date: string): string {
  const [year = 0, month = 0, day = 0] = date.split("-").map(Number);
  return dayText(year, month, day);
}
