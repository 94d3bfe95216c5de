import { describe, expect, test } from "vitest";
import { disguisedVariant, FORMS } from "../../../src/bank/variant-disguise.ts";
import { fail } from "../../../src/engine/failure.ts";
import { seededRandom } from "../../../src/engine/random.ts";
import { cellList, checkFields, movedFields, packRules, unpackRules } from "../../../src/engine/rules/fields.ts";
import { isSolutionOf, solve } from "../../../src/index.ts";
import { DOWN, UP } from "../variants.ts";

describe("a kind that declares a line of cells, as a thermometer would", () => {
  const fields = { cells: cellList("line", { range: (side) => [2, side], refuse: () => fail({ code: "length" }) }) };
  const check = (rule) => checkFields(fields, rule, { kind: "thermo", index: 0, side: 4 });
  const thermo = { kind: "thermo", cells: [9, 4, 5] };

  test("keeps the order of its cells, and refuses too few", () => {
    expect([check(thermo), check({ cells: [3] }).code]).toEqual([thermo, "length"]);
  });

  test("is mirrored with its bulb still first", () => {
    const mirror = (cell) => cell - (cell % 4) + 3 - (cell % 4);
    expect(check(movedFields(fields, thermo, mirror, 4)).cells).toEqual([10, 7, 6]);
  });

  test("is written and read back at any length", () => {
    const rules = [{ cells: [9, 4, 5] }, { cells: [1, 0] }, { cells: [15, 14, 13, 12] }];
    expect(unpackRules(fields, 9, packRules(fields, 9, rules, 4), 4)).toEqual(rules);
  });
});

test.each([
  ["the falling diagonal", [DOWN]],
  ["the rising diagonal", [UP]],
  ["an extra unit", [{ kind: "unit", cells: [0, 1, 2, 6, 7, 15] }]],
  ["a cage", [{ kind: "cage", cells: [0, 1, 6], sum: 7 }]],
])("a solved grid with %s is still solved in every disguise", (_, rules) => {
  const empty = { box: [3, 2], givens: new Array(36).fill(0), rules };
  const solved = { ...empty, givens: solve(empty).solution };
  for (let form = 0; form < FORMS; form++) {
    const disguised = disguisedVariant(solved, form, seededRandom(form));
    expect(isSolutionOf(disguised, disguised.givens), `form ${form}`).toBe(true);
  }
});
