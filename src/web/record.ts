/** What a visitor has solved, kept in their own cookie: which dailies, and the best time at each level. */
import { getCookie } from "hono/cookie";
import { addDays, daysBetween, isDate } from "../bank/dates.ts";
import { LEVELS, type Level } from "../engine/level.ts";
import { makeBox } from "../engine/shape.ts";
import type { Game } from "../game/game.ts";
import type { SiteContext } from "./context.ts";
import { keepCookie } from "./cookies.ts";

export interface PlayerRecord {
  /** The date of the first of `days`; empty while there are none. */
  readonly from: string;
  /** One hex digit a day, with a bit for each level solved, Easy lowest. */
  readonly days: string;
  /** Seconds for a 9×9 at each level, without hints; 0 where there is none. */
  readonly best: readonly number[];
}

const COOKIE = "record";
const FORMAT = /^1~([\d-]{10}|)~([\da-f]*)~(\d{1,7}(?:\.\d{1,7}){3})$/;
/** Ten years, which is what a cookie holds. */
const MOST_DAYS = 3700;
/** A link can hold a grid that is all but finished, and that is no best time. */
const MOST_GIVENS = 45;
const BLANK: PlayerRecord = { from: "", days: "", best: [0, 0, 0, 0] };

export function recordOf(c: SiteContext): PlayerRecord {
  const [, from, days, best] = FORMAT.exec(getCookie(c, COOKIE) ?? "") ?? [];
  if (!best || (days && !isDate(from))) return BLANK;
  return { from, days, best: best.split(".").map(Number) };
}

/** Enters a won game in the visitor's record. Entering it again changes nothing. */
export function keepWin(c: SiteContext, { label, puzzle, clock, hints }: Game): void {
  if (label.kind === "classic") return;
  let record = recordOf(c);
  if (label.kind === "daily") record = withSolved(record, label.date, label.standing);
  const seconds = Math.max(1, Math.floor(clock.elapsed / 1000));
  const isFullSize = makeBox(puzzle.box) === "3x3" && puzzle.givens.filter(Boolean).length <= MOST_GIVENS;
  const counts = hints === 0 && isFullSize;
  const best = record.best.map((old, index) =>
    counts && LEVELS[index] === label.standing ? Math.min(old || seconds, seconds) : old,
  );
  keepCookie(c, COOKIE, `1~${record.from}~${record.days}~${best.join(".")}`);
}

function withSolved(record: PlayerRecord, date: string, level: Level): PlayerRecord {
  const offset = record.days ? daysBetween(record.from, date) : 0;
  const index = Math.max(0, offset);
  const padded = ("0".repeat(index - offset) + record.days).padEnd(index + 1, "0");
  const day = (Number.parseInt(padded[index], 16) | (1 << LEVELS.indexOf(level))).toString(16);
  const days = padded.slice(0, index) + day + padded.slice(index + 1);
  const dropped = Math.max(0, days.length - MOST_DAYS);
  return { ...record, from: addDays(date, dropped - index), days: days.slice(dropped) };
}

export function solvedLevels({ from, days }: PlayerRecord, date: string): Level[] {
  const day = days ? Number.parseInt(days[daysBetween(from, date)] ?? "0", 16) : 0;
  return LEVELS.filter((_, index) => day & (1 << index));
}

/** Days in a row with a daily solved, up to today; or up to yesterday, while today's still waits. */
export function streakOf(record: PlayerRecord, today: string): number {
  if (!record.days) return 0;
  const index = daysBetween(record.from, today);
  const isSolved = (day: number): boolean => (record.days[day] ?? "0") !== "0";
  const last = isSolved(index) ? index : index - 1;
  let streak = 0;
  while (isSolved(last - streak)) streak++;
  return streak;
}
