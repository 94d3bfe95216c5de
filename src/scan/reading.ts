/** Reads one straightened, upright grid: its rules, its givens, and what is in doubt. */

import { isFailure, type OldFailure, oldFail } from "../engine/failure.ts";
import type { Rule } from "../engine/rules/rules.ts";
import { countOf } from "../words/en/grammar.ts";
import { sudokuName, variantName } from "../words/en/names.ts";
import { type Cell, readCells } from "./cells.ts";
import { BOX, type Choice, chooseReading, hasOneSolution } from "./choose.ts";
import { findOddities } from "./entries.ts";
import { findExtraUnits, hasCageOutlines, hasCageSums, hasDoubledLines, hasIrregularRegions } from "./markings.ts";
import { brightnessOf, type Plane, shrunk } from "./plane.ts";
import { CELLS, surfaceOf } from "./surface.ts";
import { findPlainerDigits } from "./type-styles.ts";

export interface Reading extends Choice {
  readonly rules: readonly Rule[];
  readonly notes: string[];
  /** The red, green and blue of the straightened grid. */
  readonly channels: Plane[];
  /** Lower is better: the doubts about digits, and a great many more if there is not one solution. */
  readonly faults: number;
}

export const ADVICE = "show the whole grid, from straight above and in focus";

const KILLER = oldFail("this looks like a killer, and cages cannot be scanned; type it in with its cages");
const JIGSAW = oldFail("this looks like a jigsaw, and regions cannot be scanned; type it in with its regions");

const NOT_UNIQUE = 100;
const LEAST_DIGITS = 4;

/** Hardly any published puzzle has more givens than this. */
const MOST_GIVENS = 45;

/** The probability that what looks like an entry is a given after all. The solver puts it back if the puzzle needs it. */
const ENTRY_IS_GIVEN = 0.05;

export function isVariantRefusal(reading: Reading | OldFailure): boolean {
  return reading === KILLER || reading === JIGSAW;
}

/** A killer or a jigsaw explains why no reading has one solution, so its refusal comes before them. */
export function faultsOf(reading: Reading | OldFailure): number {
  if (isVariantRefusal(reading)) return NOT_UNIQUE - 1;
  return isFailure(reading) ? 10 * NOT_UNIQUE : reading.faults;
}

/** `hidden` has a value for each cell, which is 1 where the picture does not show it. */
export function readUpright(channels: Plane[], hidden: Plane): Reading | OldFailure {
  const surface = surfaceOf(channels);
  if (hasCageOutlines(surface)) return KILLER;
  const small = channels.map((channel) => shrunk(channel, 2));
  const cells = readCells(brightnessOf(small));
  const filled = CELLS.filter((cell) => cells[cell].digits[0] < 0.5);
  const oddities = findOddities(cells, small);
  const alike = filled.filter((cell) => !oddities.entries.includes(cell));
  const isEnough = (givens: readonly number[], rules: readonly Rule[]): boolean =>
    hasOneSolution(digitsIn(cells, givens), rules);

  // Highlights and pencil marks can look like a variant's markings, so they are overruled by an ordinary puzzle.
  const isOrdinary = isEnough(alike, []);
  if (!isOrdinary && (hasCageSums(surface) || hasDoubledLines(surface))) return KILLER;
  if (!isOrdinary && hasIrregularRegions(surface)) return JIGSAW;
  if (filled.length < LEAST_DIGITS) return oldFail("the grid in this picture has too few digits to be a puzzle");
  const shown = findExtraUnits(surface);
  const rules = isOrdinary && !isEnough(alike, shown) ? [] : shown;

  // A difference in style marks entries if the other digits are a whole puzzle without them.
  const plainer = findPlainerDigits(surface, alike).find((some) => isEnough(without(alike, some), rules));
  const entries = [...oddities.entries, ...(plainer ?? [])];
  const choice = chooseReading(oddsOf(cells, entries), rules);
  const unsure = without(choice.doubtful, entries);
  if (!choice.isUnique && unsure.length > 0.75 * Math.max(filled.length, 20)) {
    return oldFail(`the digits in this grid cannot be read as a Sudoku; ${ADVICE}`);
  }
  const kept = CELLS.filter((cell) => choice.givens[cell]);
  const noted = new Set([...unsure, ...entries, ...oddities.unusual, ...(kept.length > MOST_GIVENS ? kept : [])]);
  const doubtful = CELLS.filter((cell) => noted.has(cell) || hidden.values[cell] > 0);
  const faults = unsure.length + (choice.isUnique ? 0 : NOT_UNIQUE);
  return { ...choice, rules, doubtful, notes: notesOn(choice, rules, kept, entries), channels, faults };
}

function without(cells: readonly number[], others: readonly number[]): number[] {
  return cells.filter((cell) => !others.includes(cell));
}

/** A grid that has the likeliest digits of some cells, and is otherwise empty. */
function digitsIn(cells: readonly Cell[], some: readonly number[]): number[] {
  return cells.map(({ digits }, cell) => (some.includes(cell) ? digits.indexOf(Math.max(...digits)) : 0));
}

function oddsOf(cells: readonly Cell[], entries: readonly number[]): Float32Array[] {
  return cells.map(({ digits }, cell) =>
    entries.includes(cell)
      ? digits.map((odds, digit) => ENTRY_IS_GIVEN * odds + (digit === 0 ? 1 - ENTRY_IS_GIVEN : 0))
      : digits,
  );
}

function notesOn({ isUnique }: Choice, rules: readonly Rule[], kept: number[], entries: number[]): string[] {
  const leftOut = without(entries, kept).length;
  const putBack = entries.length - leftOut;
  return [
    rules.length > 0 && `this was read as ${sudokuName(variantName({ box: BOX, rules }))}, from its shading or lines`,
    leftOut > 0 && `${countOf(leftOut, "digit")} looked like a player’s, and ${leftOut > 1 ? "were" : "was"} left out`,
    putBack > 0 && `${countOf(putBack, "digit")} that looked like a player’s had to be kept to give one solution`,
    kept.length > MOST_GIVENS &&
      `${kept.length} digits are more than puzzles give, so some may be a player’s, and they cannot be told apart`,
    (!isUnique || putBack > 0) && "if the puzzle has rules of its own, such as arrows or dots, they were not read",
  ].filter((note) => note !== false);
}
