/** Patterns that a puzzle with one solution cannot have. */
import { type Budget, spend } from "../budget.ts";
import { bit, countDigits, digitsOf } from "../digits.ts";
import { needOf } from "../exact-cover.ts";
import type { Candidate } from "../puzzle.ts";
import { cellsOf, distinct, type Finder, type Finding, type Findings } from "./finding.ts";
import { lockedSets } from "./locked-sets.ts";
import {
  bivalueCells,
  candidatesIn,
  cellsFor,
  commonPeers,
  copyOf,
  eliminate,
  hasCandidate,
  isPair,
  isSingle,
  type LogicBoard,
  picked,
  placesOf,
  seenByAll,
} from "./logic-board.ts";

/**
 * A deadly pattern is a set of cells that would give the puzzle a second solution, were it not for a few extra
 * candidates, its guardians. One of the guardians must be true. Unique rectangles, unique loops and BUGs differ in
 * their cells, and draw the same four kinds of conclusion.
 */
interface DeadlyPattern {
  readonly cells: readonly number[];
  readonly guardians: readonly Candidate[];
}

type Conclusion =
  /** All the guardians are in one cell (type 1), or are one digit (type 2). */
  | { readonly kind: "one-cell" | "one-digit" }
  /** The guardians act as one more cell of a naked subset (type 3). */
  | {
      readonly kind: "subset";
      readonly unit: number;
      readonly others: readonly number[];
      readonly digits: readonly number[];
    }
  /** One of the two cells with guardians must hold a certain digit that is not a guardian (type 4). */
  | { readonly kind: "locked-digit"; readonly unit: number; readonly digit: number };

/** `escapes` lists the guardians. The library gives a step's pattern to its callers, so the field keeps that name. */
export type Guarded = Conclusion & { readonly escapes: readonly Candidate[] };

const LARGEST_SUBSET = 7;

/** What follows from a deadly pattern, in the order of types 1, 2, 4 and 3. */
function* deadlyPatternFindings(
  board: LogicBoard,
  { cells, guardians }: DeadlyPattern,
  budget: Budget,
): Generator<Finding<Guarded>> {
  const { shape, options } = board;
  const guardedCells = distinct(guardians.map(([cell]) => cell));
  if (!guardedCells.length) return;
  const maskIn = (cell: number): number =>
    guardians.reduce((mask, [at, digit]) => (at === cell ? mask | bit(digit) : mask), 0);
  const extra = guardedCells.reduce((mask, cell) => mask | maskIn(cell), 0);
  const shared = shape.unitsOf[guardedCells[0]].filter((unit) =>
    guardedCells.every((cell) => shape.unitsOf[cell].includes(unit)),
  );
  function* conclude(
    conclusion: Conclusion,
    eliminate: Candidate[],
    needs: readonly number[] = [],
  ): Generator<Finding<Guarded>> {
    if (!eliminate.length) return;
    const shown = conclusion.kind === "subset" ? [...cells, ...conclusion.others] : cells;
    const units = distinct(guardedCells.map((cell) => shape.unitsOf[cell][2]));
    const evidence = { units, cells: distinct(shown), candidates: candidatesIn(board, distinct(shown), ~0), links: [] };
    yield {
      place: [],
      eliminate,
      evidence,
      basis: [...cells, ...needs],
      pattern: { ...conclusion, escapes: guardians },
    };
  }

  if (guardedCells.length === 1) {
    yield* conclude({ kind: "one-cell" }, candidatesIn(board, guardedCells, ~extra));
    return;
  }
  if (isSingle(extra)) {
    yield* conclude(
      { kind: "one-digit" },
      candidatesIn(board, commonPeers(board, guardedCells, guardians[0][1]), extra),
    );
  }
  for (const unit of guardedCells.length === 2 ? shared : []) {
    for (const digit of digitsOf(options[guardedCells[0]] & options[guardedCells[1]] & ~extra)) {
      if (!isPair(placesOf(board, unit, digit))) continue;
      const eliminate = guardedCells.flatMap((cell) => candidatesIn(board, [cell], ~maskIn(cell) & ~bit(digit)));
      yield* conclude({ kind: "locked-digit", unit, digit }, eliminate, [needOf(shape, unit, digit)]);
    }
  }
  for (let size = countDigits(extra); size > 1 && size <= LARGEST_SUBSET; size++) {
    for (const unit of shared) {
      const rest = shape.units[unit].filter((cell) => options[cell] && !guardedCells.includes(cell));
      for (const set of lockedSets(
        rest.map((cell) => options[cell] | extra),
        size - 1,
        size,
        budget,
      )) {
        const others = picked(rest, set.members);
        const eliminate = candidatesIn(
          board,
          rest.filter((cell) => !others.includes(cell)),
          set.options,
        );
        yield* conclude({ kind: "subset", unit, others, digits: digitsOf(set.options) }, eliminate, others);
      }
    }
  }
}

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

/** A rectangle in which some `lines` have no place for `digit` but the corners. */
export interface ConfinedRectangle {
  readonly kind: "confined";
  /** The corners: one with no other candidates, the two beside it, and the one opposite. */
  readonly loop: readonly number[];
  readonly pair: readonly number[];
  readonly digit: number;
  readonly lines: readonly number[];
}

const WORK_PER_CORNER_AND_DIGIT = 0.2;

/**
 * Every rectangle in two boxes that could hold the two candidates of its first corner.
 *
 * These are rectangles as players name them. Unlike the rating scale's, they may have lost some of their own
 * candidates: the corners are not givens, so a solution that filled them with two digits would still have a
 * twin.
 */
function* rectangles(board: LogicBoard, budget: Budget): Generator<{ loop: number[]; pair: number }> {
  const { shape, options } = board;
  for (const first of bivalueCells(board)) {
    if (!spend(budget, shape.side * WORK_PER_CORNER_AND_DIGIT)) return;
    const pair = options[first];
    const [inRow, inColumn] = [0, 1].map((kind) =>
      shape.units[shape.unitsOf[first][kind]].filter((cell) => cell !== first && options[cell] & pair),
    );
    for (const beside of inRow) {
      for (const below of inColumn) {
        const opposite = beside + below - first;
        const [box, besideBox, belowBox] = [first, beside, below].map((cell) => shape.unitsOf[cell][2]);
        if ((box === besideBox) === (box === belowBox)) continue;
        const [sides, ends] = [options[beside] & options[below] & pair, options[opposite] & pair];
        if (sides && ends && (sides | ends) === pair) yield { loop: [first, beside, below, opposite], pair };
      }
    }
  }
}

/** The finding that some lines, by confining a digit to the corners, rule out some candidates; if they do confine it. */
function* confined(
  board: LogicBoard,
  { loop, pair }: { loop: number[]; pair: number },
  digit: number,
  lines: readonly number[],
  eliminate: Candidate[],
): Generator<Finding<ConfinedRectangle>> {
  const places = lines.map((line) => cellsFor(board, line, digit));
  if (!eliminate.length || !places.every((cells) => cells.length && cells.every((cell) => loop.includes(cell)))) return;
  const links = places.flatMap(([from, to]) =>
    to === undefined ? [] : { from: [from, digit] as const, to: [to, digit] as const, strong: true },
  );
  yield {
    place: [],
    eliminate,
    evidence: { units: lines, cells: loop, candidates: candidatesIn(board, loop, pair), links },
    basis: [...loop, ...lines.map((line) => needOf(board.shape, line, digit))],
    pattern: { kind: "confined", loop, pair: digitsOf(pair), digit, lines },
  };
}

/** Types 1 to 5 are the conclusions of any deadly pattern. Type 6 has its guardians in opposite corners. */
export function* uniqueRectangleByType(board: LogicBoard, budget: Budget): Findings<UniqueLoop | ConfinedRectangle> {
  for (const rectangle of rectangles(board, budget)) {
    const { loop, pair } = rectangle;
    if (loop.some((cell) => cell < loop[0] && board.options[cell] === pair)) continue;
    const guardians = candidatesIn(board, loop, ~pair);
    for (const finding of deadlyPatternFindings(board, { cells: loop, guardians }, budget)) {
      const { pattern } = finding;
      // A subset that lies in both a line and a box works in both.
      const eliminate =
        pattern.kind === "subset"
          ? pattern.digits.flatMap((digit) => seenByAll(board, [...cellsOf(guardians), ...pattern.others], digit))
          : finding.eliminate;
      yield { ...finding, eliminate, pattern: { ...pattern, loop, pair: digitsOf(pair) } };
    }
    if (board.options[loop[3]] & ~pair) continue;
    const sides = loop.slice(1, 3);
    for (const digit of digitsOf(pair)) {
      for (const kind of [0, 1]) {
        const lines = distinct(loop.map((cell) => board.shape.unitsOf[cell][kind]));
        yield* confined(board, rectangle, digit, lines, candidatesIn(board, sides, bit(digit)));
      }
    }
  }
}

function* hiddenRectangle(board: LogicBoard, budget: Budget): Findings<ConfinedRectangle> {
  for (const rectangle of rectangles(board, budget)) {
    const opposite = rectangle.loop[3];
    for (const digit of digitsOf(rectangle.pair)) {
      if (!hasCandidate(board, opposite, digit)) continue;
      const eliminate = candidatesIn(board, [opposite], rectangle.pair & ~bit(digit));
      yield* confined(board, rectangle, digit, board.shape.unitsOf[opposite].slice(0, 2), eliminate);
    }
  }
}

/**
 * Finds the guardians: the candidates without which every need would have exactly two options. Any solution of what is
 * left would then have a twin that takes the other option everywhere.
 */
function guardiansOf(board: LogicBoard, cells: readonly number[]): Candidate[] | undefined {
  const { shape, options } = board;
  const guardians: Candidate[] = [];
  for (const cell of cells) {
    if (isPair(options[cell])) continue;
    // A candidate of a cell with more than two is a guardian if, in some unit, its digit has more than two places and
    // all the others are cells with just two candidates.
    const extra = digitsOf(options[cell]).filter((digit) =>
      shape.unitsOf[cell].some(
        (unit) =>
          !isPair(placesOf(board, unit, digit)) &&
          cellsFor(board, unit, digit).every((other) => other === cell || isPair(options[other])),
      ),
    );
    if (countDigits(options[cell]) - extra.length !== 2) return undefined;
    for (const digit of extra) guardians.push([cell, digit]);
  }
  const grave = copyOf(board);
  for (const [cell, digit] of guardians) eliminate(grave, cell, digit);
  return grave.options.every((mask) => !mask || isPair(mask)) ? guardians : undefined;
}

function surchargeOf(conclusion: Guarded): number {
  if (conclusion.kind === "subset") return conclusion.digits.length;
  return conclusion.kind === "one-cell" ? 0 : 1;
}

/** Bivalue universal grave. */
function* bug(board: LogicBoard, budget: Budget): Findings<Guarded> {
  const cells = [...board.digits.keys()].filter((cell) => !board.digits[cell]);
  const guardians = guardiansOf(board, cells);
  if (!guardians) return;
  for (const finding of deadlyPatternFindings(board, { cells, guardians }, budget)) {
    yield { ...finding, surcharge: surchargeOf(finding.pattern) };
  }
}

export const uniquenessFinders = {
  "unique-rectangle": uniqueLoops(4, 4, () => 0),
  /** A 9×9 grid has room for 18 cells. Longer loops on larger grids are left to chains. */
  "unique-loop": uniqueLoops(6, 18, (size) => (size >= 10 ? 4 : size / 2 - 3)),
  "hidden-rectangle": hiddenRectangle,
  bug,
};
