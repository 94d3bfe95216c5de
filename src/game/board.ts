import { findCandidates } from "../engine/candidates.ts";
import { findClashes } from "../engine/clashes.ts";
import { bit, countDigits } from "../engine/digits.ts";
import type { Puzzle } from "../engine/puzzle.ts";
import { type Shape, shapeOf } from "../engine/shape.ts";

export const COLOUR_COUNT = 4;
/** On a larger grid, corner marks and coloured candidates could neither be read nor fit in a token. */
export const MAX_CORNER_SIDE = 16;

/** A position. A cell that holds a digit has no marks of any kind, which keeps a 25×25 inside a token. */
export interface Board {
  readonly digits: Uint8Array;
  /** The player's notes; with automatic candidates on, the candidates that the player has ruled out. */
  readonly masks: Int32Array;
  /** The player's corner marks. */
  readonly corners: Int32Array;
  /** The candidates that hints have ruled out. */
  readonly ruledOut: Int32Array;
  /** A mask of colours for each cell. Colours count from 1. */
  readonly colours: Int32Array;
  /** The colour of each candidate that has one, by `candidateKey`. */
  readonly candidateColours: Map<number, number>;
  automatic: boolean;
}

const MASK_LAYERS = ["masks", "corners", "ruledOut", "colours"] as const;
export type MaskLayer = (typeof MASK_LAYERS)[number];

export function candidateKey(side: number, cell: number, digit: number): number {
  return cell * side + digit - 1;
}

/** The mask that holds one colour. Colour 0 means no colour, and gives an empty mask. */
export function colourMask(colour: number): number {
  return colour && bit(colour);
}

/** One change to a board. Saved games are replayed through `applyEdit`, so what an edit does is a stored format. */
export type Edit =
  | { readonly kind: "place" | "flip" | "flip-corner" | "rule-out"; readonly cell: number; readonly digit: number }
  | { readonly kind: "erase"; readonly cell: number }
  /** "colour" leaves a cell with that colour alone, and "flip-colour" adds or removes one among others. */
  | { readonly kind: "colour" | "flip-colour"; readonly cell: number; readonly colour: number }
  | { readonly kind: "colour-candidate"; readonly cell: number; readonly digit: number; readonly colour: number }
  | { readonly kind: "fill" | "clear" | "switch" | "restart" };

/** The edits that one Undo takes back. A move always has at least one. */
export type Move = readonly Edit[];

export function startingBoard({ givens }: Puzzle, automatic: boolean): Board {
  const [masks, corners, ruledOut, colours] = MASK_LAYERS.map(() => new Int32Array(givens.length));
  return { digits: Uint8Array.from(givens), masks, corners, ruledOut, colours, candidateColours: new Map(), automatic };
}

/**
 * Gives the board after some moves. `visit` is called after each move, and must not keep the board that it is given,
 * because the same buffer is changed by every move.
 */
export function replay(puzzle: Puzzle, from: Board, moves: readonly Move[], visit?: (board: Board) => void): Board {
  const shape = shapeOf(puzzle);
  const board: Board = {
    digits: from.digits.slice(),
    masks: from.masks.slice(),
    corners: from.corners.slice(),
    ruledOut: from.ruledOut.slice(),
    colours: from.colours.slice(),
    candidateColours: new Map(from.candidateColours),
    automatic: from.automatic,
  };
  for (const move of moves) {
    for (const edit of move) applyEdit(shape, puzzle, board, edit);
    visit?.(board);
  }
  return board;
}

function applyEdit(shape: Shape, puzzle: Puzzle, board: Board, edit: Edit): void {
  const { digits, masks, corners, ruledOut, colours, candidateColours } = board;
  switch (edit.kind) {
    case "place":
      fillCell(shape, board, edit.cell, edit.digit);
      // A clashing digit is about to be taken back, so it must not cost the player any marks.
      if (isBlocked(shape, digits, edit.cell, edit.digit)) break;
      for (const peer of shape.peers[edit.cell]) {
        if (!board.automatic) masks[peer] &= ~bit(edit.digit);
        corners[peer] &= ~bit(edit.digit);
        if (candidateColours.size) candidateColours.delete(candidateKey(shape.side, peer, edit.digit));
      }
      break;
    case "flip":
      if (!digits[edit.cell]) masks[edit.cell] ^= bit(edit.digit);
      break;
    case "flip-corner":
      if (!digits[edit.cell]) corners[edit.cell] ^= bit(edit.digit);
      break;
    case "rule-out":
      if (!digits[edit.cell]) ruledOut[edit.cell] |= bit(edit.digit);
      break;
    case "erase": {
      // Erasing a cell's marks does not make the hints forget what they have ruled out there.
      const remembered = ruledOut[edit.cell];
      fillCell(shape, board, edit.cell, 0);
      ruledOut[edit.cell] = remembered;
      if (board.automatic) masks[edit.cell] = remembered;
      break;
    }
    case "colour":
      colours[edit.cell] = colourMask(edit.colour);
      break;
    case "flip-colour":
      colours[edit.cell] ^= colourMask(edit.colour);
      break;
    case "colour-candidate": {
      const key = candidateKey(shape.side, edit.cell, edit.digit);
      if (edit.colour && !digits[edit.cell]) candidateColours.set(key, edit.colour);
      else candidateColours.delete(key);
      break;
    }
    case "fill":
      if (board.automatic) masks.set(ruledOut);
      else masks.set(candidatesOf(puzzle, board).map((mask, cell) => mask & ~ruledOut[cell]));
      break;
    case "clear":
      masks.fill(0);
      corners.fill(0);
      candidateColours.clear();
      board.automatic = false;
      break;
    case "switch":
      // Notes may be partial, so a digit that is missing from them is not taken to be ruled out.
      if (board.automatic) masks.set(notesOf(puzzle, board));
      else masks.set(ruledOut);
      board.automatic = !board.automatic;
      break;
    case "restart":
      digits.set(puzzle.givens);
      for (const layer of MASK_LAYERS) board[layer].fill(0);
      candidateColours.clear();
      break;
  }
}

/** Puts a digit, or 0, in a cell in place of all its marks. */
function fillCell({ side }: Shape, board: Board, cell: number, digit: number): void {
  board.digits[cell] = digit;
  board.masks[cell] = board.corners[cell] = board.ruledOut[cell] = 0;
  if (board.candidateColours.size === 0) return;
  for (let candidate = 1; candidate <= side; candidate++)
    board.candidateColours.delete(candidateKey(side, cell, candidate));
}

/** Whether a peer of the cell already holds the digit. */
function isBlocked(shape: Shape, digits: Uint8Array, cell: number, digit: number): boolean {
  for (const peer of shape.peers[cell]) if (digits[peer] === digit) return true;
  return false;
}

/** Whether a digit would break a rule in a cell: it repeats in a unit or a cage, or it spoils a sum. */
export function breaksRule(shape: Shape, digits: Uint8Array, cell: number, digit: number): boolean {
  if (isBlocked(shape, digits, cell, digit)) return true;
  return shape.constraints.some((rule) => rule.cells.includes(cell) && rule.violation(digits.with(cell, digit)));
}

/** What the rules allow in each empty cell. An entry that clashes is ignored, since it is about to be taken back. */
export function candidatesOf(puzzle: Puzzle, { digits }: Board): Int32Array {
  const shape = shapeOf(puzzle);
  const trusted = digits.slice();
  for (const { cells } of findClashes(shape, digits)) for (const cell of cells) trusted[cell] = puzzle.givens[cell];
  return findCandidates(shape, trusted).map((mask, cell) => (digits[cell] ? 0 : mask));
}

/** The centre marks on show in each cell. */
export function notesOf(puzzle: Puzzle, board: Board): Int32Array {
  return board.automatic ? candidatesOf(puzzle, board).map((mask, cell) => mask & ~board.masks[cell]) : board.masks;
}

/** The colour of a candidate, or 0. */
export function colourOf({ digits, candidateColours }: Board, cell: number, digit: number): number {
  return candidateColours.get(candidateKey(Math.sqrt(digits.length), cell, digit)) ?? 0;
}

/** The edit that takes a candidate's colour off, if it has one. */
export function uncolour(board: Board, cell: number, digit: number): Edit[] {
  return colourOf(board, cell, digit) ? [{ kind: "colour-candidate", cell, digit, colour: 0 }] : [];
}

export function sameBoard(a: Board, b: Board): boolean {
  return (
    a.automatic === b.automatic &&
    a.digits.every((digit, cell) => digit === b.digits[cell]) &&
    MASK_LAYERS.every((layer) => a[layer].every((mask, cell) => mask === b[layer][cell])) &&
    a.candidateColours.size === b.candidateColours.size &&
    [...a.candidateColours].every(([key, colour]) => b.candidateColours.get(key) === colour)
  );
}

export function emptyCount({ digits }: Board): number {
  return digits.reduce((count, digit) => (digit ? count : count + 1), 0);
}

/** A digit, or "pairs" for the cells with two candidates. */
export type Filter = number | "pairs";

/**
 * Finds the cells that a filter lights. A cell's candidates are its marks or, if it has no centre marks, all the digits
 * that the rules allow.
 */
export function litCells(puzzle: Puzzle, board: Board, filter: Filter): number[] {
  const notes = notesOf(puzzle, board);
  const allowed = candidatesOf(puzzle, board);
  return [...notes.keys()].filter((cell) => {
    const isMarked = board.automatic || notes[cell] !== 0;
    const candidates = isMarked ? notes[cell] | board.corners[cell] : allowed[cell] & ~board.ruledOut[cell];
    return filter === "pairs" ? countDigits(candidates) === 2 : candidates & bit(filter);
  });
}
