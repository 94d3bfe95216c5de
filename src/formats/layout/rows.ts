/**
 * Helpers for every format that has rows. They tell rows from labels and from whole puzzles, and make grids of rows.
 */

import type { Box } from "../../engine/shape.ts";
import { isBlank } from "../reading/alphabet.ts";
import {
  type Cursor,
  failAt,
  type Note,
  type Parsed,
  type PlacedFailure,
  type RawGrid,
  rawGridOf,
  rowsOf,
} from "../reading/match.ts";
import type { Token } from "../reading/text.ts";

export type Row = readonly Token[];

/** Below this, rows of numbers are not taken for a puzzle unless its box is named. */
export const MIN_SIDE = 4;

export function sideOf(box: Box | undefined): number | undefined {
  return box && box[0] * box[1];
}

/** The cells of all the rows. These loops are several times quicker than `flat`. */
export function cellsIn(rows: readonly Row[]): Token[] {
  const cells: Token[] = [];
  for (const row of rows) for (const cell of row) cells.push(cell);
  return cells;
}

/** The most common length of a row. A tie goes to the length that appears first. */
export function usualLength(rows: readonly Row[]): number {
  if (rows.every(({ length }) => length === rows[0].length)) return rows[0]?.length ?? 0;
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, 0])[0];
}

/** The place of a label in its series: 3 for `3`, `C`, `r3` or `Row 3:`. NaN for any other text. */
function ordinalOf(label: string): number {
  const match = /^(?:(?:row|r|col|column|c)[ _]?(?=\d))?(?:(\d{1,3})|([a-z]))[.:)]?$/i.exec(label);
  if (!match) return Number.NaN;
  return match[1] ? Number(match[1]) : Number.parseInt(match[2], 36) - 9;
}

/** How many of these texts, from the first, count up from 0, 1 or A. Letters may leave out I. */
export function countLabels(texts: readonly string[]): number {
  if (!(ordinalOf(texts[0] ?? "") <= 1)) return 0;
  const follows = (text: string, index: number): boolean =>
    ordinalOf(text) === ordinalOf(texts[index - 1]) + 1 || /^hj$/i.test(texts[index - 1] + text);
  const end = texts.findIndex((text, index) => index > 0 && !follows(text, index));
  return end < 0 ? texts.length : end;
}

/** Whether a digit appears twice in a row. The first cell is ignored, because it may be a label. */
function repeatsDigit(row: Row): boolean {
  const seen: string[] = [];
  for (let column = 1; column < row.length; column++) {
    const { text } = row[column];
    if (!(text[0] >= "1" && text[0] <= "9")) continue;
    if (seen.includes(text)) return true;
    seen.push(text);
  }
  return false;
}

/** Whether a row holds a symbol past 9. Digits and most blanks sort before "A", so they skip the slower pattern. */
export function hasSymbolPastNine(row: Row): boolean {
  return row.some(({ text }) => (text.length > 1 ? Number(text) > 9 : text >= "A" && /[a-wyz]/i.test(text)));
}

/**
 * Whether each row is really a whole puzzle. A line of 16 cells may be one row of a 16×16 grid or all of a 4×4 one, and
 * the same goes for 81 cells. They can be told apart because a true row never repeats a digit, and a large grid has
 * digits above 9.
 */
export function areWholePuzzles(rows: readonly Row[], box: Box | undefined): boolean {
  const length = usualLength(rows);
  if (length < 16 || length === sideOf(box)) return false;
  if (length > 100) return true;
  return rows.some(hasSymbolPastNine) ? 2 * rows.filter(repeatsDigit).length > rows.length : rows.some(repeatsDigit);
}

/**
 * A shortcut for files with one puzzle on each line. If a line is clearly one more such puzzle, there is no need to
 * look at the lines below it.
 */
export function isNextLinePuzzle(row: Row | undefined, { previousFormat, box }: Cursor): boolean {
  return previousFormat === "line" && row !== undefined && !hasSymbolPastNine(row) && areWholePuzzles([row], box);
}

/** Whether enough rows have about the same length for the text to be a damaged grid, which is worth reporting. */
export function resemblesGrid(rows: readonly Row[], side: number): boolean {
  const agreeing = rows.filter(({ length }) => Math.abs(length - side) <= 1).length;
  return side >= MIN_SIDE && agreeing >= (side === 9 ? 2 : 3);
}

export function raggedRow(row: Row, index: number, side: number): PlacedFailure {
  const place = row[Math.min(side, row.length - 1)];
  return failAt(place, { code: "row-length", index, count: row.length, side });
}

export function wrongHeight(rows: readonly Row[], side: number): PlacedFailure {
  return failAt(rows[0][0], { code: "row-count", count: rows.length, side });
}

/**
 * A note for a grid in which one row might really be column labels or the underline of a title. That would hide a lost
 * row by taking its place.
 */
function ambiguityOf(rows: readonly Row[]): Note | undefined {
  if (rows.length < MIN_SIDE) return undefined;
  const isCounting = rows[0][0].text === "1" && countLabels(rows[0].map(({ text }) => text)) === rows.length;
  if (isCounting && rows.some((row) => row.some(({ text }) => isBlank(text)))) {
    return { code: "counting-row" };
  }
  const isHorizontalBorder = ([{ line }]: Row): boolean => /^\s*-+\s*$/.test(line.text);
  return rows.some(isHorizontalBorder) ? { code: "dashed-row" } : undefined;
}

export function gridOf(rows: readonly Row[]): RawGrid {
  const grid = rawGridOf(cellsIn(rows));
  const ambiguity = ambiguityOf(rows);
  return ambiguity ? { ...grid, assumptions: [ambiguity] } : grid;
}

/**
 * Makes one grid of each `side` rows. If the rows do not divide evenly, there is no telling where each grid starts, so
 * they give a single failure.
 */
export function squaresOf(rows: readonly Row[], side: number): Parsed[] {
  const square = (own: readonly Row[]): Parsed => {
    const ragged = own.findIndex(({ length }) => length !== side);
    if (ragged >= 0) return raggedRow(own[ragged], ragged, side);
    return own.length === side ? gridOf(own) : wrongHeight(own, side);
  };
  return rows.length % side === 0 ? rowsOf(rows, side).map(square) : [square(rows)];
}
