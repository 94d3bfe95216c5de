/**
 * Program source and JSON in any language: rows are the innermost brackets, or strings. What stands between rows
 * (`new int[]`, `vec!`, `+`, comments) is passed over, so no language's grammar is needed.
 */
import { isCell } from "./alphabet.ts";
import { type Cursor, draftOf, type Found, isFlaw, isSide, type Match } from "./format.ts";
import { charactersOf, type Line, type Token, tokensOf } from "./lines.ts";
import {
  areWholePuzzles,
  isWide,
  MIN_SIDE,
  type Row,
  resemblesGrid,
  sideOf,
  squaresOf,
  usualLength,
} from "./square.ts";

const TOKEN = /(?:\/\/|#|%|-- ).*|\/\*.*?(?:\*\/|$)|"[^"]*"|'[^']*'|[()[\]{};:=]|[^\s,|()[\]{};:="']+/g;
const COMMENT = /^(?:\/[/*]|#|%|-- )/;
const ANSWER_KEY = /solution|answer|solved|output/i;
const MAX_CELLS = 10_000;
/** Lines without a row, past which a list has ended. */
const MAX_GAP = 4;

function isQuoted({ text }: Token): boolean {
  return /^["']/.test(text);
}

function unquoted(token: Token): Token {
  return isQuoted(token) ? { ...token, text: token.text.slice(1, -1), index: token.index + 1 } : token;
}

function piecesOf(whole: Token, pattern: RegExp): Token[] {
  return Array.from(whole.text.matchAll(pattern), (match) => ({
    ...whole,
    text: match[0],
    index: whole.index + match.index,
  }));
}

/** The rows in a string: one, or several with `\n` between them. None if it is any other text. */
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

/** Gathers rows, token by token, and makes puzzles of each run of them. */
interface Gatherer {
  readonly found: Found[];
  /** The cells since the last opening bracket, while they could still be a row. */
  open: Token[] | undefined;
  /** That bracket; or `;` once semicolons are seen to part cells, as in ML, and not rows, as in MATLAB. */
  bracket: string;
  /** How many of those are not cells. */
  strangers: number;
  run: Row[];
  /** The name last seen before `=` or `:`. */
  key: string;
  /** Whether anything was found but whole puzzles in strings, which are the line format's. */
  hasLists: boolean;
}

function keep(gatherer: Gatherer, found: readonly Found[], cursor: Cursor): void {
  const hasPuzzle = gatherer.found.length > 0 || cursor.previousFormat !== undefined;
  for (const one of found) {
    const isFull = !isFlaw(one) && Array.from(one.cells).every((cell) => /^[1-9]/.test(cell));
    if (!(isFull && hasPuzzle && ANSWER_KEY.test(gatherer.key))) gatherer.found.push(one);
  }
}

function puzzlesOf(run: readonly Row[], cursor: Cursor): Found[] {
  const side = usualLength(run);
  const cells = run.flat();
  if (run.length === side) return squaresOf(run, side);
  if (side === 27 && cells.length === 81) return [draftOf(cells)];
  if (side > 9 && isSide(Math.sqrt(side), cursor.box) && run.every((row) => row.length === side && !isWide(row)))
    return run.map(draftOf);
  if (resemblesGrid(run, side)) return squaresOf(run, side);
  return cells.length > 60
    ? [{ place: cells[0], message: `this list has ${cells.length} cells, which make no grid` }]
    : [];
}

function endRun(gatherer: Gatherer, cursor: Cursor): void {
  if (gatherer.run.length === 0) return;
  const found = puzzlesOf(gatherer.run, cursor);
  gatherer.hasLists ||= found.length > 0;
  keep(gatherer, found, cursor);
  gatherer.run = [];
}

function addRow(gatherer: Gatherer, row: Row, isString: boolean, cursor: Cursor): void {
  const isWhole = isSide(Math.sqrt(row.length), cursor.box) && row.length > 9;
  if (
    isWhole &&
    (areWholePuzzles([row], cursor.box) || (isString && row.length > 25)) &&
    (row.length > 25 || !gatherer.run.some(isWide))
  ) {
    endRun(gatherer, cursor);
    keep(gatherer, [draftOf(row)], cursor);
    gatherer.hasLists ||= !isString;
  } else if (!isString || row.length <= 27) gatherer.run.push(row);
}

function closeRow(gatherer: Gatherer, cursor: Cursor): void {
  const { open = [], strangers } = gatherer;
  const isRow =
    open.length >= Math.min(MIN_SIDE, sideOf(cursor.box) ?? MIN_SIDE) || (open.length > 1 && gatherer.run.length > 0);
  if (
    isRow &&
    strangers < open.length / 2 &&
    open.some(({ text }) => !/^[a-z]/i.test(text) || text.length > 1 || open.length > 8)
  )
    addRow(gatherer, open, false, cursor);
  gatherer.open = undefined;
}

function take(gatherer: Gatherer, token: Token, next: Token | undefined, cursor: Cursor): void {
  const { text } = token;
  if (text === ";" && gatherer.open?.length === 1) gatherer.bracket = ";";
  if (text === ";" && gatherer.bracket === ";") return;
  if (/^[[({]$/.test(text) || (text === ";" && gatherer.open && gatherer.bracket === "[")) {
    if (text === ";") closeRow(gatherer, cursor);
    else gatherer.bracket = text;
    gatherer.open = [];
    gatherer.strangers = 0;
  } else if (/^[\])}]$/.test(text)) {
    if (gatherer.open) closeRow(gatherer, cursor);
    // Each row may stand in a call of its own: `rows.append([…])`.
    else if (text !== ")") endRun(gatherer, cursor);
  } else if (next?.text === ":" || next?.text === "=") {
    // `row1: […]` names a row; any other name starts something new.
    if (!/^["']?(?:r|row)?_?\d+["']?$/i.test(text)) endRun(gatherer, cursor);
    if (gatherer.run.length === 0) gatherer.key = text;
    gatherer.open = undefined;
  } else {
    const inner = unquoted(token);
    const rows = isQuoted(token) && !isCell(inner.text) ? rowsInString(inner) : [];
    for (const row of rows) addRow(gatherer, row, true, cursor);
    if (!isCell(inner.text)) gatherer.strangers++;
    gatherer.open?.push({ ...inner, text: inner.text.trim() });
    if (rows.length > 0 || gatherer.strangers > 3 || (gatherer.open?.length ?? 0) > MAX_CELLS)
      gatherer.open = undefined;
  }
}

export function readList(first: Line, cursor: Cursor): Match | undefined {
  if (!/[[({"']/.test(first.text)) return undefined;
  const gatherer: Gatherer = {
    found: [],
    open: undefined,
    bracket: "",
    strangers: 0,
    run: [],
    key: "",
    hasLists: false,
  };
  let length = 0;
  for (let offset = 0; offset - length < MAX_GAP; offset++) {
    const line = cursor.peek(offset);
    if (!line) break;
    const tokens = tokensOf(line, TOKEN).filter(({ text }) => !COMMENT.test(text));
    const before = gatherer.run.at(-1);
    const foundBefore = gatherer.found.length;
    tokens.forEach((token, index) => void take(gatherer, token, tokens[index + 1], cursor));
    const hasAdded = gatherer.run.at(-1) !== before || gatherer.found.length > foundBefore;
    const isInRow = gatherer.open !== undefined && tokens.length > 0;
    if (hasAdded || isInRow) length = offset + 1;
    else if (tokens.some(({ text }) => /\w/.test(text))) break;
    // A bracket that opens below, with nothing gathered yet, gets its own turn.
    const opensAnew = offset > 0 && tokens.some(({ text }) => /^[[({]$/.test(text));
    if (gatherer.run.length === 0 && (!gatherer.open || (opensAnew && gatherer.found.length === 0))) break;
  }
  if (gatherer.open && gatherer.run.length > 0) closeRow(gatherer, cursor);
  endRun(gatherer, cursor);
  return gatherer.hasLists ? { found: gatherer.found, length: Math.max(1, length) } : undefined;
}
