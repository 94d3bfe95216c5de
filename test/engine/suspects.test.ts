import { describe, expect, test } from "vitest";
import { slipIn } from "../../scripts/bench/slips.ts";
import { budgetOf } from "../../src/engine/budget.ts";
import { generate } from "../../src/engine/generate/generate.ts";
import { findAmbiguity, findRedundantGivens } from "../../src/engine/givens.ts";
import type { Puzzle } from "../../src/engine/puzzle.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { repaired } from "../../src/engine/repairs.ts";
import { shapeOf } from "../../src/engine/shape.ts";
import { enumerate } from "../../src/engine/solve/brute.ts";
import { solve } from "../../src/engine/solve/solve.ts";
import { findSuspects } from "../../src/engine/suspects.ts";
import { gapsInSymmetry, symmetriesOf } from "../../src/engine/symmetry.ts";
import { describeRepairs, introduceSuspects, nameSuspect } from "../../src/words/en/suspects.ts";
import { EASY, HARD, NEARLY, TWO_WAYS } from "../puzzles.ts";
import { MISTYPED } from "./mistyped.ts";
import { DOWN, UP } from "./variants.ts";

const filledIn = ({ givens }) => [...givens.keys()].filter((cell) => givens[cell]);
const statusOf = (puzzle, givens) => solve({ ...puzzle, givens }).status;
const empty = (box) => ({ box, givens: Array((box[0] * box[1]) ** 2).fill(0) });

describe("suspects", () => {
  test.each(["wrong digit", "wrong cell", "spare given"])(
    "after a %s, they are the givens that can be removed, with the slip near the top",
    (kind) => {
      const random = seededRandom(kind);
      const places = [];
      for (let seed = 0; places.length < 25; seed++) {
        const puzzle = generate({ seed, level: "easy", ...(seed % 5 ? {} : { variant: "x" }) });
        const slip = slipIn(puzzle, kind, random);
        if (!slip || statusOf(puzzle, slip.givens) !== "none") continue;
        const { suspects } = findSuspects({ ...puzzle, givens: slip.givens }, "none", budgetOf());
        const removable = filledIn(slip).filter((cell) => statusOf(puzzle, slip.givens.with(cell, 0)) !== "none");
        expect(suspects.map(({ cell }) => cell).sort((a, b) => a - b)).toEqual(removable);
        for (const { cell, repairs } of suspects) {
          for (const repair of repairs) expect(statusOf(puzzle, repaired(slip.givens, cell, repair))).toBe("unique");
        }
        places.push(suspects.findIndex(({ cell }) => cell === slip.cell));
      }
      expect(places).not.toContain(-1);
      expect(places.filter((place) => place === 0).length).toBeGreaterThanOrEqual(18);
    },
  );

  test("with two slips no given is to blame alone, and some that cannot all be right are named", () => {
    const givens = [1, 1, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 2, 2];
    expect(findSuspects({ box: [2, 2], givens }, "none", budgetOf())).toEqual({
      suspects: [],
      conflict: [14, 15],
      gaveUp: false,
    });
  });

  test("rules that have no solution blame no given", () => {
    const rules = [0, 1].map((cell) => ({ kind: "cage", cells: [cell], sum: 1 }));
    const puzzle = { box: [2, 2], rules, givens: empty([2, 2]).givens.with(15, 3) };
    expect(findSuspects(puzzle, "none", budgetOf()).conflict).toEqual([]);
  });

  test("a spent budget is owned up to, and blames nothing unproved", () => {
    const cell = HARD.givens.indexOf(0);
    const givens = HARD.givens.with(cell, (HARD.solution[cell] % 9) + 1);
    expect(findSuspects({ box: HARD.box, givens }, "none", budgetOf(0))).toEqual({ suspects: [], gaveUp: true });
  });
});

describe("suspects among several solutions", () => {
  /** Every grid one change away that has one solution, found without the search's short cuts. */
  function uniqueNeighbours(puzzle: Puzzle): string[] {
    const { givens } = puzzle;
    const { side } = shapeOf(puzzle);
    const distance = (a: number, b: number): number =>
      Math.abs((a % side) - (b % side)) + Math.abs(Math.floor(a / side) - Math.floor(b / side));
    const grids = givens.flatMap((given, cell) => [
      ...Array.from({ length: side + 1 }, (_, digit) => givens.with(cell, digit)),
      ...[...givens.keys()]
        .filter((to) => given && !givens[to] && distance(cell, to) === 1)
        .map((to) => givens.with(cell, 0).with(to, given)),
    ]);
    return grids.filter((grid) => statusOf(puzzle, grid) === "unique").map(String);
  }

  test.each(["wrong digit", "wrong cell", "skipped given"])(
    "after a %s, the repairs are all the single changes that leave one solution",
    (kind) => {
      const random = seededRandom(kind);
      const places = [];
      for (let seed = 0; places.length < 8; seed++) {
        const original = generate({ seed, symmetry: "rotational", ...(seed % 4 ? {} : { variant: "x" }) });
        const slip = slipIn(original, kind, random);
        if (!slip || statusOf(original, slip.givens) !== "multiple") continue;
        const puzzle = { ...original, givens: slip.givens };
        const { suspects } = findSuspects(puzzle, "multiple", budgetOf());
        const grids = suspects.flatMap(({ cell, repairs }) =>
          repairs.map((repair) => String(repaired(slip.givens, cell, repair))),
        );
        expect(grids.sort()).toEqual(uniqueNeighbours(puzzle).sort());
        expect(grids).toContain(String(original.givens));
        places.push(suspects.findIndex(({ cell }) => cell === slip.cell));
      }
      // These two slips leave a gap in the symmetry.
      if (kind !== "wrong digit") expect(places.filter((place) => place === 0).length).toBeGreaterThanOrEqual(7);
    },
  );

  test("a wrong digit in a symmetric puzzle comes before any given that could be added", () => {
    const { suspects } = findSuspects(MISTYPED, "multiple", budgetOf());
    const lines = suspects.map((suspect) => nameSuspect(MISTYPED, suspect) + describeRepairs(MISTYPED, suspect));
    expect(lines.slice(0, 3)).toContain("3 at row 1, column 3: perhaps it is 2.");
    const kinds = suspects.map(({ repairs }) => repairs[0].kind);
    expect(kinds.lastIndexOf("change")).toBeLessThan(kinds.indexOf("add"));
  });

  test("a search that stops early has tried the likeliest slips, and says that it stopped", () => {
    const slip = findSuspects(MISTYPED, "multiple", budgetOf(800));
    expect(slip.suspects.map(({ cell }) => cell)).toContain(2);
    expect(introduceSuspects(slip)).toContain("stopped early");
  });

  test("an empty grid has none, which takes no search", () => {
    expect(findSuspects(empty([5, 5]), "multiple", budgetOf(0))).toEqual({ suspects: [], gaveUp: false });
  });
});

describe("too few givens", () => {
  test.each([
    ["an empty 4×4", empty([2, 2]), 288],
    ["an empty 4×4 with diagonals", { ...empty([2, 2]), rules: [DOWN, UP] }, 48],
    ["an empty 4×4 with a cage", { ...empty([2, 2]), rules: [{ kind: "cage", cells: [0, 1], sum: 3 }] }, 48],
  ])("%s has its known count, or as many as the limit", (_, puzzle, count) => {
    expect(findAmbiguity(puzzle, 1000, budgetOf())).toMatchObject({ count, isExact: true });
    expect(findAmbiguity(puzzle, 10, budgetOf())).toMatchObject({ count: 10, isExact: false });
  });

  test("the helpful cells are those where brute force finds that solutions differ", () => {
    const { solutions } = enumerate(shapeOf(TWO_WAYS), TWO_WAYS.givens, 10, budgetOf());
    const differing = [...TWO_WAYS.givens.keys()].filter((cell) => solutions[0][cell] !== solutions[1][cell]);
    const helpful = differing.map((cell) => ({ cell, fewest: 1 }));
    expect(findAmbiguity(TWO_WAYS, 10, budgetOf())).toEqual({ count: 2, isExact: true, helpful });
  });

  test("when a given is left out, one in the first helpful cell leaves one solution", () => {
    const counted = filledIn(HARD)
      .map((cell) => HARD.givens.with(cell, 0))
      .map((givens) => ({ givens, ...findAmbiguity({ box: HARD.box, givens }, 1000, budgetOf()) }))
      .filter(({ count, isExact }) => count > 1 && isExact);
    expect(counted.length).toBeGreaterThan(5);
    for (const { givens, helpful } of counted) {
      const statuses = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => statusOf(HARD, givens.with(helpful[0].cell, digit)));
      expect(statuses).toContain("unique");
    }
  });

  test("a count that gives up is not exact", () => {
    expect(findAmbiguity(empty([3, 3]), 1000, budgetOf(50)).isExact).toBe(false);
  });
});

test.each([EASY, HARD, NEARLY])(
  "the redundant givens are those without which there is still one solution",
  (puzzle) => {
    const cells = filledIn(puzzle).filter((cell) => statusOf(puzzle, puzzle.givens.with(cell, 0)) === "unique");
    expect(findRedundantGivens(puzzle, budgetOf())).toEqual({ cells, gaveUp: false });
    expect(findRedundantGivens(puzzle, budgetOf(0)).gaveUp).toBe(true);
  },
);

test("a symmetry's gaps are the partners of the givens", () => {
  const shape = shapeOf({ box: [2, 2] });
  const givens = empty([2, 2]).givens.with(1, 3);
  expect(gapsInSymmetry(shape, givens, "quarter-turn")).toEqual([7, 14, 8]);
  expect([symmetriesOf(shape, givens), symmetriesOf(shape, givens.with(14, 2))]).toEqual([[], ["rotational"]]);
});
