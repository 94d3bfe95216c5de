import { type Budget, spend } from "./budget.ts";
import type { Puzzle } from "./puzzle.ts";
import { findClashes } from "./rules.ts";
import { type Box, shapeOf } from "./shape.ts";

/**
 * A hash for each part of a puzzle: rows from 0, columns from side, digits from 2 × side. A colour says how its part
 * stands to the others, and nothing about where it lies or what it is called, so equivalent puzzles have the same
 * colours in another order. Rows and columns are treated alike, so transposing only exchanges them.
 */
export type Colours = Int32Array;

const ROUNDS = 3;
const WORK_PER_VISIT = 0.02;

export function coloursOf(puzzle: Puzzle, budget: Budget): Colours {
  const { box, givens } = puzzle;
  const side = box[0] * box[1];
  const colours = new Int32Array(3 * side);
  const [rowsInBand, columnsInStack] = groupSizes(box);
  colours.fill(rowsInBand, 0, side).fill(columnsInStack, side, 2 * side);
  if (!givens.includes(0) && findClashes(shapeOf(box), givens).length === 0) {
    addCycles(colours.subarray(0, side), givens, side, 1);
    addCycles(colours.subarray(side, 2 * side), givens, 1, side);
    spend(budget, side ** 3 * WORK_PER_VISIT);
  }
  return refined(puzzle, colours, budget);
}

/** Boxes one cell thick only repeat the rows or columns, so such a grid has no bands or stacks to keep together. */
export function groupSizes([width, height]: Box): [rowsInBand: number, columnsInStack: number] {
  return width === 1 || height === 1 ? [1, 1] : [height, width];
}

/**
 * In a full grid every line has every digit, so refining alone would tell no two apart. But any two lines define a
 * permutation, from each digit to the one opposite it, and the lengths of its cycles survive every disguise.
 */
function addCycles(colours: Colours, digits: readonly number[], lineStep: number, cellStep: number): void {
  const side = colours.length;
  const opposite = new Uint8Array(side + 1);
  for (let one = 0; one < side; one++) {
    for (let two = 0; two < one; two++) {
      for (let along = 0; along < side * cellStep; along += cellStep) {
        opposite[digits[one * lineStep + along]] = digits[two * lineStep + along];
      }
      let cycles = 0;
      for (let start = 1; start <= side; start++) {
        let length = 0;
        for (let digit = start; opposite[digit]; length++) {
          const next = opposite[digit];
          opposite[digit] = 0;
          digit = next;
        }
        cycles += length * length * length;
      }
      const colour = mixed(cycles, 0);
      colours[one] += colour;
      colours[two] += colour;
    }
  }
}

/** Tints each part with the colours of the givens it has and of the band or stack it is in. */
export function refined({ box, givens }: Puzzle, start: Colours, budget: Budget): Colours {
  const side = box[0] * box[1];
  const sizes = groupSizes(box);
  let colours = start;
  for (let round = 0; round < ROUNDS; round++) {
    const next = new Int32Array(3 * side);
    for (let line = 0; line < 2 * side; line++) {
      const size = sizes[line < side ? 0 : 1];
      const first = line - (line % size);
      for (let other = first; other < first + size; other++)
        next[line] += mixed(colours[other], other === line ? 1 : 2);
    }
    next.set(colours.subarray(2 * side), 2 * side);
    for (let cell = 0; cell < givens.length; cell++) {
      if (!givens[cell]) continue;
      const row = Math.floor(cell / side);
      const column = side + (cell % side);
      const digit = 2 * side + givens[cell] - 1;
      const given = mixed(colours[row] + colours[column], colours[digit]);
      next[row] += given;
      next[column] += given;
      next[digit] += given;
    }
    colours = next;
  }
  spend(budget, ROUNDS * givens.length * WORK_PER_VISIT);
  return colours;
}

/** Scrambles two 32-bit numbers into one. */
export function mixed(first: number, second: number): number {
  let hash = Math.imul(first ^ (first >>> 15), 0x2c1b3c6d) + second + 0x9e3779b9;
  hash = Math.imul(hash ^ (hash >>> 13), 0x297a2d39);
  return hash ^ (hash >>> 16);
}
