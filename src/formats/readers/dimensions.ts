/** `c` comment lines, box width, box height, then every cell as a number, with any white space between. */

import { isFailure } from "../../engine/failure.ts";
import { type Box, checkBox, MAX_SOLVE_SIDE } from "../../engine/shape.ts";
import { readAligned } from "../layout/aligned-columns.ts";
import { cellsIn, raggedRow } from "../layout/rows.ts";
import { isSide } from "../reading/boxes.ts";
import {
  type Cursor,
  failAt,
  type Match,
  movedDown,
  type PlacedFailure,
  type RawGrid,
  rawGridOf,
  single,
  withHeading,
} from "../reading/match.ts";
import { isEmptyLine, type Line, type Token, tokensOf } from "../reading/text.ts";

const OPENING = /^\s*0?[1-9]\d{0,2}(?:\s|$)/;
const COMMENT = /^\s*[c#]/;
/** After this many consecutive empty lines and comments, a puzzle is taken to have ended early. */
const MAX_GAP = 20;
/**
 * How many numbers are followed across wrapped lines, which is enough for a 25×25 puzzle. The limit is low because
 * every row of an ordinary grid may be followed this far before this format is ruled out.
 */
const MAX_INLINE_NUMBERS = 700;

interface NumberLine {
  readonly tokens: readonly Token[];
  readonly offset: number;
}

/** The numbers on a line. One word that is not a number is allowed, so that it can be reported later as a bad cell. */
function numbersOf(line: Line): Token[] | undefined {
  const tokens = tokensOf(line, /\S+/g);
  if (!/[^\d ]|\d{4}/.test(line.text)) return tokens;
  const others = tokens.filter(({ text }) => !/^(?:\d{1,3}|[._])$/.test(text));
  const hasOneTypo = others.length === 1 && tokens.length > 3 && others[0].text !== "|";
  return others.length === 0 || hasOneTypo ? tokens : undefined;
}

function nextNumbers(cursor: Cursor, from: number): NumberLine | undefined {
  for (let offset = from; offset < from + MAX_GAP; offset++) {
    const line = cursor.peek(offset);
    if (!line) return undefined;
    if (isEmptyLine(line) || COMMENT.test(line.text)) continue;
    const tokens = numbersOf(line);
    return tokens && { tokens, offset };
  }
  return undefined;
}

export function readDimensions(line: Line, cursor: Cursor): Match | undefined {
  if (!line.text.startsWith("c")) return readNumbers(line, cursor);
  // Comments are taken with their puzzle, so that no other format finds something in them.
  const start = nextNumbers(cursor, 1);
  const match = start && readNumbers(start.tokens[0].line, movedDown(cursor, start.offset));
  return match && withHeading(match, start.offset, { title: line.text.replace(/^c\b/, "") });
}

function readNumbers(line: Line, cursor: Cursor): Match | undefined {
  const tokens = OPENING.test(line.text) && numbersOf(line);
  if (!tokens) return undefined;
  const first = { tokens, offset: 0 };
  const second = tokens.length === 1 ? nextNumbers(cursor, 1) : first;
  if (!second) return undefined;
  const head = second === first ? tokens : [...tokens, ...second.tokens];
  const box: Box = [Number(head[0].text), Number(head[1].text)];
  if (!(box[1] >= 1)) return undefined;
  return head.length === 2
    ? readBelowHeader(box, head[0], second.offset, cursor)
    : readInline(head, second.offset, cursor);
}

function rawGridIn(box: Box, cells: readonly Token[]): RawGrid {
  return { ...rawGridOf(cells), box, isNumeric: true };
}

function wrongCellCount(box: Box, place: Token, count: number): PlacedFailure {
  return failAt(place, { code: "number-count", box, count });
}

/** Reads the usual layout, in which the width and the height are not on a line with any cells. */
function readBelowHeader(box: Box, start: Token, headerOffset: number, cursor: Cursor): Match | undefined {
  const side = box[0] * box[1];
  const rows: NumberLine[] = [];
  let count = 0;
  let fullRows = 0;
  let next = nextNumbers(cursor, headerOffset + 1);
  for (; next; next = nextNumbers(cursor, next.offset + 1)) {
    const isInRows = side > 2 && 2 * fullRows > rows.length;
    // When each row has its own line, the lengths of the lines count for more than the total. A short line is the
    // header of the next puzzle, and a full row directly below still belongs to this one.
    const isOurs = isInRows && next.tokens.length === side && next.offset === rows[rows.length - 1].offset + 1;
    const isHeader =
      isInRows && rows.length >= side - 1 && next.tokens.length <= 2 && nextNumbers(cursor, next.offset + 1);
    const isLeftOver = !isInRows && next.tokens.length === 1 && count > 1 && !nextNumbers(cursor, next.offset + 1);
    if ((count >= side * side && !isOurs && !isLeftOver) || isHeader) break;
    rows.push(next);
    count += next.tokens.length;
    if (next.tokens.length === side) fullRows++;
  }
  // `9 9` above 81 numbers is the size of an ordinary grid, and not of its box.
  const isGridSize = box[0] === box[1] && box[0] > 3 && rows[0]?.tokens.length === box[0] && count < side * side;
  // Two numbers may be the first row of a spreadsheet, or of a grid whose blanks are spaces.
  const isRow = count !== side * side && (start.line.text.includes("\t") || readAligned(start.line, cursor));
  if (!cursor.isChosen && (count === 0 || isGridSize || isRow)) return undefined;

  const length = (rows.at(-1)?.offset ?? headerOffset) + 1;
  const checked = checkBox(box, MAX_SOLVE_SIDE);
  if (isFailure(checked)) return single(failAt(start, checked), length);
  const cells = cellsIn(rows.map(({ tokens }) => tokens));
  if (count === side * side) return single(rawGridIn(box, cells), length);
  const ragged = 2 * fullRows > rows.length ? rows.findIndex(({ tokens }) => tokens.length !== side) : -1;
  return single(ragged < 0 ? wrongCellCount(box, start, count) : raggedRow(rows[ragged].tokens, ragged, side), length);
}

/**
 * Reads cells that follow the width and the height on the same line. The first row of an ordinary grid looks just the
 * same, so this format is accepted only if the count of numbers comes out exactly.
 */
function readInline(head: readonly Token[], headOffset: number, cursor: Cursor): Match | undefined {
  const isExpected = cursor.isChosen || cursor.previousFormat === "dimensions";
  const tokens = [...head];
  const found: RawGrid[] = [];
  let offset = headOffset;
  let at = 0;
  const boxAt = (index: number): Box => [Number(tokens[index].text), Number(tokens[index + 1]?.text)];
  const extend = (): boolean => {
    if (tokens.length >= MAX_INLINE_NUMBERS && !cursor.isChosen) return false;
    const next = nextNumbers(cursor, offset + 1);
    // A long line that begins as this one did is the next puzzle of a file with one a line.
    if (!next || (head.length > 12 && next.tokens.length > 12 && String(boxAt(0)) === headOf(next))) return false;
    for (const token of next.tokens) tokens.push(token);
    offset = next.offset;
    return true;
  };

  while (at < tokens.length) {
    if (at + 1 === tokens.length && !extend()) break;
    const box = boxAt(at);
    if (isFailure(checkBox(box, MAX_SOLVE_SIDE))) break;
    const end = at + 2 + (box[0] * box[1]) ** 2;
    while (tokens.length < end && extend());
    if (tokens.length < end) break;
    found.push(rawGridIn(box, tokens.slice(at + 2, end)));
    at = end;
  }

  const side = boxAt(0)[0] * boxAt(0)[1];
  if (at === tokens.length) {
    const isOneLine = offset === headOffset && side > 3;
    const isRagged = side > 3 && tokens[at - 1].line !== tokens[Math.max(0, at - head.length)].line;
    const isProved = isOneLine || isRagged || !(isSide(Math.sqrt(at), undefined) || nextNumbers(cursor, offset + 1));
    if (isExpected || isProved) return { found, length: offset + 1 };
  }
  const isNearMiss =
    side > 3 && Math.abs(head.length - 2 - side * side) <= 2 && !isSide(Math.sqrt(head.length), undefined);
  if (!isNearMiss && !cursor.isChosen && !(isExpected && head.length > 2 * side && side > 3)) return undefined;
  const checked = checkBox(boxAt(0), MAX_SOLVE_SIDE);
  const failure = isFailure(checked) ? failAt(head[0], checked) : wrongCellCount(boxAt(0), head[0], head.length - 2);
  return single(failure, headOffset + 1);
}

function headOf({ tokens }: NumberLine): string {
  return `${tokens[0].text},${tokens[1].text}`;
}
