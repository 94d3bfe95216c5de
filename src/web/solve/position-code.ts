/**
 * A position as the `at` parameter of a walkthrough. It is the version `1`, the digits as one character a cell, and the
 * mask of what is ruled out of each empty cell in base 32, with a hyphen between the three.
 */

import { allDigits, digitsOf } from "../../engine/digits.ts";
import { type Failure, fail, isFailure } from "../../engine/failure.ts";
import type { Position } from "../../engine/position.ts";
import { checkProgress, type PuzzleInProgress } from "../../engine/progress.ts";
import { makeCode, type Puzzle, parseCode } from "../../engine/puzzle.ts";
import { shapeOf } from "../../engine/shape.ts";
import type { positionFaults } from "../../words/en/solve.tsx";

function maskWidth(puzzle: Puzzle): number {
  return Math.ceil(shapeOf(puzzle).side / 5);
}

export function makePositionCode({ puzzle, digits, ruledOut }: Position): string {
  const masks = [...ruledOut].filter((_, cell) => !digits[cell]);
  const text = masks.map((mask) => mask.toString(32).padStart(maskWidth(puzzle), "0")).join("");
  return `1-${makeCode(digits)}-${text}`;
}

export function parsePositionCode(puzzle: Puzzle, code: string): PuzzleInProgress | Failure<typeof positionFaults> {
  const [, digitsCode, masks] = /^1-(\w+)-([\da-v]*)$/.exec(code) ?? [];
  if (!digitsCode) return fail({ code: "position-form" });
  const grid = parseCode(puzzle.box, digitsCode);
  if (isFailure(grid)) return grid;
  const width = maskWidth(puzzle);
  if (masks.length !== width * grid.givens.filter((digit) => !digit).length)
    return fail({ code: "position-cut-short" });
  const all = allDigits(shapeOf(puzzle).side);
  let read = 0;
  const left = grid.givens.map((digit) =>
    digit ? [] : digitsOf(all & ~Number.parseInt(masks.slice(read * width, ++read * width), 32)),
  );
  return checkProgress({ ...puzzle, entries: grid.givens, candidates: left });
}
