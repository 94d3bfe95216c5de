import { type Budget, spend } from "../budget.ts";
import type { Shape } from "../shape.ts";

export interface Found {
  readonly solutions: number[][];
  readonly gaveUp: boolean;
}

/** Up to `limit` solutions. Checks nothing: every digit must be from 0 to the side. Digits that clash have none. */
export function findSolutions(shape: Shape, digits: ArrayLike<number>, limit: 1 | 2, budget: Budget): Found {
  return backtrack(shape, digits, limit, budget, -1, 0);
}

/** Whether some solution has anything but `digit` in the empty `cell`; undefined when the search gave up. */
export function hasSolutionWithout(
  shape: Shape,
  digits: ArrayLike<number>,
  cell: number,
  digit: number,
  budget: Budget,
): boolean | undefined {
  const { solutions, gaveUp } = backtrack(shape, digits, 1, budget, cell, digit);
  return gaveUp ? undefined : solutions.length > 0;
}

function backtrack(
  shape: Shape,
  digits: ArrayLike<number>,
  limit: number,
  budget: Budget,
  barredCell: number,
  barredDigit: number,
): Found {
  const { side, units, unitsOf, cellCount } = shape;
  const board = Array.from(digits);
  const used = units.map(() => new Uint8Array(side + 1));
  const solutions: number[][] = [];
  for (let cell = 0; cell < cellCount; cell++) {
    if (board[cell] && unitsOf[cell].some((unit) => used[unit][board[cell]]++)) return { solutions, gaveUp: false };
  }
  const fits = (cell: number, digit: number): boolean =>
    !board[cell] &&
    !(cell === barredCell && digit === barredDigit) &&
    unitsOf[cell].every((unit) => !used[unit][digit]);
  const all = Array.from({ length: side }, (_, index) => index + 1);
  let gaveUp = false;
  const search = (): void => {
    gaveUp = !spend(budget, cellCount);
    let best: number[][] | undefined;
    const offer = (choices: number[][]): void => {
      if (!best || choices.length < best.length) best = choices;
    };
    for (let cell = 0; cell < cellCount && (best?.length ?? 2) > 1; cell++) {
      if (!board[cell]) offer(all.filter((digit) => fits(cell, digit)).map((digit) => [cell, digit]));
    }
    for (let unit = 0; unit < units.length && (best?.length ?? 0) > 1; unit++) {
      for (const digit of all) {
        if (!used[unit][digit]) offer(units[unit].filter((cell) => fits(cell, digit)).map((cell) => [cell, digit]));
      }
    }
    if (!best && !gaveUp) solutions.push([...board]);
    for (const [cell, digit] of best ?? []) {
      if (gaveUp || solutions.length >= limit) return;
      board[cell] = digit;
      for (const unit of unitsOf[cell]) used[unit][digit] = 1;
      search();
      for (const unit of unitsOf[cell]) used[unit][digit] = 0;
      board[cell] = 0;
    }
  };
  search();
  return { solutions, gaveUp };
}
