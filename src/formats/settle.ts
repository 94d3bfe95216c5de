/** From the cells that a format found to a puzzle: settles its alphabet and its box. */
import type { Budget } from "../engine/budget.ts";
import type { Puzzle } from "../engine/puzzle.ts";
import { type Box, MAX_SOLVE_SIDE, makeBox } from "../engine/shape.ts";
import { readDigits } from "./alphabet.ts";
import { type Draft, type Fault, type Flaw, faultOf, isFlaw, isSide } from "./format.ts";
import type { FormatId } from "./formats.ts";
import { chooseBox } from "./orientation.ts";
import { type Choices, MAX_TITLE_LENGTH, type Sighting } from "./scan.ts";

export interface Reading {
  readonly puzzle: Puzzle;
  readonly format: FormatId;
  /** The line of the first cell, from 1. */
  readonly line: number;
  readonly title?: string;
  /** Sentences for the user, on whatever the text left open. */
  readonly assumptions: readonly string[];
}

export type ReadResult = Reading | { readonly fault: Fault };

type Settler = (sightings: Iterable<Sighting>) => Generator<ReadResult>;

/** One for each text, as it remembers the last puzzle in order to pass over its solution. */
export function createSettler(choices: Choices, budget: Budget): Settler {
  let previous: Puzzle | undefined;

  function settle(draft: Draft, { format, title, box: noted }: Sighting): Reading | Flaw | undefined {
    const side = Math.sqrt(draft.cells.length);
    const named = choices.box ?? draft.box ?? noted;
    const message = shapeFault(side, named);
    if (message) return { place: draft.placeOf(0), message };
    const digits = readDigits(draft, side, choices.alphabet);
    if ("message" in digits) return digits;
    const { givens } = digits;
    if (!draft.isNumeric && previous && isAnswer(givens, previous, title)) return undefined;
    const { box, assumption } = named ? { box: named, assumption: undefined } : chooseBox(side, givens, budget);
    const assumptions = [...(draft.assumptions ?? []), ...digits.assumptions, ...(assumption ? [assumption] : [])];
    previous = { box, givens };
    return {
      puzzle: previous,
      format,
      line: draft.placeOf(0).line.number,
      title: tidied(draft.title ?? title),
      assumptions,
    };
  }

  return function* (sightings) {
    for (const sighting of sightings) {
      const settled = isFlaw(sighting.found) ? sighting.found : settle(sighting.found, sighting);
      if (settled) yield "message" in settled ? { fault: faultOf(settled) } : settled;
    }
  };
}

/** A title is shown in terminals and pages, so it is short and holds nothing that could steer one. */
function tidied(title: string | undefined): string | undefined {
  return (
    title
      ?.slice(0, MAX_TITLE_LENGTH)
      .replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, " ")
      .trim() || undefined
  );
}

function shapeFault(side: number, box: Box | undefined): string | undefined {
  const size = `${side}×${side}`;
  if (side > MAX_SOLVE_SIDE) return `this grid is ${size}; the limit is a side of ${MAX_SOLVE_SIDE}`;
  if (box && box[0] * box[1] !== side) {
    const advice = box[0] === side && box[1] === side ? "; name the size of one box, not of the grid" : "";
    return `this grid is ${size}, which ${makeBox(box)} boxes do not make${advice}`;
  }
  if (isSide(side, box)) return undefined;
  return `a ${size} grid has no boxes; name the box ${side}x1 to use rows and columns alone`;
}

/** Whether a grid is the solution that many programs print after a puzzle, rather than a second puzzle. */
function isAnswer(digits: readonly number[], { givens }: Puzzle, title: string | undefined): boolean {
  if (digits.length !== givens.length || digits.includes(0) || !givens.includes(0)) return false;
  return /solution|solved|answer/i.test(title ?? "") || givens.every((given, cell) => !given || given === digits[cell]);
}
