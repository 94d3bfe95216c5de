/** The rule of jigsaw Sudoku: regions of any shape stand in place of the boxes. */
import { countOf } from "../../words/en/grammar.ts";
import { oldFail } from "../failure.ts";
import { describeValue, isList, mustBe } from "../values.ts";
import { isIndex, placeName } from "./cell-list.ts";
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
    if (values.length > 1) return oldFail(`a puzzle has one regions rule at most, not ${values.length}`);
    const list = values[0].regions;
    if (!isList(list)) return mustBe("the regions", "a list with a number for each cell", list);
    if (list.length !== side * side) {
      return oldFail(`the regions list ${countOf(list.length, "cell")}, but a ${side}×${side} grid has ${side * side}`);
    }
    const labels = Array.from(list);
    const bad = labels.findIndex((label) => !isIndex(label, side));
    if (bad >= 0) {
      const found = describeValue(labels[bad]);
      return oldFail(`${placeName(side, bad)} is in the region ${found}; regions count from 0 to ${side - 1}`);
    }
    const inOrder = [...new Set(labels)];
    for (const label of inOrder) {
      const size = labels.filter((other) => other === label).length;
      if (size === side) continue;
      const place = placeName(side, labels.indexOf(label));
      return oldFail(`the region at ${place} has ${countOf(size, "cell")}, but every region must have ${side}`);
    }
    return [{ kind: "regions", regions: labels.map((label) => inOrder.indexOf(label)) }];
  },

  compile: ([rule]) => ({ regions: rule.regions }),

  makeText: ([rule], side) => pack(placesOfPieces(rule.regions, side)),

  parseText: (text, side) => [{ kind: "regions", regions: takePieces(unpack(text), side) }],

  describe: () => "In place of boxes, each region with a thick border holds every digit once.",
};
