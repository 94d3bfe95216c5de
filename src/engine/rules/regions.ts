/** The rule of jigsaw Sudoku: regions of any shape stand in place of the boxes. */
import { fail } from "../failure.ts";
import { isList } from "../values.ts";
import { isIndex } from "./cell-list.ts";
import { pack, placesOfPieces, takePieces, unpack } from "./packed-text.ts";
import type { RuleKind } from "./rule-kind.ts";

export interface RegionsRule {
  readonly kind: "regions";
  /** Each cell's region, from 0 to side - 1. */
  readonly regions: readonly number[];
}

export const regions: RuleKind<RegionsRule> = {
  kind: "regions",
  fields: ["regions"],
  tag: "j",

  check(values, side) {
    if (values.length > 1) return fail({ code: "regions-repeated", count: values.length });
    const list = values[0].regions;
    if (!isList(list)) return fail({ code: "regions-not-list", value: list });
    if (list.length !== side * side) {
      return fail({ code: "regions-count", side, count: list.length });
    }
    const labels = Array.from(list);
    const bad = labels.findIndex((label) => !isIndex(label, side));
    if (bad >= 0) {
      return fail({ code: "region-unknown", side, cell: bad, value: labels[bad] });
    }
    const inOrder = [...new Set(labels)];
    for (const label of inOrder) {
      const size = labels.filter((other) => other === label).length;
      if (size === side) continue;
      return fail({ code: "region-size", side, cell: labels.indexOf(label), count: size });
    }
    return [{ kind: "regions", regions: labels.map((label) => inOrder.indexOf(label)) }];
  },

  compile: ([rule]) => ({ regions: rule.regions }),

  makeText: ([rule], side) => pack(placesOfPieces(rule.regions, side)),

  parseText: (text, side) => [{ kind: "regions", regions: takePieces(unpack(text), side) }],
};
