import { type Grade, grade } from "../../../src/engine/grade.ts";
import type { Puzzle } from "../../../src/engine/puzzle.ts";
import { solve } from "../../../src/engine/solve/solve.ts";
import type { Step } from "../../../src/engine/techniques/step.ts";
import { explain } from "../../../src/library/explain.ts";
import { printTable } from "../measure.ts";

/** This much work takes about a minute, and each puzzle may use all of it. */
const BUDGET = 60_000_000;

export interface Graded {
  readonly puzzle: Puzzle;
  readonly grade: Grade;
}

export function gradeAll(puzzles: readonly Puzzle[]): Graded[] {
  return puzzles.map((puzzle) => ({ puzzle, grade: grade(puzzle, { budget: BUDGET }) }));
}

/** At most `count` items, evenly spaced. */
export function spread<T>(items: readonly T[], count: number): T[] {
  const gap = Math.ceil(items.length / count);
  return items.filter((_, index) => index % gap === 0);
}

export function isSound({ place, eliminate }: Pick<Step, "place" | "eliminate">, solution: readonly number[]): boolean {
  return (
    place.every(([cell, digit]) => solution[cell] === digit) &&
    eliminate.every(([cell, digit]) => solution[cell] !== digit)
  );
}

/** Checks every step of every walkthrough against a solution from the solver, which shares no code with them. */
export function reportSoundness(puzzles: readonly Puzzle[]): void {
  let [solved, steps, unsound] = [0, 0, 0];
  for (const puzzle of puzzles) {
    const { solution } = solve(puzzle, { budget: BUDGET });
    if (!solution) continue;
    const explanation = explain(puzzle, { budget: BUDGET });
    solved += Number(explanation.solved);
    steps += explanation.steps.length;
    unsound += explanation.steps.filter((step) => !isSound(step, solution)).length;
  }
  printTable(["Puzzles", "Finished by logic", "Steps checked", "Unsound"], [[puzzles.length, solved, steps, unsound]]);
  if (unsound) process.exitCode = 1;
}
