/** A row of the grid a line, with commas, semicolons, tabs or Markdown's bars between the cells. */
import type { Puzzle } from "../engine/puzzle.ts";
import { isCell } from "./alphabet.ts";
import { splitFields } from "./fields.ts";
import { type Cursor, isFlaw, type Match, makeBoxNote, rowsOf } from "./format.ts";
import { isEmptyLine, type Line } from "./lines.ts";
import { isDrawing, remembered, type Split } from "./rows.ts";
import { isEmptyRow, readSheet } from "./sheet.ts";
import {
  areWholePuzzles,
  countLabels,
  isNextLinePuzzle,
  isWide,
  MIN_SIDE,
  type Row,
  resemblesGrid,
  sideOf,
  usualLength,
} from "./square.ts";

const ROW_LABEL = /^(?:row|r)[ _]?\d+$/i;
/** `Row 3:` or `R3 =` in the first field, before its cell. */
const LEAD_IN = /^(?:row|r) ?\d{1,2} ?[:=] */i;
const SAMPLE = 16;

/** Tells a row, perhaps with a label or a slip in it, from a title or a header of words. */
function asRow(fields: Row): Row | undefined {
  const texts = fields.map(({ text }) => text).filter(Boolean);
  const others = texts.filter((text, index) => !isCell(text) && !(index === 0 && ROW_LABEL.test(text)));
  const isHeader =
    texts.length > MIN_SIDE && [0, 1].some((corner) => corner + countLabels(texts.slice(corner)) === texts.length);
  if (others.length === 0 || isHeader) return fields;
  const isSlip = others.length === 1 && others[0].length <= 12;
  return isSlip && fields.length >= MIN_SIDE && texts.length > (others[0].length > 2 ? 2 : 1) ? fields : undefined;
}

/** A label alone in its field stands before an empty cell in a row of 4, 9 or 16; else it is a column of its own. */
function withoutLeadIn(fields: Row): Row {
  const [{ text, line, index }] = fields;
  const length = LEAD_IN.exec(text)?.[0].length;
  if (!length || (length === text.length && !Number.isInteger(Math.sqrt(fields.length)))) return fields;
  return fields.with(0, { text: text.slice(length), line, index: index + length });
}

const DELIMITERS: readonly (readonly [string, Split])[] = ["\t", ";", ",", "|"].map((delimiter) => [
  delimiter,
  remembered((line) => asRow(withoutLeadIn(splitFields(line, delimiter)))),
]);

function isRule(line: Line | undefined): boolean {
  return line !== undefined && isDrawing(line) && /--|==|\+|:-|-:|\|-\|-\|/.test(line.text);
}

/** Rows between bars, without the nothing outside a frame and the empty header that a Markdown table must have. */
function unframed(rows: readonly Row[], cursor: Cursor): readonly Row[] {
  // LaTeX's sudoku package ends each row with `|.`.
  const isFramed = ["", "."].some((end) =>
    rows.every((row) => row.length > 2 && !row[0].text && row.at(-1)?.text === end),
  );
  const inner = isFramed ? rows.map((row) => row.slice(1, -1)) : rows;
  const hasHeader = isEmptyRow(inner[0]) && isRule(cursor.peek(1)) && inner.length === inner[0].length + 1;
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
  for (let offset = from; rows.length < limit && offset - end < 3; offset++) {
    const line = cursor.peek(offset);
    if (!line) break;
    const isDelimited = line.text.includes(delimiter);
    if (isEmptyLine(line) && !isDelimited) {
      if (rows.length > 0) break;
    } else if (!isRule(line)) {
      // A line with no delimiter is a row that lost its empty cells, unless the grid has rows enough.
      const row = isDelimited || rows.length % usualLength(rows.slice(0, SAMPLE)) > 0 ? split(line) : undefined;
      if (!row) break;
      rows.push(row);
      end = offset + 1;
    }
  }
  return { rows, end };
}

function readDelimited(style: readonly [string, Split], cursor: Cursor): Match | undefined {
  const sample = paragraphAt(0, SAMPLE, style, cursor).rows;
  const width = sample.reduce((most, { length }) => Math.max(most, length), 0);
  const isBarred = style[0] === "|";
  if (
    width < (sideOf(cursor.box) ?? MIN_SIDE) + (isBarred && !cursor.box ? 2 : 0) ||
    areWholePuzzles(sample, cursor.box)
  )
    return undefined;
  const read = (rows: readonly Row[]): Match["found"] =>
    readSheet(isBarred ? unframed(rows, cursor) : rows, cursor.box);

  let { rows, end } = paragraphAt(0, Number.POSITIVE_INFINITY, style, cursor);
  // Empty lines may stand between bands, or between all rows.
  while (rows.length < width && !(rows.length > 0.6 * width && !read(rows).some(isFlaw))) {
    const next = paragraphAt(end, width + 2, style, cursor);
    if (next.rows.length === 0 || rows.length + next.rows.findLastIndex((row) => !isEmptyRow(row)) > width) break;
    rows = [...rows, ...next.rows];
    end = next.end;
  }
  const found = read(rows);
  if (!found.some(isFlaw)) return found.length > 0 || rows.length > 2 ? { found, length: end } : undefined;
  const isMeant = rows.length > SAMPLE || resemblesGrid(rows, usualLength(rows));
  return isMeant && !isFlat(rows) ? { found, length: end } : undefined;
}

/** Rows of 16 or 81 small digits that make no grid are puzzles, even if none repeats a digit. */
function isFlat(rows: readonly Row[]): boolean {
  const length = usualLength(rows);
  return length > 9 && rows.length < length && Number.isInteger(Math.sqrt(length)) && !rows.some(isWide);
}

export function readCsv(line: Line, cursor: Cursor): Match | undefined {
  // A run this long is a whole puzzle, in a file of `puzzle,solution` rows.
  if (/(?:^|[,;|\s])[^,;|\s+]{16,}(?:$|[,;|\s])/.test(line.text) || isRule(line)) return undefined;
  // Rows may have lost their last empty cells, but not all of the first three.
  const isLong = (row: Line | undefined): boolean => (row?.text.length ?? 0) >= (sideOf(cursor.box) ?? MIN_SIDE) - 1;
  for (const style of DELIMITERS) {
    const match =
      line.text.includes(style[0]) &&
      [0, 1, 2].some((offset) => isLong(cursor.peek(offset))) &&
      style[1](line) &&
      !isNextLinePuzzle(style[1](line), cursor) &&
      readDelimited(style, cursor);
    if (match) return match;
  }
  return undefined;
}

/** Empty cells are zeros: spreadsheets drop empty rows and columns at the edge when they save. */
export function makeCsv({ box, givens }: Puzzle): string {
  const note = makeBoxNote(box);
  const rows = rowsOf(givens, box[0] * box[1]).map((row) => row.join(","));
  return `${(note ? [note, ...rows] : rows).join("\n")}\n`;
}
