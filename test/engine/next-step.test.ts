import { describe, expect, test } from "vitest";
import { budgetOf } from "../../src/engine/budget.ts";
import { rate } from "../../src/engine/grade.ts";
import { nextStep } from "../../src/engine/next-step.ts";
import { below, seededRandom } from "../../src/engine/random.ts";
import { shapeOf } from "../../src/engine/shape.ts";
import { solve } from "../../src/engine/solve/solve.ts";
import { boardOf } from "../../src/engine/techniques/logic-board.ts";
import { stepsOf } from "../../src/engine/techniques/step.ts";
import { techniqueOf } from "../../src/engine/techniques/table.ts";
import { explain } from "../../src/library/explain.ts";
import { describeStep } from "../../src/words/en/hints/tell.ts";
import { puzzleOf } from "./solve/grids.ts";
import { claimsIn } from "./techniques/claims.ts";
import { FIXTURES, NEEDING } from "./techniques/fixtures.ts";
import { expectTrueOf, isProvedByBasis, masksOf, play, positionOf } from "./techniques/positions.ts";

const PUBLISHED = FIXTURES.filter(({ box, givens }) =>
  rate(shapeOf({ box }), givens, { ceiling: 7.5, budget: budgetOf() }),
);

function ask(position, limit, unique = true) {
  return nextStep(position.shape, position.digits, masksOf(position), { unique, budget: budgetOf(limit) });
}

/** Takes hints to the end, checking each on the board it was asked of. `meddle` is the player's turn in between. */
function playByHints(puzzle, meddle) {
  const { solution } = solve(puzzle);
  const position = positionOf(puzzle);
  const steps = [];
  while (position.digits.includes(0)) {
    const { kind, step } = ask(position);
    expect(kind).toBe("step");
    expectTrueOf(position, step, solution);
    expect(techniqueOf(step.technique).family === "uniqueness" || isProvedByBasis(position, step)).toBe(true);
    const text = describeStep(position.shape, step);
    expect(
      claimsIn(text, position, step).filter(({ holds }) => !holds),
      text,
    ).toEqual([]);
    play(position, step);
    steps.push(step);
    meddle?.(position, solution);
  }
  return steps;
}

describe("hints", () => {
  test("lead to a win, with fewer eliminations than the walkthrough", () => {
    const eliminations = (steps) => steps.filter(({ place }) => !place.length).length;
    const hinted = PUBLISHED.flatMap((puzzle) => playByHints(puzzle));
    const walked = PUBLISHED.flatMap((puzzle) => explain(puzzle).steps);
    expect(eliminations(hinted)).toBeLessThan(0.7 * eliminations(walked));
  });

  test("lead to a win when the player also fills cells and rules out candidates", () => {
    const random = seededRandom("player");
    for (const puzzle of PUBLISHED) {
      playByHints(puzzle, (position, solution) => {
        const cell = below(random, 81);
        const digit = 1 + below(random, 9);
        if (!position.candidates[cell].has(digit)) return;
        const move = [[cell, digit]];
        play(position, digit === solution[cell] ? { place: move, eliminate: [] } : { place: [], eliminate: move });
      });
    }
  });

  test("skip an elimination that the next placement does not need", () => {
    const position = positionOf({ box: [3, 3], givens: Array(81).fill(0) });
    const limit = (cell, digits) => position.candidates.splice(cell, 1, new Set(digits));
    // The 9 of the first box points along row 1, to no end. The pair in row 9 leaves a 3 in its last cell.
    play(position, { place: [], eliminate: [9, 10, 11, 18, 19, 20].map((cell) => [cell, 9]) });
    limit(72, [1, 2]);
    limit(75, [1, 2]);
    limit(80, [1, 2, 3]);
    expect(ask(position).step.technique).toBe("naked-pair");
    // With no budget to look further, the first step found is better than none.
    expect(ask(position, 60).step.technique).toBe("pointing");
  });

  test("use uniqueness only when it is proved", () => {
    const puzzle = NEEDING["unique-rectangle"];
    const position = positionOf(puzzle);
    const { steps } = explain(puzzle);
    for (const step of steps.slice(
      0,
      steps.findIndex(({ rating }) => rating === 4.5),
    ))
      play(position, step);
    const rectangles = (unique) =>
      stepsOf(boardOf(position.shape, position.digits, masksOf(position)), techniqueOf("unique-rectangle"), {
        unique,
        budget: budgetOf(),
      });
    expect([rectangles(true).length > 0, rectangles(false)]).toEqual([true, []]);
    expect(techniqueOf(ask(position, undefined, false).step.technique).family).not.toBe("uniqueness");
  });

  test("tell being stuck from giving up", () => {
    const open = positionOf(puzzleOf([2, 2], "..34 3412 ..43 4321"));
    expect(ask(open, undefined, false)).toEqual({ kind: "stuck" });
    expect(ask(open, 0, false)).toEqual({ kind: "gave-up" });
  });
});
