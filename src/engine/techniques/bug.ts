import type { Budget } from "../budget.ts";
import { countDigits, digitsOf } from "../digits.ts";
import type { Candidate } from "../puzzle.ts";
import { deadlyPatternFindings, type Guarded } from "./deadly-pattern.ts";
import type { Findings } from "./finding.ts";
import { cellsFor, copyOf, eliminate, isPair, type LogicBoard, placesOf } from "./logic-board.ts";

/**
 * Finds the guardians: the candidates without which every need would have exactly two options. Any solution of what is
 * left would then have a twin that takes the other option everywhere.
 */
function guardiansOf(board: LogicBoard, cells: readonly number[]): Candidate[] | undefined {
  const { shape, options } = board;
  const guardians: Candidate[] = [];
  for (const cell of cells) {
    if (isPair(options[cell])) continue;
    // A candidate of a cell with more than two is a guardian if, in some unit, its digit has more than two places and
    // all the others are cells with just two candidates.
    const extra = digitsOf(options[cell]).filter((digit) =>
      shape.unitsOf[cell].some(
        (unit) =>
          !isPair(placesOf(board, unit, digit)) &&
          cellsFor(board, unit, digit).every((other) => other === cell || isPair(options[other])),
      ),
    );
    if (countDigits(options[cell]) - extra.length !== 2) return undefined;
    for (const digit of extra) guardians.push([cell, digit]);
  }
  const grave = copyOf(board);
  for (const [cell, digit] of guardians) eliminate(grave, cell, digit);
  return grave.options.every((mask) => !mask || isPair(mask)) ? guardians : undefined;
}

function surchargeOf(conclusion: Guarded): number {
  if (conclusion.kind === "subset") return conclusion.digits.length;
  return conclusion.kind === "one-cell" ? 0 : 1;
}

/** Bivalue universal grave. */
function* bug(board: LogicBoard, budget: Budget): Findings<Guarded> {
  const cells = [...board.digits.keys()].filter((cell) => !board.digits[cell]);
  const guardians = guardiansOf(board, cells);
  if (!guardians) return;
  for (const finding of deadlyPatternFindings(board, { cells, guardians }, budget)) {
    yield { ...finding, surcharge: surchargeOf(finding.pattern) };
  }
}

export const bugFinders = {
  bug,
};
