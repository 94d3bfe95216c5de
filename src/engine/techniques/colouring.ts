/** Two techniques that give two colours, by turns, to cells that are joined by either-or choices. */
import { type Budget, spend } from "../budget.ts";
import { bit, digitsOf } from "../digits.ts";
import { needOf } from "../exact-cover.ts";
import type { Candidate } from "../puzzle.ts";
import { arePeers } from "../shape.ts";
import { distinct, type Findings, type Link } from "./finding.ts";
import { bivalueCells, candidatesIn, cellsFor, commonPeers, isPair, type LogicBoard, placesOf } from "./logic-board.ts";

export interface Colouring {
  readonly digit: number;
  /** The digit is in all the cells of one colour, and in none of the other. */
  readonly colours: readonly (readonly number[])[];
  /** Two cells of one colour that see each other, which makes that colour false. */
  readonly clash?: readonly number[];
}

/** The other places for a digit that see a cell of each colour. */
function trapped(board: LogicBoard, [first, second]: readonly (readonly number[])[], digit: number): Candidate[] {
  return distinct(first.flatMap((cell) => commonPeers(board, [cell], digit)))
    .filter((cell) => !first.includes(cell) && !second.includes(cell))
    .filter((cell) => second.some((other) => arePeers(board.shape, cell, other)))
    .map((cell) => [cell, digit]);
}

/** Fewer cells than this make an intersection, which is plainer. */
const FEWEST_CELLS = 4;
const WORK_PER_CELL = 1;

function* simpleColouring(board: LogicBoard, budget: Budget): Findings<Colouring> {
  const { shape, layout } = board;
  for (const digit of layout.digits) {
    const colourOf = new Map<number, number>();
    for (const unit of layout.searchOrder) {
      if (!isPair(placesOf(board, unit, digit))) continue;
      const cells = cellsFor(board, unit, digit).slice(0, 1);
      if (colourOf.has(cells[0])) continue;
      colourOf.set(cells[0], 0);
      const links: Link[] = [];
      const units: number[] = [];
      for (const cell of cells) {
        for (const own of shape.unitsOf[cell].filter((each) => isPair(placesOf(board, each, digit)))) {
          const [next] = cellsFor(board, own, digit).filter((other) => other !== cell);
          if (colourOf.has(next)) continue;
          colourOf.set(next, colourOf.get(cell) ? 0 : 1);
          cells.push(next);
          units.push(own);
          links.push({ from: [cell, digit], to: [next, digit], strong: true });
        }
      }
      if (!spend(budget, cells.length * WORK_PER_CELL)) return;
      if (cells.length < FEWEST_CELLS) continue;
      const colours = [0, 1].map((colour) => cells.filter((cell) => colourOf.get(cell) === colour));
      const [all, contrast] = [cells, colours[1]].map((each) => candidatesIn(board, each, bit(digit)));
      const shared = {
        place: [],
        evidence: { units: [units[0]], cells, candidates: all, contrast, links },
        basis: units.map((own) => needOf(shape, own, digit)),
      };
      for (const colour of colours) {
        const clash = colour
          .flatMap((cell) => colour.map((other) => [cell, other]))
          .find(([cell, other]) => arePeers(shape, cell, other));
        const eliminate = candidatesIn(board, colour, bit(digit));
        if (clash) yield { ...shared, eliminate, pattern: { digit, colours, clash } };
      }
      const eliminate = trapped(board, colours, digit);
      if (eliminate.length) yield { ...shared, eliminate, pattern: { digit, colours } };
    }
  }
}

const LONGEST_REMOTE_PAIR = 10;

/** A path of cells with the same two candidates, each seeing the next. The evidence lists its cells in order. */
function* remotePair(
  board: LogicBoard,
  budget: Budget,
  mostCells: number = LONGEST_REMOTE_PAIR,
): Findings<{ readonly pair: readonly number[] }> {
  const { shape, options } = board;
  const all = bivalueCells(board);
  let paths = all.map((cell) => [cell]);
  for (let length = 2; length <= Math.min(mostCells, LONGEST_REMOTE_PAIR); length++) {
    if (!spend(budget, paths.length * WORK_PER_CELL)) return;
    paths = paths.flatMap((path) =>
      all
        .filter((cell) => options[cell] === options[path[0]] && arePeers(shape, cell, path[length - 2]))
        .flatMap((cell) => (path.includes(cell) ? [] : [[...path, cell]])),
    );
    for (const cells of length >= FEWEST_CELLS ? paths : []) {
      if (cells[0] > cells[length - 1]) continue;
      const pair = digitsOf(options[cells[0]]);
      const colours = [0, 1].map((colour) => cells.filter((_, index) => index % 2 === colour));
      const eliminate = pair.flatMap((digit) => trapped(board, colours, digit));
      if (!eliminate.length) continue;
      const links = cells.slice(1).map(
        (cell, index): Link => ({
          from: [cells[index], pair[index % 2]],
          to: [cell, pair[index % 2]],
          strong: false,
        }),
      );
      const [candidates, contrast] = [cells, colours[1]].map((each) => candidatesIn(board, each, ~0));
      const evidence = { units: [shape.unitsOf[cells[0]][2]], cells, candidates, contrast, links };
      yield { place: [], eliminate, evidence, basis: cells, pattern: { pair } };
    }
  }
}

export const colouringFinders = {
  "remote-pair": remotePair,
  "simple-colouring": simpleColouring,
};
