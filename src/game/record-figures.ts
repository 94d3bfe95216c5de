/** What a record says: the dailies solved, streaks, counts of games and times. */

import { DAILY_KINDS, type DailyKind } from "../calendar/daily-kinds.ts";
import { dayNumber } from "../calendar/dates.ts";
import { expiredOf, KINDS, type Kind, type PlayerRecord, type Win } from "./record.ts";

/** How many wins of a kind make up the usual time and the plot. */
export const RECENT_WINS = 12;

export function solvedDailies({ days }: PlayerRecord, date: string): DailyKind[] {
  const solved = days.get(dayNumber(date)) ?? 0;
  return DAILY_KINDS.filter((_, index) => solved & (1 << index));
}

/** The first win of a daily, while the record still lists it, and if its time is the player's own. */
export function dailyWin({ wins }: PlayerRecord, date: string, kind: DailyKind): Win | undefined {
  const day = dayNumber(date);
  return wins.find((win) => win.day === day && win.kind === kind && !win.borrowed);
}

/** Counts the days in a row with a daily solved. The streak ends today, or yesterday if today has none solved yet. */
export function streakOf({ days }: PlayerRecord, today: string): number {
  const last = dayNumber(today) - (days.has(dayNumber(today)) ? 0 : 1);
  let streak = 0;
  while (days.has(last - streak)) streak++;
  return streak;
}

export function longestStreak({ days, longest }: PlayerRecord): number {
  let found = longest;
  for (const first of days.keys()) {
    if (days.has(first - 1)) continue;
    let length = 1;
    while (days.has(first + length)) length++;
    found = Math.max(found, length);
  }
  return found;
}

/** Whether a win adds to the count of games by itself, because neither the days nor its device's tally counts it. */
export function isUntallied({ tallies }: PlayerRecord, win: Win): boolean {
  return win.day === undefined && win.minute > (tallies.get(win.device)?.until ?? 0);
}

/** How many puzzles of a kind have been won. */
export function gamesOf(record: PlayerRecord, kind: Kind): number {
  const index = KINDS.indexOf(kind);
  const expired = expiredOf(record, kind);
  let games = record.wins.filter((win) => win.kind === kind && isUntallied(record, win)).length;
  for (const { counts } of [expired, ...record.tallies.values()]) games += counts[index];
  for (const day of record.days.keys()) if (day > expired.until && countsDaily(record, day, kind)) games++;
  return games;
}

/** Whether a day adds a daily of a kind to the count of games. */
export function countsDaily({ days, talliedDays }: PlayerRecord, day: number, kind: Kind): boolean {
  const untallied = (days.get(day) ?? 0) & ~(talliedDays.get(day) ?? 0);
  return kind !== "other" && (untallied & (1 << KINDS.indexOf(kind))) > 0;
}

export function totalGames(record: PlayerRecord): number {
  return KINDS.reduce((total, kind) => total + gamesOf(record, kind), 0);
}

/** The latest wins of a kind whose times are the player's own, oldest first. */
export function recentWins({ wins }: PlayerRecord, kind: Kind): Win[] {
  return wins.filter((win) => win.kind === kind && !win.borrowed).slice(-RECENT_WINS);
}

/** The fastest of the wins of a kind that can set a best time. Of equals it is the earliest. */
export function fastestWin({ wins }: PlayerRecord, kind: Kind): Win | undefined {
  const timed = wins.filter((win) => win.kind === kind && kind !== "other" && !win.hinted && !win.borrowed);
  return timed.sort((a, b) => a.seconds - b.seconds)[0];
}

export function bestOf(record: PlayerRecord, kind: Kind): number | undefined {
  const unlisted = record.best[KINDS.indexOf(kind)] || undefined;
  const listed = fastestWin(record, kind)?.seconds;
  return listed && unlisted ? Math.min(listed, unlisted) : (listed ?? unlisted);
}

/** The median of some wins' times, in whole seconds. */
export function medianOf(wins: readonly Win[]): number | undefined {
  const times = wins.map(({ seconds }) => seconds).sort((a, b) => a - b);
  const middle = (times.length - 1) / 2;
  return times.length ? Math.round((times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2) : undefined;
}
