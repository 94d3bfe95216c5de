/** Writes the tagged format, which the API serves: four labels, a mask of the givens, and the answer. */
import { makeCode, type Puzzle } from "../../engine/puzzle.ts";
import { asLabel } from "../readers/tagged.ts";
import { rowsOf } from "../reading/match.ts";

export interface Tagged {
  readonly title: string;
  readonly author: string;
  readonly copyright: string;
  readonly difficulty: number | string;
  /** The format holds only a 9×9 puzzle. */
  readonly puzzle: Puzzle;
  readonly solution: readonly number[];
}

export function makeTagged({ title, author, copyright, difficulty, puzzle, solution }: Tagged): string {
  const lines = [
    ...["puzzle=<TITLE>", asLabel(title), "<AUTHOR>", asLabel(author), "<COPYRIGHT>", asLabel(copyright)],
    ...["<DIFFICULTY>", asLabel(String(difficulty)), "<GRID>"],
    ...rowsOf(puzzle.givens, 9).map((row) => row.map((given) => (given ? "o" : ".")).join("")),
    "<ANSWER>",
    ...rowsOf(solution, 9).map(makeCode),
  ];
  return `${lines.join("\n")}\n`;
}
