import type { Puzzle } from "../../src/engine/puzzle.ts";

/** The 3 at row 1, column 3 should be 2. As it stands, the puzzle has several solutions. */
export const MISTYPED: Puzzle = {
  box: [3, 3],
  givens: [..."503060701000000000100904006001000300900080005007000100400107009000000000608040203"].map(Number),
};
