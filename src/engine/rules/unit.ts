/** The rule of Windoku: one more set of cells holds every digit once. */
import { fail, isFailure } from "../failure.ts";
import { checkCells } from "./cell-list.ts";
import { type Place, pack, unpack } from "./packed-text.ts";
import type { RuleKind } from "./rule-kind.ts";

export interface UnitRule {
  readonly kind: "unit";
  readonly cells: readonly number[];
}

/** The text form keeps the count of units below this, so it never changes. */
const COUNT_RADIX = 64;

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

export const unit: RuleKind<UnitRule> = {
  kind: "unit",
  fields: ["cells"],
  tag: "w",

  check(values, side) {
    if (values.length >= COUNT_RADIX) {
      return fail({ code: "units-too-many", count: values.length, most: COUNT_RADIX - 1 });
    }
    const rules: UnitRule[] = [];
    for (const [index, value] of values.entries()) {
      const cells = checkCells(value.cells, side, { kind: "unit", index });
      if (isFailure(cells)) return cells;
      if (cells.length !== side) {
        return fail({ code: "unit-size", index, side, count: cells.length });
      }
      const rule: UnitRule = { kind: "unit", cells };
      if (rules.every((other) => inReadingOrder(rule, other) !== 0)) rules.push(rule);
    }
    return rules.sort(inReadingOrder);
  },

  compile(rules) {
    const kind = areWindows(rules) ? "window" : "shaded area";
    return {
      units: rules.map(({ cells }) => ({ kind, cells, drawnAs: "shade" })),
    };
  },

  // Windoku's own windows are the empty text.
  makeText(rules, side) {
    if (areWindows(rules)) return "";
    const places = rules.flatMap(({ cells }) => cells.map((cell): Place => [cell, side * side]));
    return pack([[rules.length, COUNT_RADIX], ...places]);
  },

  parseText(text, side) {
    if (text === "") return windowsOf(side);
    const take = unpack(text);
    return Array.from({ length: take(COUNT_RADIX) }, () => ({
      kind: "unit",
      cells: Array.from({ length: side }, () => take(side * side)),
    }));
  },
};
