/**
 * A list of the givens, each with its row and column: `r1c1=5`, `115`, `(1, 1, 5)`, or `1 1 5` on a line of its own.
 */

import { type Box, MAX_PLAY_SIDE } from "../../engine/shape.ts";
import { splitFields } from "../layout/csv.ts";
import { MIN_SIDE, sideOf } from "../layout/rows.ts";
import { isBlank } from "../reading/alphabet.ts";
import {
  type Cursor,
  failAt,
  type Match,
  movedDown,
  type Note,
  type Parsed,
  type Place,
  type PlacedFailure,
  rawGridOfDigits,
  single,
  startOf,
} from "../reading/match.ts";
import { isDateOrTime, isEmptyLine, type Line } from "../reading/text.ts";

interface Given {
  readonly row: number;
  readonly column: number;
  readonly digit: number;
  readonly place: Place;
}

/** Each pattern captures a row, a column and a digit. Only the first names them; the others are bare numbers. */
const NOTATIONS = [
  /\br(?:ow)? ?(\d\d?)[ ,]{0,2}c(?:ol(?:umn)?)? ?(\d\d?)(?: ?(?:[=:#]|[-=]>|is) ?|[\s,]{1,4})(\d\d?)\b/gi,
  /\b(\d)(\d)([1-9])\b/g,
  /[([{] ?(\d)[ ,;]{1,3}(\d)(?:[ ,;]{1,3}|\) ?[=:] ?)([1-9])\b/g,
  /^\s*"?(\d)[\s,;"]{1,6}(\d)[\s,;"]{1,6}([1-9])(?=[\s,;"]*$)/g,
];
/** What may stand on a line beside its givens: a label in front of them, and punctuation between them. */
const FILLER = /^(?:[a-z][\w ]{0,30}[:=])?[-\s,;.|"'()[\]{}]*$/i;
/** No 9×9 puzzle with one solution has fewer givens. A shorter list is more likely to be some steps of a solution. */
const FEWEST_GIVENS = 17;
const USUAL_SIDES = [4, 6, 9, 12, 16, MAX_PLAY_SIDE];
/** A list that names more cells than this twice is some other table of numbers. */
const MAX_REPEATS = 2;

function givensOn(line: Line | undefined, notation: RegExp): Given[] {
  if (!line || line.text.search(notation) < 0 || !FILLER.test(line.text.replace(notation, ""))) return [];
  return Array.from(line.text.matchAll(notation), ({ 1: row, 2: column, 3: digit, index }) => ({
    row: Number(row),
    column: Number(column),
    digit: Number(digit),
    place: { line, index },
  }));
}

function nameOfCell({ row, column }: Given): string {
  return `r${row}c${column}`;
}

interface GivenList {
  readonly givens: readonly Given[];
  /** Those that name a cell which an earlier one has named. */
  readonly repeats: readonly Given[];
  readonly length: number;
}

/** Whether a given names a cell again, or goes back to an earlier row than the list has reached. */
function startsAgain(given: Given, earlier: ReadonlyMap<string, Given>): boolean {
  return earlier.has(nameOfCell(given)) || given.row < ([...earlier.values()].at(-1)?.row ?? 0);
}

function listAt(cursor: Cursor, notation: RegExp): GivenList {
  const givens = new Map<string, Given>();
  const repeats: Given[] = [];
  let length = 0;
  for (let offset = 0; offset - length < 2 && repeats.length <= MAX_REPEATS; offset++) {
    const line = cursor.peek(offset);
    if (line && isEmptyLine(line)) continue;
    const added = givensOn(line, notation);
    // The next puzzle may start after an empty line, or on the next line in a file with a whole puzzle on each.
    const mayBeNext = givens.size >= FEWEST_GIVENS && (offset > length || added.length >= FEWEST_GIVENS);
    if (added.length === 0 || (mayBeNext && added.some((given) => startsAgain(given, givens)))) break;
    for (const given of added) {
      if (givens.has(nameOfCell(given))) repeats.push(given);
      else givens.set(nameOfCell(given), given);
    }
    length = offset + 1;
  }
  return { givens: [...givens.values()], repeats, length };
}

/** `123 456 789` is a row of a solved grid, written in threes. */
function startsWithFullRow(givens: readonly Given[]): boolean {
  const digits = new Set(givens.slice(0, 3).flatMap(({ row, column, digit }) => [row, column, digit]));
  return digits.size === 9 && !digits.has(0);
}

function gridOfGivens({ givens, repeats }: GivenList, box: Box | undefined): Parsed {
  const firstDigits = new Map(givens.toReversed().map((given) => [nameOfCell(given), given.digit]));
  const conflict = repeats.find((repeat) => firstDigits.get(nameOfCell(repeat)) !== repeat.digit);
  if (conflict) return failAt(conflict.place, { code: "given-twice", ...conflict });
  const origin = givens.some(({ row, column }) => row === 0 || column === 0) ? 0 : 1;
  const extentOf = ({ row, column, digit }: Given): number => Math.max(row + 1 - origin, column + 1 - origin, digit);
  const extents = givens.map(extentOf).sort((a, b) => b - a);
  // One or two numbers past 9 are more likely to be mistakes than to mean a larger grid.
  const needed = extents[0] > 9 ? Math.max(9, extents[MAX_REPEATS] ?? 0) : extents[0];
  const side = sideOf(box) ?? USUAL_SIDES.find((usual) => usual >= needed) ?? MAX_PLAY_SIDE;
  const outside = givens.find((given) => extentOf(given) > side);
  if (outside) return failAt(outside.place, { code: "given-outside", ...outside, side, origin });
  const digits = new Array<number>(side * side).fill(0);
  for (const { row, column, digit } of givens) digits[(row - origin) * side + column - origin] = digit;
  const assumption: Note = { code: "coordinates", count: givens.length, origin, side };
  return { ...rawGridOfDigits(digits, givens[0].place), assumptions: [assumption] };
}

function notAGiven(line: Line): PlacedFailure {
  return failAt(startOf(line), { code: "not-a-given" });
}

/**
 * A list that stops at a mistyped line would lose givens in silence, so it is refused, with the givens after that line.
 */
function brokenList({ length }: GivenList, cursor: Cursor, notation: RegExp): Match | undefined {
  const next = cursor.peek(length);
  if (!next || !/\d\D*\d/.test(next.text) || /^\W*[a-z]{4}/i.test(next.text) || isDateOrTime(next)) return undefined;
  if (givensOn(next, notation).length > 0) return undefined;
  return single(notAGiven(next), length + 1 + listAt(movedDown(cursor, length + 1), notation).length);
}

const HEADINGS = [/^(?:row|r|y)$/i, /^(?:col|column|c|x)$/i, /^(?:value|val|v|digit|d|number|num|n|given|clue)$/i];

/** A table whose header names the row, the column and the digit. They may be in any order, and among other columns. */
function readTable(header: Line, cursor: Cursor): Match | undefined {
  const delimiter = /^[^\d]{5,200}$/.test(header.text) && /[\t;,]/.exec(header.text)?.[0];
  if (!delimiter) return undefined;
  const names = splitFields(header, delimiter);
  const columns = HEADINGS.map((heading) => names.findIndex(({ text }) => heading.test(text)));
  if (columns.includes(-1)) return undefined;
  const givens: Given[] = [];
  let failure: PlacedFailure | undefined;
  let length = 1;
  for (let line = cursor.peek(1); line && length <= MAX_PLAY_SIDE ** 2; line = cursor.peek(++length)) {
    const fields = splitFields(line, delimiter);
    if (fields.every(({ text }) => !text)) continue;
    if (fields.length < 2 || line.text === header.text) break;
    const texts = columns.map((column) => fields[column]?.text ?? "");
    const [row, column, digit] = texts.map((text) => (text ? Number(text.replace(",", ".")) : Number.NaN));
    const namesCell = [row, column].every((number) => Number.isInteger(number) && number >= 0);
    if (namesCell && Number.isInteger(digit) && digit > 0) givens.push({ row, column, digit, place: startOf(line) });
    else if (!namesCell || !isBlank(texts[2])) failure ??= notAGiven(line);
  }
  if (!failure && givens.length === 0) return undefined;
  // Any row of a table may name a cell again, so all of them are checked.
  return single(failure ?? gridOfGivens({ givens, repeats: givens, length }, cursor.box), length);
}

export function readCoordinates(line: Line, cursor: Cursor): Match | undefined {
  // Every notation keeps its numbers apart, so this quickly rules out a puzzle on one line.
  if (/\d[\d.]{4}/.test(line.text)) return undefined;
  const table = readTable(line, cursor);
  if (table) return table;
  const notation = NOTATIONS.find((pattern) => givensOn(line, pattern).length > 0);
  if (!notation) return undefined;
  const list = listAt(cursor, notation);
  const match = (): Match => brokenList(list, cursor, notation) ?? single(gridOfGivens(list, cursor.box), list.length);
  if (cursor.isChosen) return match();
  const isLong = list.givens.length >= FEWEST_GIVENS;
  if (notation !== NOTATIONS[0]) {
    return isLong && list.repeats.length <= MAX_REPEATS && !startsWithFullRow(list.givens) ? match() : undefined;
  }
  // Below a puzzle in another format, `r1c1=5` is a step of its solution.
  if (cursor.previousFormat && cursor.previousFormat !== "coordinates") return undefined;
  const endsText = (): boolean => !cursor.peek(list.length)?.text.trim() && !cursor.peek(list.length + 1);
  return isLong || (list.givens.length >= MIN_SIDE && endsText()) ? match() : undefined;
}
