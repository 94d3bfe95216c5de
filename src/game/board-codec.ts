/** Boards and moves as bits. The layout is in docs/stored-formats.md. */
import type { Puzzle } from "../engine/puzzle.ts";
import { type BitReader, type BitWriter, widthFor } from "./bits.ts";
import { type Board, type Edit, type Move, sameBoard, startingBoard } from "./board.ts";

const EDIT_KINDS = ["place", "flip", "erase", "colour", "fill", "clear", "switch", "restart"] as const;
const KIND_WIDTH = 3;
const COLOUR_WIDTH = 3;

interface Widths {
  readonly side: number;
  readonly cell: number;
  /** Of a digit less one. */
  readonly digit: number;
}

function widthsOf(side: number): Widths {
  return { side, cell: widthFor(side * side), digit: widthFor(side) };
}

/** Writes whether there is a value and, if so, the value less `offset`. */
function writeOptional(out: BitWriter, value: number, width: number, offset: number): void {
  out.flag(value !== 0);
  if (value) out.bits(value - offset, width);
}

function readOptional(from: BitReader, width: number, offset: number): number {
  return from.flag() ? from.bits(width) + offset : 0;
}

export function writePuzzle(out: BitWriter, { box, givens }: Puzzle): void {
  for (const length of box) out.bits(length, 5);
  const widths = widthsOf(box[0] * box[1]);
  for (const digit of givens) writeOptional(out, digit, widths.digit, 1);
}

export function readPuzzle(from: BitReader): Puzzle {
  const box = [from.bits(5), from.bits(5)] as const;
  const widths = widthsOf(box[0] * box[1]);
  return { box, givens: Array.from({ length: widths.side ** 2 }, () => readOptional(from, widths.digit, 1)) };
}

export function writeBoard(out: BitWriter, puzzle: Puzzle, board: Board): void {
  const widths = widthsOf(puzzle.box[0] * puzzle.box[1]);
  const bare = sameBoard(board, startingBoard(puzzle, board.automatic));
  out.flag(board.automatic);
  out.flag(bare);
  if (bare) return;
  puzzle.givens.forEach((given, cell) => {
    writeOptional(out, board.colours[cell], COLOUR_WIDTH, 0);
    if (!given) writeOptional(out, board.digits[cell], widths.digit, 1);
    if (!board.digits[cell]) writeOptional(out, board.masks[cell], widths.side, 0);
  });
}

export function readBoard(from: BitReader, puzzle: Puzzle): Board {
  const widths = widthsOf(puzzle.box[0] * puzzle.box[1]);
  const board = startingBoard(puzzle, from.flag());
  if (from.flag()) return board;
  puzzle.givens.forEach((given, cell) => {
    board.colours[cell] = readOptional(from, COLOUR_WIDTH, 0);
    if (!given) board.digits[cell] = readOptional(from, widths.digit, 1);
    if (!board.digits[cell]) board.masks[cell] = readOptional(from, widths.side, 0);
  });
  return board;
}

export function writeMoves(out: BitWriter, { box }: Puzzle, moves: readonly Move[]): void {
  const widths = widthsOf(box[0] * box[1]);
  out.count(moves.length);
  for (const move of moves) {
    for (let index = 0; index < move.length; index++) {
      const edit = move[index];
      out.bits(EDIT_KINDS.indexOf(edit.kind), KIND_WIDTH);
      if ("cell" in edit) out.bits(edit.cell, widths.cell);
      if ("digit" in edit) out.bits(edit.digit - 1, widths.digit);
      if ("colour" in edit) out.bits(edit.colour, COLOUR_WIDTH);
      out.flag(index + 1 < move.length);
    }
  }
}

export function readMoves(from: BitReader, { box }: Puzzle): Move[] {
  const widths = widthsOf(box[0] * box[1]);
  const moves: Move[] = [];
  for (let left = from.count(); left > 0; left--) {
    const move = [readEdit(from, widths)];
    while (from.flag()) move.push(readEdit(from, widths));
    moves.push(move);
  }
  return moves;
}

function readEdit(from: BitReader, widths: Widths): Edit {
  const kind = EDIT_KINDS[from.bits(KIND_WIDTH)];
  switch (kind) {
    case "place":
    case "flip":
      return { kind, cell: from.bits(widths.cell), digit: from.bits(widths.digit) + 1 };
    case "erase":
      return { kind, cell: from.bits(widths.cell) };
    case "colour":
      return { kind, cell: from.bits(widths.cell), colour: from.bits(COLOUR_WIDTH) };
    default:
      return { kind };
  }
}
