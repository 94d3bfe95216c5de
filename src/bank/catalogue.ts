import { levelsAt } from "../engine/generate/order.ts";
import type { Level } from "../engine/level.ts";
import type { Box } from "../engine/shape.ts";

/** A shape that the site offers. Counts are for each level. */
interface Listing {
  readonly box: Box;
  readonly stock: number;
  /** The most that a shelf holds. */
  readonly cap: number;
  /** The mean work of finding one puzzle, at each level from Easy up. */
  readonly work: readonly number[];
  /** And of then measuring its effort. `npm run stock` prints the sum of the two. */
  readonly effortWork: number;
}

export const CATALOGUE: readonly Listing[] = [
  // There are few different 4×4 puzzles, so a shelf would add little to the stock.
  { box: [2, 2], stock: 60, cap: 0, work: [15], effortWork: 20 },
  { box: [3, 2], stock: 200, cap: 100, work: [30, 28_000, 6_000, 45_000], effortWork: 60 },
  { box: [4, 2], stock: 200, cap: 100, work: [70, 4_500, 10_000, 19_000], effortWork: 145 },
  { box: [3, 3], stock: 1000, cap: 200, work: [110, 1_600, 7_500, 20_000], effortWork: 210 },
  { box: [4, 3], stock: 100, cap: 40, work: [400, 3_300, 35_000, 150_000], effortWork: 520 },
  { box: [4, 4], stock: 60, cap: 20, work: [1_700, 8_300, 100_000, 330_000], effortWork: 1_300 },
  { box: [5, 5], stock: 24, cap: 4, work: [50_000, 65_000, 600_000, 1_500_000], effortWork: 5_400 },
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
