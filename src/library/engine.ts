/** The engine's functions as the library exports them. Each takes a puzzle as an object, or its cells as a string. */

import * as generating from "../engine/generate/generate.ts";
import type { Generated } from "../engine/generate/make.ts";
import * as grading from "../engine/grade.ts";
import * as progress from "../engine/progress.ts";
import type { Puzzle } from "../engine/puzzle.ts";
import * as checking from "../engine/solve/check.ts";
import * as counting from "../engine/solve/count-solutions.ts";
import * as solving from "../engine/solve/solve.ts";
import { orderFaults } from "../words/en/orders.ts";
import { puzzleFaults } from "../words/en/rules.ts";
import { inWords, knownOptions, toPuzzle } from "./arguments.ts";
import * as explaining from "./explain.ts";
import { publicVerdict, type Verdict } from "./verdict.ts";

/** A result that ran out of the default budget has a `message` that says how to raise it. */
type Advised<Result> = Result & { readonly message?: string };

const ADVICE = "gave up at the default budget; pass a larger one, such as { budget: 1e9 } or { budget: Infinity }";

function advised<Result extends { readonly status: string }>(result: Result, budget: unknown): Advised<Result> {
  return result.status === "gave-up" && budget === undefined ? { ...result, message: ADVICE } : result;
}

function withPuzzle<Result>(argument: Puzzle | string, run: (puzzle: Puzzle) => Result): Result {
  return inWords(puzzleFaults, () => run(toPuzzle(argument)));
}

/** Solves a puzzle of any shape, and says whether it has one solution, several or none. */
export function solve(puzzle: Puzzle | string, options?: solving.SolveOptions): Advised<Verdict> {
  const known = knownOptions(options, { method: true, budget: true });
  return advised(
    withPuzzle(puzzle, (read) => publicVerdict(solving.solve(read, known))),
    options?.budget,
  );
}

/** Counts a puzzle's solutions, up to a limit. */
export function countSolutions(
  puzzle: Puzzle | string,
  options?: counting.CountOptions,
): Advised<counting.SolutionCount> {
  const known = knownOptions(options, { limit: true, budget: true });
  return advised(
    withPuzzle(puzzle, (read) => counting.countSolutions(read, known)),
    options?.budget,
  );
}

/** Whether a grid is full, keeps the givens and breaks no rule. It shares no code with the solvers. */
export function isSolutionOf(puzzle: Puzzle | string, solution: readonly number[]): boolean {
  return withPuzzle(puzzle, (read) => checking.isSolutionOf(read, solution));
}

/** Rates a puzzle of side up to 25 by the techniques that a person would need. */
export function grade(puzzle: Puzzle | string, options?: grading.GradeOptions): Advised<grading.Grade> {
  return advised(
    withPuzzle(puzzle, (read) => grading.grade(read, knownOptions(options, { budget: true }))),
    options?.budget,
  );
}

/** Solves a puzzle of side up to 25 as a person would, with the reason for each step. */
export function explain(
  position: progress.PuzzleInProgress | string,
  options?: explaining.ExplainOptions,
): Advised<explaining.Explanation> {
  const known = knownOptions(options, { order: true, cells: true, symbols: true, budget: true });
  return advised(
    withPuzzle(position, (read) => explaining.explain(read, known)),
    options?.budget,
  );
}

/** The next step at a position. With `all`, every step of every named technique there. */
export function hint(
  position: progress.PuzzleInProgress | string,
  options?: explaining.HintOptions,
): Advised<explaining.Hint> {
  const known = knownOptions(options, { all: true, cells: true, symbols: true, budget: true });
  return advised(
    withPuzzle(position, (read) => explaining.hint(read, known)),
    options?.budget,
  );
}

/** For each cell, the digits that no peer holds and that have not been ruled out; none for a filled cell. */
export function candidates(position: progress.PuzzleInProgress | string): number[][] {
  return withPuzzle(position, progress.candidates);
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
