import { levelsAt } from "../engine/generate/order.ts";
import type { Level } from "../engine/level.ts";
import type { Box } from "../engine/shape.ts";

/** A shape that the site offers. Counts are for each level. */
interface Listing {
  readonly box: Box;
  readonly stock: number;
  /** The most that a shelf holds. */
  readonly cap: number;
  /** The mean work of making one puzzle, at each level from Easy up. */
  readonly work: readonly number[];
}

export const CATALOGUE: readonly Listing[] = [
  // There are few different 4×4 puzzles, so a shelf would add little to the stock.
  { box: [2, 2], stock: 100, cap: 0, work: [100] },
  { box: [3, 2], stock: 200, cap: 100, work: [200, 5_000, 50_000, 20_000] },
  { box: [4, 2], stock: 200, cap: 100, work: [300, 5_000, 50_000, 20_000] },
  { box: [3, 3], stock: 1000, cap: 200, work: [400, 3_000, 10_000, 10_000] },
  { box: [4, 3], stock: 100, cap: 40, work: [2_000, 5_000, 50_000, 50_000] },
  { box: [4, 4], stock: 60, cap: 20, work: [5_000, 10_000, 100_000, 100_000] },
  { box: [5, 5], stock: 24, cap: 8, work: [50_000, 100_000, 500_000, 500_000] },
];

/** The shape of the dailies and of the API. */
export const DAILY_BOX: Box = [3, 3];

export const OFFERED_BOXES: readonly Box[] = CATALOGUE.map(({ box }) => box);

export function listingOf([width, height]: Box): Listing | undefined {
  return CATALOGUE.find(({ box }) => box[0] === width && box[1] === height);
}

/** The levels in stock at a shape: none for a shape that is not offered. */
export function offeredLevels(box: Box): Level[] {
  return listingOf(box) ? [...levelsAt(box)] : [];
}
