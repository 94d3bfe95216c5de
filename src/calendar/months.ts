/** A month is a "YYYY-MM" string, so months compare as text, as dates do. */

import { addDays, utcDate } from "./dates.ts";

/** The days of a week from Monday, as `getUTCDay` numbers them. */
export const WEEK = [1, 2, 3, 4, 5, 6, 0];

export function monthOf(date: string): string {
  return date.slice(0, 7);
}

export function addMonths(month: string, months: number): string {
  const first = new Date(`${month}-01`);
  return monthOf(utcDate(first.setUTCMonth(first.getUTCMonth() + months)));
}

/** The rows of a month's calendar, with undefined for the days of the months on either side. */
export function weeksOf(month: string): (string | undefined)[][] {
  const first = `${month}-01`;
  const weeks = [];
  let monday = addDays(first, -WEEK.indexOf(new Date(first).getUTCDay()));
  for (; monthOf(monday) <= month; monday = addDays(monday, WEEK.length)) {
    const dates = WEEK.map((_, index) => addDays(monday, index));
    weeks.push(dates.map((date) => (monthOf(date) === month ? date : undefined)));
  }
  return weeks;
}
