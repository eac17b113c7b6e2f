// Calendar dates, as "2026-12-25". Only `localDate` looks at the time zone: all arithmetic is in
// UTC, where every day has 24 hours, so changing the clocks can neither repeat nor skip a date.

export const DAY_MS = 86_400_000;

function dateAt(utc: number): string {
  return new Date(utc).toISOString().slice(0, 10);
}

/** The date in this device's time zone at `time`. */
export function localDate(time: number): string {
  const at = new Date(time);
  return dateAt(Date.UTC(at.getFullYear(), at.getMonth(), at.getDate()));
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
