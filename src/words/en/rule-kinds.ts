/** The words of each kind of rule. */
import { byKind, type Kind, type Rule, type RuleOf } from "../../engine/rules/rules.ts";
import { areWindows } from "../../engine/rules/unit.ts";

interface KindWords<Own> {
  /** What an error calls a rule of this kind. */
  readonly noun: string;
  /** One sentence that tells a player all of a puzzle's rules of this kind. */
  describe(rules: readonly Own[]): string;
}

const CORNERS = { down: "top left to bottom right", up: "bottom left to top right" };

export const kindWords: { readonly [K in Kind]: KindWords<RuleOf<K>> } = {
  diagonal: {
    noun: "diagonal",
    describe: (rules) =>
      rules.length > 1
        ? "Each of the two long diagonals also holds every digit once."
        : `The diagonal from ${CORNERS[rules[0].way]} also holds every digit once.`,
  },
  regions: {
    noun: "regions rule",
    describe: () => "In place of boxes, each region with a thick border holds every digit once.",
  },
  unit: {
    noun: "extra unit",
    describe: (rules) =>
      `${rules.length > 1 ? "Each" : "The"} shaded ${areWindows(rules) ? "window" : "area"} also holds every digit once.`,
  },
  cage: {
    noun: "cage",
    describe(rules) {
      const withSums = rules.filter(({ sum }) => sum).length;
      if (withSums === 0) return "No digit repeats inside a dashed cage.";
      const proviso = withSums < rules.length ? ", if it has one" : "";
      return `The digits in a dashed cage never repeat, and add up to the number in its corner${proviso}.`;
    },
  },
};

/** A sentence for each kind among some checked rules. */
export function ruleSentences(rules: readonly Rule[] = []): string[] {
  return byKind(rules).map(([kind, own]) => (kindWords[kind] as KindWords<Rule>).describe(own));
}

/** Some checked rules as one text, which is empty when there are none. */
export function describeRules(rules?: readonly Rule[]): string {
  return ruleSentences(rules).join(" ");
}
