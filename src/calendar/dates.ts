/** A date is a "YYYY-MM-DD" string, so dates compare as text. `now` is milliseconds since 1970, as from `Date.now()`. */

export const FIRST_DAILY = "2026-01-01";

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

export function utcDate(now: number): string {
  return new Date(now).toISOString().slice(0, 10);
}

/** Whether the text is a date that the calendar has: "2026-02-30" is not. */
export function isDate(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && utcDate(time) === text;
}

export function addDays(date: string, days: number): string {
  return utcDate(Date.parse(date) + days * DAY);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY;
}

/** The date as a count of days since 1970. */
export function dayNumber(date: string): number {
  return Date.parse(date) / DAY;
}

/** The latest date that has begun anywhere: today at UTC+14. */
export function latestDate(now: number): string {
  return utcDate(now + 14 * HOUR);
}

/** The formatter of the last zone that was asked for. Making one costs far more than using it, and a list has many dates. */
let last: { readonly timeZone: string; readonly format: Intl.DateTimeFormat } | undefined;

/** Today in an IANA time zone, or in UTC when the zone is missing or unknown. */
export function localDate(now: number, timeZone: string | undefined): string {
  if (!timeZone) return utcDate(now);
  try {
    if (last?.timeZone !== timeZone) {
      const format = new Intl.DateTimeFormat("en-US", { timeZone, year: "numeric", month: "2-digit", day: "2-digit" });
      last = { timeZone, format };
    }
    const [month, day, year] = last.format.format(now).split("/");
    const date = `${year}-${month}-${day}`;
    // A zone may be a bare offset, such as "+23:00", which is ahead of every real zone. So the date is capped.
    return date < latestDate(now) ? date : latestDate(now);
  } catch {
    return utcDate(now);
  }
}

/** Whether the text is a date whose dailies may be shown. */
export function isPublished(date: string, now: number): boolean {
  return isDate(date) && date >= FIRST_DAILY && date <= latestDate(now);
}
