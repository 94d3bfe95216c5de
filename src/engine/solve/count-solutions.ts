import { type Budget, toBudget } from "../budget.ts";
import { assertPuzzle, type Puzzle } from "../puzzle.ts";
import { MAX_SOLVE_SIDE, shapeOf } from "../shape.ts";
import { checkOptions, wrongType } from "../values.ts";
import { findSolutions } from "./search.ts";

/** A sparse grid has more solutions than could ever be counted, so counting stops here unless it is told otherwise. */
const DEFAULT_LIMIT = 10_000;

/** The most solutions that one search is asked for. Clause learning keeps a clause for each, and slows down. */
const BATCH = 256;

export interface CountOptions {
  /** Stop on reaching this many. It may be Infinity. */
  readonly limit?: number;
  /** The most work to spend, at about a microsecond a unit. A Budget is charged in place. */
  readonly budget?: number | Budget;
}

export interface SolutionCount {
  /** Unless it is `exact`, the puzzle has at least `count` solutions. */
  readonly status: "exact" | "limit" | "gave-up";
  readonly count: number;
  readonly work: number;
}

/** Counts the solutions of a puzzle of any shape. Throws a RangeError when the puzzle or an option is not well-formed. */
export function countSolutions(puzzle: Puzzle, options: CountOptions = {}): SolutionCount {
  assertPuzzle(puzzle, MAX_SOLVE_SIDE);
  const { limit = DEFAULT_LIMIT } = checkOptions(options);
  if (!(limit >= 1 && (Number.isInteger(limit) || limit === Number.POSITIVE_INFINITY))) {
    throw wrongType("limit", "a whole number from 1 up", limit);
  }
  const budget = toBudget(options.budget);
  const before = budget.spent;
  const shape = shapeOf(puzzle);
  /** Grids that share no solution, and between them have all those that are not yet counted. */
  const open = [Array.from(puzzle.givens)];
  let count = 0;
  let atLeast = 0;
  const result = (status: SolutionCount["status"]): SolutionCount => ({
    status,
    count: Math.max(count, atLeast),
    work: budget.spent - before,
  });
  for (let digits = open.pop(); digits; digits = open.pop()) {
    const { solutions, gaveUp } = findSolutions(shape, digits, Math.min(BATCH, limit - count), budget);
    atLeast = Math.max(atLeast, count + solutions.length);
    if (atLeast === limit) return result("limit");
    if (gaveUp) return result("gave-up");
    if (solutions.length < BATCH) {
      count += solutions.length;
      continue;
    }
    // There may be more, so the grid is split by the digit in one cell, and each part is counted afresh.
    const cell = evenestSplit(solutions);
    for (let digit = 1; digit <= shape.side; digit++) open.push(digits.with(cell, digit));
  }
  return result("exact");
}

/** The cell where the number of solutions that agree with the first is nearest to a half. */
function evenestSplit(solutions: readonly (readonly number[])[]): number {
  const [first] = solutions;
  const agreeing = first.map(() => 0);
  for (const solution of solutions) {
    for (let cell = 0; cell < first.length; cell++) if (solution[cell] === first[cell]) agreeing[cell]++;
  }
  // A cell on which all agree would not split them, and is always the furthest from a half.
  const distances = agreeing.map((count) => Math.abs(2 * count - solutions.length));
  return distances.indexOf(Math.min(...distances));
}
