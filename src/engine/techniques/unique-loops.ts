import { type Budget, spend } from "../budget.ts";
import { digitsOf } from "../digits.ts";
import { deadlyPatternFindings, type Guarded } from "./deadly-pattern.ts";
import type { Finder, Finding } from "./finding.ts";
import { candidatesIn, isPair, isSingle, type LogicBoard } from "./logic-board.ts";

export type UniqueLoop = Guarded & { readonly loop: readonly number[]; readonly pair: readonly number[] };

const WORK_PER_CELL_AND_DIGIT = 0.03;

/**
 * Finds the sets of cells that could take two digits in two ways, starting from a cell that has only those two
 * candidates. Each unit has either none of the cells, or one for each digit. A set is of use only if its guardians lie
 * in two cells or are all one digit.
 */
function loopsFrom(board: LogicBoard, first: number, longest: number, budget: Budget): number[][] {
  const { shape, options } = board;
  const pair = options[first];
  const loops: number[][] = [];
  const cells: number[] = [];
  /** For each unit: 1 if a cell so far gives it the first digit, 2 the second, 3 both. */
  const taken: number[] = new Array(shape.units.length).fill(0);
  const add = (cell: number, colour: number, extra: number, guardedCells: number): void => {
    cells.push(cell);
    for (const unit of shape.unitsOf[cell]) taken[unit] ^= colour;
    const open = taken.findLastIndex((colours) => colours === 1 || colours === 2);
    if (open < 0) loops.push([...cells]);
    else if (cells.length < longest && spend(budget, shape.side * WORK_PER_CELL_AND_DIGIT)) {
      const wanted = taken[open] ^ 3;
      for (const next of shape.units[open]) {
        const more = options[next] & ~pair;
        // Each set is found once, from the first of its cells that have no extra candidates.
        if ((options[next] & pair) !== pair || (!more && next < first)) continue;
        if (more && guardedCells >= 2 && !isSingle(extra | more)) continue;
        if (cells.includes(next) || shape.unitsOf[next].some((unit) => taken[unit] & wanted)) continue;
        add(next, wanted, extra | more, guardedCells + (more ? 1 : 0));
      }
    }
    for (const unit of shape.unitsOf[cell]) taken[unit] ^= colour;
    cells.pop();
  };
  add(first, 1, 0, 0);
  return loops;
}

/** A subset costs a tenth for each cell that joins the guardians, or less where the hidden subset opposite is smaller. */
function subsetSurcharge(board: LogicBoard, conclusion: Guarded): number {
  if (conclusion.kind !== "subset") return 0;
  const naked = conclusion.digits.length;
  const hidden = board.gaps[conclusion.unit] - naked;
  return hidden < naked ? Math.max(0, hidden - 2) : naked - 1;
}

function uniqueLoops(shortest: number, longest: number, sizeSurcharge: (size: number) => number): Finder<UniqueLoop> {
  return (board, budget) => {
    const findings: (Finding<UniqueLoop> & { surcharge: number })[] = [];
    for (let first = 0; first < board.shape.cellCount; first++) {
      const pair = board.options[first];
      if (!isPair(pair)) continue;
      for (const loop of loopsFrom(board, first, longest, budget)) {
        if (loop.length < shortest) continue;
        for (const finding of deadlyPatternFindings(
          board,
          { cells: loop, guardians: candidatesIn(board, loop, ~pair) },
          budget,
        )) {
          const surcharge = sizeSurcharge(loop.length) + subsetSurcharge(board, finding.pattern);
          findings.push({ ...finding, pattern: { ...finding.pattern, loop, pair: digitsOf(pair) }, surcharge });
        }
      }
    }
    const type = ({ pattern }: Finding<UniqueLoop>): number => TYPES.indexOf(pattern.kind);
    return findings.sort((a, b) => a.surcharge - b.surcharge || type(a) - type(b));
  };
}

const TYPES: readonly Guarded["kind"][] = ["one-cell", "one-digit", "subset", "locked-digit"];

export const uniqueLoopFinders = {
  "unique-rectangle": uniqueLoops(4, 4, () => 0),
  /** A 9×9 grid has room for 18 cells. Longer loops on larger grids are left to chains. */
  "unique-loop": uniqueLoops(6, 18, (size) => (size >= 10 ? 4 : size / 2 - 3)),
};
