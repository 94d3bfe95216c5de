/** Reads one straightened, upright grid: its rules, its givens, and what is in doubt. */

import { type Coded, fail, isFailure } from "../engine/failure.ts";
import type { Rule } from "../engine/rules/rules.ts";
import type { scanNotes } from "../words/en/scanning.ts";
import { type Cell, readCells } from "./cells.ts";
import { BOX, type Choice, chooseReading, hasOneSolution } from "./choose.ts";
import { findOddities } from "./entries.ts";
import type { ScanFailure } from "./limits.ts";
import { findExtraUnits, hasCageOutlines, hasCageSums, hasDoubledLines, hasIrregularRegions } from "./markings.ts";
import { brightnessOf, type Plane, shrunk } from "./plane.ts";
import { CELLS, surfaceOf } from "./surface.ts";
import { findPlainerDigits } from "./type-styles.ts";

export interface Reading extends Choice {
  readonly rules: readonly Rule[];
  readonly notes: ScanNote[];
  /** The red, green and blue of the straightened grid. */
  readonly channels: Plane[];
  /** Lower is better: the doubts about digits, and a great many more if there is not one solution. */
  readonly faults: number;
}

export type ScanNote = Coded<typeof scanNotes>;

const NOT_UNIQUE = 100;
const LEAST_DIGITS = 4;

/** Hardly any published puzzle has more givens than this. */
const MOST_GIVENS = 45;

/** The probability that what looks like an entry is a given after all. The solver puts it back if the puzzle needs it. */
const ENTRY_IS_GIVEN = 0.05;

export function isVariantRefusal(reading: Reading | ScanFailure): boolean {
  return isFailure(reading) && (reading.code === "killer" || reading.code === "jigsaw");
}

/** A killer or a jigsaw explains why no reading has one solution, so its refusal comes before them. */
export function faultsOf(reading: Reading | ScanFailure): number {
  if (isVariantRefusal(reading)) return NOT_UNIQUE - 1;
  return isFailure(reading) ? 10 * NOT_UNIQUE : reading.faults;
}

/** `hidden` has a value for each cell, which is 1 where the picture does not show it. */
export function readUpright(channels: Plane[], hidden: Plane): Reading | ScanFailure {
  const surface = surfaceOf(channels);
  if (hasCageOutlines(surface)) return fail({ code: "killer" });
  const small = channels.map((channel) => shrunk(channel, 2));
  const cells = readCells(brightnessOf(small));
  const filled = CELLS.filter((cell) => cells[cell].digits[0] < 0.5);
  const oddities = findOddities(cells, small);
  const alike = filled.filter((cell) => !oddities.entries.includes(cell));
  const isEnough = (givens: readonly number[], rules: readonly Rule[]): boolean =>
    hasOneSolution(digitsIn(cells, givens), rules);

  // Highlights and pencil marks can look like a variant's markings, so they are overruled by an ordinary puzzle.
  const isOrdinary = isEnough(alike, []);
  if (!isOrdinary && (hasCageSums(surface) || hasDoubledLines(surface))) return fail({ code: "killer" });
  if (!isOrdinary && hasIrregularRegions(surface)) return fail({ code: "jigsaw" });
  if (filled.length < LEAST_DIGITS) return fail({ code: "too-few-digits" });
  const shown = findExtraUnits(surface);
  const rules = isOrdinary && !isEnough(alike, shown) ? [] : shown;

  // A difference in style marks entries if the other digits are a whole puzzle without them.
  const plainer = findPlainerDigits(surface, alike).find((some) => isEnough(without(alike, some), rules));
  const entries = [...oddities.entries, ...(plainer ?? [])];
  const choice = chooseReading(oddsOf(cells, entries), rules);
  const unsure = without(choice.doubtful, entries);
  if (!choice.isUnique && unsure.length > 0.75 * Math.max(filled.length, 20)) {
    return fail({ code: "illegible" });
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

function notesOn({ isUnique }: Choice, rules: readonly Rule[], kept: number[], entries: number[]): ScanNote[] {
  const leftOut = without(entries, kept).length;
  const putBack = entries.length - leftOut;
  const notes: (ScanNote | false)[] = [
    rules.length > 0 && { code: "variant", box: BOX, rules },
    leftOut > 0 && { code: "left-out", count: leftOut },
    putBack > 0 && { code: "put-back", count: putBack },
    kept.length > MOST_GIVENS && { code: "many-digits", count: kept.length },
    (!isUnique || putBack > 0) && { code: "unread-rules" },
  ];
  return notes.filter((note) => note !== false);
}
