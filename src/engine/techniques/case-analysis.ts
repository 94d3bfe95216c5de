/**
 * The last resort. It supposes one candidate and fills in singles, helped in a killer by the sums. Where they run
 * out, it splits into cases, until every case has broken a rule. That proves the candidate false, but there is no
 * pattern in it to learn.
 */
import { type Budget, isSpent } from "../budget.ts";
import { countDigits } from "../digits.ts";
import type { Candidate } from "../puzzle.ts";
import { hasSums } from "../rule-of-45.ts";
import { arePeers, type Shape } from "../shape.ts";
import { findSolutions } from "../solve/search.ts";
import { areaOf, cellsOf, distinct, type Finding, type Findings } from "./finding.ts";
import { severalCells } from "./innies-outies.ts";
import { candidatesIn, hasCandidate, type LogicBoard, optionsOf } from "./logic-board.ts";
import { cellsOfSum, type OpenSum, openCages } from "./open-sums.ts";
import { type Deduction, type Probe, probe, type SumDeduction } from "./probe.ts";

export interface Case {
  readonly supposed: Candidate;
  /** The singles that follow, in order, less those that the argument does not use. */
  readonly singles: readonly Candidate[];
  /** In a killer: what the sums rule out, each with the number of singles that come before it. */
  readonly bySums?: readonly (Omit<SumDeduction, "masks"> & { readonly after: number })[];
  /** After them, this need has one option for each of `cases`. With no cases it has none, which breaks the rules. */
  readonly need: number;
  readonly cases: readonly Case[];
}

interface Refutation {
  readonly root: Case;
  readonly caseCount: number;
  /** The options that the argument needs to have been closed before its supposition. */
  readonly closed: readonly Candidate[];
  readonly basis: readonly number[];
}

/** What the cases of one step share. `start` is the board that the step is about. */
interface Trial {
  readonly start: LogicBoard;
  readonly sums: readonly OpenSum[];
  readonly budget: Budget;
}

function trialOf(start: LogicBoard, budget: Budget): Trial {
  const sums = hasSums(start.shape) ? [...openCages(start, budget), ...severalCells(start, budget)] : [];
  return { start, sums, budget };
}

/** A case that breaks a rule at once is worth this many singles. */
const WORTH_OF_A_BREAK = 100;
const MOST_SPLITS_TRIED = 60;
/** A probe that follows sums takes far longer, and trying more of them hardly shortens the argument. */
const MOST_SPLITS_WITH_SUMS = 10;

/** The ways to split into the fewest cases, with those whose cases lead furthest first. */
function splitsOf(board: LogicBoard, { sums, budget }: Trial): { need: number; probes: Probe[] }[] {
  const needs = [...board.options.keys()].filter((need) => board.options[need]);
  const fewest = Math.min(...needs.map((need) => countDigits(board.options[need])));
  return needs
    .filter((need) => countDigits(board.options[need]) === fewest)
    .slice(0, sums.length ? MOST_SPLITS_WITH_SUMS : MOST_SPLITS_TRIED)
    .map((need) => {
      const probes = optionsOf(board, need).map((option) => probe(board, option, sums, budget));
      const reach = probes.map(({ deductions, broken }) =>
        broken === undefined ? deductions.length + 1 : WORTH_OF_A_BREAK,
      );
      return { need, probes, worth: reach.reduce((product, each) => product * each) };
    })
    .sort((a, b) => b.worth - a.worth);
}

/** Refutes a probe's supposition in at most `most` cases. */
function refute(
  trial: Trial,
  { supposed, before, board, deductions, broken }: Probe,
  most: number,
): Refutation | undefined {
  const { start, budget } = trial;
  if (most < 1 || isSpent(budget) || !board.emptyCells) return undefined;
  const { need, probes } = broken === undefined ? splitsOf(board, trial)[0] : { need: broken, probes: [] };
  const parts: Refutation[] = [];
  let caseCount = 1;
  for (const each of probes) {
    const part = refute(trial, each, most - caseCount);
    if (!part) return undefined;
    parts.push(part);
    caseCount += part.caseCount;
  }
  const others = (of: number, kept: readonly Candidate[]): Candidate[] =>
    optionsOf(start, of).filter(([cell, digit]) => !kept.some(([at, other]) => at === cell && other === digit));
  const cases = parts.map(({ root }) => root);
  const closed = [
    ...others(
      need,
      cases.map(({ supposed }) => supposed),
    ),
    ...parts.flatMap((part) => part.closed),
  ];
  const basis = [need, ...parts.flatMap((part) => part.basis)];
  // Working back from the end, a deduction is kept only if it is the first to close an option that the argument lists.
  const used = new Set<Deduction>();
  const closedEarlier: Candidate[] = [];
  for (const option of closed) {
    // An option that was closed before the supposition is left for a wider case to account for.
    const closer = hasCandidate(before, ...option) && deductions.find((each) => closes(start.shape, each, option));
    if (!closer) closedEarlier.push(option);
    if (!closer || used.has(closer)) continue;
    if ("sum" in closer) {
      const cells = cellsOfSum(closer.sum);
      basis.push(...cells);
      closed.push(...cells.flatMap((cell, index) => candidatesIn(start, [cell], ~closer.masks[index])));
    } else if (closer.need !== undefined) {
      basis.push(closer.need);
      closed.push(...others(closer.need, [closer.candidate]));
    } else continue;
    used.add(closer);
  }
  const root = { supposed, ...toldOf(deductions.filter((each) => used.has(each))), need, cases };
  return { root, caseCount, closed: closedEarlier, basis };
}

function closes(shape: Shape, deduction: Deduction, [cell, digit]: Candidate): boolean {
  if ("sum" in deduction) return deduction.eliminate.some(([at, other]) => at === cell && other === digit);
  const [at, other] = deduction.candidate;
  return at === cell ? other !== digit : other === digit && arePeers(shape, at, cell);
}

function toldOf(deductions: readonly Deduction[]): Pick<Case, "singles" | "bySums"> {
  const singles: Candidate[] = [];
  const bySums: NonNullable<Case["bySums"]>[number][] = [];
  for (const each of deductions) {
    if ("sum" in each)
      bySums.push({ sum: each.sum, digit: each.digit, eliminate: each.eliminate, after: singles.length });
    else singles.push(each.candidate);
  }
  return bySums.length ? { singles, bySums } : { singles };
}

const MOST_SUPPOSITIONS_TRIED = 6;
/** Far more than any 9×9 needs. It ends the search on a large grid, where nobody could follow the answer anyway. */
const MOST_CASES = 2000;

function findingOf({ shape }: LogicBoard, { root, basis }: Refutation): Finding<Case> {
  const candidates = [root.supposed];
  const evidence = { units: [areaOf(shape, root.supposed[0])], cells: cellsOf(candidates), candidates, links: [] };
  return { place: [], eliminate: candidates, evidence, basis: distinct(basis), pattern: root };
}

export function disproveByCases(board: LogicBoard, candidate: Candidate, budget: Budget): Finding<Case> | undefined {
  const trial = trialOf(board, budget);
  const refutation = refute(trial, probe(board, candidate, trial.sums, budget), MOST_CASES);
  return refutation && findingOf(board, refutation);
}

function caseAnalysis(board: LogicBoard, budget: Budget): Findings<Case> {
  // The solver only tells which suppositions are worth following. The argument takes nothing from it.
  const [solution] = findSolutions(board.shape, board.digits, 1, budget).solutions;
  if (!solution || !board.emptyCells) return [];
  const trial = trialOf(board, budget);
  const suppositions = splitsOf(board, trial)
    .flatMap(({ probes }) => probes)
    .filter(({ supposed: [cell, digit] }) => solution[cell] !== digit)
    .slice(0, MOST_SUPPOSITIONS_TRIED);
  let best: Refutation | undefined;
  for (const each of suppositions) best = refute(trial, each, (best?.caseCount ?? MOST_CASES) - 1) ?? best;
  return best ? [findingOf(board, best)] : [];
}

export const caseAnalysisFinders = {
  "case-analysis": caseAnalysis,
};
