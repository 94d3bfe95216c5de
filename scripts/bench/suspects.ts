/** How often the suspects name the cell that was copied wrongly. Files add puzzles, 81 characters each. */
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { budgetOf } from "../../src/engine/budget.ts";
import { generate } from "../../src/engine/generate/generate.ts";
import type { Puzzle } from "../../src/engine/puzzle.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { solve } from "../../src/engine/solve/solve.ts";
import { findSuspects } from "../../src/engine/suspects.ts";
import { figure, printTable, sum } from "./measure.ts";
import { SLIPS, slipIn } from "./slips.ts";

const TRIALS = 1000;
const SOLUTIONS = { none: "none", multiple: "several" };
const LEVELS = ["easy", "medium", "hard"] as const;

/** A clash shows where it is, so it is no trial. A slip that leaves one solution is a trial, but has no row. */
function measure(puzzles: readonly Puzzle[], kind: string): string[][] {
  const random = seededRandom(kind);
  const trials: { status: string; place: number; count: number; work: number }[] = [];
  for (let index = 0; trials.length < TRIALS; index++) {
    const slip = slipIn(puzzles[index % puzzles.length], kind, random);
    if (!slip) continue;
    const puzzle: Puzzle = { box: [3, 3], givens: slip.givens };
    const verdict = solve(puzzle);
    if (verdict.status === "none" && verdict.clash) continue;
    const { status } = verdict;
    const budget = budgetOf();
    const suspects = status === "none" || status === "multiple" ? findSuspects(puzzle, status, budget).suspects : [];
    const place = suspects.findIndex(({ cell }) => cell === slip.cell);
    trials.push({ status, place, count: suspects.length, work: budget.spent });
  }
  return Object.entries(SOLUTIONS).flatMap(([status, name]) => {
    const some = trials.filter((trial) => trial.status === status);
    if (some.length === 0) return [];
    const percent = (share: number): string => `${Math.round(100 * share)}%`;
    const within = (places: number): string =>
      percent(some.filter(({ place }) => place >= 0 && place < places).length / some.length);
    const spread = (values: number[]): string =>
      `${figure(sum(values, (value) => value) / values.length)} (${figure(Math.max(...values))})`;
    const lists = [spread(some.map(({ count }) => count)), spread(some.map(({ work }) => work))];
    return [[kind, name, percent(some.length / TRIALS), within(Infinity), within(3), within(1), ...lists]];
  });
}

function puzzlesIn(file: string): Puzzle[] {
  const lines = readFileSync(file, "utf8").match(/[\d.]{81}/g) ?? [];
  return [...new Set(lines)]
    .map((line): Puzzle => ({ box: [3, 3], givens: [...line].map((character) => Number(character) || 0) }))
    .filter((puzzle) => solve(puzzle).status === "unique");
}

export async function run(files: string[]): Promise<void> {
  const generated = (["rotational", "none"] as const).map((symmetry): [string, Puzzle[]] => [
    `Generated, symmetry ${symmetry}`,
    Array.from({ length: 150 }, (_, seed) => generate({ seed, symmetry, level: LEVELS[seed % LEVELS.length] })),
  ]);
  const sets = [...generated, ...files.map((file): [string, Puzzle[]] => [basename(file), puzzlesIn(file)])];
  printTable(
    ["Puzzles", "Slip", "Solutions", "Share", "Named", "In the first three", "First", "Suspects (most)", "Work (most)"],
    sets.flatMap(([name, puzzles]) =>
      Object.keys(SLIPS).flatMap((kind) => measure(puzzles, kind).map((row) => [name, ...row])),
    ),
  );
}
