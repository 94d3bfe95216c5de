/** Puzzles with rules, and shapes built straight from parts. */
import { budgetOf } from "../../src/engine/budget.ts";
import { digitsOf } from "../../src/engine/digits.ts";
import { shuffled } from "../../src/engine/random.ts";
import { buildShape, shapeOf } from "../../src/engine/shape.ts";
import { findSolutions } from "../../src/engine/solve/search.ts";

export const DOWN = { kind: "diagonal", way: "down" };
export const UP = { kind: "diagonal", way: "up" };

/** It has one solution with its diagonals, and many without. */
export const X_PUZZLE = {
  box: [3, 3],
  givens: [..."000400080000103000050700000030000005000030007000090800004070000801000090200000000"].map(Number),
  rules: [DOWN, UP],
};

/** Regions drawn as rows of digits. */
export const regionsOf = (rows) => ({ regions: [...rows.replaceAll(" ", "")].map(Number) });

export const windowOf = (cells) => ({ kind: "window", cells });
export const cageOf = (cells) => ({ kind: "cage", cells });

/** A sum that prunes by the least and the most that the other cells can add up to. */
export function sumOf(cells, sum) {
  const total = (digits) => digits.reduce((a, b) => a + b, 0);
  return {
    cells,
    sum,
    prune(masks) {
      const digits = Array.from(masks, digitsOf);
      digits.forEach((own, index) => {
        const others = digits.toSpliced(index, 1);
        const [least, most] = [0, -1].map((end) => total(others.map((each) => each.at(end))));
        for (const digit of own) if (digit + least > sum || digit + most < sum) masks[index] &= ~(1 << (digit - 1));
      });
    },
    violation(digits) {
      const held = cells.map((cell) => digits[cell]);
      return held.includes(0) || total(held) === sum ? undefined : { code: "sum-wrong", total: total(held), sum };
    },
  };
}

/** Cages of up to three cells that cover a solved grid, with the sums that they have in it. */
export function killerParts(solution, random) {
  const side = Math.sqrt(solution.length);
  const free = new Set(solution.keys());
  const cages = [];
  for (const first of shuffled(random, free)) {
    if (!free.delete(first)) continue;
    const cells = [first];
    for (const step of shuffled(random, [1, -1, side, -side])) {
      const last = cells.at(-1);
      const next = last + step;
      const wraps = Math.abs((next % side) - (last % side)) > 1;
      if (cells.length === 3 || wraps || cells.some((cell) => solution[cell] === solution[next])) continue;
      if (free.delete(next)) cells.push(next);
    }
    cages.push(cells);
  }
  const constraints = cages.map((cells) =>
    sumOf(
      cells,
      cells.reduce((sum, cell) => sum + solution[cell], 0),
    ),
  );
  return { cages: cages.map(cageOf), constraints };
}

const square = (corner) => [0, 1, 2, 9, 10, 11, 18, 19, 20].map((offset) => corner + offset);
/** Bent cages that cross box borders, so that each holds cells that share no unit. */
const BENT = [2, 5, 18, 23, 29, 47, 50].map((cell) => [cell, cell + 1, cell + 10]);

export const SHAPES = {
  "one diagonal": shapeOf({ box: [3, 2], rules: [UP] }),
  "two diagonals": shapeOf(X_PUZZLE),
  regions: buildShape([6, 1], [regionsOf("000011 020111 222231 425333 445533 444555")]),
  "extra units": buildShape([3, 3], [{ units: [10, 14, 46, 50].map(square).map(windowOf) }]),
  cages: buildShape([3, 3], [{ cages: BENT.map(cageOf) }]),
};

export const solutionsOf = (shape, givens) => findSolutions(shape, givens, 2, budgetOf()).solutions;

/** A random puzzle of any shape, from which no given can be taken. */
export function minimalPuzzle(shape, random) {
  let givens = new Array(shape.cellCount).fill(0);
  for (const cell of shuffled(random, givens.keys()).slice(0, shape.side)) {
    const tried = givens.with(cell, 1 + Math.floor(random() * shape.side));
    if (solutionsOf(shape, tried).length) givens = tried;
  }
  const [solution] = solutionsOf(shape, givens);
  givens = solution;
  for (const cell of shuffled(random, givens.keys())) {
    if (solutionsOf(shape, givens.with(cell, 0)).length === 1) givens = givens.with(cell, 0);
  }
  return { givens, solution };
}
