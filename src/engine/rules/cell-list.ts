/** For the rules that list their cells. */
import { fail, type PuzzleFailure } from "../failure.ts";
import { isList } from "../values.ts";

/** Whether a value is a whole number from 0 up to, but not including, `bound`. */
export function isIndex(value: unknown, bound: number): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < bound;
}

/** Gives a rule's cells in reading order, or the reason that they are not different cells of the grid. */
export function checkCells(
  value: unknown,
  side: number,
  rule: { kind: "cage" | "unit"; index: number },
): number[] | PuzzleFailure {
  if (!isList(value)) return fail({ code: "rule-cells-not-list", ...rule, value });
  const cells: number[] = [];
  for (let index = 0; index < value.length; index++) {
    const cell = value[index];
    if (!isIndex(cell, side * side)) {
      return fail({ code: "rule-cell-outside", ...rule, side, value: cell });
    }
    if (cells.includes(cell)) return fail({ code: "rule-cell-twice", ...rule, side, cell });
    cells.push(cell);
  }
  return cells.sort((a, b) => a - b);
}
