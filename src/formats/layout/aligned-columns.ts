/** Reads grids whose empty cells are spaces. A digit's column is then known only from its position on the line. */
import { MAX_PLAY_SIDE } from "../../engine/shape.ts";
import { isSide } from "../reading/boxes.ts";
import {
  type Cause,
  type Cursor,
  failAt,
  type Match,
  type Note,
  rawGridOf,
  single,
  startOf,
} from "../reading/match.ts";
import { isEmptyLine, type Line, type Token, tokensOf } from "../reading/text.ts";
import { isDrawing } from "./block.ts";
import { MIN_SIDE } from "./rows.ts";

const BARRED_ROW = /^[ |a-z\d]{5,200}$/i;
const BARE_ROW = /^[ 1-9]{0,18}$/;

export function readAligned(line: Line, cursor: Cursor): Match | undefined {
  if (line.text.includes("|")) return BARRED_ROW.test(line.text) ? readBarred(cursor) : undefined;
  return BARE_ROW.test(line.text) && [0, 1, 2].some((offset) => cursor.peek(offset)?.text.includes(" "))
    ? readBare(cursor)
    : undefined;
}

function emptyCells(line: Line, count: number): Token[] {
  return Array.from({ length: count }, () => ({ text: "", line, index: 0 }));
}

function barsOf(line: Line): number[] {
  return tokensOf(line, /\|/g).map(({ index }) => index);
}

/**
 * Reads rows whose bars line up. The bars mark the boxes, and the space between two bars is divided evenly among the
 * columns of that box.
 */
function readBarred(cursor: Cursor): Match | undefined {
  const lines: Line[] = [];
  let length = 0;
  for (let offset = 0; offset <= 3 * MAX_PLAY_SIDE; offset++) {
    const line = cursor.peek(offset);
    if (!line || isEmptyLine(line)) break;
    if (BARRED_ROW.test(line.text) && line.text.includes("|")) {
      lines.push(line);
      length = offset + 1;
    } else if (!isDrawing(line)) break;
  }
  const side = lines.length;
  const bars = barsOf(lines[0]);
  if (side < MIN_SIDE || lines.some((line) => String(barsOf(line)) !== String(bars))) return undefined;

  const isFramed = lines.every(({ text }) => /^ *\|/.test(text) && text.trimEnd().endsWith("|")) && bars.length > 2;
  // With one bar and no frame, the left part of a row lacks the leading space that the right part has.
  const padding =
    lines.every(({ text }) => text[bars[0] - 1] === " ") && lines.some(({ text }) => text[0] !== " ") ? 1 : 0;
  const stretch = bars.length > 1 ? bars[1] - bars[0] : bars[0] + 1 + padding;
  const edges = isFramed ? bars : [bars[0] - stretch, ...bars, bars[bars.length - 1] + stretch];
  const width = side / (edges.length - 1);
  if (!Number.isInteger(width) || !isSide(side, cursor.box)) {
    const cause: Cause = { code: "rows-unfit", side, across: edges.length - 1 };
    const isIntendedAsPuzzle = side > 6 && edges.length > 3 && lines.every(({ text }) => !/[a-z0]/i.test(text));
    return isIntendedAsPuzzle ? single(failAt(startOf(lines[0]), cause), length) : undefined;
  }

  // The position at which each column's symbols end. If one column had two such positions, the grid would not really be
  // aligned, so it is declined.
  const ends = new Map<number, number>();
  const rows: Token[][] = [];
  for (const line of lines) {
    const row = emptyCells(line, side);
    for (const symbol of tokensOf(line, side > 9 && edges[1] - edges[0] > 2 * width ? /\d\d?|\w/g : /\w/g)) {
      const end = symbol.index + symbol.text.length - 1;
      const box = edges.findLastIndex((edge) => edge < end);
      if (box < 0 || box === edges.length - 1 || symbol.text === "0") return undefined;
      const share = (end - edges[box] - 0.5) / (edges[box + 1] - edges[box] - 1);
      const column = box * width + Math.floor(share * width);
      if ((ends.get(column) ?? end) !== end) return undefined;
      ends.set(column, end);
      row[column] = symbol;
    }
    rows.push(row);
  }
  if (ends.size === 0) return undefined;
  return single({ ...rawGridOf(rows.flat()), box: width > 1 ? [width, side / width] : undefined }, length);
}

/**
 * Reads nine lines of digits and spaces with no bars, in which every cell is one character wide, or every cell is two.
 */
function readBare(cursor: Cursor): Match | undefined {
  const lines: Line[] = [];
  for (
    let line = cursor.peek(0);
    line?.text && BARE_ROW.test(line.text) && lines.length <= 9;
    line = cursor.peek(lines.length)
  ) {
    lines.push(line);
  }
  const digits = lines.map((line) => tokensOf(line, /\d/g));
  const places = digits.flat().map(({ index }) => index);
  const pitch = places.every((index) => index % 2 === 0) ? 2 : 1;
  const hasGaps = digits.filter((row) => row.some(({ index }, count) => index > count * pitch)).length > 2;
  if (lines.length !== 9 || !hasGaps || Math.max(...places) !== 8 * pitch || Math.min(...places) !== 0)
    return undefined;
  const cells = lines.flatMap((line, row) =>
    emptyCells(line, 9).map((empty, column) => digits[row].find(({ index }) => index === column * pitch) ?? empty),
  );
  const assumptions: Note[] = [{ code: "spaces-in-rows" }];
  return single({ ...rawGridOf(cells), assumptions }, 9);
}
