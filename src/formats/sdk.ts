/** SadMan's and SudoCue's files: `#` headers, then nine rows, perhaps under `[Puzzle]` and above other sections. */
import { makeCode, type Puzzle } from "../engine/puzzle.ts";
import { rowsOf } from "./format.ts";

export function makeSdk({ givens }: Puzzle, { title }: { title?: string }): string {
  const header = title ? `#D ${title.replace(/[\s\u0085]+/g, " ")}\n` : "";
  const rows = rowsOf(givens, 9).map((row) => makeCode(row).replaceAll("0", "."));
  return `${header}[Puzzle]\n${rows.join("\n")}\n`;
}
