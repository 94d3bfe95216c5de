import { LEVELS } from "../engine/level.ts";
import { shuffled } from "../engine/random.ts";
import { CATALOGUE, offeredLevels } from "./catalogue.ts";
import { byEffort, type Entry, histogramOf, totalOf } from "./entry.ts";
import type { Ledger, ShelfRecord } from "./ledger.ts";
import { parseShelf, shelfKey } from "./shelves.ts";
import { canAfford, makeNew, type Need, read, type Shift, write } from "./shift.ts";
import { makeValue } from "./store.ts";

interface Shelf extends Need {
  readonly key: string;
  readonly cap: number;
}

/** A shelf gains at most this share of its cap in a run, so that the budget reaches the others too. */
const SHARE_PER_RUN = 1 / 4;

/** KV may serve an old value, or none, for a minute or so after a write. An hour of that means the loss is real. */
const DOUBT_MS = 3_600_000;

/** Tops up the shelves that the budget can afford, emptiest first. Gives the records, brought up to date. */
export async function fillShelves(shift: Shift, before: Ledger["shelves"]): Promise<Ledger["shelves"]> {
  const records = { ...before };
  const shelves = CATALOGUE.filter(({ cap }) => cap > 0).flatMap(({ box, cap }) =>
    offeredLevels(box).map((level) => ({ box, level, cap, key: shelfKey(box, level) })),
  );
  const fullness = ({ key, cap }: Shelf): number => totalOf(before[key]?.ratings ?? {}) / cap;
  // Full shelves come last, in random order, so that each is looked at now and then and mended if need be.
  for (const shelf of shuffled(shift.random, shelves).sort((a, b) => fullness(a) - fullness(b))) {
    if (!canAfford(shift, shelf, 1)) continue;
    const entries = await fillShelf(shift, shelf, before[shelf.key]);
    if (entries) records[shelf.key] = { ratings: histogramOf(entries), seenAt: Date.now() };
  }
  return records;
}

/** Gives what the shelf now holds, or undefined when that is not known. Only a read that can be trusted leads to a write. */
async function fillShelf(shift: Shift, shelf: Shelf, record: ShelfRecord | undefined): Promise<Entry[] | undefined> {
  const { box, level, key, cap } = shelf;
  // Puzzles of other levels can share a solution grid with a new one, so their shelves are read too.
  const values = await read(
    shift,
    LEVELS.map((each) => shelfKey(box, each)),
  );
  if (!values) return undefined;
  const entries = parseShelf(values[LEVELS.indexOf(level)]);
  if (record && entries.length < totalOf(record.ratings) && Date.now() - record.seenAt < DOUBT_MS) {
    shift.run.faults.push(`${key} looks stale or damaged`);
    return undefined;
  }
  const added: Entry[] = [];
  while (added.length < Math.min(cap * SHARE_PER_RUN, cap - entries.length)) {
    const entry = await makeNew(shift, shelf);
    if (!entry) break;
    added.push(entry);
  }
  const filled = entries.concat(added).sort(byEffort);
  if (added.length === 0 || !(await write(shift, key, makeValue(filled)))) return entries;
  shift.run.shelved[level] += added.length;
  return filled;
}
