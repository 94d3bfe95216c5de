import { isNamed } from "../../../src/engine/next-step.ts";
import type { Puzzle } from "../../../src/engine/puzzle.ts";
import { solve } from "../../../src/engine/solve/solve.ts";
import { BASICS, techniqueOf } from "../../../src/engine/techniques/table.ts";
import { explain } from "../../../src/library/explain.ts";
import { figure, percentile, printTable, sum, timed } from "../measure.ts";
import { isSound } from "./soundness.ts";

/** Walks through puzzles in the teaching order. An advanced step is any past subsets, X-wing and swordfish. */
export function reportTeaching(puzzles: readonly Puzzle[]): void {
  const walks = puzzles.map((puzzle) => {
    const { result, ms } = timed(() => explain(puzzle, { order: "teaching" }));
    const { solution } = solve(puzzle);
    const advanced = result.steps
      .filter(
        ({ technique }) => !BASICS.includes(techniqueOf(technique)) && techniqueOf(technique).family !== "subsets",
      )
      .map(({ technique, text }) => ({ technique, words: text.split(" ").length }));
    return {
      ms,
      advanced,
      solved: result.solved,
      unsound: result.steps.filter((step) => !isSound(step, solution ?? [])),
    };
  });
  const advanced = walks.flatMap((walk) => walk.advanced);
  const cases = advanced.filter(({ technique }) => technique === "case-analysis").length;
  const unsound = sum(walks, (walk) => walk.unsound.length);
  const seconds = walks.map(({ ms }) => ms / 1000);
  const row = {
    Puzzles: puzzles.length,
    Finished: sum(walks, ({ solved }) => Number(solved)),
    "Advanced steps": advanced.length,
    "Unnamed chains": advanced.filter(({ technique }) => !isNamed(technique)).length - cases,
    "Case analyses": cases,
    "Median words":
      percentile(
        advanced.map(({ words }) => words),
        50,
      ) ?? 0,
    Unsound: unsound,
    "Median s": figure(percentile(seconds, 50)),
    "Slowest s": figure(percentile(seconds, 100)),
  };
  printTable(Object.keys(row), [Object.values(row)]);
  if (unsound) process.exitCode = 1;
}
