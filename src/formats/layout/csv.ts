/**
 * Text with commas, semicolons, tabs or Markdown's bars between its cells. It may be a grid with one row on each line,
 * or a table with one puzzle a row and one column a cell, under a header such as `id,c0,c1,…,c80`.
 */

import { isFailure } from "../../engine/failure.ts";
import { isCell } from "../reading/alphabet.ts";
import {
  type Cause,
  type Cursor,
  failAt,
  MAX_PUZZLE_LENGTH,
  MAX_PUZZLE_LINES,
  type Match,
  rawGridOf,
  single,
  startOf,
} from "../reading/match.ts";
import { isEmptyLine, type Line, type Token } from "../reading/text.ts";
import { cellsByLabel } from "../reading/variant-rules.ts";
import { isDrawing, memoized, type Split } from "./block.ts";
import {
  areWholePuzzles,
  countLabels,
  hasSymbolPastNine,
  isNextLinePuzzle,
  MIN_SIDE,
  type Row,
  resemblesGrid,
  sideOf,
  usualLength,
} from "./rows.ts";
import { isEmptyRow, readSheet } from "./spreadsheet.ts";

/** Spreadsheets mark text as ="5" or '5, and Markdown marks givens as **5**. */
const QUOTED_OR_ESCAPED = /^(?:=?"([^"]*)"|'([^']*)'?|\*\*(\w+)\*\*|\\([*_.-])|&nbsp;)$/;

function unquoted(text: string): string {
  return text.length > 1 && `="'*\\&`.includes(text[0]) ? text.replace(QUOTED_OR_ESCAPED, "$1$2$3$4").trim() : text;
}

/**
 * The fields of one line of CSV, without their quotes and padding. No CSV library is used, because a fault must give
 * the column of its field, which libraries do not report. A cell never holds a line break, so the hard part of CSV does
 * not arise.
 */
export function splitFields(line: Line, delimiter: string): Token[] {
  const { text } = line;
  const fields: Token[] = [];
  for (let start = 0; start <= text.length; ) {
    const closingQuote = text[start] === '"' ? text.indexOf('"', start + 1) : -1;
    const next = text.indexOf(delimiter, Math.max(start, closingQuote));
    const end = next < 0 ? text.length : next;
    const padded = text.slice(start, end);
    const bare = unquoted(padded.trim());
    fields.push({ text: bare, line, index: start + Math.max(0, padded.indexOf(bare)) });
    start = end + 1;
  }
  return fields;
}

const ROW_LABEL = /^(?:row|r)[ _]?\d+$/i;
/** `Row 3:` or `R3 =` in the first field, before its cell. */
const ROW_PREFIX = /^(?:row|r) ?\d{1,2} ?[:=] */i;
const SAMPLE = 16;

/**
 * Gives the fields if they are a row, which may have a label or one typo. A title or a header of words gives undefined.
 */
function asRow(fields: Row): Row | undefined {
  if (fields.every(({ text }) => text.length <= 1)) return fields;
  const texts = fields.map(({ text }) => text).filter(Boolean);
  const others = texts.filter((text, index) => !isCell(text) && !(index === 0 && ROW_LABEL.test(text)));
  const isHeader =
    texts.length > MIN_SIDE && [0, 1].some((corner) => corner + countLabels(texts.slice(corner)) === texts.length);
  if (others.length === 0 || isHeader) return fields;
  const hasOneTypo = others.length === 1 && others[0].length <= 12;
  return hasOneTypo && fields.length >= MIN_SIDE && texts.length > (others[0].length > 2 ? 2 : 1) ? fields : undefined;
}

/**
 * Removes a prefix such as `Row 3:` from the first field. If the prefix is the whole field, it stands before an empty
 * cell in a row of 4, 9 or 16 fields. In any other row it is a column of labels, and is kept.
 */
function withoutRowPrefix(fields: Row): Row {
  const [{ text, line, index }] = fields;
  const length = ROW_PREFIX.exec(text)?.[0].length;
  if (!length || (length === text.length && !Number.isInteger(Math.sqrt(fields.length)))) return fields;
  return fields.with(0, { text: text.slice(length), line, index: index + length });
}

const DELIMITERS: readonly (readonly [string, Split])[] = ["\t", ";", ",", "|"].map((delimiter) => [
  delimiter,
  memoized((line) => asRow(withoutRowPrefix(splitFields(line, delimiter)))),
]);

function isHorizontalBorder(line: Line | undefined): boolean {
  return line !== undefined && isDrawing(line) && /--|==|\+|:-|-:|\|-\|-\|/.test(line.text);
}

/** Removes the empty fields outside a frame of bars, and the empty header row that a Markdown table must have. */
function unframed(rows: readonly Row[], cursor: Cursor): readonly Row[] {
  // LaTeX's sudoku package ends each row with `|.`.
  const isFramed = ["", "."].some((end) =>
    rows.every((row) => row.length > 2 && !row[0].text && row.at(-1)?.text === end),
  );
  const inner = isFramed ? rows.map((row) => row.slice(1, -1)) : rows;
  const hasHeader = isEmptyRow(inner[0]) && isHorizontalBorder(cursor.peek(1)) && inner.length === inner[0].length + 1;
  return hasHeader ? inner.slice(1) : inner;
}

interface Paragraph {
  readonly rows: Row[];
  /** The offset past its last row. */
  readonly end: number;
}

function paragraphAt(
  from: number,
  limit: number,
  [delimiter, split]: readonly [string, Split],
  cursor: Cursor,
): Paragraph {
  const rows: Row[] = [];
  let end = from;
  let size = 0;
  for (let offset = from; rows.length < limit && offset - end < 3; offset++) {
    const line = cursor.peek(offset);
    if (!line) break;
    const isDelimited = line.text.includes(delimiter);
    if (isEmptyLine(line) && !isDelimited) {
      if (rows.length > 0) break;
    } else if (!isHorizontalBorder(line)) {
      // While the grid is incomplete, a line with no delimiter is a row whose empty cells were dropped.
      const row = isDelimited || rows.length % usualLength(rows.slice(0, SAMPLE)) > 0 ? split(line) : undefined;
      if (!row) break;
      rows.push(row);
      end = offset + 1;
      // Thousands of grids with nothing between them are taken a batch at a time.
      size += line.raw.length + 1;
      const isFull = size > 0.9 * MAX_PUZZLE_LENGTH || end > 0.9 * MAX_PUZZLE_LINES;
      if (isFull && rows.length % row.length === 0) break;
    }
  }
  return { rows, end };
}

function readDelimited(splitter: readonly [string, Split], cursor: Cursor): Match | undefined {
  const sample = paragraphAt(0, SAMPLE, splitter, cursor).rows;
  const width = sample.reduce((most, { length }) => Math.max(most, length), 0);
  const isBarred = splitter[0] === "|";
  if (
    width < (sideOf(cursor.box) ?? MIN_SIDE) + (isBarred && !cursor.box ? 2 : 0) ||
    areWholePuzzles(sample, cursor.box)
  )
    return undefined;
  const read = (rows: readonly Row[]): Match["found"] =>
    readSheet(isBarred ? unframed(rows, cursor) : rows, cursor.box);

  let { rows, end } = paragraphAt(0, Number.POSITIVE_INFINITY, splitter, cursor);
  // Empty lines may stand between bands, or between all rows.
  while (rows.length < width && !(rows.length > 0.6 * width && !read(rows).some(isFailure))) {
    const next = paragraphAt(end, width + 2, splitter, cursor);
    if (next.rows.length === 0 || rows.length + next.rows.findLastIndex((row) => !isEmptyRow(row)) > width) break;
    rows = [...rows, ...next.rows];
    end = next.end;
  }
  const found = read(rows);
  if (!found.some(isFailure)) return found.length > 0 || rows.length > 2 ? { found, length: end } : undefined;
  const isIntendedAsPuzzle = rows.length > SAMPLE || resemblesGrid(rows, usualLength(rows));
  return isIntendedAsPuzzle && !areFlattenedPuzzles(rows) ? { found, length: end } : undefined;
}

/**
 * Whether rows of 16 or 81 small digits are too few to make a grid. Each is then a whole puzzle, even if none of them
 * repeats a digit.
 */
function areFlattenedPuzzles(rows: readonly Row[]): boolean {
  const length = usualLength(rows);
  return length > 9 && rows.length < length && Number.isInteger(Math.sqrt(length)) && !rows.some(hasSymbolPastNine);
}

export function readCsv(line: Line, cursor: Cursor): Match | undefined {
  // A run this long is a whole puzzle, in a file of `puzzle,solution` rows.
  if (/(?:^|[,;|\s])[^,;|\s+]{16,}(?:$|[,;|\s])/.test(line.text) || isHorizontalBorder(line)) return undefined;
  // Rows may have lost their last empty cells, but at least one of the first three must be long enough for a row.
  const isLong = (row: Line | undefined): boolean => (row?.text.length ?? 0) >= (sideOf(cursor.box) ?? MIN_SIDE) - 1;
  for (const splitter of DELIMITERS) {
    const match =
      line.text.includes(splitter[0]) &&
      [0, 1, 2].some((offset) => isLong(cursor.peek(offset))) &&
      splitter[1](line) &&
      !isNextLinePuzzle(splitter[1](line), cursor) &&
      readDelimited(splitter, cursor);
    if (match) return match;
  }
  return undefined;
}

/** Fewer numbered columns than 81 may be those of one large grid. */
const CELL_COUNTS = [81, 256];

export interface CellColumns {
  readonly delimiter: string;
  /** How many columns the table has in all. */
  readonly width: number;
  /** The column of each cell, row by row. */
  readonly cells: readonly number[];
}

/** The number of cells that this many columns are meant to hold, allowing for a column or two lost or added. */
function intendedCount(count: number): number | undefined {
  return CELL_COUNTS.find((usual) => Math.abs(usual - count) <= 2);
}

/**
 * Where the cells are, if this line is such a header. They are the first set of columns whose names differ only in their
 * numbers, in the order of those numbers.
 */
export function findCellColumns(line: Line): CellColumns | undefined {
  // A header has a column numbered 78, 250 or r9c8, and this spares nearly every other line from being split.
  if (line.text.length < 2 * CELL_COUNTS[0] || !/(?<!\d)(?:78|250)\b|[89][_cC][89]\b/.test(line.text)) return undefined;
  for (const delimiter of [",", ";", "\t"]) {
    const names = splitFields(line, delimiter).map(({ text }) => text);
    const sets = cellsByLabel(names.map((name) => name.replace(/\d+/g, "#"))).values();
    const columns = [...sets].find(({ length }) => intendedCount(length) && length < names.length);
    if (!columns || new Set(columns.map((column) => names[column])).size < columns.length) continue;
    const cells = columns.toSorted((a, b) => names[a].localeCompare(names[b], "en", { numeric: true }));
    return { delimiter, width: names.length, cells };
  }
  return undefined;
}

export function readCellColumns(line: Line, { delimiter, width, cells }: CellColumns): Match | undefined {
  const fields = splitFields(line, delimiter);
  if (fields.length < cells.length / 2) return undefined;
  if (!/\d/.test(line.text)) return { found: [], length: 1 };
  const refuse = (cause: Cause): Match => single(failAt(startOf(line), cause));
  const expected = intendedCount(cells.length) ?? 0;
  if (cells.length !== expected) return refuse({ code: "header-columns", count: cells.length, expected });
  if (fields.length !== width) return refuse({ code: "field-count", count: fields.length, expected: width });
  return single(rawGridOf(cells.map((column) => fields[column])));
}
