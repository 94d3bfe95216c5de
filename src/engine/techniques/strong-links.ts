import { type Budget, isSpent, spend } from "../budget.ts";
import { bit } from "../digits.ts";
import { needOf } from "../exact-cover.ts";
import { isLine, type Shape, UNIT_KINDS, type UnitKind } from "../shape.ts";
import { areaOf, type Finder, type Findings, type Inference, linksBetween } from "./finding.ts";
import { type Chain, chainFinding, endsMeet, linkGraph, type StrongLink, victimsOf } from "./link-graph.ts";
import {
  candidatesIn,
  cellsFor,
  hasCandidate,
  isPair,
  keptPerBoard,
  type LogicBoard,
  lowestIndex,
  picked,
  placesOf,
} from "./logic-board.ts";
import { isExhausted } from "./templates.ts";

/** The ways to split a digit's places in a unit in two, each half lying in one crossing unit. */
function splits({ shape, layout }: LogicBoard, unit: number, places: number): number[] {
  const crossings = (mask: number): number[] =>
    shape.unitsOf[shape.units[unit][lowestIndex(mask)]]
      .filter((other) => other !== unit)
      .map((other) => layout.overlaps[unit][other]);
  const liesInOne = (mask: number): boolean => crossings(mask).some((overlap) => !(mask & ~overlap));
  if (isPair(places)) {
    if (isLine(shape, unit)) return [places & -places];
    // Where a box's two places share a line, pointing has made them that line's link too, and it is not listed twice.
    const [row, column] = crossings(places);
    return places & ~row && places & ~column ? [places & -places] : [];
  }
  const halves: number[] = [];
  for (const overlap of crossings(places)) {
    const rest = places & ~overlap;
    if (!rest || !liesInOne(rest)) continue;
    // Where a row and a column of a box cross on a place, it can go with either.
    for (const half of [rest, ...crossings(rest).map((other) => places & other)]) {
      if (half !== places && !(rest & ~half) && !halves.includes(half)) halves.push(half);
    }
  }
  return halves;
}

function strongLinksFor(board: LogicBoard, digit: number, units: readonly number[], grouped: boolean): Inference[] {
  const inferences: Inference[] = [];
  for (const unit of units) {
    const places = placesOf(board, unit, digit);
    if (!(grouped ? places & (places - 1) : isPair(places))) continue;
    const side = (mask: number) => candidatesIn(board, picked(board.shape.units[unit], mask), bit(digit));
    for (const half of splits(board, unit, places)) {
      inferences.push({ need: needOf(board.shape, unit, digit), off: side(places & ~half), on: side(half) });
    }
  }
  return inferences;
}

const WORK_PER_PATH = 0.2;

/** One digit's strong links, as they were at a count of its changes. The graph is built when it is first needed. */
interface DigitLinks {
  readonly changes: number;
  readonly inferences: readonly Inference[];
  graph?: readonly StrongLink[];
}

/** Several techniques search the same links in turn. They are kept by digit, and negative for the links in lines only. */
const knownLinksOf = keptPerBoard(() => new Map<number, DigitLinks>());

function linksOf(board: LogicBoard, digit: number, grouped: boolean): DigitLinks {
  const known = knownLinksOf(board);
  const key = grouped ? digit : -digit;
  const last = known.get(key);
  if (last?.changes === board.changes[digit]) return last;
  const units = grouped ? board.layout.searchOrder : board.layout.lines;
  const links = {
    changes: board.changes[digit],
    inferences: strongLinksFor(board, digit, units, grouped),
    graph: undefined,
  };
  known.set(key, links);
  return links;
}

/** Every path of `length` links that uses no cell twice and whose ends meet, in one direction only. */
function pathsOf(
  board: LogicBoard,
  inferences: readonly Inference[],
  graph: readonly StrongLink[],
  length: number,
  budget: Budget,
): StrongLink[][] {
  const cells = inferences.map(({ off, on }) => off.concat(on).map((candidate) => candidate[0]));
  const isUsed: boolean[] = new Array(board.shape.cellCount).fill(false);
  const paths: StrongLink[][] = [];
  const path: StrongLink[] = [];
  const extend = (link: StrongLink, depth: number): void => {
    if (!spend(budget, WORK_PER_PATH)) return;
    const own = cells[link.index >> 1];
    for (const cell of own) if (isUsed[cell]) return;
    path[depth] = link;
    if (depth === length - 1) {
      if (path[0].index < link.index && endsMeet(graph, path[0], link)) paths.push([...path]);
      return;
    }
    for (const cell of own) isUsed[cell] = true;
    for (const next of link.next) extend(next, depth + 1);
    for (const cell of own) isUsed[cell] = false;
  };
  for (const link of graph) extend(link, 0);
  return paths;
}

function isGrouped(links: readonly Inference[]): boolean {
  return links.some(({ off, on }) => off.length + on.length > 2);
}

/** The kinds of unit that a chain's links lie in. The scale knows three, so every unit but a line counts as a box. */
function kindsOf(shape: Shape, links: readonly Inference[]): Set<UnitKind> {
  return new Set(links.map(({ need }) => UNIT_KINDS[Math.min(2, Math.floor(areaOf(shape, need) / shape.side))]));
}

interface TurbotKind {
  readonly length: number;
  /** Plain links in lines only, or also links in boxes and links between groups. */
  readonly reach: "lines" | "all";
  /** The tenths to add to the rating. A chain that belongs to another technique has none. */
  surcharge(kinds: Set<UnitKind>, grouped: boolean): number | undefined;
}

const WORK_PER_UNIT = 0.3;

function singleDigitChain({ length, reach, surcharge }: TurbotKind): Finder<Chain> {
  // For each digit, this keeps its count of changes from when a search last found nothing. Most steps leave most digits
  // as they were, and those need no new search.
  const fruitlessAt = keptPerBoard((): number[] => []);
  return function* (board, budget) {
    const fruitless = fruitlessAt(board);
    const units = reach === "all" ? board.layout.searchOrder : board.layout.lines;
    const found: { graph: readonly StrongLink[]; path: StrongLink[]; tenths: number; victims: number }[] = [];
    for (const digit of board.layout.digits) {
      if (fruitless[digit] === board.changes[digit] || isExhausted(board, digit, budget)) continue;
      if (!spend(budget, units.length * WORK_PER_UNIT)) continue;
      const before = found.length;
      const links = linksOf(board, digit, reach === "all");
      if (links.inferences.length >= length) {
        links.graph ??= linkGraph(board, links.inferences, false, budget);
        const { graph, inferences } = links;
        for (const path of pathsOf(board, inferences, graph, length, budget)) {
          const victims = victimsOf(graph, path).length;
          const tenths = victims ? surcharge(kindsOf(board.shape, path), isGrouped(path)) : undefined;
          if (tenths !== undefined) found.push({ graph, path, tenths, victims });
        }
      }
      if (found.length === before && !isSpent(budget)) fruitless[digit] = board.changes[digit];
    }
    // Most callers want only the first, so a finding is not built until it is asked for.
    for (const { graph, path, tenths } of found.sort((a, b) => a.tenths - b.tenths || b.victims - a.victims)) {
      const finding = chainFinding(board.shape, graph, path);
      if (finding) yield { ...finding, surcharge: tenths };
    }
  };
}

/**
 * Such a chain is easiest in parallel lines, harder with each further kind of unit, and hardest with groups of cells.
 */
function strongLinks(length: number): Finder<Chain> {
  return singleDigitChain({
    length,
    reach: "all",
    surcharge: (kinds, grouped) => (grouped ? 3 : Math.max(kinds.size - 1, kinds.has("box") ? 1 : 0)),
  });
}

/**
 * A box's places for a digit all lie on one row and one column. A line that has two places for the digit meets one of
 * those, the `entry`, at `near`. So the digit is at `far`, or else the box has it on the other one, the `exit`.
 */
export interface EmptyRectangle {
  readonly digit: number;
  readonly entry: number;
  readonly exit: number;
  readonly near: number;
  readonly far: number;
}

const WORK_PER_LINK_AND_BOX = 0.2;

function* emptyRectangle(board: LogicBoard, budget: Budget): Findings<EmptyRectangle> {
  const { shape, layout } = board;
  for (const digit of layout.digits) {
    for (const line of layout.lines) {
      if (!isPair(placesOf(board, line, digit))) continue;
      if (!spend(budget, shape.side * WORK_PER_LINK_AND_BOX)) return;
      const ends = cellsFor(board, line, digit);
      // The index, among a cell's units, of the lines that cross this one.
      const across = line < shape.side ? 1 : 0;
      for (const [near, far] of [ends, ends.toReversed()]) {
        const entry = shape.unitsOf[near][across];
        for (const box of layout.boxes) {
          const places = placesOf(board, box, digit);
          const rest = places & ~layout.overlaps[box][entry];
          if (!rest || rest === places || layout.overlaps[box][line]) continue;
          const cells = cellsFor(board, box, digit);
          const arm = cells.filter((cell) => shape.unitsOf[cell][across] !== entry);
          const exit = shape.unitsOf[arm[0]][1 - across];
          const victim = shape.units[exit][shape.unitsOf[far][across] % shape.side];
          if (rest & ~layout.overlaps[box][exit] || !(places & ~layout.overlaps[box][exit])) continue;
          if (!hasCandidate(board, victim, digit) || shape.unitsOf[victim][2] === box) continue;
          const [start, turn, entered, left] = [[far], [near], cells.filter((cell) => !arm.includes(cell)), arm].map(
            (each) => candidatesIn(board, each, bit(digit)),
          );
          yield {
            place: [],
            eliminate: [[victim, digit]],
            evidence: {
              units: [box, line],
              cells: [...ends, ...cells],
              candidates: [...start, ...turn, ...entered, ...left],
              links: [...linksBetween(start, turn, true), ...linksBetween(turn, entered, false)],
            },
            basis: [box, line].map((unit) => needOf(shape, unit, digit)),
            pattern: { digit, entry, exit, near, far },
          };
        }
      }
    }
  }
}

export const strongLinkFinders = {
  skyscraper: singleDigitChain({
    length: 2,
    reach: "lines",
    surcharge: (kinds) => (kinds.size === 1 ? 0 : undefined),
  }),
  "two-string-kite": singleDigitChain({
    length: 2,
    reach: "lines",
    surcharge: (kinds) => (kinds.size === 2 ? 0 : undefined),
  }),
  /** With groups, this takes in empty rectangles and finned X-wings. */
  "turbot-fish": singleDigitChain({
    length: 2,
    reach: "all",
    surcharge: (kinds, grouped) => (grouped ? 1 : kinds.has("box") ? 0 : undefined),
  }),
  "three-strong-links": strongLinks(3),
  "four-strong-links": strongLinks(4),
  "empty-rectangle": emptyRectangle,
};
