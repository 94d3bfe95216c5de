import { describe, expect, test } from "vitest";
import { budgetOf } from "../../../src/engine/budget.ts";
import { findClashes } from "../../../src/engine/clashes.ts";
import { randomSolution } from "../../../src/engine/generate/fill.ts";
import { makePuzzle } from "../../../src/engine/generate/make.ts";
import { grade, rate } from "../../../src/engine/grade.ts";
import { LEVELS } from "../../../src/engine/level.ts";
import { seededRandom } from "../../../src/engine/random.ts";
import { shapeOf } from "../../../src/engine/shape.ts";
import { solve } from "../../../src/engine/solve/solve.ts";
import { generate } from "../../../src/index.ts";
import { isRotationallySymmetric } from "../scramble.ts";

const seeds = (count) => [...Array(count).keys()];

function expectSound({ box, givens, solution, rating, level, effort, techniques }) {
  expect(solve({ box, givens })).toMatchObject({ status: "unique", solution });
  expect(grade({ box, givens })).toMatchObject({ rating, level, effort, techniques });
}

describe("a random solution", () => {
  test("is full and breaks no rule, at every shape up to side 25", () => {
    const random = seededRandom("fill");
    for (let width = 1; width <= 25; width++) {
      for (let height = 1; width * height <= 25; height++) {
        const shape = shapeOf({ box: [width, height] });
        const solution = randomSolution(shape, random, budgetOf());
        expect(solution.filter((digit) => digit >= 1 && digit <= shape.side)).toHaveLength(shape.cellCount);
        expect(findClashes(shape, solution)).toEqual([]);
      }
    }
  });

  test("can be any of the 288 4×4 grids", () => {
    const random = seededRandom("all");
    expect(
      new Set(seeds(5000).map(() => String(randomSolution(shapeOf({ box: [2, 2] }), random, budgetOf())))).size,
    ).toBe(288);
  });
});

describe("generate", () => {
  test("with no options gives a new 9×9 each time", () => {
    const puzzle = generate();
    expect(Object.keys(puzzle)).toEqual(["box", "givens", "solution", "rating", "level", "effort", "techniques"]);
    expect(puzzle.box).toEqual([3, 3]);
    expect(generate().solution).not.toEqual(puzzle.solution);
  });

  test("gives the same puzzle for the same seed, as a number or as text", () => {
    expect(generate({ seed: 7, level: "hard" })).toEqual(generate({ seed: "7", level: "hard" }));
  });

  const harder = [
    [3, 2],
    [2, 4],
    [7, 1],
    [3, 3],
    [5, 2],
    [3, 4],
  ].flatMap((box) => LEVELS.map((level) => [box, level]));
  const easier = [
    [[1, 1], "easy"],
    [[1, 3], "easy"],
    [[2, 2], "easy"],
    [[4, 4], "hard"],
    [[5, 5], "medium"],
    [[12, 2], "easy"],
  ];
  test.each([...harder, ...easier])("makes a sound, symmetric puzzle with %j boxes at %s", (box, level) => {
    const puzzle = generate({ box, level, seed: 1 });
    expect(puzzle).toMatchObject({ box, level });
    expect(isRotationallySymmetric(puzzle)).toBe(true);
    expectSound(puzzle);
  });

  test("with no level, earns every level, keeps Evil to 7.5, and gives Easy 34 givens or more", () => {
    const puzzles = seeds(100).map((seed) => generate({ seed }));
    expect(new Set(puzzles.map(({ level }) => level))).toEqual(new Set(LEVELS));
    for (const puzzle of [...puzzles, ...seeds(50).map((seed) => generate({ seed, level: "easy" }))]) {
      expectSound(puzzle);
      expect(puzzle.rating).toBeLessThanOrEqual(7.5);
      if (puzzle.level === "easy") expect(puzzle.givens.filter(Boolean).length).toBeGreaterThanOrEqual(34);
    }
  });

  test("makes advanced puzzles that need an X-wing or rate 3.6 or more", () => {
    for (const { rating, techniques } of seeds(40).map((seed) => generate({ seed, advanced: true }))) {
      expect(rating >= 3.6 || techniques.includes("x-wing")).toBe(true);
    }
  });

  test.each([
    ["hidden-single", "easy"],
    ["naked-single", "medium"],
    ["x-wing", "hard"],
    ["unique-rectangle", "evil"],
    ["cell-forcing-chains", "evil"],
  ])("makes a puzzle that uses %s, at its own level, %s", (technique, level) => {
    expect(grade(generate({ technique, seed: 1 }))).toMatchObject({
      level,
      techniques: expect.arrayContaining([technique]),
    });
  });

  test.each([
    ["quarter-turn", (row, column) => [column, 8 - row]],
    ["mirror", (row, column) => [row, 8 - column]],
    ["flip", (row, column) => [8 - row, column]],
    ["diagonal", (row, column) => [column, row]],
  ])("keeps %s symmetry", (symmetry, image) => {
    for (const puzzle of seeds(10).map((seed) => generate({ symmetry, seed }))) {
      expectSound(puzzle);
      const isGiven = (row, column) => puzzle.givens[row * 9 + column] > 0;
      for (const row of seeds(9))
        for (const column of seeds(9)) expect(isGiven(...image(row, column))).toBe(isGiven(row, column));
    }
  });

  test("with no symmetry, leaves no given that could go", () => {
    const { box, givens } = generate({ symmetry: "none", level: "medium", seed: 1 });
    const verdicts = givens.flatMap((digit, cell) =>
      digit ? solve({ box, givens: givens.with(cell, 0) }).status : [],
    );
    expect(new Set(verdicts)).toEqual(new Set(["multiple"]));
  });

  test.each([
    [{ box: [2, 2], level: "medium" }, "every 4×4 puzzle is Easy"],
    [{ box: [1, 4], advanced: true }, "every 4×4 puzzle is Easy"],
    [{ box: [1, 2], technique: "x-wing" }, "every 2×2 puzzle is Easy"],
    [{ box: [7, 1], technique: "pointing" }, "7x1 boxes are lines themselves"],
    [{ level: "medium", technique: "x-wing" }, "x-wing is rated 3.2, but Medium stops at 2.8"],
    [{ level: "easy", advanced: true }, "advanced puzzles are Hard or Evil"],
    [{ level: "Hard" }, '"Hard" is not a level'],
    [{ symmetry: "toString" }, '"toString" is not a symmetry'],
    [{ technique: "guessing" }, '"guessing" is not a technique'],
    [{ box: [6, 6] }, "the limit is 25"],
    [{ box: "3x3" }, "a box is [width, height]"],
    [{ budget: Number.NaN }, "a budget is an amount of work"],
  ])("refuses %j at once", (options, reason) => {
    expect(() => generate(options)).toThrow(reason);
  });

  test("gives up at its budget, and not long after", () => {
    expect(() => generate({ level: "evil", budget: 100, seed: 1 })).toThrow("gave up");
    const budget = budgetOf(20_000);
    expect(makePuzzle({ box: [5, 5], level: "evil", symmetry: "none" }, seededRandom(1), budget)).toBeUndefined();
    expect(budget.spent).toBeLessThan(22_000);
  });
});

// Each shape's grids fall into two classes, and these are one of each.
test.each([
  [[2, 2], "1234341221434321"],
  [[2, 2], "1234341223414123"],
  [[4, 1], "1234214334124321"],
  [[4, 1], "1234234134124123"],
])("hidden singles finish every puzzle with %j boxes on the grid %s", (box, grid) => {
  const isUnique = new Map();
  const stubborn = [];
  // Fuller puzzles come first, so most of those with several solutions are known by a parent that has several.
  for (let kept = 0xffff; kept >= 0; kept--) {
    if (kept < 0xffff && !isUnique.get(kept | (kept + 1))) continue;
    const givens = [...grid].map((digit, cell) => ((kept >> cell) & 1) * Number(digit));
    const isEasy = rate(shapeOf({ box }), givens, { ceiling: 1.5, budget: budgetOf() }) !== undefined;
    isUnique.set(kept, isEasy || solve({ box, givens }).status === "unique");
    if (isUnique.get(kept) && !isEasy) stubborn.push(givens.join(""));
  }
  expect(isUnique.size).toBeGreaterThan(10_000);
  expect(stubborn).toEqual([]);
});
