/** The engine's functions as the library exports them. Each takes a puzzle as an object, or its cells as a string. */

import type { Messages } from "../engine/failure.ts";
import * as generating from "../engine/generate/generate.ts";
import type { Generated } from "../engine/generate/make.ts";
import * as grading from "../engine/grade.ts";
import * as progress from "../engine/progress.ts";
import type { Puzzle } from "../engine/puzzle.ts";
import * as checking from "../engine/solve/check.ts";
import * as counting from "../engine/solve/count-solutions.ts";
import * as solving from "../engine/solve/solve.ts";
import { malformedPuzzle } from "../words/en/malformed-puzzle.ts";
import { orderFaults } from "../words/en/orders.ts";
import { puzzleFaults } from "../words/en/rules.ts";
import { inWords, knownOptions, toPuzzle } from "./arguments.ts";
import * as explaining from "./explain.ts";
import { publicVerdict, type Verdict } from "./verdict.ts";

/** A result that ran out of the default budget has a `message` that says how to raise it. */
type Advised<Result> = Result & { readonly message?: string };

const ADVICE = "gave up at the default budget; pass a larger one, such as { budget: 1e9 } or { budget: Infinity }";

/** Runs a search, with `faults` as the words for any puzzle that it refuses. */
function search<Options extends { readonly budget?: unknown }, Result extends { readonly status: string }>(
  run: (puzzle: Puzzle, options?: Options) => Result,
  faults: Messages,
  puzzle: Puzzle | string,
  options: Options | undefined,
  known: Record<keyof NoInfer<Options>, true>,
): Advised<Result> {
  const result = inWords(faults, () => run(toPuzzle(puzzle), knownOptions(options, known)));
  return result.status === "gave-up" && options?.budget === undefined ? { ...result, message: ADVICE } : result;
}

/** Solves a puzzle of any shape, and says whether it has one solution, several or none. */
export function solve(puzzle: Puzzle | string, options?: solving.SolveOptions): Advised<Verdict> {
  return publicVerdict(search(solving.solve, malformedPuzzle, puzzle, options, { method: true, budget: true }));
}

/** Counts a puzzle's solutions, up to a limit. */
export function countSolutions(
  puzzle: Puzzle | string,
  options?: counting.CountOptions,
): Advised<counting.SolutionCount> {
  return search(counting.countSolutions, malformedPuzzle, puzzle, options, { limit: true, budget: true });
}

/** Whether a grid is full, keeps the givens and breaks no rule. It shares no code with the solvers. */
export function isSolutionOf(puzzle: Puzzle | string, solution: readonly number[]): boolean {
  return inWords(malformedPuzzle, () => checking.isSolutionOf(toPuzzle(puzzle), solution));
}

/** Rates a puzzle of side up to 25 by the techniques that a person would need. */
export function grade(puzzle: Puzzle | string, options?: grading.GradeOptions): Advised<grading.Grade> {
  return search(grading.grade, malformedPuzzle, puzzle, options, { budget: true });
}

/** Solves a puzzle of side up to 25 as a person would, with the reason for each step. */
export function explain(
  position: progress.PuzzleInProgress | string,
  options?: explaining.ExplainOptions,
): Advised<explaining.Explanation> {
  return search(explaining.explain, puzzleFaults, position, options, {
    order: true,
    cells: true,
    symbols: true,
    budget: true,
  });
}

/** The next step at a position. With `all`, every step of every named technique there. */
export function hint(
  position: progress.PuzzleInProgress | string,
  options?: explaining.HintOptions,
): Advised<explaining.Hint> {
  return search(explaining.hint, puzzleFaults, position, options, {
    all: true,
    cells: true,
    symbols: true,
    budget: true,
  });
}

/** For each cell, the digits that no peer holds and that have not been ruled out; none for a filled cell. */
export function candidates(position: progress.PuzzleInProgress | string): number[][] {
  return inWords(puzzleFaults, () => progress.candidates(toPuzzle(position)));
}

/** A new puzzle with one solution, which logic can finish: by default a 9×9 of any level. Throws if it gives up. */
export function generate(options?: generating.GenerateOptions): Generated {
  const known = knownOptions(options, {
    box: true,
    variant: true,
    level: true,
    advanced: true,
    technique: true,
    symmetry: true,
    seed: true,
    budget: true,
  });
  return inWords(orderFaults, () => generating.generate(known));
}
