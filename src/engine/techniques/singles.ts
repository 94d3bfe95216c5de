import { allDigits, bit, countDigits, digitsOf, lowestDigit } from "../digits.ts";
import { needOf } from "../exact-cover.ts";
import { isExtra, isLine } from "../shape.ts";
import type { Finding, Findings } from "./finding.ts";
import { isSingle, type LogicBoard, lowestIndex, place, placesOf } from "./logic-board.ts";

function* lastCell(board: LogicBoard): Findings<null> {
  for (const unit of board.layout.searchOrder) {
    const cell = lastCellOf(board, unit);
    if (cell === undefined) continue;
    yield {
      place: [[cell, lowestDigit(board.options[cell])]],
      eliminate: [],
      evidence: { units: [unit], cells: [], candidates: [], links: [] },
      basis: [cell],
      pattern: null,
    };
  }
}

function lastCellOf({ shape, gaps, options }: LogicBoard, unit: number): number | undefined {
  return gaps[unit] === 1 ? shape.units[unit].find((cell) => options[cell] !== 0) : undefined;
}

export interface HiddenSingle {
  /** The placed digits that close the unit's other empty cells, each with the unit or cage that it acts through. */
  readonly blockers: readonly { readonly cell: number; readonly unit: number }[];
  /** The empty cells that no placed digit closes, because an earlier step ruled the digit out of them. */
  readonly ruledOut: readonly number[];
}

/** A hidden single is harder to see in a line than in a box. */
export const LINE_SURCHARGE = 3;

function* hiddenSingle(board: LogicBoard): Findings<HiddenSingle> {
  for (const unit of board.layout.searchOrder) {
    for (let digit = 1; digit <= board.shape.side; digit++) {
      if (isSingle(placesOf(board, unit, digit))) yield hiddenSingleAt(board, unit, digit);
    }
  }
}

function hiddenSingleAt(board: LogicBoard, unit: number, digit: number): Finding<HiddenSingle> {
  const { shape, digits, layout } = board;
  const cells = shape.units[unit];
  const places = placesOf(board, unit, digit);
  const overlaps = layout.overlaps[unit];
  let open = cells.reduce((mask, cell, index) => (digits[cell] ? mask : mask | (1 << index)), 0) & ~places;
  const blockers: HiddenSingle["blockers"][number][] = [];
  // Units that share the most cells with this one come first, so that few blockers are named.
  const crossing = layout.searchOrder.filter((other) => overlaps[other] & open);
  crossing.sort((a, b) => countDigits(overlaps[b] & open) - countDigits(overlaps[a] & open));
  for (const other of crossing) {
    const cell = overlaps[other] & open ? shape.units[other].find((cell) => digits[cell] === digit) : undefined;
    if (cell === undefined) continue;
    blockers.push({ cell, unit: other });
    open &= ~overlaps[other];
  }
  for (let cage = shape.units.length; cage < shape.groups.length; cage++) {
    const cell = shape.groups[cage].find((cell) => digits[cell] === digit);
    const closed = cells.reduce(
      (mask, own, index) => (shape.groupsOf[own].includes(cage) ? mask | (1 << index) : mask),
      0,
    );
    if (cell === undefined || !(closed & open)) continue;
    blockers.push({ cell, unit: cage });
    open &= ~closed;
  }
  return {
    place: [[cells[lowestIndex(places)], digit]],
    eliminate: [],
    evidence: { units: [unit], cells: blockers.map(({ cell }) => cell), candidates: [], links: [] },
    basis: [needOf(shape, unit, digit)],
    pattern: { blockers, ruledOut: cells.filter((_, index) => open & (1 << index)) },
    surcharge: isLine(shape, unit) || isExtra(shape, unit) ? LINE_SURCHARGE : 0,
  };
}

export interface NakedSingle {
  /** The digits that the cell sees in its row, then the new ones in its column, and so on through its groups. */
  readonly seen: readonly (readonly number[])[];
  readonly ruledOut: readonly number[];
}

function* nakedSingle({ shape, options, digits }: LogicBoard): Findings<NakedSingle> {
  for (let cell = 0; cell < shape.cellCount; cell++) {
    if (!isSingle(options[cell])) continue;
    let unseen = allDigits(shape.side) & ~options[cell];
    const blockers = shape.groupsOf[cell].map((group) => {
      const fresh = shape.groups[group].filter((peer) => digits[peer] && unseen & bit(digits[peer]));
      for (const peer of fresh) unseen &= ~bit(digits[peer]);
      return fresh;
    });
    yield {
      place: [[cell, lowestDigit(options[cell])]],
      eliminate: [],
      evidence: { units: [shape.unitsOf[cell][2]], cells: blockers.flat(), candidates: [], links: [] },
      basis: [cell],
      pattern: { seen: blockers.map((peers) => peers.map((peer) => digits[peer])), ruledOut: digitsOf(unseen) },
    };
  }
}

/** Fills the last cell of each unit that has one, without making steps. Tells whether there was any. */
export function fillLastCells(board: LogicBoard): boolean {
  const before = board.emptyCells;
  for (let unit = 0; unit < board.gaps.length; unit++) {
    const cell = lastCellOf(board, unit);
    if (cell !== undefined) place(board, cell, lowestDigit(board.options[cell]));
  }
  return board.emptyCells < before;
}

/** Fills the hidden singles of some units, without making steps. Tells whether there was any. */
export function fillHiddenSingles(board: LogicBoard, units: readonly number[]): boolean {
  const { shape, options, gaps } = board;
  const before = board.emptyCells;
  for (const unit of units) {
    const needs = needOf(shape, unit, 0);
    for (let digit = 1; gaps[unit] && digit <= shape.side; digit++) {
      const places = options[needs + digit];
      if (isSingle(places)) place(board, shape.units[unit][lowestIndex(places)], digit);
    }
  }
  return board.emptyCells < before;
}

export const singleFinders = {
  "last-cell": lastCell,
  "hidden-single": hiddenSingle,
  "naked-single": nakedSingle,
};
