/** Makes a killer's cages, by joining neighbouring cells of a solved grid. */
import { bit } from "../digits.ts";
import { type Random, shuffled } from "../random.ts";
import type { CageRule } from "../rules/cage.ts";
import { combinationsOf, sumOfDigits } from "../rules/combinations.ts";
import type { Shape } from "../shape.ts";
import type { Symmetry } from "../symmetry.ts";
import { imagesOf, neighboursOf } from "./pieces.ts";
import { keepsSums, type Swap, swapsOf } from "./swaps.ts";

/** A solved grid that is being cut into cages. Every change is made at each image of the symmetry too. */
export interface Caging {
  readonly solution: readonly number[];
  readonly neighbours: readonly (readonly number[])[];
  readonly images: readonly number[];
  readonly random: Random;
  readonly largest: number;
  readonly swaps: readonly Swap[];
  readonly side: number;
  /** Each cell's cage. The cells of one cage share one list, which is never changed. */
  cageOf: (readonly number[])[];
}

const LARGEST_CAGE = 5;

/** Cages of about `meanSize` cells. */
export function startCaging(
  plain: Shape,
  solution: readonly number[],
  symmetry: Symmetry,
  meanSize: number,
  random: Random,
): Caging {
  const caging = {
    solution,
    neighbours: neighboursOf(plain),
    images: imagesOf(plain, symmetry),
    random,
    largest: Math.min(LARGEST_CAGE, plain.side - 1),
    swaps: swapsOf(plain, solution),
    side: plain.side,
    cageOf: solution.map((_, cell) => [cell]),
  };
  joinSingles(caging);
  while (new Set(caging.cageOf).size * meanSize > plain.cellCount && enlarge(caging));
  return caging;
}

/** Joins the cages of two cells, unless that repeats a digit, is too large or lets a swap through. Tells if it did. */
function join(caging: Caging, first: number, second: number): boolean {
  const { solution, images } = caging;
  if (caging.cageOf[first] === caging.cageOf[second]) return false;
  const cageOf = caging.cageOf.slice();
  let [a, b] = [first, second];
  do {
    const cells = cageOf[a] === cageOf[b] ? cageOf[a] : cageOf[a].concat(cageOf[b]);
    if (cells.length > caging.largest || new Set(cells.map((cell) => solution[cell])).size < cells.length) return false;
    for (const cell of cells) cageOf[cell] = cells;
    [a, b] = [images[a], images[b]];
  } while (a !== first || b !== second);
  if (caging.swaps.some((swap) => keepsSums(swap, cageOf, solution))) return false;
  caging.cageOf = cageOf;
  return true;
}

function combinationCount({ side, solution }: Caging, cells: readonly number[]): number {
  const sum = cells.reduce((total, cell) => total + solution[cell], 0);
  return combinationsOf(side, cells.length, sum).length;
}

/**
 * Joins a cell's cage to the smallest neighbouring cage that it can. Above 9×9 a random cage says too little for logic
 * to start, so of those it takes the one that leaves the fewest combinations.
 */
function joinAt(caging: Caging, cell: number): boolean {
  const { cageOf, side } = caging;
  const vagueness = (other: number): number =>
    side > 9 ? combinationCount(caging, cageOf[cell].concat(cageOf[other])) : 0;
  return shuffled(caging.random, caging.neighbours[cell])
    .sort((a, b) => cageOf[a].length - cageOf[b].length || vagueness(a) - vagueness(b))
    .some((other) => join(caging, cell, other));
}

function joinSingles(caging: Caging): void {
  const singles = [...caging.cageOf.keys()].filter((cell) => caging.cageOf[cell].length === 1);
  for (const cell of shuffled(caging.random, singles)) if (caging.cageOf[cell].length === 1) joinAt(caging, cell);
}

/**
 * Makes one cage out of two, which makes the puzzle harder. Cages with few combinations give the most away, so they
 * tend to go first. It adds each cage that it starts from to `tried`, and passes over those that are there already. Tells
 * whether any two could be joined.
 */
export function enlarge(caging: Caging, tried: Set<readonly number[]> = new Set()): boolean {
  const { random } = caging;
  return [...new Set(caging.cageOf)]
    .filter((cells) => !tried.has(cells))
    .map((cells) => ({ cells, rank: combinationCount(caging, cells) * (1 + random()) }))
    .sort((a, b) => a.rank - b.rank)
    .some(({ cells }) => tried.add(cells) && shuffled(random, cells).some((cell) => joinAt(caging, cell)));
}

/** Takes apart the cages at and beside a cell, and joins their cells afresh into small ones. Tells if any changed. */
export function recut(caging: Caging, cell: number): boolean {
  const { cageOf, images, neighbours, random } = caging;
  const before = cageOf.slice();
  const beside = shuffled(random, neighbours[cell]).find((other) => cageOf[other] !== cageOf[cell]) ?? cell;
  for (const first of [...cageOf[cell], ...cageOf[beside]]) {
    for (let each = first; cageOf[each].length > 1; each = images[each]) cageOf[each] = [each];
  }
  joinSingles(caging);
  return caging.cageOf.some(
    (cells, each) => cells.length !== before[each].length || cells.some((other) => before[other] !== before[each]),
  );
}

/** The cages in their standard order. */
export function cagesOf({ cageOf, solution }: Caging): CageRule[] {
  return [...new Set(cageOf)].map((cells) => ({
    kind: "cage",
    cells: cells.toSorted((a, b) => a - b),
    sum: sumOfDigits(cells.reduce((mask, cell) => mask | bit(solution[cell]), 0)),
  }));
}
