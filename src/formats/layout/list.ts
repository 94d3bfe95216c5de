/**
 * Program source and JSON in any language: rows are the innermost brackets, or strings. What stands between rows
 * (`new int[]`, `vec!`, `+`, comments) is passed over, so no language's grammar is needed.
 */
import { isFailure } from "../../engine/failure.ts";
import { isCell } from "../reading/alphabet.ts";
import { isSide } from "../reading/boxes.ts";
import { type Cursor, failAt, type Match, type Parsed, rawGridOf } from "../reading/match.ts";
import { charactersOf, type Line, piecesOf, type Token, tokensOf } from "../reading/text.ts";
import {
  areWholePuzzles,
  cellsIn,
  hasSymbolPastNine,
  MIN_SIDE,
  type Row,
  resemblesGrid,
  sideOf,
  squaresOf,
  usualLength,
} from "./rows.ts";

const TOKEN = /(?:\/\/|#|%|-- ).*|\/\*.*?(?:\*\/|$)|"[^"]*"|'[^']*'|[()[\]{};:=]|[^\s,|()[\]{};:="']+/g;
const COMMENT = /^(?:\/[/*]|#|%|-- )/;
const ANSWER_KEY = /solution|answer|solved|output/i;
const MAX_CELLS = 10_000;
/** A list has ended after this many lines without a row. */
const MAX_GAP = 4;

function isQuoted({ text }: Token): boolean {
  return /^["']/.test(text);
}

function unquoted(token: Token): Token {
  return isQuoted(token) ? { ...token, text: token.text.slice(1, -1), index: token.index + 1 } : token;
}

/** The rows in a quoted string, which may hold one row, or several separated by `\n`. Any other text gives no rows. */
function rowsInString(string: Token): Row[] {
  const unescaped = { ...string, text: string.text.replace(/\\[nr]/g, "\n\n") };
  if (
    !/^[-\d._*?xA-Y\s,|+]+$/.test(unescaped.text) ||
    /^\d{4}-\d\d-\d\d/.test(string.text) ||
    /^[A-Z ]+$/.test(string.text)
  )
    return [];
  const rows = piecesOf(unescaped, /[^\n]+/g)
    .filter(({ text }) => !/^[-+|\s]{10,}$/.test(text))
    .map((row) => {
      if (/^[1-9 ]{9}$/.test(row.text)) return charactersOf([row]).map((cell) => ({ ...cell, text: cell.text.trim() }));
      const words = piecesOf(row, /[^\s,|]+/g);
      return words.length > 9 && words.every(({ text }) => isCell(text)) ? words : charactersOf(words);
    });
  return rows.filter(({ length }) => length >= MIN_SIDE);
}

/** The state of reading a list token by token. Each run of consecutive rows becomes one or more puzzles. */
interface ListState {
  readonly found: Parsed[];
  /** The cells since the last opening bracket, while they could still be a row. */
  open: Token[] | undefined;
  /**
   * The last opening bracket. It becomes `;` if semicolons turn out to separate cells, as in ML, and not rows, as in
   * MATLAB.
   */
  bracket: string;
  /** How many of the tokens in `open` are not cells. */
  nonCellCount: number;
  run: Row[];
  /** The name last seen before `=` or `:`. */
  key: string;
  /** Whether a real list was found. A whole puzzle in one string does not count, because the line format reads that. */
  hasLists: boolean;
}

function keep(state: ListState, found: readonly Parsed[], cursor: Cursor): void {
  const hasPuzzle = state.found.length > 0 || cursor.previousFormat !== undefined;
  for (const one of found) {
    const isFull = !isFailure(one) && Array.from(one.cells).every((cell) => /^[1-9]/.test(cell));
    if (!(isFull && hasPuzzle && ANSWER_KEY.test(state.key))) state.found.push(one);
  }
}

function puzzlesOf(run: readonly Row[], cursor: Cursor): Parsed[] {
  const side = usualLength(run);
  const cells = cellsIn(run);
  if (run.length === side) return squaresOf(run, side);
  if (side === 27 && cells.length === 81) return [rawGridOf(cells)];
  if (
    side > 9 &&
    isSide(Math.sqrt(side), cursor.box) &&
    run.every((row) => row.length === side && !hasSymbolPastNine(row))
  )
    return run.map(rawGridOf);
  if (resemblesGrid(run, side)) return squaresOf(run, side);
  return cells.length > 60 ? [failAt(cells[0], { code: "list-no-grid", count: cells.length })] : [];
}

function endRun(state: ListState, cursor: Cursor): void {
  if (state.run.length === 0) return;
  const found = puzzlesOf(state.run, cursor);
  state.hasLists ||= found.length > 0;
  keep(state, found, cursor);
  state.run = [];
}

function addRow(state: ListState, row: Row, isString: boolean, cursor: Cursor): void {
  const isWhole = isSide(Math.sqrt(row.length), cursor.box) && row.length > 9;
  if (
    isWhole &&
    (areWholePuzzles([row], cursor.box) || (isString && row.length > 25)) &&
    (row.length > 25 || !state.run.some(hasSymbolPastNine))
  ) {
    endRun(state, cursor);
    keep(state, [rawGridOf(row)], cursor);
    state.hasLists ||= !isString;
  } else if (!isString || row.length <= 27) state.run.push(row);
}

function closeRow(state: ListState, cursor: Cursor): void {
  const { open = [], nonCellCount } = state;
  const isRow =
    open.length >= Math.min(MIN_SIDE, sideOf(cursor.box) ?? MIN_SIDE) || (open.length > 1 && state.run.length > 0);
  if (
    isRow &&
    nonCellCount < open.length / 2 &&
    open.some(({ text }) => !/^[a-z]/i.test(text) || text.length > 1 || open.length > 8)
  )
    addRow(state, open, false, cursor);
  state.open = undefined;
}

function take(state: ListState, token: Token, next: Token | undefined, cursor: Cursor): void {
  const { text } = token;
  if (text === ";" && state.open?.length === 1) state.bracket = ";";
  if (text === ";" && state.bracket === ";") return;
  if (/^[[({]$/.test(text) || (text === ";" && state.open && state.bracket === "[")) {
    if (text === ";") closeRow(state, cursor);
    else state.bracket = text;
    state.open = [];
    state.nonCellCount = 0;
  } else if (/^[\])}]$/.test(text)) {
    if (state.open) closeRow(state, cursor);
    // Each row may stand in a call of its own: `rows.append([…])`.
    else if (text !== ")") endRun(state, cursor);
  } else if (next?.text === ":" || next?.text === "=") {
    // `row1: […]` names a row; any other name starts something new.
    if (!/^["']?(?:r|row)?_?\d+["']?$/i.test(text)) endRun(state, cursor);
    if (state.run.length === 0) state.key = text;
    state.open = undefined;
  } else {
    const inner = unquoted(token);
    const rows = isQuoted(token) && !isCell(inner.text) ? rowsInString(inner) : [];
    for (const row of rows) addRow(state, row, true, cursor);
    if (!isCell(inner.text)) state.nonCellCount++;
    state.open?.push(inner === token ? token : { ...inner, text: inner.text.trim() });
    if (rows.length > 0 || state.nonCellCount > 3 || (state.open?.length ?? 0) > MAX_CELLS) state.open = undefined;
  }
}

export function readList(first: Line, cursor: Cursor): Match | undefined {
  if (!/[[({"']/.test(first.text)) return undefined;
  const state: ListState = {
    found: [],
    open: undefined,
    bracket: "",
    nonCellCount: 0,
    run: [],
    key: "",
    hasLists: false,
  };
  let length = 0;
  for (let offset = 0; offset - length < MAX_GAP; offset++) {
    const line = cursor.peek(offset);
    if (!line) break;
    const tokens = tokensOf(line, TOKEN).filter(({ text }) => !COMMENT.test(text));
    const before = state.run.at(-1);
    const foundBefore = state.found.length;
    tokens.forEach((token, index) => void take(state, token, tokens[index + 1], cursor));
    const hasAdded = state.run.at(-1) !== before || state.found.length > foundBefore;
    const isInRow = state.open !== undefined && tokens.length > 0;
    if (hasAdded || isInRow) length = offset + 1;
    else if (tokens.some(({ text }) => /\w/.test(text))) break;
    // If nothing has been gathered and a new bracket opens on a later line, stop. The detector will offer that line in
    // turn.
    const opensAnew = offset > 0 && tokens.some(({ text }) => /^[[({]$/.test(text));
    if (state.run.length === 0 && (!state.open || (opensAnew && state.found.length === 0))) break;
  }
  if (state.open && state.run.length > 0) closeRow(state, cursor);
  endRun(state, cursor);
  return state.hasLists ? { found: state.found, length: Math.max(1, length) } : undefined;
}
