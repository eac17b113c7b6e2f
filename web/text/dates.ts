// Calendar dates, as "2026-12-25". Only `today` looks at the time zone: all arithmetic is in UTC,
// where every day has 24 hours, so a change of the clocks can neither repeat nor skip a date.
import { language, t } from "./index.ts";

const DAY_MS = 86_400_000;

function dateAt(utc: number): string {
  return new Date(utc).toISOString().slice(0, 10);
}

export function today(): string {
  const now = new Date();
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** The date that `text` spells, if there is such a day. */
export function readDate(text: string): string | null {
  const [, ...parts] = /^([1-9]\d{3})[-/.](\d\d?)[-/.](\d\d?)(?!\d)/.exec(text) ?? [];
  const date = parts.map((part) => part.padStart(2, "0")).join("-");
  const time = Date.parse(date);
  return !Number.isNaN(time) && dateAt(time) === date ? date : null;
}

export function addDays(date: string, days: number): string {
  return dateAt(Date.parse(date) + days * DAY_MS);
}

/** The first day of the month that lies `months` from that of `date`. */
export function monthStart(date: string, months = 0): string {
  const day = new Date(date);
  return dateAt(Date.UTC(day.getUTCFullYear(), day.getUTCMonth() + months, 1));
}

/** Sunday is 0. */
export function weekday(date: string): number {
  return new Date(date).getUTCDay();
}

const formats = new Map<string, Intl.DateTimeFormat>();

export function spell(date: string, parts: Intl.DateTimeFormatOptions): string {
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
