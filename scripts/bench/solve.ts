/** 9×9 puzzles race `dancing-links`; other shapes are timed one by one. Every answer is checked. */

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { budgetOf } from "../../src/engine/budget.ts";
import { randomSolution } from "../../src/engine/generate/fill.ts";
import { generate } from "../../src/engine/generate/generate.ts";
import type { Level } from "../../src/engine/level.ts";
import type { Puzzle } from "../../src/engine/puzzle.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { type Box, MAX_PLAY_SIDE, makeBox, shapeOf } from "../../src/engine/shape.ts";
import { isSolutionOf } from "../../src/engine/solve/check.ts";
import { solve, type Verdict } from "../../src/engine/solve/solve.ts";
import { decodeText, readPuzzles } from "../../src/library/formats.ts";
import { solveByDancingLinks } from "./dancing-links.ts";
import { figure, peakMegabytes, percentile, perSecond, printTable, sum, timed } from "./measure.ts";

interface PuzzleSet {
  readonly name: string;
  readonly puzzles: readonly Puzzle[];
}

const ROUNDS = 6;
const ROUND_MS = 200;
/** This much work takes about a minute, and each puzzle may use all of it. */
const BUDGET = 60_000_000;

export async function run(files: string[]): Promise<void> {
  const sets = files.length > 0 ? files.map(readSet) : generateSets();
  const classic = sets.filter(({ puzzles }) => puzzles.every(({ box }) => makeBox(box) === "3x3"));
  const others = sets.filter((set) => !classic.includes(set));
  // The sets of other sizes run first, because their table gives the peak memory of the whole process.
  if (others.length > 0) {
    printTable(
      ["Set", "Verdicts", "Median ms", "Slowest ms", "µs a unit of work", "Peak MB so far"],
      others.map(timeEach),
    );
  }
  if (classic.length > 0) {
    printTable(
      ["9×9 set", "Puzzles", "Pencilmark /s", "dancing-links /s", "Ratio", "µs a unit of work"],
      classic.map(race),
    );
  }
}

function timeEach({ name, puzzles }: PuzzleSet): string[] {
  const runs = puzzles.map((puzzle) => timed(() => solve(puzzle, { budget: BUDGET })));
  for (const [index, { result }] of runs.entries()) check(puzzles[index], result);
  const statuses = runs.map(({ result }) => result.status).sort();
  const verdicts = [...new Set(statuses)].map(
    (kind) => `${statuses.filter((status) => status === kind).length} ${kind}`,
  );
  const times = runs.map(({ ms }) => ms);
  const pace = (1000 * sum(runs, ({ ms }) => ms)) / sum(runs, ({ result }) => result.work);
  const figures = [percentile(times, 50), percentile(times, 100), pace, peakMegabytes()];
  return [name, verdicts.join(", "), ...figures.map(figure)];
}

/** The checking pass warms both solvers. They then take turns, and each is credited with its best round. */
function race({ name, puzzles }: PuzzleSet): (string | number)[] {
  let work = 0;
  for (const puzzle of puzzles) {
    const verdict = solve(puzzle);
    work += verdict.work;
    if (verdict.status === "none" && verdict.clash) throw new Error(`${name} has a puzzle whose givens clash`);
    check(puzzle, verdict);
    if (verdict.status !== ["none", "unique", "multiple"][solveByDancingLinks(puzzle).length]) {
      throw new Error(`the solvers disagree about ${JSON.stringify(puzzle)}`);
    }
  }
  let ours = 0;
  let theirs = 0;
  for (let round = 0; round < ROUNDS; round++) {
    ours = Math.max(ours, perSecond(puzzles, solve, ROUND_MS));
    theirs = Math.max(theirs, perSecond(puzzles, solveByDancingLinks, ROUND_MS));
  }
  const pace = (1e6 * puzzles.length) / ours / work;
  return [name, puzzles.length, figure(ours), figure(theirs), `${figure(ours / theirs)}×`, figure(pace)];
}

function check(puzzle: Puzzle, verdict: Verdict): void {
  for (const solution of [verdict.solution, verdict.status === "multiple" ? verdict.other : null]) {
    if (solution && !isSolutionOf(puzzle, solution)) throw new Error(`a wrong solution to ${JSON.stringify(puzzle)}`);
  }
}

function readSet(file: string): PuzzleSet {
  const decoded = decodeText(readFileSync(file));
  if ("refusal" in decoded) throw new Error(`${file}: ${decoded.refusal}`);
  return { name: basename(file), puzzles: readPuzzles(decoded.text) };
}

function generateSets(): PuzzleSet[] {
  return [
    graded("easy", 300),
    graded("evil", 100),
    partlyGiven([4, 4], 45, 20),
    partlyGiven([5, 5], 45, 20),
    partlyGiven([8, 8], 65, 3),
    partlyGiven([10, 10], 10, 3),
  ];
}

function graded(level: Level, count: number): PuzzleSet {
  return { name: level, puzzles: Array.from({ length: count }, (_, seed) => generate({ level, seed })) };
}

/** Makes puzzles by keeping each cell of a full grid at random. Each has a solution, and may have several. */
function partlyGiven(box: Box, percent: number, count: number): PuzzleSet {
  const shape = shapeOf({ box });
  const name = `${shape.side}×${shape.side}, ${percent}% given`;
  const random = seededRandom(name);
  const fullGrid = (): number[] =>
    shape.side <= MAX_PLAY_SIDE
      ? randomSolution(shape, random, budgetOf())
      : (solve({ box, givens: new Array(shape.cellCount).fill(0) }).solution ?? []);
  const thinned = (): Puzzle => ({ box, givens: fullGrid().map((digit) => (100 * random() < percent ? digit : 0)) });
  return { name, puzzles: Array.from({ length: count }, thinned) };
}
