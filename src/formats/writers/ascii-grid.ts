/** Draws a grid in ASCII, for people to read. `layout/grid.ts` reads it back. */

import type { Puzzle } from "../../engine/puzzle.ts";
import type { Box } from "../../engine/shape.ts";
import type { Symbols } from "../../engine/symbols.ts";
import { makeBoxNote } from "../reading/boxes.ts";
import { rowsOf } from "../reading/match.ts";

/** The rows and borders of a grid, each ending in a line break. */
export function drawAsciiGrid([width, height]: Box, digits: readonly number[], symbols: Symbols = String): string {
  const side = width * height;
  const cellWidth = symbols(side).length;
  const border = `${`+${"-".repeat(width * (cellWidth + 1) + 1)}`.repeat(height)}+\n`;
  const cells = digits.map((digit) => (digit ? symbols(digit) : ".").padStart(cellWidth));
  const rows = rowsOf(cells, side).map(
    (row) =>
      `| ${rowsOf(row, width)
        .map((part) => part.join(" "))
        .join(" | ")} |\n`,
  );
  return (
    border +
    rowsOf(rows, height)
      .map((band) => band.join("") + border)
      .join("")
  );
}

export function makeGrid({ box, givens }: Puzzle): string {
  // A box that is one cell wide or high cannot be told from its borders, so a note names it.
  const note = box.includes(1) ? `${makeBoxNote(box)}\n` : "";
  return note + drawAsciiGrid(box, givens);
}
