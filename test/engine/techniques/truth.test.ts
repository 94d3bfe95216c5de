import { describe, expect, test } from "vitest";
import { budgetOf } from "../../../src/engine/budget.ts";
import { generate } from "../../../src/engine/generate/generate.ts";
import { solve } from "../../../src/engine/solve/solve.ts";
import { boardOf } from "../../../src/engine/techniques/logic-board.ts";
import { stepsOf } from "../../../src/engine/techniques/step.ts";
import { TECHNIQUES, techniqueOf } from "../../../src/engine/techniques/table.ts";
import { explain } from "../../../src/library/explain.ts";
import { describeStep } from "../../../src/words/en/hints/tell.ts";
import { CLAIMS, claimsIn } from "./claims.ts";
import { FIXTURES } from "./fixtures.ts";
import { expectTrueOf, isProvedByBasis, masksOf, play, positionOf } from "./positions.ts";

// The others are in variants.test.ts.
const ORDINARY = TECHNIQUES.filter(({ needs }) => !needs);

/** Checks a step and its sentence, and gives the names of the claims that the sentence makes. */
function check(position, step, solution) {
  const text = describeStep(position.shape, step);
  const claims = claimsIn(text, position, step);
  expectTrueOf(position, step, solution);
  const [cell] = step.place[0] ?? [];
  const { side } = position.shape;
  expect(
    {
      falseClaims: claims.filter(({ holds }) => !holds),
      // A case analysis is replayed among the claims, which is far quicker than searching its basis.
      isProved:
        techniqueOf(step.technique).family === "uniqueness" ||
        step.technique === "case-analysis" ||
        isProvedByBasis(position, step),
      saysWhatToDo: step.place.length
        ? text.includes(`r${Math.floor(cell / side) + 1}c${(cell % side) + 1}`)
        : claims.at(-1).name === "what is ruled out",
    },
    text,
  ).toEqual({ falseClaims: [], isProved: true, saysWhatToDo: true });
  return claims.map(({ name }) => name);
}

/** Visits the position before each step of a puzzle's walkthrough. */
function walk(puzzle, visit) {
  const { solution } = solve(puzzle);
  const position = positionOf(puzzle);
  for (const step of explain(puzzle).steps) {
    visit(position, step, solution);
    play(position, step);
  }
  expect(position.digits).toEqual(solution);
}

/** The first few steps that each technique finds, whether or not it is the easiest. */
function* stepsOfEveryTechnique(position) {
  const board = boardOf(position.shape, position.digits, masksOf(position));
  for (const technique of ORDINARY) {
    yield* stepsOf(board, technique, { unique: true, budget: budgetOf(20_000), most: 3, mostCells: 12 });
  }
}

describe("steps, their evidence and their sentences are true of the board", () => {
  test("along walkthroughs, and for every technique even where an easier one applies", () => {
    const claims = new Set();
    const found = new Set();
    for (const puzzle of FIXTURES) {
      let count = 0;
      walk(puzzle, (position, next, solution) => {
        const isSampled = count++ % 16 === 0;
        for (const step of [next, ...(isSampled ? stepsOfEveryTechnique(position) : [])]) {
          for (const name of check(position, step, solution)) claims.add(name);
          found.add(step.technique);
        }
      });
    }
    expect(Object.keys(CLAIMS).filter((name) => !claims.has(name))).toEqual([]);
    expect(ORDINARY.map(({ id }) => id).filter((id) => !found.has(id))).toEqual([]);
  });

  test.each([
    [[2, 2], "easy"],
    [[3, 2], "evil"],
    [[2, 4], "evil"],
    [[1, 7], "evil"],
    [[6, 1], "evil"],
    [[4, 3], "evil"],
    [[4, 4], "hard"],
    [[5, 5], "medium"],
  ])("with %j boxes", (box, level) => {
    walk(generate({ box, level, seed: "truth" }), (position, step, solution) => {
      check(position, step, solution);
      if (step.rating < 4) return;
      for (const other of stepsOfEveryTechnique(position)) check(position, other, solution);
    });
  });
});
