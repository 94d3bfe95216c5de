import { describe, expect, test } from "vitest";
import { findViolations } from "../../../src/engine/clashes.ts";
import { digitsOf } from "../../../src/engine/digits.ts";
import { isFailure, sentenceOf } from "../../../src/engine/failure.ts";
import { below, seededRandom } from "../../../src/engine/random.ts";
import { cageCombinations, combinationsOf } from "../../../src/engine/rules/combinations.ts";
import { checkRules } from "../../../src/engine/rules/rules.ts";
import { makeRulesText, parseRulesText } from "../../../src/engine/rules/rules-text.ts";
import { windowsOf } from "../../../src/engine/rules/unit.ts";
import { makeRuleset, parseRuleset, shapeOf } from "../../../src/engine/shape.ts";
import { isSolutionOf, solve } from "../../../src/index.ts";
import { describeClash, describeViolation, variantName } from "../../../src/words/en/names.ts";
import { describeRules } from "../../../src/words/en/rule-kinds.ts";
import { puzzleFaults } from "../../../src/words/en/rules.ts";
import { DOWN, UP } from "../variants.ts";

const cage = (cells, sum) => (sum === undefined ? { kind: "cage", cells } : { kind: "cage", cells, sum });
const grid = (code) => [...code.padEnd(16, "0")].map(Number);
const REGIONS = { kind: "regions", regions: grid("0001201122312333") };
const CORNERS = { kind: "unit", cells: [0, 3, 12, 15] };
const CAGES = [cage([0, 1], 3), cage([3, 6, 7], 8), cage([8, 15])];

describe("a malformed rule is named", () => {
  test.each([
    [[cage([0, 1], 3), cage([1, 2], 5)], "cages 1 and 2 overlap at row 1, column 2"],
    [[cage([4, 5], 8)], "the cage at row 2, column 1 has the impossible sum 8; the sum of 2 cells is from 3 to 7"],
    [[cage([4, 5], 0)], "the impossible sum 0"],
    [[cage([4, 5], "7")], 'has the sum "7", which is not a whole number'],
    [[cage([0, 1, 2, 3, 4])], "has 5 cells, but there are only 4 different digits"],
    [[cage([])], "cage 1 has no cells"],
    [[cage([3, 3])], "cage 1 lists row 1, column 4 twice"],
    [[cage([16])], "cage 1 has the cell 16; cells count from 0 to 15"],
    [[{ kind: "unit", cells: [0, 5] }], "extra unit 1 has 2 cells, but it needs 4"],
    [[{ kind: "unit" }], "the cells of extra unit 1 must be a list"],
    [[{ kind: "regions", regions: [0] }], "the regions list 1 cell, but a 4×4 grid has 16"],
    [[{ kind: "regions", regions: grid("0001001122312333") }], "the region at row 1, column 1 has 5 cells"],
    [[{ kind: "regions", regions: grid("0004") }], "row 1, column 4 is in the region 4; regions count from 0 to 3"],
    [[REGIONS, REGIONS], "one regions rule at most"],
  ])("%j", (rules, reason) => {
    expect(sentenceOf(puzzleFaults, checkRules(rules, 4))).toContain(reason);
  });

  test("but one cell with the sum 0 is a cage without a sum", () => {
    expect(checkRules([cage([2], 0)], 4)).toEqual([cage([2])]);
  });
});

describe("the text form", () => {
  // These are stored in links, cookies and tokens, so they never change.
  test.each([
    ["2x2-1jOj2i3z", { box: [2, 2], rules: [REGIONS] }],
    ["2x2-1wBSkh", { box: [2, 2], rules: [CORNERS] }],
    ["2x2-1kS1McSEK1", { box: [2, 2], rules: CAGES }],
    ["3x3-1xdu_w", { box: [3, 3], rules: [DOWN, UP, ...windowsOf(9)] }],
  ])("%s is read and written", (text, ruleset) => {
    expect(makeRuleset(ruleset)).toBe(text);
    expect(parseRuleset(text, 25)).toStrictEqual(ruleset);
  });

  test("keeps a 16×16 killer short enough for a cookie's path, with its givens", () => {
    const rules = Array.from({ length: 128 }, (_, index) => cage([2 * index, 2 * index + 1], 31));
    expect(makeRulesText(rules, 16).length).toBeLessThan(256);
  });

  test("keeps cages that are scattered, have no sum or leave cells out", () => {
    const random = seededRandom("cages");
    for (let trial = 0; trial < 100; trial++) {
      const owners = Array.from({ length: 81 }, () => below(random, 50));
      const rules = Array.from({ length: 40 }, (_, owner) => [...owners.keys()].filter((at) => owners[at] === owner))
        .filter((cells) => cells.length > 0)
        .map((cells) => cage(cells, random() < 0.2 ? undefined : 5 * cells.length));
      expect(parseRulesText(makeRulesText(rules, 9), 9)).toEqual(checkRules(rules, 9));
    }
  });

  test("refuses a text that is damaged, and never throws", () => {
    const random = seededRandom("damage");
    for (let trial = 0; trial < 600; trial++) {
      const text = `1${"jwk"[trial % 3]}${below(random, 36 ** (1 + (trial % 10))).toString(36)}`;
      const rules = parseRulesText(text, 4);
      expect(isFailure(rules) ? text : makeRulesText(rules, 4)).toBe(text);
    }
  });
});

describe("a cage", () => {
  const shape = shapeOf({ box: [2, 2], rules: CAGES });

  test.each([
    ["13", "the 3 cage at row 1, column 1 adds up to 4, not 3"],
    ["3", "the 3 cage at row 1, column 1 already adds up to 3, with 1 cell still empty"],
    ["0002", "the 8 cage at row 1, column 4 needs 6 more, which the digits left for its last 2 cells cannot make"],
    ["1204", undefined],
  ])("says how %s breaks its sum", (code, reason) => {
    expect(findViolations(shape, grid(code)).map(describeViolation)[0]).toBe(reason);
  });

  test("names a repeated digit", () => {
    const { clash } = solve({ box: [2, 2], rules: CAGES, givens: grid("0000000010000001") });
    expect(describeClash(shape, clash)).toContain("the cage at row 3, column 1 has 1 twice");
  });

  test("lists the combinations that hold its digits", () => {
    const listed = (digits) => cageCombinations(9, cage([0, 1, 2], 10), digits).map((mask) => digitsOf(mask).join(""));
    expect(listed([0, 0, 0])).toEqual(["127", "136", "145", "235"]);
    expect([listed([0, 5, 0]), listed([9, 0, 0]), listed([1, 1, 0])]).toEqual([["145", "235"], [], []]);
    expect(combinationsOf(16, 8, 68)).toHaveLength(526);
  });
});

test("the independent checker applies each kind", () => {
  const passes = (code, rules) => isSolutionOf({ box: [2, 2], givens: grid(""), rules }, grid(code));
  const boxed = "1234341221434321";
  expect([passes(boxed, []), passes("1234432121433412", [REGIONS])]).toEqual([true, false]);
  expect([passes(boxed, [CORNERS]), passes("1234341243212143", [CORNERS])]).toEqual([false, true]);
  const cages = [cage([0, 1], 3), cage([0, 1], 4), cage([0, 6])];
  expect(cages.map((rule) => passes(boxed, [rule]))).toEqual([true, false, false]);
  const rows = { kind: "regions", regions: grid("0000111122223333") };
  expect([passes("1234234134124123", [rows]), passes("1234234134124123", [])]).toEqual([true, false]);
});

test("rules are named for headings and stated for players", () => {
  const names = [[], [DOWN], [UP, DOWN, REGIONS, ...CAGES], windowsOf(4), [CORNERS]].map((rules) =>
    variantName({ box: [2, 2], rules }),
  );
  expect(names).toEqual(["", "Diagonal", "Killer Jigsaw X", "Windoku", "Extra-region"]);
  expect(describeRules(windowsOf(9))).toBe("Each shaded window also holds every digit once.");
  expect(describeRules(CAGES)).toContain("the number in its corner, if it has one.");
});
