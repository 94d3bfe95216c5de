/** SudokuWiki's two packed forms, which give each cell two characters. They stand in its links, or alone. */
import { allDigits, countDigits, digitsOf, lowestDigit } from "../../engine/digits.ts";
import { failAt, type Match, type Parsed, type RawGrid, rawGridOfDigits } from "../reading/match.ts";
import { type Line, type Token, tokensOf } from "../reading/text.ts";
import { BOTH_DIAGONALS, refuseRules, withRules } from "../reading/variant-rules.ts";

/** The newer form has a letter for the kind of puzzle and then `9B`. The older form is 162 characters in base 32. */
const PACKED = /(?<![\w.])(?:[A-Z]9B[\da-z]{100,}|[\da-v]{162})(?!\w)/g;

function valuesOf(packed: string, base: number): number[] {
  return Array.from({ length: 81 }, (_, cell) => Number.parseInt(packed.slice(2 * cell, 2 * cell + 2), base));
}

/** Each cell is a number in base 36. From 1 to 9 it is a given, then an entry plus 9, then a mask of candidates plus 18. */
function readBase36(token: Token): Parsed {
  if (!/^[sx]/i.test(token.text)) return refuseRules(token, [{ wikiMark: token.text.slice(0, 3) }]);
  const packed = token.text.slice(3);
  if (packed.length !== 162) return failAt(token, { code: "packed-length", count: packed.length });
  const values = valuesOf(packed, 36);
  const givens = values.map((value) => (value <= 9 ? value : 0));
  const entries = values.map((value) => (value > 9 && value <= 18 ? value - 9 : 0));
  const candidates = values.map((value) => (value > 18 ? digitsOf((value - 18) & allDigits(9)) : []));
  return withRules(
    { ...rawGridOfDigits(givens, token), progress: { entries, candidates } },
    token.text[0] === "X" ? BOTH_DIAGONALS : [],
    token,
  );
}

/**
 * Each cell is a set of bits. The lowest marks a given, and the nine above it are the digits that the cell may hold.
 */
function readBase32(token: Token): RawGrid | undefined {
  const values = valuesOf(token.text, 32);
  const isMarked = (value: number): boolean => value % 2 === 1;
  const isSingle = (value: number): boolean => countDigits(value >> 1) === 1;
  // A hash of the same length has marked cells with several digits, and a puzzle joined to its solution has no letters.
  if (!/[a-v]/.test(token.text) || values.some((value) => isMarked(value) && !isSingle(value))) return undefined;
  const hasMarks = values.some(isMarked);
  const givens = values.map((value) => ((hasMarks ? isMarked(value) : isSingle(value)) ? lowestDigit(value >> 1) : 0));
  const entries = values.map((value, cell) => (isSingle(value) && !givens[cell] ? lowestDigit(value >> 1) : 0));
  const progress = { entries, candidates: values.map((value) => digitsOf(value >> 1)) };
  return { ...rawGridOfDigits(givens, token), progress, assumptions: hasMarks ? [] : [{ code: "lone-digits" }] };
}

/** The puzzle in a text of either packed form. Undefined if the text is neither. */
export function readPacked(token: Token): Parsed | undefined {
  if (/^(?:[A-Z]9B|s9b)/.test(token.text)) return readBase36(token);
  return /^[\da-v]{162}$/.test(token.text) ? readBase32(token) : undefined;
}

export function readSudokuWiki(line: Line): Match | undefined {
  if (line.text.length < 100 || !/[a-z]/i.test(line.text)) return undefined;
  const found = tokensOf(line, PACKED).flatMap((token) => readPacked(token) ?? []);
  return found.length > 0 ? { found, length: 1 } : undefined;
}
