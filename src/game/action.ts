import { type OldFailure, oldFail } from "../engine/failure.ts";
import { UNIT_KINDS, type UnitKind } from "../engine/shape.ts";
import { COLOUR_COUNT, MAX_CORNER_SIDE } from "./board.ts";
import type { Filter } from "./filter.ts";

const BARE_EDITS = ["erase", "fill", "clear", "auto", "restart"] as const;
const BARE_OTHERS = [
  "select",
  "undo",
  "redo",
  "hint",
  "link",
  "all-links",
  "know",
  "close",
  "check",
  "check-cell",
  "rewind",
  "reveal",
  "pause",
  "resume",
] as const;

/** A request to change the board directly. `cells` is the selection it applies to. */
export type EditAction = { readonly cells: readonly number[] } & (
  | { readonly kind: "place" | "note" | "corner"; readonly digit: number }
  /** "colour" replaces a cell's colours, and "shade" adds one to them or takes it away. */
  | { readonly kind: "colour" | "shade"; readonly colour: number }
  | { readonly kind: "colour-candidate"; readonly digit: number; readonly colour: number }
  | { readonly kind: (typeof BARE_EDITS)[number] }
);

export type Action =
  | EditAction
  | ({ readonly cells: readonly number[] } & (
      | { readonly kind: "read"; readonly unit: UnitKind }
      | { readonly kind: "filter"; readonly filter?: Filter }
      | { readonly kind: (typeof BARE_OTHERS)[number] }
    ));

/** Reads a form's `action`, such as `place:5`. */
export function parseAction(text: string, cells: readonly number[], side: number): Action | OldFailure {
  const bare = [...BARE_EDITS, ...BARE_OTHERS].find((kind) => kind === text);
  if (bare) return { kind: bare, cells };
  const [, kind, ink, detail] = /^(place|note|corner|colour|shade|ink-(\d)|read|filter):(.*)$/.exec(text) ?? [];
  const number = /^\d{1,2}$/.test(detail) ? Number(detail) : Number.NaN;
  const isDigit = number >= 1 && number <= side;
  const notDigit = oldFail(`digits here run from 1 to ${side}`);
  if ((kind === "corner" || ink) && side > MAX_CORNER_SIDE) {
    return oldFail(`corner marks and coloured candidates are for grids up to ${MAX_CORNER_SIDE}×${MAX_CORNER_SIDE}`);
  }
  if (ink) {
    const colour = Number(ink);
    if (colour < 1 || colour > COLOUR_COUNT) return oldFail(`a candidate’s colours run from 1 to ${COLOUR_COUNT}`);
    return isDigit ? { kind: "colour-candidate", digit: number, colour, cells } : notDigit;
  }
  switch (kind) {
    case "place":
    case "note":
    case "corner":
      return isDigit ? { kind, digit: number, cells } : notDigit;
    case "shade":
      // The first digit keys stand for the colours, and any higher digit removes all colours.
      if (number >= 1 && number <= COLOUR_COUNT) return { kind, colour: number, cells };
      return isDigit ? { kind: "colour", colour: 0, cells } : notDigit;
    case "filter":
      if (detail === "off") return { kind, cells };
      if (detail === "pairs") return { kind, filter: detail, cells };
      return isDigit ? { kind, filter: number, cells } : oldFail(`a filter is a digit from 1 to ${side}, pairs or off`);
    case "colour":
      return number <= COLOUR_COUNT
        ? { kind, colour: number, cells }
        : oldFail(`colours run from 0 (none) to ${COLOUR_COUNT}`);
    case "read": {
      const unit = UNIT_KINDS.find((name) => name === detail);
      return unit ? { kind, unit, cells } : oldFail("only a row, column or box can be read");
    }
    default:
      return oldFail("there is no such action");
  }
}
