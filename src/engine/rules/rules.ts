/** A puzzle's rules beyond rows, columns and boxes: the table of their kinds, their validation and their text form. */
import { fail, isFailure, orThrow, type PuzzleFailure } from "../failure.ts";
import { isRecord } from "../values.ts";
import { type CageRule, cage } from "./cage.ts";
import { type DiagonalRule, diagonal } from "./diagonal.ts";
import { type RegionsRule, regions } from "./regions.ts";
import type { RuleKind, RuleParts } from "./rule-kind.ts";
import { type UnitRule, unit } from "./unit.ts";

/** Plain data, the same in the library, in JSON and inside the engine. */
export type Rule = DiagonalRule | RegionsRule | UnitRule | CageRule;
export type Kind = Rule["kind"];
export type RuleOf<K extends Kind> = Extract<Rule, { kind: K }>;

/** The text form lists kinds in this order, so a new kind goes at the end. */
const KINDS: readonly RuleKind<Rule>[] = [diagonal, regions, unit, cage];

/** Constraints work on masks of digits, and a mask holds no more than this. */
const MAX_RULES_SIDE = 25;

/** Gives a copy of some rules from outside, in their standard order, or the reason that they cannot be applied. */
export function checkRules(rules: unknown, side: number): Rule[] | PuzzleFailure {
  if (!Array.isArray(rules)) return fail({ code: "rules-not-list", value: rules });
  for (const [index, rule] of rules.entries()) {
    const kind = kindOf(rule, index);
    if (isFailure(kind)) return kind;
  }
  if (rules.length > 0 && side > MAX_RULES_SIDE) {
    return fail({ code: "rules-side", side, maxSide: MAX_RULES_SIDE });
  }
  const checked: Rule[] = [];
  for (const [kind, values] of byKind(rules)) {
    const own = kind.check(values, side);
    if (isFailure(own)) return own;
    checked.push(...own);
  }
  return checked;
}

function kindOf(rule: unknown, index: number): RuleKind<Rule> | PuzzleFailure {
  if (!isRecord(rule)) return fail({ code: "rule-not-object", index, value: rule });
  if (typeof rule.kind !== "string") return fail({ code: "rule-kind-not-string", index, value: rule.kind });
  const kind = KINDS.find((each) => each.kind === rule.kind);
  if (!kind) {
    return fail({ code: "rule-kind-unknown", index, value: rule.kind, known: KINDS.map((each) => each.kind) });
  }
  // A field that is not understood may be a condition, and a condition is never dropped in silence.
  const unknown = Object.keys(rule).find((field) => field !== "kind" && !kind.fields.includes(field));
  if (unknown === undefined) return kind;
  return fail({ code: "rule-field-unknown", index, kind: kind.kind, field: unknown });
}

/** Each kind that occurs among some rules, with its own. */
export function byKind<T extends { readonly kind?: unknown }>(rules: readonly T[]): [RuleKind<Rule>, T[]][] {
  return KINDS.flatMap((kind): [RuleKind<Rule>, T[]][] => {
    const own = rules.filter((rule) => rule.kind === kind.kind);
    return own.length > 0 ? [[kind, own]] : [];
  });
}

/** The parts of each kind among some checked rules. */
export function compileRules(rules: readonly Rule[], side: number): RuleParts[] {
  return byKind(rules).map(([kind, own]) => kind.compile(own, side));
}

const TEXT_VERSION = "1";
const SEPARATOR = "_";

/**
 * Valid rules as they are kept in links, cookie paths and tokens: the version, and then a part for each kind, with `_`
 * between parts. A part is the kind's tag and its own text, so both diagonals are `1xdu`. The same rules in any order
 * give the same text, and no rules give the empty text. Invalid rules are a fault of the caller, and throw.
 */
export function makeRulesText(rules: readonly Rule[] | undefined, side: number): string {
  if (!rules?.length) return "";
  const parts = byKind(orThrow(checkRules(rules, side))).map(([kind, own]) => kind.tag + kind.makeText(own, side));
  return TEXT_VERSION + parts.join(SEPARATOR);
}

/** Reads exactly what `makeRulesText` writes, so that one puzzle has one address. */
export function parseRulesText(text: string, side: number): Rule[] | PuzzleFailure {
  if (text === "") return [];
  const [, version, body] = /^(\d+)([a-z]\w*)$/i.exec(text) ?? [];
  if (!version) return fail({ code: "rules-text", text });
  if (version !== TEXT_VERSION) return fail({ code: "rules-text-version", text });
  const rules: Rule[] = [];
  for (const part of body.split(SEPARATOR)) {
    const kind = KINDS.find(({ tag }) => tag === part[0]);
    if (!kind) return fail({ code: "rules-text-part", text, part });
    const own = kind.parseText(part.slice(1), side, text);
    if (isFailure(own)) return own;
    rules.push(...own);
  }
  const checked = checkRules(rules, side);
  if (isFailure(checked)) return checked;
  const standard = makeRulesText(checked, side);
  return standard === text ? checked : fail({ code: "rules-text-not-standard", text, standard });
}
