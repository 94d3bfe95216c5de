import { type Budget, budgetOf, isSpent, spend, withPart } from "../../engine/budget.ts";
import { type Grade, grade } from "../../engine/grade.ts";
import { candidatesAt, type Position, positionOf } from "../../engine/position.ts";
import { type PuzzleInProgress, startFrom } from "../../engine/progress.ts";
import { type Puzzle, withGivens } from "../../engine/puzzle.ts";
import { shapeOf } from "../../engine/shape.ts";
import { solve, type Verdict } from "../../engine/solve/solve.ts";
import { findSuspects, type Suspects } from "../../engine/suspects.ts";
import { boardOf } from "../../engine/techniques/logic-board.ts";
import { applyStep, type Step } from "../../engine/techniques/step.ts";
import { teachingStep } from "../../engine/techniques/teaching.ts";
import { BUDGETS } from "../http/limits.ts";
import { isPlayable, resultPath } from "../intake/solve-paths.ts";
import { makePositionCode } from "./position-code.ts";

/** As much of a walkthrough as one request works out. */
export interface Stretch {
  readonly start: Position;
  readonly steps: readonly Step[];
  /** Why the steps end. With "more", the next stretch starts where they do. */
  readonly end: "solved" | "stuck" | "gave-up" | "more";
}

export interface Analysis {
  readonly verdict: Verdict;
  /** Present for a playable puzzle with no solution or several. */
  readonly slip?: Suspects;
  /** The walkthrough and the grade are present only for a playable, unfinished puzzle with exactly one solution. */
  readonly walkthrough?: Stretch;
  readonly grade?: Grade;
}

/** A stretch takes no further step after this much work, which leaves that step plenty of the request's budget. */
export const STRETCH = { work: 400_000 };
const CACHE_SIZE = 16;

/** A walkthrough asks again at every step, so the last few results are kept. */
function cached<T>(cache: Map<string, T>, key: string, budget: Budget, search: () => T): T {
  const result = cache.get(key) ?? search();
  // A search that gave up is not cached if it had less than the full budget, because a later one may get further.
  if (isSpent(budget) && budget.limit < BUDGETS.solve) return result;
  cache.delete(key);
  cache.set(key, result);
  const [oldest] = cache.keys();
  if (cache.size > CACHE_SIZE) cache.delete(oldest);
  return result;
}

const analyses = new Map<string, Analysis>();
const stretches = new Map<string, Stretch>();

/** Everything that /solve says of a puzzle. */
export function analyse(puzzle: Puzzle, budget: Budget): Analysis {
  if (!isPlayable(puzzle)) return { verdict: solve(puzzle, { budget }) };
  return cached(analyses, resultPath(puzzle), budget, () => {
    const verdict = solve(puzzle, { budget });
    const { status } = verdict;
    if (status === "none" || status === "multiple") {
      return { verdict, slip: withPart(budget, BUDGETS.start, (part) => findSuspects(puzzle, status, part)) };
    }
    if (status !== "unique" || !puzzle.givens.includes(0)) return { verdict };
    const start = positionOf(puzzle, boardOf(shapeOf(puzzle), puzzle.givens));
    return { verdict, walkthrough: stretchFrom(start, budget), grade: grade(puzzle, { budget }) };
  });
}

/** The position that a player's progress comes to, or the cells of their mistakes. The puzzle must have one solution. */
export function reviewProgress(progress: PuzzleInProgress, budget: Budget): Position | number[] | undefined {
  const start = startFrom(progress, budget);
  if (start.status === "mistake") return start.mistakes;
  if (start.status !== "ready" || !start.unique) return undefined;
  return positionOf(withGivens(progress, progress.givens), start.board);
}

/** Follows the hints from a position that has one solution and no mistakes. */
export function stretchFrom(start: Position, budget: Budget): Stretch {
  return cached(stretches, resultPath(start.puzzle, makePositionCode(start)), budget, (): Stretch => {
    const board = boardOf(shapeOf(start.puzzle), start.digits, candidatesAt(start));
    const steps: Step[] = [];
    // The work is counted from nothing, so that where a stretch ends does not depend on what the request did first.
    const own = budgetOf(budget.limit - budget.spent);
    const ending = (end: Stretch["end"]): Stretch => {
      spend(budget, own.spent);
      return { start, steps, end };
    };
    while (board.emptyCells) {
      if (own.spent > STRETCH.work) return ending("more");
      const step = teachingStep(board, { unique: true, budget: own });
      if (!step) return ending(isSpent(own) ? "gave-up" : "stuck");
      steps.push(step);
      applyStep(board, step);
    }
    return ending("solved");
  });
}

/** The position that the first few steps of a stretch lead to. */
export function positionAfter({ start, steps }: Stretch, count: number): Position {
  const board = boardOf(shapeOf(start.puzzle), start.digits, candidatesAt(start));
  for (const step of steps.slice(0, count)) applyStep(board, step);
  return positionOf(start.puzzle, board);
}
