/** Moves, and the values that edits and outcomes are made of, as bits. Each takes as few as the side of the grid allows. */
import { UNIT_KINDS } from "../../engine/shape.ts";
import { COLOUR_COUNT, type Edit, type Move } from "../board.ts";
import type { Details } from "../outcome.ts";
import { type BitReader, type BitWriter, widthFor } from "./bits.ts";

type Field = keyof Details;

/** The bits of a colour. They leave room for more colours than the game has. */
const COLOUR_WIDTH = 4;
/** No count of cells, candidates or moves comes near this. */
export const LARGEST_COUNT = 1_000_000;

export function writeField(out: BitWriter, side: number, field: Field, values: Partial<Details>): void {
  const details = values as Details;
  if (field === "cell") out.bits(details.cell, widthFor(side * side));
  else if (field === "digit") out.bits(details.digit - 1, widthFor(side));
  else if (field === "colour") out.bits(details.colour, COLOUR_WIDTH);
  else if (field === "count") out.count(details.count);
  else if (field === "unit") out.count(UNIT_KINDS.indexOf(details.unit));
  else out.flag(details.wasAutomatic);
}

export function readField<Name extends Field>(from: BitReader, side: number, field: Name): Details[Name];
export function readField(from: BitReader, side: number, field: Field): Details[Field] {
  if (field === "cell") return from.below(side * side, field);
  if (field === "digit") return from.below(side, field) + 1;
  if (field === "colour") return from.below(COLOUR_COUNT + 1, field, COLOUR_WIDTH);
  if (field === "count") return from.count(LARGEST_COUNT, field);
  return field === "unit" ? from.choice(UNIT_KINDS, field) : from.flag();
}

/** Writes whether there is a digit and, if so, which. */
export function writeOptionalDigit(out: BitWriter, side: number, digit: number): void {
  out.flag(digit !== 0);
  if (digit) writeField(out, side, "digit", { digit });
}

export function readOptionalDigit(from: BitReader, side: number): number {
  return from.flag() ? readField(from, side, "digit") : 0;
}

/** A kind of edit is stored as its place in this table, so add a new one at the end. The first seven are the common ones. */
const EDIT_FIELDS: Record<Edit["kind"], readonly Field[]> = {
  place: ["cell", "digit"],
  flip: ["cell", "digit"],
  "flip-corner": ["cell", "digit"],
  erase: ["cell"],
  "rule-out": ["cell", "digit"],
  "flip-colour": ["cell", "colour"],
  "colour-candidate": ["cell", "digit", "colour"],
  colour: ["cell", "colour"],
  fill: [],
  clear: [],
  switch: [],
  restart: [],
};
const KINDS = Object.keys(EDIT_FIELDS) as Edit["kind"][];
const KIND_WIDTH = 3;
/** This code says that a count follows, which picks one of the rarer kinds. So there is room for any number of them. */
const ESCAPE = 2 ** KIND_WIDTH - 1;
const RARE_KINDS = KINDS.slice(ESCAPE);

export function writeMoves(out: BitWriter, side: number, moves: readonly Move[]): void {
  out.count(moves.length);
  for (const move of moves) {
    for (let index = 0; index < move.length; index++) {
      const edit = move[index];
      const code = KINDS.indexOf(edit.kind);
      out.bits(Math.min(code, ESCAPE), KIND_WIDTH);
      if (code >= ESCAPE) out.count(code - ESCAPE);
      for (const field of EDIT_FIELDS[edit.kind]) writeField(out, side, field, edit as Partial<Details>);
      out.flag(index + 1 < move.length);
    }
  }
}

export function readMoves(from: BitReader, side: number, readEdit: typeof readLatestEdit = readLatestEdit): Move[] {
  const moves: Move[] = [];
  for (let left = from.count(LARGEST_COUNT, "number of moves"); left > 0; left--) {
    const move = [readEdit(from, side)];
    while (from.flag()) move.push(readEdit(from, side));
    moves.push(move);
  }
  return moves;
}

function readLatestEdit(from: BitReader, side: number): Edit {
  const code = from.bits(KIND_WIDTH);
  const kind = code < ESCAPE ? KINDS[code] : from.choice(RARE_KINDS, "kind of edit");
  const edit: Record<string, unknown> = { kind };
  for (const field of EDIT_FIELDS[kind]) edit[field] = readField(from, side, field);
  return edit as Edit;
}
