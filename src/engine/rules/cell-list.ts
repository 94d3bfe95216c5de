/** For the rules that list their cells. */
import { type OldFailure, oldFail } from "../failure.ts";
import { describeValue, isList, mustBe } from "../values.ts";

/** "row 3, column 2" */
export function placeName(side: number, cell: number): string {
  return `row ${Math.floor(cell / side) + 1}, column ${(cell % side) + 1}`;
}

/** Whether a value is a whole number from 0 up to, but not including, `bound`. */
export function isIndex(value: unknown, bound: number): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < bound;
}

/** Gives a rule's cells in reading order, or the reason that they are not different cells of the grid. */
export function checkCells(value: unknown, side: number, rule: string): number[] | OldFailure {
  if (!isList(value)) return mustBe(`the cells of ${rule}`, "a list", value);
  const cells: number[] = [];
  for (let index = 0; index < value.length; index++) {
    const cell = value[index];
    if (!isIndex(cell, side * side)) {
      return oldFail(`${rule} has the cell ${describeValue(cell)}; cells count from 0 to ${side * side - 1}`);
    }
    if (cells.includes(cell)) return oldFail(`${rule} lists ${placeName(side, cell)} twice`);
    cells.push(cell);
  }
  return cells.sort((a, b) => a - b);
}
