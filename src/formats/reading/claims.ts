/**
 * Settles what the words around a puzzle claim about its rules. A rule that is surely meant is applied, or else the
 * puzzle is refused. Where words may be only a name or talk, solving decides: a puzzle that lacks one of its rules has
 * several solutions, and a further rule cannot give a puzzle with one solution another.
 */
import { type Budget, budgetOf, spend } from "../../engine/budget.ts";
import { keepsRules } from "../../engine/clashes.ts";
import { isFailure } from "../../engine/failure.ts";
import type { Puzzle } from "../../engine/puzzle.ts";
import { checkRules, type Rule } from "../../engine/rules/rules.ts";
import { windowsOf } from "../../engine/rules/unit.ts";
import { shapeOf } from "../../engine/shape.ts";
import { solve, type Verdict } from "../../engine/solve/solve.ts";
import { type Cause, type Claim, failAt, type Note, type PlacedFailure, type RawGrid } from "./match.ts";
import { notAmong, replacesBoxes } from "./rule-names.ts";

/** The most work that one trial may take. */
const TRIAL_WORK = 400_000;
/** A trial may take this much even when the budget is spent, so that ordinary puzzles read alike all through a long file. */
const LEAST_WORK = 2_000;

interface Settled {
  readonly puzzle: Puzzle;
  readonly assumptions: readonly Note[];
}

function statusOf(puzzle: Puzzle, budget: Budget): Verdict["status"] {
  const trial = budgetOf(Math.min(TRIAL_WORK, Math.max(LEAST_WORK, budget.limit - budget.spent)));
  const { status } = solve(puzzle, { budget: trial });
  spend(budget, trial.spent);
  return status;
}

/** The rules of a claim that we can apply, and whose kind the puzzle does not have yet. */
function rulesOf({ layouts }: Claim, { box, rules = [] }: Puzzle): Rule[] {
  return layouts
    .flatMap((layout): Rule[] => {
      if (layout === "windows") return windowsOf(box[0] * box[1]);
      return [typeof layout === "string" ? { kind: "diagonal", way: layout } : layout];
    })
    .filter(({ kind }) => !rules.some((rule) => rule.kind === kind));
}

function withClaim(settled: Settled, claim: Claim): Settled {
  const { puzzle, assumptions } = settled;
  const added = rulesOf(claim, puzzle);
  const rules = added.length > 0 && checkRules([...(puzzle.rules ?? []), ...added], puzzle.box[0] * puzzle.box[1]);
  if (!rules || isFailure(rules)) return settled;
  const note: Note = { code: "rule-taken", words: claim.words, rules: added };
  return { puzzle: { ...puzzle, rules }, assumptions: [...assumptions, note] };
}

/** Adds the rules of all the claims, or else of one of them, if that gives exactly one solution. */
function withFittingRules(settled: Settled, claims: readonly Claim[], budget: Budget): Settled | undefined {
  const each = claims.map((claim) => withClaim(settled, claim)).filter((fuller) => fuller !== settled);
  const choices = each.length > 1 ? [claims.reduce(withClaim, settled), ...each] : each;
  return choices.find(({ puzzle }) => statusOf(puzzle, budget) === "unique");
}

/** Whether a claim may still hold a rule that the puzzle lacks. */
function isOpen({ names, isFromSetter }: Claim, { rules }: Puzzle): boolean {
  return names.length === 0 || isFromSetter === true || notAmong(names, rules).length > 0;
}

function refusalOf(
  { place, words, names, isCertain }: Claim,
  { rules }: Puzzle,
  status?: Verdict["status"],
): PlacedFailure {
  const claim = { words, names: notAmong(names, rules) };
  return failAt(
    place,
    isCertain || !status ? { code: "claim-unapplied", ...claim } : { code: "claim-in-doubt", ...claim, status },
  );
}

/** Why a setter's own solution shows that we have not understood the rules. */
function differenceFrom(solution: readonly number[], puzzle: Puzzle, status: Verdict["status"]): Cause | undefined {
  const hasGivens = puzzle.givens.every((given, cell) => !given || given === solution[cell]);
  if (!hasGivens || !keepsRules(shapeOf(puzzle), solution)) return { code: "own-solution-breaks" };
  return status === "multiple" ? { code: "own-solution-not-alone" } : undefined;
}

/** The puzzle with the rules that the claims add, or the reason why it must not be answered. */
export function settleClaims(
  puzzle: Puzzle,
  claims: readonly Claim[],
  own: RawGrid["ownSolution"],
  budget: Budget,
): Settled | PlacedFailure {
  const certain = claims.filter(({ isCertain }) => isCertain);
  let settled = certain.reduce(withClaim, { puzzle, assumptions: [] });
  const unmet = certain.find((claim) => isOpen(claim, settled.puzzle));
  if (unmet) return refusalOf(unmet, settled.puzzle);

  const doubts = claims.filter((claim) => isOpen(claim, settled.puzzle));
  if (doubts.length === 0 && !own) return settled;
  const fuller = withFittingRules(settled, doubts, budget);
  settled = fuller ?? settled;
  const status = fuller ? "unique" : statusOf(settled.puzzle, budget);

  // A rule that only adds to the others cannot give a solution to a puzzle that has none.
  const doubt =
    status === "none" ? doubts.find((claim) => claim.isFromSetter || replacesBoxes(claim.names)) : doubts[0];
  if (doubt && status !== "unique") return refusalOf(doubt, settled.puzzle, status);
  const difference = own && differenceFrom(own.digits, settled.puzzle, status);
  if (difference) return failAt(own.place, difference);
  const mentioned = notAmong([...new Set(doubts.flatMap(({ names }) => names))], settled.puzzle.rules);
  if (mentioned.length === 0) return settled;
  const note: Note = { code: "rule-mentioned", names: mentioned };
  return { ...settled, assumptions: [...settled.assumptions, note] };
}
