import { LEVELS, type Level } from "../engine/level.ts";
import { DAILY_BOX } from "./catalogue.ts";
import { type Day, dayKey, makeDay, parseDay } from "./dailies.ts";
import { addDays, utcDate } from "./dates.ts";
import { perLevel, type Reach } from "./ledger.ts";
import { shelfKey } from "./shelves.ts";
import { makeNew, read, type Shift, write } from "./shift.ts";

/**
 * The window, in days from today at UTC. A date leaves it 34 hours before it is first shown, at UTC+14. Stale reads,
 * cached misses and overlapping runs can all make the cron write over a day, but only while no one can see it.
 */
const NEAREST = 3;
const FARTHEST = 30;

/** Makes the missing dailies, nearest first. Tells how far they then reach, or undefined when they could not be read. */
export async function fillDailies(shift: Shift): Promise<Record<Level, Reach> | undefined> {
  const today = utcDate(Date.now());
  const dates = Array.from({ length: FARTHEST - NEAREST + 1 }, (_, index) => addDays(today, NEAREST + index));
  // The shelves are read only so that no daily repeats a puzzle on them.
  const values = await read(shift, [...dates.map(dayKey), ...LEVELS.map((level) => shelfKey(DAILY_BOX, level))]);
  if (!values) return undefined;
  const days: Day[] = [];
  for (const [index, date] of dates.entries()) days.push(await fillDay(shift, date, parseDay(values[index])));
  return perLevel((level) => {
    const made = dates.filter((_, index) => days[index][LEVELS.indexOf(level)].kind === "made");
    return { days: made.length, until: made.at(-1) ?? null };
  });
}

/** An unreadable slot is cleared even when there is no budget to refill it, so that the stock can cover the day. */
async function fillDay(shift: Shift, date: string, before: Day): Promise<Day> {
  const after = [...before];
  const made: Level[] = [];
  for (const [index, level] of LEVELS.entries()) {
    if (before[index].kind === "made") continue;
    const entry = await makeNew(shift, { box: DAILY_BOX, level, isDaily: true });
    if (!entry) continue;
    after[index] = { kind: "made", entry };
    made.push(level);
  }
  if (made.length === 0 && before.every(({ kind }) => kind !== "unreadable")) return before;
  // The clock is read again: however long this run has been held up, it must not write outside the window.
  const isInWindow = date >= addDays(utcDate(Date.now()), NEAREST);
  if (!isInWindow || !(await write(shift, dayKey(date), makeDay(after)))) return before;
  for (const level of made) shift.run.dailies[level]++;
  return after;
}
