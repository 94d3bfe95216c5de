import { expect, test } from "vitest";
import { isSolutionOf } from "../../../src/engine/solve/check.ts";
import { puzzleOf } from "./grids.ts";

const puzzle = puzzleOf([2, 2], "1... .... .... ....");

test.each([
  [true, "a grid that keeps the rules", "1234 3412 2143 4321"],
  [false, "a changed given", "2134 3421 1243 4312"],
  [false, "a repeat in rows only", "1232 3414 2143 4321"],
  [false, "a repeat in columns only", "1243 3412 2143 4321"],
  [false, "a repeat in boxes only", "1234 2341 3412 4123"],
  [false, "an empty cell", "1234 3412 2143 432."],
  [false, "a digit past the side", "1235 3512 2153 5321"],
  [false, "a cell too many", "1234 3412 2143 4321 1"],
])("the checker says %s to %s", (expected, _, rows) => {
  expect(isSolutionOf(puzzle, puzzleOf([2, 2], rows).givens)).toBe(expected);
});
