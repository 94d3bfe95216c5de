import type { Puzzle } from "../puzzle.ts";

/**
 * Whether a grid is full, keeps the givens and breaks no rule. It shares nothing with the solvers, not even their
 * geometry, so that a fault in them cannot hide here too.
 */
export function isSolutionOf({ box: [width, height], givens }: Puzzle, solution: readonly number[]): boolean {
  const side = width * height;
  if (solution.length !== side * side) return false;
  if (givens.some((given, cell) => given !== 0 && given !== solution[cell])) return false;

  const holdsEveryDigit = (top: number, left: number, rows: number, columns: number): boolean => {
    const found = new Set<number>();
    for (let row = top; row < top + rows; row++) {
      for (let column = left; column < left + columns; column++) found.add(solution[row * side + column]);
    }
    for (let digit = 1; digit <= side; digit++) if (!found.has(digit)) return false;
    return true;
  };

  for (let line = 0; line < side; line++) {
    if (!holdsEveryDigit(line, 0, 1, side) || !holdsEveryDigit(0, line, side, 1)) return false;
  }
  for (let top = 0; top < side; top += height) {
    for (let left = 0; left < side; left += width) if (!holdsEveryDigit(top, left, height, width)) return false;
  }
  return true;
}
