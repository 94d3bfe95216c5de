import { budgetOf } from "../../../src/engine/budget.ts";
import { LEVELS } from "../../../src/engine/level.ts";
import { nextStep } from "../../../src/engine/next-step.ts";
import type { Puzzle } from "../../../src/engine/puzzle.ts";
import { makeBox, shapeOf } from "../../../src/engine/shape.ts";
import { boardOf } from "../../../src/engine/techniques/logic-board.ts";
import { applyStep } from "../../../src/engine/techniques/step.ts";
import { describeStep } from "../../../src/words/en/hints/tell.ts";
import { figure, percentile, printTable, timed } from "../measure.ts";
import { type Graded, spread } from "./soundness.ts";

const HARDEST_PUBLISHED = 7.5;
const PUZZLES_A_ROW = 100;

/** Takes hints from the givens to the end: the CPU time and counted work of each, with its sentence. */
function playByHints({ box, givens }: Puzzle): { ms: number; work: number }[] {
  const shape = shapeOf({ box });
  const board = boardOf(shape, givens);
  const costs = [];
  while (board.emptyCells) {
    const budget = budgetOf();
    const { result, ms } = timed(() => {
      const next = nextStep(shape, board.digits, board.options, { unique: true, budget });
      if (next.kind !== "step") throw new Error(`hints ran out on ${givens.join(",")}`);
      describeStep(shape, next.step);
      return next.step;
    });
    applyStep(board, result);
    costs.push({ ms, work: budget.spent });
  }
  return costs;
}

export function reportHints(graded: readonly Graded[]): void {
  const published = graded.filter(({ grade }) => grade.rating && grade.rating <= HARDEST_PUBLISHED);
  const boxes = new Set(published.map(({ puzzle }) => makeBox(puzzle.box)));
  const rows = [...boxes].flatMap((box) =>
    LEVELS.flatMap((level) => {
      const puzzles = spread(
        published.filter(({ puzzle, grade }) => makeBox(puzzle.box) === box && grade.level === level),
        PUZZLES_A_ROW,
      );
      const costs = puzzles.flatMap(({ puzzle }) => playByHints(puzzle));
      if (costs.length === 0) return [];
      const times = costs.map(({ ms }) => ms);
      const spans = [50, 99, 100].map((percent) => figure(percentile(times, percent)));
      return [
        [
          box,
          level,
          puzzles.length,
          costs.length,
          ...spans,
          figure(
            percentile(
              costs.map(({ work }) => work),
              100,
            ),
          ),
        ],
      ];
    }),
  );
  printTable(
    ["Box", "Level", "Games won", "Hints", "Median ms", "99th percentile ms", "Slowest ms", "Most work"],
    rows,
  );
}
