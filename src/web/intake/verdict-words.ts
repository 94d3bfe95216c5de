import { findClashes } from "../../engine/clashes.ts";
import type { Puzzle } from "../../engine/puzzle.ts";
import { shapeOf } from "../../engine/shape.ts";
import type { Verdict } from "../../engine/solve/solve.ts";
import type { Symbols } from "../../engine/symbols.ts";
import { capitalised, countOf, listOf } from "../../words/en/grammar.ts";
import { cellName, describeClash, describeViolation, sizeName, variantName } from "../../words/en/names.ts";

const DIFFERENCES_NAMED = 6;

interface VerdictWords {
  readonly heading: string;
  readonly text: string;
  /** The cells that the text speaks of. */
  readonly marked: readonly number[];
}

function hasCages(puzzle: Puzzle): boolean {
  return shapeOf(puzzle).cages.length > 0;
}

/** The verdict, in words that give away no digit of a solution. */
export function verdictWords(puzzle: Puzzle, verdict: Verdict, symbols: Symbols): VerdictWords {
  switch (verdict.status) {
    case "unique":
    case "solved": {
      const text = puzzle.givens.includes(0)
        ? "There is exactly one way to finish this puzzle."
        : "This grid is already full, and it breaks no rule.";
      return { heading: "One solution", text, marked: [] };
    }
    case "multiple": {
      const { differences } = verdict;
      const shape = shapeOf(puzzle);
      const named = differences.slice(0, DIFFERENCES_NAMED).map((cell) => cellName(shape, cell));
      const among = named.length < differences.length ? ", among them" : ":";
      const cages = hasCages(puzzle) ? " A cage may be missing." : "";
      const text = `Two of its solutions differ in ${countOf(differences.length, "cell")}${among} ${listOf(named)}.${cages}`;
      return { heading: "More than one solution", text, marked: differences };
    }
    case "none": {
      const { clash, violation } = verdict;
      if (violation) {
        const text = `The givens break a rule. ${capitalised(describeViolation(violation))}.`;
        return { heading: "No solution", text, marked: violation.cells };
      }
      const suspect = hasCages(puzzle)
        ? "A given, a cage or a sum may be wrong."
        : "A given may be wrong, or in the wrong cell.";
      const marked = [...new Set(findClashes(shapeOf(puzzle), puzzle.givens).flatMap(({ cells }) => cells))];
      const text = clash
        ? `The givens clash. ${capitalised(describeClash(shapeOf(puzzle), clash, symbols))}.`
        : `No two givens clash, but every way of filling the grid breaks a rule. ${suspect}`;
      return { heading: "No solution", text, marked };
    }
    case "gave-up": {
      const outcome = verdict.solution
        ? "A solution was found, but the search for a second gave up."
        : "This puzzle needs more work than one request is allowed.";
      const text = `${outcome} The command line has no such limit: pencilmark solve FILE.`;
      return { heading: "The search gave up", text, marked: [] };
    }
  }
}

/** "9×9", or "9×9 Killer X" for a variant. */
export function kindName(puzzle: Puzzle): string {
  return `${sizeName(puzzle.box)} ${variantName(puzzle)}`.trim();
}
