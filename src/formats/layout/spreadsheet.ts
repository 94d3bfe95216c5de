/** Finds the grids in the cells of a spreadsheet or a table, among labels and empty margins. */
import { isFailure } from "../../engine/failure.ts";
import { type Box, MAX_SOLVE_SIDE } from "../../engine/shape.ts";
import { isSide } from "../reading/boxes.ts";
import { failAt, type Note, type Parsed, type RawGrid } from "../reading/match.ts";
import {
  countLabels,
  gridOf,
  MIN_SIDE,
  type Row,
  raggedRow,
  sideOf,
  squaresOf,
  usualLength,
  wrongHeight,
} from "./rows.ts";

export function isEmptyRow(row: Row | undefined): boolean {
  return !row?.some(({ text }) => text);
}

/** The first column that holds anything, and the one past the last. */
function spanOf(rows: readonly Row[]): [left: number, right: number] {
  const filled = rows.filter((row) => !isEmptyRow(row));
  const lefts = filled.map((row) => row.findIndex(({ text }) => text));
  const rights = filled.map((row) => row.findLastIndex(({ text }) => text) + 1);
  return filled.length > 0 ? [Math.min(...lefts), Math.max(...rights)] : [0, 0];
}

function padded(row: Row, length: number): Row {
  const end = { ...row[row.length - 1], text: "" };
  return Array.from({ length }, (_, column) => row[column] ?? end);
}

/**
 * Whether short rows may be filled out with empty cells. Usually a short row has lost a cell, and padding would leave
 * the others in the wrong columns. It is safe only when it is clear that empty cells were dropped from the end, either
 * of every row, or of the last row when a paste was trimmed.
 */
function mayPad(rows: readonly Row[], length: number): boolean {
  // Padding is refused if one very long row would make the sheet many times larger.
  if (rows.length * length > 4 * rows.reduce((sum, row) => sum + row.length, 0)) return false;
  const filled = rows.filter((row) => !isEmptyRow(row));
  const uneven = filled.filter((row) => row.length !== length);
  if (uneven.length === 0) return true;
  if (filled.some((row) => row.some(({ text }) => /^[0.]$/.test(text)))) {
    return new Set(filled.map((row) => row.findLastIndex(({ text }) => text))).size === 1;
  }
  const isTrimmed = (row: Row): boolean => row[row.length - 1].text !== "";
  const last = rows[rows.length - 1];
  if (uneven.length === 1) return uneven[0] === last && isTrimmed(last) && last[0].line.text.includes("\t");
  return filled.every(isTrimmed) && filled.some((row) => row.some(({ text }) => !text));
}

/** Some people leave an empty row and column between the boxes of a 9×9 grid. */
function withoutSpacers(rows: readonly Row[]): readonly Row[] {
  const isKept = (_: unknown, index: number): boolean => index !== 3 && index !== 7;
  const isSpacedAcross = rows.every((row) => row.length === 11 && !row[3].text && !row[7].text) && spanOf(rows)[1] > 9;
  const narrow = isSpacedAcross ? rows.map((row) => row.filter(isKept)) : rows;
  const isSpacedDown = narrow.length === 11 && narrow[0].length === 9 && [3, 7].every((row) => isEmptyRow(narrow[row]));
  return isSpacedDown && !narrow.slice(9).every(isEmptyRow) ? narrow.filter(isKept) : narrow;
}

/** What the labels of rows or columns reveal about a grid: its side, and its first row or column in the sheet. */
interface GridPosition {
  readonly side?: number;
  readonly top?: number;
  readonly left?: number;
}

function findLabels(rows: readonly Row[], first: number): GridPosition {
  const [left, right] = spanOf([rows[first]]);
  const texts = rows[first].slice(left, right).map(({ text }) => text);
  const below = rows.length - first - 1;
  const labelsDown = (top: number, column: number): number =>
    countLabels(rows.slice(top, top + MAX_SOLVE_SIDE).map((row) => row[column]?.text ?? ""));

  // If the rows have labels too, the header starts with a corner cell, which may hold anything.
  for (const corner of [1, 0]) {
    const side = texts.length - corner;
    if (side < MIN_SIDE || countLabels(texts.slice(corner)) !== side || below < side) continue;
    if (corner === 1 && labelsDown(first + 1, left) < side) continue;
    // The first row of a real grid may also run from 1 to 9, so it counts as labels only if exactly one grid follows
    // it.
    const isExact = below === side || (!isEmptyRow(rows[first + side]) && (below + 1) % side !== 0);
    if (isExact || left + corner > 0 || texts[corner] !== "1") return { side, top: first + 1, left: left + corner };
  }
  const side = labelsDown(first, left);
  return side >= MIN_SIDE &&
    isSide(side, undefined) &&
    rows[first].length - left > side &&
    side > (rows[first].length - left) * 0.7
    ? { side, top: first, left: left + 1 }
    : {};
}

/**
 * Uses the width of the sheet if that makes square grids of up to 9×9. Otherwise it gives the smallest side that holds
 * everything written.
 */
function guessSide(rows: readonly Row[], [left, right]: readonly number[]): number {
  const width = rows[0].length;
  if (width <= 9 && rows.length % width === 0) return width;
  const numbers = rows.flatMap((row) => row.map(({ text }) => Number(text))).filter((number) => number <= width);
  let side = numbers.reduce((most, number) => Math.max(most, Math.floor(number)), Math.max(MIN_SIDE, right - left));
  while (side < width && !isSide(side, undefined)) side++;
  return side;
}

function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, offset) => first + offset);
}

/**
 * Builds the grid, with a note of any labels. An empty row at the edge gets a note too, because it might really be
 * margin that is hiding a lost row.
 */
function sheetGridOf(rows: readonly Row[], labels: "label-row" | "label-column" | undefined): RawGrid {
  const grid = gridOf(rows);
  const assumptions: Note[] = labels ? [{ code: labels }] : [...(grid.assumptions ?? [])];
  if (isEmptyRow(rows[0]) || isEmptyRow(rows.at(-1))) assumptions.push({ code: "empty-edge" });
  return { ...grid, assumptions };
}

/** The grids of a sheet whose rows are of one length. */
function cutGrids(sheet: readonly Row[], box: Box | undefined): Parsed[] {
  const found: Parsed[] = [];
  const span = spanOf(sheet);
  const guess = sideOf(box) ?? guessSide(sheet, span);
  for (let start = 0, first = 0; first < sheet.length; ) {
    if (isEmptyRow(sheet[first])) {
      first++;
      continue;
    }
    const { side = guess, ...position } = findLabels(sheet, first);
    const endsWell = (top: number): boolean =>
      top + side <= sheet.length &&
      (isEmptyRow(sheet[top + side]) || (top === start && (sheet.length - top) % side === 0));
    const tops =
      position.top === undefined
        ? range(Math.max(start, first - side + 1), first).filter(endsWell)
        : [position.top].filter((top) => isEmptyRow(sheet[top + side]) || sheet.length >= top + 2 * side);
    const lefts =
      position.left === undefined
        ? range(Math.max(0, span[1] - side), Math.min(span[0], sheet[0].length - side))
        : [position.left];
    const place = sheet[first][0];
    if (lefts.length === 0) return [...found, raggedRow(sheet[first], 0, side)];
    if (tops.length === 0) return [...found, wrongHeight(sheet.slice(position.top ?? first), side)];
    // If the grids fill the sheet exactly, there is no margin, and so no doubt about where they start.
    const isFlush = (sheet.length - start) % side === 0 && tops[0] === start;
    if ((tops.length > 1 && !isFlush) || lefts.length > 1) {
      return [...found, failAt(place, { code: lefts.length > 1 ? "empty-columns" : "empty-rows" })];
    }
    const rows = sheet.slice(tops[0], tops[0] + side).map((row) => row.slice(lefts[0], lefts[0] + side));
    // If the grid writes its empty cells as 0, a row with nothing in it is margin, which means that a real row is
    // missing.
    const written = rows.filter((row) => !isEmptyRow(row));
    const hasZeros = written.flat().some(({ text }) => text === "0") && written.flat().every(({ text }) => text);
    if (hasZeros && written.length < side) return [...found, wrongHeight(written, side)];
    const labels = position.top === undefined ? undefined : position.top === first ? "label-column" : "label-row";
    found.push(sheetGridOf(rows, labels));
    start = first = tops[0] + side;
  }
  return found;
}

export function readSheet(rows: readonly Row[], box: Box | undefined): Parsed[] {
  const usual = usualLength(rows);
  if (rows.every(isEmptyRow)) return rows.length === usual ? squaresOf(rows, usual) : [];
  const length = rows.reduce((most, row) => Math.max(most, row.length), 0);
  if (!mayPad(rows, length)) return squaresOf(rows, sideOf(box) ?? usual);
  const found = cutGrids(withoutSpacers(rows.map((row) => padded(row, length))), box);
  if (rows.every((row) => row.length === length || isEmptyRow(row))) return found;

  return found.map((grid) =>
    isFailure(grid) ? grid : { ...grid, assumptions: [...(grid.assumptions ?? []), { code: "short-rows" }] },
  );
}
