/**
 * Rectangles as players name them. Unlike the rating scale's, they may have lost some of their own candidates: the
 * corners are not givens, so a solution that filled them with two digits would still have a twin.
 */
import { type Budget, spend } from "../budget.ts";
import { bit, digitsOf } from "../digits.ts";
import { needOf } from "../exact-cover.ts";
import type { Candidate } from "../puzzle.ts";
import { deadlyPatternFindings } from "./deadly-pattern.ts";
import { cellsOf, distinct, type Finding, type Findings } from "./finding.ts";
import { bivalueCells, candidatesIn, cellsFor, hasCandidate, type LogicBoard, seenByAll } from "./logic-board.ts";
import type { UniqueLoop } from "./unique-loops.ts";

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

/** Every rectangle in two boxes that could hold the two candidates of its first corner. */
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

export const rectangleFinders = {
  "hidden-rectangle": hiddenRectangle,
};
