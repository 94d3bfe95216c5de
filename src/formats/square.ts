/** What every format with rows shares: telling rows from labels and from whole puzzles, and making squares of them. */
import { countOf } from "../engine/names.ts";
import type { Box } from "../engine/shape.ts";
import { isBlank } from "./alphabet.ts";
import { type Draft, draftOf, type Flaw, type Found, rowsOf } from "./format.ts";
import type { Token } from "./lines.ts";

export type Row = readonly Token[];

/** Below this, rows of numbers are not taken for a puzzle unless its box is named. */
export const MIN_SIDE = 4;

export function sideOf(box: Box | undefined): number | undefined {
  return box && box[0] * box[1];
}

/** The most common length of a row; of several, the first to appear. */
export function usualLength(rows: readonly Row[]): number {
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

/** The first cell is left out, as it may be a label. */
function repeatsDigit(row: Row): boolean {
  const digits = row
    .slice(1)
    .map(({ text }) => text)
    .filter((text) => /^[1-9]/.test(text));
  return new Set(digits).size < digits.length;
}

/** Whether a row holds a symbol past 9. */
export function isWide(row: Row): boolean {
  return row.some(({ text }) => Number(text) > 9 || /^[a-wyz]$/i.test(text));
}

/**
 * Whether rows are each a whole puzzle: 16 cells may be a row of a 16×16 grid or all of a 4×4 one, and so for 81.
 * A row does not repeat a digit, and a large grid has large digits.
 */
export function areWholePuzzles(rows: readonly Row[], box: Box | undefined): boolean {
  const length = usualLength(rows);
  if (length < 16 || length === sideOf(box)) return false;
  if (length > 100) return true;
  const repeating = rows.filter(repeatsDigit).length;
  return rows.some(isWide) ? 2 * repeating > rows.length : repeating > 0;
}

/** Whether there are enough rows, of one length, for a fault in them to be worth a word. */
export function resemblesGrid(rows: readonly Row[], side: number): boolean {
  const agreeing = rows.filter(({ length }) => Math.abs(length - side) <= 1).length;
  return side >= MIN_SIDE && agreeing >= (side === 9 ? 2 : 3);
}

export function raggedRow(row: Row, index: number, side: number): Flaw {
  const place = row[Math.min(side, row.length - 1)];
  return { place, message: `row ${index + 1} has ${countOf(row.length, "cell")}, expected ${side}` };
}

export function wrongHeight(rows: readonly Row[], side: number): Flaw {
  return {
    place: rows[0][0],
    message: `this grid has ${countOf(rows.length, "row")} of ${side} cells, expected ${side} rows`,
  };
}

/** A grid of these rows, with a word of warning if the first could be column labels above a lost row. */
export function gridOf(rows: readonly Row[]): Draft {
  const draft = draftOf(rows.flat());
  const isDoubtful =
    rows.length >= MIN_SIDE &&
    countLabels(rows[0].map(({ text }) => text)) === rows.length &&
    rows[0][0].text === "1" &&
    rows.flat().some(({ text }) => isBlank(text));
  return isDoubtful
    ? { ...draft, assumptions: ["Took the first line for a row of givens, not for column labels."] }
    : draft;
}

/** One grid for each `side` rows. When the rows do not come out even, nothing says where a grid starts: one flaw. */
export function squaresOf(rows: readonly Row[], side: number): Found[] {
  const square = (own: readonly Row[]): Found => {
    const ragged = own.findIndex(({ length }) => length !== side);
    if (ragged >= 0) return raggedRow(own[ragged], ragged, side);
    return own.length === side ? gridOf(own) : wrongHeight(own, side);
  };
  return rows.length % side === 0 ? rowsOf(rows, side).map(square) : [square(rows)];
}
