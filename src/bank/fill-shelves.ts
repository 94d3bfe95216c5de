import { LEVELS } from "../engine/level.ts";
import { shuffled } from "../engine/random.ts";
import { type CronRun, canAfford, makeNew, read, write } from "./cron-run.ts";
import { byEffort, type Entry, histogramOf, totalOf } from "./entry.ts";
import type { Ledger, ShelfRecord } from "./ledger.ts";
import { allShelves, parseShelf, type Shelf, shelfKey } from "./shelves.ts";
import { makeValue } from "./store.ts";

/** A shelf gains at most this share of its cap in a run, so that the budget reaches the others too. */
const SHARE_PER_RUN = 1 / 4;

/**
 * KV may serve an old value, or none, for a minute or so after a write. If a shelf still looks too short after an hour,
 * its puzzles really are lost.
 */
const STALE_READ_MS = 3_600_000;

/** A full shelf is given new puzzles in place of its old ones after this long. */
const SHELF_LIFE_MS = 86_400_000;

/**
 * Tops up the shelves that the budget can afford, emptiest first, and then looks at one that is full. Returns the
 * updated records for the ledger.
 */
export async function fillShelves(run: CronRun, before: Ledger["shelves"]): Promise<Ledger["shelves"]> {
  const records = { ...before };
  const shelves = shuffled(
    run.random,
    allShelves().filter(({ cap }) => cap > 0),
  );
  const fullness = ({ key, cap }: Shelf): number => totalOf(before[key]?.ratings ?? {}) / cap;
  const visit = async (shelf: Shelf): Promise<void> => {
    if (canAfford(run, shelf, 1))
      records[shelf.key] = (await fillShelf(run, shelf, before[shelf.key])) ?? before[shelf.key];
  };
  for (const shelf of shelves.filter((each) => fullness(each) < 1).sort((a, b) => fullness(a) - fullness(b))) {
    await visit(shelf);
  }
  // One a run keeps the day's reads and writes few. A shelf that is due for renewal comes first. Otherwise it is the one
  // that was read longest ago, in case it has been damaged since.
  const turnOf = ({ key }: Shelf): number => (isDue(before[key]) ? 0 : (before[key]?.seenAt ?? 0));
  const full = shelves.filter((shelf) => fullness(shelf) >= 1 && canAfford(run, shelf, 1));
  const [next] = full.sort((a, b) => turnOf(a) - turnOf(b));
  if (next) await visit(next);
  return records;
}

function isDue(record: ShelfRecord | undefined): boolean {
  return record !== undefined && Date.now() - (record.stockedAt ?? 0) >= SHELF_LIFE_MS;
}

/**
 * Returns a record of what the shelf holds afterwards, or undefined if that is not known. If the read fails or looks stale, nothing
 * is written.
 */
async function fillShelf(
  run: CronRun,
  shelf: Shelf,
  record: ShelfRecord | undefined,
): Promise<ShelfRecord | undefined> {
  const { box, level, variant, key, cap } = shelf;
  // Puzzles of other levels can share a solution grid with a new one, so their shelves are read too.
  const values = await read(
    run,
    LEVELS.map((each) => shelfKey(box, each, variant)),
  );
  if (!values) return undefined;
  const entries = parseShelf(values[LEVELS.indexOf(level)]);
  if (record && entries.length < totalOf(record.ratings) && Date.now() - record.seenAt < STALE_READ_MS) {
    run.summary.faults.push(`${key} looks stale or damaged`);
    return undefined;
  }
  const wanted = entries.length >= cap && isDue(record) ? cap : Math.min(cap * SHARE_PER_RUN, cap - entries.length);
  const added: Entry[] = [];
  while (added.length < wanted) {
    const entry = await makeNew(run, shelf);
    if (!entry) break;
    added.push(entry);
  }
  // If the budget ran out during a renewal, some of the old puzzles stay, so that the shelf is still full.
  const filled = [...added, ...shuffled(run.random, entries)].slice(0, cap).sort(byEffort);
  const now = Date.now();
  if (added.length === 0 || !(await write(run, key, makeValue(filled)))) {
    return { ratings: histogramOf(entries), seenAt: now, stockedAt: record ? record.stockedAt : now };
  }
  run.summary.shelved[level] += added.length;
  return { ratings: histogramOf(filled), seenAt: now, stockedAt: now };
}
