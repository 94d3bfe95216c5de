import { type Budget, budgetOf, spend } from "../engine/budget.ts";
import { findPuzzle, makePuzzle } from "../engine/generate/make.ts";
import { LEVELS, type Level } from "../engine/level.ts";
import type { Random } from "../engine/random.ts";
import type { Box } from "../engine/shape.ts";
import { listingOf } from "./catalogue.ts";
import { type Entry, isAmong, makeEntry } from "./entry.ts";
import type { Run } from "./ledger.ts";
import { stockText } from "./stock.ts";
import type { Store } from "./store.ts";

/** A run of the cron in progress. */
export interface Shift {
  readonly kv: Store;
  readonly budget: Budget;
  readonly random: Random;
  readonly run: Run;
  /** Everything read or made so far. Fingerprints tell shapes apart, so one set serves for all. */
  readonly known: Set<string>;
}

/** A puzzle that the bank lacks. Dailies are never sorted, so they are made without their effort. */
export interface Need {
  readonly box: Box;
  readonly level: Level;
  readonly isDaily?: boolean;
}

/** Charged for each KV operation. It is what keeps a small budget within the Free plan's 1,000 writes a day. */
const KV_WORK = 50;

/** The longest that one search may hold the thread, as a multiple of the mean. The next starts on a fresh grid. */
const PATIENCE = 3;

/** Undefined when the read failed, which says nothing about what the keys hold. */
export async function read(shift: Shift, keys: string[]): Promise<(string | null)[] | undefined> {
  spend(shift.budget, KV_WORK);
  try {
    const found = await shift.kv.get(keys);
    const values = keys.map((key) => found.get(key) ?? null);
    for (const value of values) if (value) shift.known.add(value);
    return values;
  } catch (error) {
    shift.run.faults.push(`reading ${keys[0]}: ${error}`);
    return undefined;
  }
}

/** Tells whether the value was written. A run writes a key once and never retries: KV allows one write a second. */
export async function write(shift: Shift, key: string, value: string): Promise<boolean> {
  spend(shift.budget, KV_WORK);
  try {
    await shift.kv.put(key, value);
    shift.run.writes++;
    return true;
  } catch (error) {
    shift.run.faults.push(`writing ${key}: ${error}`);
    return false;
  }
}

/** Whether what is left of the budget would usually be enough for such a puzzle, after so many more KV operations. */
export function canAfford({ budget }: Shift, need: Need, operations: number): boolean {
  return budget.spent + operations * KV_WORK + meanWork(need) <= budget.limit;
}

/** A puzzle that is like none in the stock or known to the run, or undefined once the budget cannot cover one. */
export async function makeNew(shift: Shift, need: Need): Promise<Entry | undefined> {
  const { budget, random, known } = shift;
  const { box, level } = need;
  const make = need.isDaily ? findPuzzle : makePuzzle;
  while (canAfford(shift, need, 0)) {
    const search = budgetOf(Math.min(PATIENCE * meanWork(need), budget.limit - budget.spent));
    const puzzle = make({ box, level, symmetry: "rotational" }, random, search);
    spend(budget, search.spent);
    // Under `wrangler dev` one thread runs both the cron and the pages, and a timer lets the pages through.
    await new Promise((resolve) => setTimeout(resolve, 0));
    if (!puzzle) continue;
    const entry = makeEntry(puzzle);
    if (!isAmong(entry, [stockText(box), ...known])) {
      known.add(entry);
      return entry;
    }
    shift.run.duplicates++;
  }
  return undefined;
}

function meanWork({ box, level, isDaily }: Need): number {
  const listing = listingOf(box);
  return listing ? listing.work[LEVELS.indexOf(level)] + (isDaily ? 0 : listing.effortWork) : Number.POSITIVE_INFINITY;
}
