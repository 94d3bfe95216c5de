/** Uses the solver to choose among the readings of a grid, since a printed puzzle has exactly one solution. */
import { findClashes } from "../engine/clashes.ts";
import type { Rule } from "../engine/rules/rules.ts";
import { type Box, shapeOf } from "../engine/shape.ts";
import { solve } from "../engine/solve/solve.ts";

export const BOX: Box = [3, 3];

export interface Choice {
  readonly givens: number[];
  /** The cells that a person should compare with the picture. It is never empty unless the puzzle has one solution. */
  readonly doubtful: number[];
  readonly isUnique: boolean;
}

/** Reading a cell as something other than its likeliest digit. The cost is the logarithm of the odds against that. */
interface Change {
  readonly cell: number;
  readonly digit: number;
  readonly cost: number;
}

/** A digit less probable than this is never tried, so a puzzle that really is faulty is not mended by invention. */
const PLAUSIBLE = 0.001;
/** A cell is doubtful if its digit is less probable than SURE, or if another more probable than RIVAL would do as well. */
const SURE = 0.9;
const RIVAL = 0.01;

const MOST_READINGS = 1500;
const MOST_COST = 14;
const WORK_FOR_A_READING = 2000;

/** When no reading has one solution, at least this many cells are doubtful. */
const LEAST_DOUBTS = 3;

/** `odds` holds the probability of each digit in each cell, where 0 is empty. */
export function chooseReading(odds: readonly Float32Array[], rules: readonly Rule[] = []): Choice {
  const likeliest = odds.map((digits) => digits.indexOf(Math.max(...digits)));
  const changes = odds
    .flatMap((digits, cell) =>
      [...digits.keys()]
        .filter((digit) => digit !== likeliest[cell] && digits[digit] > PLAUSIBLE)
        .map((digit) => ({ cell, digit, cost: Math.log(digits[likeliest[cell]] / digits[digit]) })),
    )
    .sort((a, b) => a.cost - b.cost);
  const unique = firstUnique(likeliest, changes, rules);
  const givens = unique ?? likeliest;
  const cells = [...givens.keys()];
  const sureness = (cell: number): number => odds[cell][givens[cell]];

  const doubtful = new Set(cells.filter((cell) => sureness(cell) < SURE));
  for (const change of changes) {
    const { cell, digit } = change;
    if (odds[cell][digit] > RIVAL && (!unique || hasOneSolution(changed(givens, [change]), rules))) doubtful.add(cell);
  }
  if (!unique) {
    for (const clash of findClashes(shapeOf({ box: BOX, rules }), givens))
      for (const cell of clash.cells) doubtful.add(cell);
    for (const cell of cells.sort((a, b) => sureness(a) - sureness(b)))
      if (doubtful.size < LEAST_DOUBTS) doubtful.add(cell);
  }
  return { givens, doubtful: [...doubtful].sort((a, b) => a - b), isUnique: unique !== undefined };
}

export function hasOneSolution(givens: number[], rules: readonly Rule[]): boolean {
  return solve({ box: BOX, givens, rules }, { budget: WORK_FOR_A_READING }).status === "unique";
}

function changed(givens: readonly number[], changes: readonly Change[]): number[] {
  const result = [...givens];
  for (const { cell, digit } of changes) result[cell] = digit;
  return result;
}

/** Tries sets of changes, the cheapest first. Each set leads to two: with the next change added, and in place of its last. */
function firstUnique(likeliest: number[], changes: readonly Change[], rules: readonly Rule[]): number[] | undefined {
  const waiting = [{ indexes: [] as number[], cost: 0 }];
  for (let tried = 0; tried < MOST_READINGS; tried++) {
    const { indexes } = waiting.pop() ?? {};
    if (!indexes) break;
    const givens = changed(
      likeliest,
      indexes.map((index) => changes[index]),
    );
    if (hasOneSolution(givens, rules)) return givens;
    const next = (indexes.at(-1) ?? -1) + 1;
    if (next === changes.length) continue;
    for (const kept of indexes.length > 0 ? [indexes, indexes.slice(0, -1)] : [indexes]) {
      const cost = [...kept, next].reduce((sum, index) => sum + changes[index].cost, 0);
      const place = waiting.findIndex((other) => other.cost < cost);
      if (cost < MOST_COST) waiting.splice(place < 0 ? waiting.length : place, 0, { indexes: [...kept, next], cost });
    }
  }
  return undefined;
}
