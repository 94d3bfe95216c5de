import { expect, test } from "vitest";
import { budgetOf } from "../../../src/engine/budget.ts";
import { countSolutions } from "../../../src/engine/solve/count-solutions.ts";
import { HARD, IMPOSSIBLE, TWO_WAYS } from "../../puzzles.ts";
import { DOWN, UP } from "../variants.ts";

const empty = (box, rules) => ({ box, rules, givens: Array((box[0] * box[1]) ** 2).fill(0) });
const withFirst = (puzzle, digits) => ({ ...puzzle, givens: puzzle.givens.map((_, cell) => digits[cell] ?? 0) });

// The counts of empty grids are well known: 288 4×4 Sudoku, 48 with diagonals, and 161,280 Latin squares of side 5.
test.each([
  ["no solution", IMPOSSIBLE, 0],
  ["one", HARD, 1],
  ["two", TWO_WAYS, 2],
  ["an empty 4×4", empty([2, 2]), 288],
  ["an empty 4×4 X", empty([2, 2], [DOWN, UP]), 48],
  ["Latin squares of side 5 with a fixed first row", withFirst(empty([5, 1]), [1, 2, 3, 4, 5]), 161_280 / 120],
  // Of the 12 ways to fill two cells of a row, 4 add up to 5.
  ["a cage", empty([2, 2], [{ kind: "cage", cells: [0, 1], sum: 5 }]), 288 / 3],
  ["a cage that rules out nothing", empty([4, 1], [{ kind: "cage", cells: [0, 1, 2, 3], sum: 10 }]), 576],
])("it counts %s", (_name, puzzle, count) => {
  expect(countSolutions(puzzle)).toMatchObject({ status: "exact", count });
});

test("a 9×9's count is the sum of its counts with each digit in one cell", () => {
  const givens = HARD.solution.map((digit, cell) => (cell < 45 ? digit : 0));
  const parts = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) =>
    countSolutions({ box: [3, 3], givens: givens.with(80, digit) }),
  );
  const whole = countSolutions({ box: [3, 3], givens }, { limit: Infinity });
  expect(whole.count).toBeGreaterThan(500);
  expect(whole.count).toBe(parts.reduce((sum, { count }) => sum + count, 0));
});

test("it stops at its limit or its budget, and says which", () => {
  expect(countSolutions(empty([3, 3]))).toMatchObject({ status: "limit", count: 10_000 });
  expect(countSolutions(empty([2, 2]), { limit: 288 })).toMatchObject({ status: "limit", count: 288 });
  expect(countSolutions(empty([2, 2]), { limit: 289 })).toMatchObject({ status: "exact", count: 288 });
  const budget = budgetOf(2000);
  const { status, count, work } = countSolutions(empty([3, 3]), { budget, limit: Infinity });
  expect([status, count > 0, work]).toEqual(["gave-up", true, budget.spent]);
});

test.each([0, 1.5, "2", null, Number.NaN])("it refuses the limit %o", (limit) => {
  expect(() => countSolutions(HARD, { limit })).toThrow(/^limit must be a whole number from 1 up/);
});
