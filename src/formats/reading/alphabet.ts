/** Turns the symbols that a text uses, such as `0` to `F`, into the digits from 1 to the side. */

import { type Failure, fail } from "../../engine/failure.ts";
import type { cellFaults } from "../../words/en/cells.ts";
import { failAt, type Note, type PlacedFailure, type RawGrid } from "./match.ts";

const DIGITS_THEN_LETTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const BLANK = /^(?:[-._*?x0]?|[-._]{2,3}|00|-1|none|null|nil|(?:np\.)?nan|#?n\/?a|undefined|blank|empty)$/i;

/** Whether a cell's text is one of the usual ways to write an empty cell. */
export function isBlank(text: string): boolean {
  return BLANK.test(text);
}

/** A whole number as programs and spreadsheets write it: `5`, `05`, `5.0`, `5,00` or `5.000e+00`. */
const NUMBER = /^(?:\d\d?|100|\d{1,3}(?:\.0*|,0+)|\d(?:\.\d+)?e\+0?[0-2])$/i;

/** Whether text could be what one cell holds: a number, a character or a blank. */
export function isCell(text: string): boolean {
  return text.length === 1 || NUMBER.test(text) || isBlank(text);
}

/** Gives each symbol a single spelling, so that `5.0` is the same as `5`, and `a` the same as `A`. */
function symbolOf(text: string): string {
  return NUMBER.test(text) ? String(Number(text.replace(",", "."))) : text.toUpperCase();
}

function numbersFrom(first: number, count: number): string[] {
  return Array.from({ length: count }, (_, offset) => String(first + offset));
}

function charactersFrom(first: string, count: number): string[] {
  const start = DIGITS_THEN_LETTERS.indexOf(first);
  return [...DIGITS_THEN_LETTERS.slice(start, start + count)];
}

/** Reads `0-F`, `1-9A-G`, `0-15` or the symbols written out, in digit order. */
export function parseAlphabet(text: string): readonly string[] | Failure<typeof cellFaults> {
  const compact = text.toUpperCase().replace(/[\s,]/g, "");
  const numbers = /^([01])-(\d\d|100)$/.exec(compact);
  if (numbers) return numbersFrom(Number(numbers[1]), Number(numbers[2]) - Number(numbers[1]) + 1);
  const spelled = compact.replace(/([0-9A-Z])-([0-9A-Z])/g, (range, first: string, last: string) => {
    const count = DIGITS_THEN_LETTERS.indexOf(last) - DIGITS_THEN_LETTERS.indexOf(first) + 1;
    return count > 0 ? charactersFrom(first, count).join("") : range;
  });
  if (!/^[0-9A-Z]+$/.test(spelled)) return fail({ code: "alphabet-malformed", text });
  const twice = [...spelled].find((symbol, index) => spelled.indexOf(symbol) < index);
  return twice ? fail({ code: "alphabet-repeats", text, symbol: twice }) : [...spelled];
}

/** Picks the common alphabet that contains the most cells of the grid. A tie goes to the one that is listed first. */
function guessAlphabet(counts: ReadonlyMap<string, number>, side: number): readonly string[] {
  const alphabets = [numbersFrom(1, side), charactersFrom("A", side)];
  if (side > 9) {
    alphabets.splice(1, 0, charactersFrom("1", side));
    // A digit appears at most once in each row. If there are more zeros than rows, they must be empty cells.
    const zeros = counts.get("0") ?? 0;
    const hasOtherBlanks = [...counts.keys()].some((symbol) => symbol !== "0" && isBlank(symbol));
    const isZeroADigit = zeros > 0 && zeros <= side && (hasOtherBlanks || zeros === side);
    if (isZeroADigit) alphabets.unshift(numbersFrom(0, side), charactersFrom("0", side));
  }
  const countUnexplained = (alphabet: readonly string[]): number =>
    [...counts].reduce((sum, [symbol, count]) => (alphabet.includes(symbol) || isBlank(symbol) ? sum : sum + count), 0);
  return alphabets
    .filter((alphabet) => alphabet.length === side)
    .reduce((best, alphabet) => (countUnexplained(alphabet) < countUnexplained(best) ? alphabet : best));
}

/**
 * A fast path for nearly every puzzle, which matters in files of millions. It handles the digits 1 to 9, with `.` or
 * `0` for an empty cell, and gives undefined for anything else.
 */
function readPlainDigits(cells: RawGrid["cells"], side: number): number[] | undefined {
  const givens: number[] = new Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) {
    const text = cells[cell];
    const digit = text === "." ? 0 : text.length === 1 ? text.charCodeAt(0) - 48 : -1;
    if (digit < 0 || digit > side) return undefined;
    givens[cell] = digit;
  }
  return givens;
}

export interface Digits {
  readonly givens: number[];
  /** The symbols for 1, 2, 3 and on. Undefined for the digits 1 to 9. */
  readonly symbols?: readonly string[];
  readonly assumptions: readonly Note[];
}

export function readDigits(
  grid: RawGrid,
  side: number,
  chosen: readonly string[] | undefined,
): Digits | PlacedFailure<typeof cellFaults> {
  const plain = side <= 9 && !chosen && readPlainDigits(grid.cells, side);
  if (plain) return { givens: plain, assumptions: [] };
  const named = grid.isNumeric ? numbersFrom(1, side) : chosen;
  if (named && named.length !== side) {
    return failAt(grid.placeOf(0), { code: "alphabet-size", count: named.length, side });
  }

  const symbols = Array.from(grid.cells, symbolOf);
  const counts = new Map<string, number>();
  for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  const alphabet = named ?? guessAlphabet(counts, side);
  const assumptions: Note[] = named || alphabet.at(-1) === String(side) ? [] : [{ code: "symbols", alphabet }];

  const foreign = [...counts.keys()].filter((symbol) => !alphabet.includes(symbol));
  const unexplained = foreign.filter((symbol) => !isBlank(symbol));
  const isOddBlank = foreign.length === 1 && unexplained.length === 1 && (counts.get(unexplained[0]) ?? 0) > side;
  if (isOddBlank) assumptions.push({ code: "blank", text: grid.cells[symbols.indexOf(unexplained[0])] });
  else if (unexplained.length > 0) {
    const cell = symbols.indexOf(unexplained[0]);
    const isNamed = alphabet === chosen;
    return failAt(grid.placeOf(cell), { code: "cell-symbol", cell, side, text: grid.cells[cell], alphabet, isNamed });
  }
  const isPlain = side <= 9 && alphabet.every((symbol, index) => symbol === String(index + 1));
  const givens = symbols.map((symbol) => alphabet.indexOf(symbol) + 1);
  return { givens, symbols: isPlain ? undefined : alphabet, assumptions };
}
