import { describe, expect, test } from "vitest";
import { budgetOf } from "../../../src/engine/budget.ts";
import { isSolutionOf } from "../../../src/engine/solve/check.ts";
import { solve } from "../../../src/index.ts";
import { puzzleOf, sparse, thinned } from "./grids.ts";

function expectTwoSolutions(puzzle, budget) {
  const { status, solution, other } = solve(puzzle, { budget });
  expect(status).toBe("multiple");
  expect([isSolutionOf(puzzle, solution), isSolutionOf(puzzle, other)]).toEqual([true, true]);
  expect(String(other)).not.toBe(String(solution));
}

describe("verdicts", () => {
  test("multiple shows the cells where two solutions differ", () => {
    const puzzle = puzzleOf([3, 2], ".23.56 .56.23 231564 564231 312645 64531.");
    expect(solve(puzzle).differences).toEqual([0, 3, 6, 9]);
  });

  test.each([
    [[2, 2], "fast"],
    [[2, 2], "brute"],
    [[3, 3], "fast"],
    [[10, 10], "fast"],
  ])("none names the clash on %j boxes by the %s method", (box, method) => {
    const side = box[0] * box[1];
    const puzzle = sparse(box, [
      [0, 0, 2],
      [1, 1, 2],
    ]);
    const clash = { unit: 2 * side, digit: 2, cells: [0, side + 1] };
    expect(solve(puzzle, { method })).toMatchObject({ status: "none", solution: null, clash });
  });

  test("none names no clash when the givens keep the rules", () => {
    expect(solve(puzzleOf([1, 2], "1. .2"))).toEqual({ status: "none", solution: null, work: expect.any(Number) });
  });

  test("a verdict does not depend on what was solved before", () => {
    for (const box of [
      [3, 3],
      [4, 4],
    ]) {
      const first = solve(thinned(box, 0.35, 1));
      solve(thinned(box, 0.3, 2));
      solve(thinned(box, 0.2, 3), { budget: 60 });
      expect(solve(thinned(box, 0.35, 1))).toEqual(first);
    }
  });

  test.each([
    [{ box: [101, 1], givens: [] }, {}, "the limit is 100"],
    [{ box: [1, 1], givens: [2] }, {}, "row 1, column 1 holds 2"],
    [{ box: [1, 1], givens: [0] }, { method: "quick" }, 'fast or brute, not "quick"'],
    [{ box: [1, 1], givens: [0] }, { budget: -1 }, "from 0 up, not -1"],
    [{ box: [1, 1], givens: [0] }, { budget: Number.NaN }, "from 0 up, not NaN"],
  ])("%j with %j is refused", (puzzle, options, message) => {
    expect(() => solve(puzzle, options)).toThrow(message);
  });
});

describe("brute force", () => {
  test("stops at the first solution, and says how far it counted", () => {
    // 1111, 1112, 1121, 1122, 1211, 1212, 1221
    const expected = { status: "solved", solution: [1, 2, 2, 1], assignments: "16", tried: 7 };
    expect(solve(sparse([1, 2], []), { method: "brute" })).toMatchObject(expected);
  });

  test("tries every assignment before it says none", () => {
    const verdict = solve(puzzleOf([1, 2], "1. .2"), { method: "brute" });
    expect(verdict).toMatchObject({ status: "none", assignments: "4", tried: 4 });
  });

  test("gives up at its budget, gets further with more, and counts assignments exactly", () => {
    const [little, more] = [10, 1000].map((budget) => solve(sparse([5, 2], []), { method: "brute", budget }));
    expect(little).toMatchObject({ status: "gave-up", solution: null, assignments: `1${"0".repeat(100)}` });
    expect(more.tried).toBeGreaterThan(50 * little.tried);
  });
});

describe("budgets", () => {
  test("a Budget is charged in place, and work is this call's share", () => {
    const budget = budgetOf();
    const works = [1, 2].map((seed) => solve(thinned([3, 3], 0.3, seed), { budget }).work);
    expect(Math.min(...works)).toBeGreaterThan(0);
    expect(budget.spent).toBe(works[0] + works[1]);
  });

  test.each([
    [[3, 3], 0.3],
    [[4, 4], 0.4],
    [[7, 4], 0.1],
  ])("too small a budget on %j boxes gives up, and keeps a solution if it has one", (box, share) => {
    const puzzle = thinned(box, share, 1);
    const full = solve(puzzle);
    expect(solve(puzzle, { budget: full.work })).toEqual(full);
    const cutShort = Array.from({ length: 40 }, (_, step) => solve(puzzle, { budget: ((full.work - 1) * step) / 39 }));
    expect(new Set(cutShort.map(({ status }) => status))).toEqual(new Set(["gave-up"]));
    expect(cutShort.at(0).solution).toBeNull();
    expect(cutShort.at(-1).solution).toEqual(full.solution);
  });

  test("a hopeless search stops close to its budget", () => {
    const { status, work } = solve(thinned([7, 7], 0.52, 1), { budget: 100_000 });
    expect(status).toBe("gave-up");
    expect(work).toBeLessThan(102_000);
  });
});

describe("grids that stall a plain search", () => {
  test.each([
    ["none", ".2....... ......5.3 ..9...... ...8..4.. ...4....6 ...1...7. .6....... ..8....14 ....96..."],
    ["multiple", "3.....7.. ......... ......... ......... ....8.4.. ......... ......... ....5..4. .....39.."],
  ])("a sparse 9×9 is found to have %s", (status, rows) => {
    expect(solve(puzzleOf([3, 3], rows), { budget: 10_000 }).status).toBe(status);
  });

  test.each([1, 2, 3])("a 25×25 that is 45%% given is solved (seed %i)", (seed) => {
    expectTwoSolutions(thinned([5, 5], 0.45, seed), 3_000_000);
  });

  test.each([[[3, 3]], [[5, 5]], [[1, 25]], [[2, 13]], [[7, 7]], [[10, 10]], [[1, 100]], [[50, 2]], [[3, 33]]])(
    "empty and nearly empty grids of %j boxes are filled",
    (box) => {
      for (const share of [0, 0.08]) expectTwoSolutions(thinned(box, share, 1), 200_000);
    },
  );

  test("a large sparse grid with a cell that nothing fits has no solution", () => {
    const row = Array.from({ length: 48 }, (_, column) => [0, column, column + 1]);
    expect(solve(sparse([7, 7], [...row, [20, 48, 49]]), { budget: 500_000 }).status).toBe("none");
  });
});
