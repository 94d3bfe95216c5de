/** The names that people give to sets of rules. */

import { orThrow } from "../failure.ts";
import type { Ruleset } from "../shape.ts";
import type { Rule } from "./rules.ts";
import { areWindows, unit } from "./unit.ts";

/** The variants that the generator makes, by the ids that flags and links use. */
export const VARIANTS = ["killer", "jigsaw", "x", "windoku"] as const;
export type Variant = (typeof VARIANTS)[number];

/** What the rules of one kind make a puzzle. */
export type Trait = Variant | "extra-region" | "diagonal";

export function isVariant(value: unknown): value is Variant {
  return VARIANTS.includes(value as Variant);
}

/** The one variant that a valid puzzle is, if it is neither ordinary nor a mix. */
export function variantOf(ruleset: Ruleset): Variant | undefined {
  const [trait, ...others] = traitsOf(ruleset);
  return isVariant(trait) && others.length === 0 ? trait : undefined;
}

/** The traits of a valid puzzle, in the order that its name lists them. */
export function traitsOf({ box, rules = [] }: Ruleset): Trait[] {
  const ofKind = <Kind extends Rule["kind"]>(kind: Kind): Extract<Rule, { kind: Kind }>[] =>
    rules.filter((rule): rule is Extract<Rule, { kind: Kind }> => rule.kind === kind);
  const names: Trait[] = [];
  if (ofKind("cage").length > 0) names.push("killer");
  if (ofKind("regions").length > 0) names.push("jigsaw");
  const units = orThrow(
    unit.check(
      ofKind("unit").map(({ cells }) => ({ cells })),
      box[0] * box[1],
    ),
  );
  if (units.length > 0) names.push(areWindows(units) ? "windoku" : "extra-region");
  const ways = new Set(ofKind("diagonal").map(({ way }) => way));
  if (ways.size > 0) names.push(ways.size > 1 ? "x" : "diagonal");
  return names;
}
