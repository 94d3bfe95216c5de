/** The rule of Windoku: one more set of cells holds every digit once. */
import { type Drawing, type PuzzleRole, shadeOver } from "../drawing.ts";
import { fail } from "../failure.ts";
import { cellList, packRules, unpackRules } from "./fields.ts";
import type { KindText, RuleKind } from "./rule-kind.ts";

export interface UnitRule {
  readonly kind: "unit";
  readonly cells: readonly number[];
}

/** The text form depends on this, so it never changes. */
const MOST_UNITS = 63;

/** Windoku's squares, which lie one cell apart and one cell in from the edge. Only a square side has any. */
export function windowsOf(side: number): UnitRule[] {
  const width = Math.sqrt(side);
  if (!Number.isInteger(width)) return [];
  const starts = Array.from({ length: width - 1 }, (_, index) => 1 + index * (width + 1));
  return starts.flatMap((top) =>
    starts.map((left) => ({
      kind: "unit",
      cells: Array.from({ length: side }, (_, at) => (top + Math.floor(at / width)) * side + left + (at % width)),
    })),
  );
}

/** Whether some checked units are just the windows of Windoku. */
export function areWindows(rules: readonly UnitRule[]): boolean {
  const cellsOf = (units: readonly UnitRule[]): string => units.map(({ cells }) => cells).join(";");
  return cellsOf(rules) === cellsOf(windowsOf(rules[0].cells.length));
}

function inReadingOrder({ cells: a }: UnitRule, { cells: b }: UnitRule): number {
  const at = a.findIndex((cell, index) => cell !== b[index]);
  return at < 0 ? 0 : a[at] - b[at];
}

const fields = {
  cells: cellList("set", {
    range: (side) => [side, side],
    refuse: (count, subject) => fail({ code: "unit-size", ...subject, count }),
  }),
};

export const unit: RuleKind<UnitRule> = {
  fields,
  relabelled: "freely",
  checkCount: (count) => (count > MOST_UNITS ? fail({ code: "units-too-many", count, most: MOST_UNITS }) : undefined),
  together: (rules) =>
    rules.sort(inReadingOrder).filter((rule, index) => index === 0 || inReadingOrder(rules[index - 1], rule)),

  compile(rules) {
    const kind = areWindows(rules) ? "window" : "shaded area";
    return { units: rules.map(({ cells }) => ({ kind, cells })) };
  },
};

export function drawUnits(rules: readonly UnitRule[], side: number): Drawing<PuzzleRole> {
  return [{ role: "shades", parts: rules.flatMap(({ cells }) => shadeOver(side, cells)) }];
}

export const unitText: KindText<UnitRule> = {
  // Windoku's own windows are the empty text.
  tag: "w",
  makeText: (rules, side) => (areWindows(rules) ? "" : packRules<UnitRule>(fields, MOST_UNITS, rules, side)),
  parseText: (text, side) => (text === "" ? windowsOf(side) : unpackRules<UnitRule>(fields, MOST_UNITS, text, side)),
};
