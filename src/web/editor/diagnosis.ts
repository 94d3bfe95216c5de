/** What the editor says of a draft as it is typed: a verdict in words, and the cells that those words point to. */

import { type Budget, withPart } from "../../engine/budget.ts";
import { findClashes, findViolations } from "../../engine/clashes.ts";
import { findAmbiguity, findRedundantGivens } from "../../engine/givens.ts";
import { grade } from "../../engine/grade.ts";
import type { Puzzle } from "../../engine/puzzle.ts";
import { shapeOf } from "../../engine/shape.ts";
import { solve, type Verdict } from "../../engine/solve/solve.ts";
import { findSuspects, type Suspect } from "../../engine/suspects.ts";
import type { Symbols } from "../../engine/symbols.ts";
import { capitalised, countOf, withCommas } from "../../words/en/grammar.ts";
import { cellName, describeClash, describeViolation, LEVEL_NAMES } from "../../words/en/names.ts";
import { introduceSuspects } from "../../words/en/suspects.ts";
import { describeVerdict } from "../../words/en/verdicts.ts";
import { type Draft, puzzleOf, unfinishedRules } from "../drafts/draft.ts";
import { BUDGETS } from "../http/limits.ts";

export interface Diagnosis {
  readonly status: Verdict["status"] | "empty" | "unfinished";
  readonly heading: string;
  readonly text: string;
  /** The cells that may have been copied wrongly, the likeliest first. */
  readonly suspects?: readonly Suspect[];
  /** Givens that cannot all be right, where no single one is to blame. */
  readonly conflict?: readonly number[];
  /** The cells of a cage whose sum the givens break. */
  readonly broken?: readonly number[];
  readonly helpful?: readonly number[];
  readonly redundant?: readonly number[];
}

/** Solutions are counted up to this many. */
const COUNT_LIMIT = 1000;
const HELPFUL_MARKED = 3;
/** Until this share of the cells is given, a given would help almost anywhere. */
const SPARSE_SHARE = 0.2;

export function diagnose(draft: Draft, symbols: Symbols, findsRedundant: boolean, budget: Budget): Diagnosis {
  const puzzle = puzzleOf(draft);
  if (!puzzle) {
    const [first, ...rest] = unfinishedRules(draft);
    const more =
      rest.length > 0 ? ` The other shaded ${rest.length > 1 ? "shapes are" : "shape is"} unfinished too.` : "";
    return { status: "unfinished", heading: "Rules not finished", text: `${capitalised(first.reason)}.${more}` };
  }
  if (!puzzle.givens.some(Boolean) && !draft.regions && draft.cages.length === 0) {
    const text = "Type the puzzle row by row. Blank, a space or a full stop skips a cell.";
    return {
      status: "empty",
      heading: "Nothing typed yet",
      text: symbols(1) === "1" ? text.replace("a space", "0, a space") : text,
    };
  }
  const verdict = solve(puzzle, { budget });
  const { status } = verdict;
  if (status === "none") return whyNone(puzzle, symbols, budget);
  if (status === "multiple") return howMany(puzzle, budget);
  const [heading, text] = describeVerdict(puzzle, verdict, symbols);
  if (status === "gave-up") return { status, heading, text };
  const level = puzzle.givens.includes(0) ? levelWords(puzzle, budget) : { text };
  if (!findsRedundant) return { status, heading, ...level };
  const { cells, gaveUp } = withPart(budget, BUDGETS.start, (part) => findRedundantGivens(puzzle, part));
  const found = `${gaveUp ? "At least " : ""}${countOf(cells.length, "given")}, marked −, could go, one at a time.`;
  const more =
    cells.length > 0 ? found : gaveUp ? "The search for redundant givens gave up." : "No given is redundant.";
  return { status, heading, ...level, text: `${level.text} ${more}`, redundant: cells };
}

function levelWords(puzzle: Puzzle, budget: Budget): { heading?: string; text: string } {
  const { level, rating } = withPart(budget, BUDGETS.start, (part) => grade(puzzle, { budget: part }));
  const givens = countOf(puzzle.givens.filter(Boolean).length, "given");
  if (!level) return { text: `It has ${givens}, and is too hard to rate as you type. Details tries for longer.` };
  const rated = rating === null ? "beyond these techniques" : `rated ${rating.toFixed(1)}`;
  return { heading: `One solution: ${LEVEL_NAMES[level]}`, text: `It has ${givens}, and is ${rated}.` };
}

function howMany(puzzle: Puzzle, budget: Budget): Diagnosis {
  const shape = shapeOf(puzzle);
  // Nearly every keystroke leaves several solutions, so both searches together stop before a request counts as costly.
  const found = withPart(budget, BUDGETS.cheap / 2, (part) => findAmbiguity(puzzle, COUNT_LIMIT, part));
  const count = withCommas(Math.max(2, found.count));
  const heading = found.isExact ? `${count} solutions` : `${count} or more solutions`;
  const isSparse = puzzle.givens.filter(Boolean).length < SPARSE_SHARE * shape.cellCount && shape.cages.length === 0;
  const [best] = found.helpful;
  if (!best || (isSparse && !found.isExact)) return { status: "multiple", heading, text: "It needs more givens." };
  const isHalfTyped = !found.isExact && !puzzle.givens.slice(-shape.side).some(Boolean);
  const slip = isHalfTyped
    ? { suspects: [], gaveUp: false }
    : withPart(budget, BUDGETS.cheap / 3, (part) => findSuspects(puzzle, "multiple", part));
  const { suspects } = slip;
  if (suspects.length > 0) return { status: "multiple", heading, text: introduceSuspects(slip), suspects };
  const helpful = found.helpful
    .filter(({ fewest }) => fewest === best.fewest)
    .slice(0, found.isExact ? HELPFUL_MARKED : 1)
    .map(({ cell }) => cell);
  const where = `One more given at ${cellName(shape, best.cell)}`;
  const others = helpful.length > 1 ? ", or in another cell marked +," : ", marked +,";
  const gain = found.isExact ? `could leave just ${best.fewest === 1 ? "one" : best.fewest}` : "would help";
  const more = slip.gaveUp ? " If you copied the puzzle, Details looks longer for a slip." : "";
  return { status: "multiple", heading, text: `${where}${others} ${gain}.${more}`, helpful };
}

/** For a puzzle that is known to have no solution. */
function whyNone(puzzle: Puzzle, symbols: Symbols, budget: Budget): Diagnosis {
  const shape = shapeOf(puzzle);
  const clashes = findClashes(shape, puzzle.givens);
  const violations = findViolations(shape, puzzle.givens);
  const faults = [
    ...clashes.map((clash) => describeClash(shape, clash, symbols)),
    ...violations.map(describeViolation),
  ];
  const slip = withPart(budget, BUDGETS.start, (part) => findSuspects(puzzle, "none", part));
  const { suspects, conflict } = slip;
  const sentences = faults.length > 0 ? [`${capitalised(faults[0])}.`] : [];
  const isHidden = faults.length === 0 && suspects.length === 0;
  if (isHidden && !conflict) sentences.push("A given may be wrong, but the search for it gave up.");
  else if (isHidden && conflict?.length) sentences.push("More than one given is wrong. One is among those marked.");
  else if (isHidden) sentences.push("These rules have no solution, even with no givens.");
  if (faults.length === 0 && shape.cages.length > 0) sentences.push("A cage or a sum may be wrong.");
  if (suspects.length > 0) sentences.push(introduceSuspects(slip));
  return {
    status: "none",
    heading: "No solution",
    text: sentences.join(" "),
    suspects,
    conflict: isHidden ? conflict : [],
    broken: violations.flatMap(({ cells }) => cells),
  };
}
