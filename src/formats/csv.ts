/** A row of the grid a line, with commas, semicolons or tabs between the cells. */
import type { Puzzle } from "../engine/puzzle.ts";
import { makeBoxNote, rowsOf } from "./format.ts";

/** Empty cells are zeros: spreadsheets drop empty rows and columns at the edge when they save. */
export function makeCsv({ box, givens }: Puzzle): string {
  const note = makeBoxNote(box);
  const rows = rowsOf(givens, box[0] * box[1]).map((row) => row.join(","));
  return `${(note ? [note, ...rows] : rows).join("\n")}\n`;
}
