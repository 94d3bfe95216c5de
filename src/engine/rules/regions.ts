/** The rule of jigsaw Sudoku: regions of any shape stand in place of the boxes. */
import { fail } from "../failure.ts";
import { isList } from "../values.ts";
import { type Field, isIndex, movedValues } from "./fields.ts";
import { pack, placesOfPieces, takePieces, unpack } from "./packed-text.ts";
import type { KindText, RuleKind } from "./rule-kind.ts";

export interface RegionsRule {
  readonly kind: "regions";
  /** Each cell's region, from 0 to side - 1. */
  readonly regions: readonly number[];
}

/** In the standard form, regions are numbered in the order of their first cells. */
const regionOfEachCell: Field<readonly number[]> = {
  check(list, { side }) {
    if (!isList(list)) return fail({ code: "regions-not-list", value: list });
    if (list.length !== side * side) return fail({ code: "regions-count", side, count: list.length });
    const labels = Array.from(list);
    const bad = labels.findIndex((label) => !isIndex(label, side));
    if (bad >= 0) return fail({ code: "region-unknown", side, cell: bad, value: labels[bad] });
    const inOrder = [...new Set(labels)];
    for (const label of inOrder) {
      const count = labels.filter((other) => other === label).length;
      if (count !== side) return fail({ code: "region-size", side, cell: labels.indexOf(label), count });
    }
    return labels.map((label) => inOrder.indexOf(label));
  },
  moved: movedValues,
};

export const regions: RuleKind<RegionsRule> = {
  fields: { regions: regionOfEachCell },
  relabelled: "freely",
  checkCount: (count) => (count > 1 ? fail({ code: "regions-repeated", count }) : undefined),
  together: (rules) => rules,
  compile: ([rule]) => ({ regions: rule.regions }),
};

export const regionsText: KindText<RegionsRule> = {
  tag: "j",
  makeText: ([rule], side) => pack(placesOfPieces(rule.regions, side)),
  parseText: (text, side) => [{ regions: takePieces(unpack(text), side) }],
};
