import type { Graded } from "../engine/generate/make.ts";
import type { Level } from "../engine/level.ts";
import { seededRandom } from "../engine/random.ts";
import type { Variant } from "../engine/rules/variants.ts";
import type { Box } from "../engine/shape.ts";
import type { TechniqueId } from "../engine/techniques/table.ts";
import { byEffort, type Entry, type Histogram, histogramOf, parseEntry, ratingOf } from "./entry.ts";
import { readShelf } from "./shelves.ts";
import { stockEntries } from "./stock.ts";
import type { Store } from "./store.ts";
import { entriesUsing } from "./technique-index.ts";
import { disguisedVariant } from "./variant-disguise.ts";
import { unspoiledForm } from "./variant-picks.ts";

interface Query {
  readonly box: Box;
  readonly level: Level;
  readonly variant?: Variant;
  readonly rating?: number;
  /** Only ordinary puzzles are listed by technique. */
  readonly technique?: TechniqueId;
  /** Pages count from 1. A page past the last is empty. */
  readonly page: number;
  readonly pageSize: number;
}

export interface Page {
  readonly puzzles: Graded[];
  /** How many puzzles match, on all pages. */
  readonly total: number;
  readonly pageCount: number;
  /** All the ratings found at this shape, level and technique, in ascending order, even if only one was asked for. */
  readonly ratings: RatingCount[];
}

export interface RatingCount {
  readonly rating: number;
  readonly count: number;
}

/**
 * Returns one page of the stock and the shelf together, in order of effort. It reads KV at most once, and lists only the stock
 * if that read fails. The techniques of a shelf's puzzles are not stored, so a technique's list is the stock's alone.
 */
export async function browse(kv: Store, query: Query): Promise<Page> {
  const { box, level, variant, rating, technique, page, pageSize } = query;
  const entries = technique
    ? entriesUsing(box, level, technique)
    : stockEntries(box, level, variant)
        .concat(await readShelf(kv, box, level, variant))
        .sort(byEffort);
  const matching = rating === undefined ? entries : entries.filter((entry) => ratingOf(entry) === rating);
  return {
    puzzles: matching.slice((page - 1) * pageSize, page * pageSize).map((entry) => listed(query, entry)),
    total: matching.length,
    pageCount: Math.ceil(matching.length / pageSize),
    ratings: ratingCounts([histogramOf(entries)]),
  };
}

/** An entry is listed as it is stored, which is form 0, unless that would give away a daily. */
function listed({ box, level, variant }: Query, entry: Entry): Graded {
  const puzzle = parseEntry(box, level, entry);
  if (!variant) return puzzle;
  const index = stockEntries(box, level, variant).indexOf(entry);
  const form = index < 0 ? 0 : unspoiledForm(box, level, variant, index, 0);
  return form === 0 ? puzzle : { ...puzzle, ...disguisedVariant(puzzle, form, seededRandom(index)) };
}

/** Adds up some histograms, and lists the totals by ascending rating. */
export function ratingCounts(histograms: readonly Histogram[]): RatingCount[] {
  const counts = new Map<number, number>();
  for (const [rating, count] of histograms.flatMap((histogram) => Object.entries(histogram))) {
    counts.set(Number(rating), (counts.get(Number(rating)) ?? 0) + count);
  }
  return [...counts].map(([rating, count]) => ({ rating, count })).sort((a, b) => a.rating - b.rating);
}
