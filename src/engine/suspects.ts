/**
 * Finds the slip in a puzzle that has no solution or several. A printed puzzle has exactly one, so the likeliest suspect
 * is the cell that a small, common slip would explain: undoing that slip leaves exactly one solution.
 */
import { type Budget, isSpent, spend } from "./budget.ts";
import type { Puzzle } from "./puzzle.ts";
import { guessesAt, type Repair, repaired } from "./repairs.ts";
import { type Shape, shapeOf } from "./shape.ts";
import { findSolutions } from "./solve/search.ts";

/** A cell that may have been copied wrongly. */
export interface Suspect {
  readonly cell: number;
  /**
   * The changes here that leave exactly one solution, the likeliest first. A given is a suspect even with none, if the
   * puzzle has a solution only without it.
   */
  readonly repairs: readonly Repair[];
}

export interface Suspects {
  /** The likeliest first. */
  readonly suspects: readonly Suspect[];
  /**
   * Where no single given is to blame for there being no solution: givens that have none even by themselves, so that one
   * of them is wrong. It is empty if the rules alone have no solution.
   */
  readonly conflict?: readonly number[];
  /** The budget ran out, so there may be more suspects, and their order may be off. */
  readonly gaveUp: boolean;
}

/** `status` is the puzzle's verdict. */
export function findSuspects(puzzle: Puzzle, status: "none" | "multiple", budget: Budget): Suspects {
  const shape = shapeOf(puzzle);
  const { givens } = puzzle;
  if (status === "multiple") {
    if (lacksTooManyDigits(shape, givens)) return { suspects: [], gaveUp: false };
    const suspects = ranked(shape, givens, [...givens.keys()], budget).filter(({ repairs }) => repairs.length > 0);
    return { suspects, gaveUp: isSpent(budget) };
  }
  const hasSolution = (digits: readonly number[]): boolean =>
    findSolutions(shape, digits, 1, budget).solutions.length > 0;
  const filled = [...givens.keys()].filter((cell) => givens[cell]);
  const cells = filled.filter((cell) => !isSpent(budget) && hasSolution(givens.with(cell, 0)));
  if (cells.length > 0) return { suspects: ranked(shape, givens, cells, budget), gaveUp: isSpent(budget) };
  // Dropping every given that the contradiction does not need leaves a set in which each one takes part.
  let rest = givens;
  for (const cell of filled) if (!isSpent(budget) && !hasSolution(rest.with(cell, 0))) rest = rest.with(cell, 0);
  if (isSpent(budget)) return { suspects: [], gaveUp: true };
  return { suspects: [], conflict: filled.filter((cell) => rest[cell]), gaveUp: false };
}

/** Where the digits are only labels, two that are never given can be swapped, and a repair brings in just one. */
function lacksTooManyDigits({ side, cages, constraints }: Shape, givens: readonly number[]): boolean {
  return cages.length === 0 && constraints.length === 0 && side - new Set(givens.filter(Boolean)).size > 2;
}

/**
 * Orders the cells by the sum of the chances of the slips that would explain them. The likeliest slips are tried first,
 * so that a search that gives up has lost the least.
 */
function ranked(shape: Shape, givens: readonly number[], cells: readonly number[], budget: Budget): Suspect[] {
  const repairs = givens.map((): Repair[] => []);
  const weights = givens.map(() => 0);
  // Two solutions that agree in a cell show, with no further search, that adding their digit there is not enough.
  const tooWeak = givens.map(() => new Set<number>());
  for (const { cell, repair, chance } of guessesAt(shape, givens, cells)) {
    if (!spend(budget, 1)) break;
    if (repair.kind === "add" && tooWeak[cell].has(repair.digit)) continue;
    const { solutions, gaveUp } = findSolutions(shape, repaired(givens, cell, repair), 2, budget);
    const [first, second] = solutions;
    if (second && repair.kind === "add") {
      for (const each of cells) if (first[each] === second[each]) tooWeak[each].add(first[each]);
    }
    if (solutions.length !== 1 || gaveUp) continue;
    repairs[cell].push(repair);
    weights[cell] += chance;
  }
  // Among equals the last cell comes first, because in a half-typed grid it is the one that was just typed.
  return cells.toSorted((a, b) => weights[b] - weights[a] || b - a).map((cell) => ({ cell, repairs: repairs[cell] }));
}
