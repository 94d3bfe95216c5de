/**
 * Watches the text around puzzles for the rules of variants, whatever format the puzzles are in. A field that states a
 * rule, such as `cages = […]` or `Variant: killer`, refuses its puzzle. Titles and sentences are left to
 * `nearby-words.ts`.
 */

import { isFailure } from "../../engine/failure.ts";
import { type Parsed, type PlacedFailure, startOf } from "./match.ts";
import { notAmong, type RuleName, rulesStatedBy } from "./rule-names.ts";
import { claimsIn } from "./rule-words.ts";
import type { Line } from "./text.ts";
import { refuseRules } from "./variant-rules.ts";

/** A field's name up to its value; or the name of an XML element, or of a section such as `[Cages]`. */
const FIELD =
  /(?<![\w+-])("?)([a-z][\w+-]{1,30})["']?\s{0,8}[:=]\s{0,8}|<([a-z]{4,20})[\s>/]|^\s{0,8}\[([a-z]{4,20})\]/gi;
/** This much of a value is enough to tell what it states. */
const VALUE_LENGTH = 400;

/** The rules that the fields in a piece of JSON, program source, XML or a header state. */
export function rulesStatedIn(text: string): RuleName[] {
  if (!/[:=<[]/.test(text)) return [];
  const rules = new Set<RuleName>();
  for (const match of text.matchAll(FIELD)) {
    const [whole, quote, key, element, section] = match;
    const start = match.index + whole.length;
    const stated = key
      ? rulesStatedBy(key, text.slice(start, start + VALUE_LENGTH), quote !== "")
      : rulesStatedBy(element ?? section, "", false);
    for (const rule of stated) rules.add(rule);
  }
  return [...rules];
}

interface Statement {
  readonly line: Line;
  readonly rules: readonly RuleName[];
}

const LABELLED_RULE = /\b(?:variant|type|rules?) ?:/i;

function statementOn(line: Line): Statement | undefined {
  const rules = rulesStatedIn(line.text);
  if (rules.length === 0) return undefined;
  // A label such as `Variant: Windoku` gives its rule in full, and is applied as a title is.
  const claims = LABELLED_RULE.test(line.text) ? claimsIn(line.text, startOf(line)) : [];
  const applied: RuleName[] = claims.flatMap(({ names, layouts, isCertain }) =>
    isCertain && layouts.length > 0 ? names : [],
  );
  return rules.every((rule) => applied.includes(rule)) ? undefined : { line, rules };
}

/** A label such as `Variant: killer` does not refuse a puzzle that has that rule. */
function refusalOf(statement: Statement | undefined, grid: Parsed, holder?: "above"): PlacedFailure | undefined {
  const missing = statement ? notAmong(statement.rules, isFailure(grid) ? [] : grid.rules) : [];
  return statement && missing.length > 0 ? refuseRules(startOf(statement.line), missing, holder) : undefined;
}

/** A field with a word for its value, as opposed to one that holds data or is followed by it. */
const LABEL = /[a-z]["']?\s*$/i;

interface StatedRuleTracker {
  /** Call for each line that no format takes. Gives a failure if the last puzzle turns out to have a further rule. */
  skip(line: Line): PlacedFailure | undefined;
  /** Call before `review`, and at the end with no line. Gives a failure as `skip` does. */
  closeGap(nextPuzzle?: Line): PlacedFailure | undefined;
  /** What a format found in these lines, refused if they or the lines above them have a field that states a rule. */
  review(found: readonly Parsed[], lines: readonly Line[], last: Line): readonly Parsed[];
}

/**
 * A rule that is stated between two puzzles belongs to the one that it touches, where an empty line parts it from the
 * other. When that does not settle it, both are refused.
 */
export function trackStatedRules(): StatedRuleTracker {
  let above: Parsed | undefined;
  let pending: Statement | undefined;
  let lastNumber = 0;
  let touchesAbove = false;
  let pendingTouchesAbove = false;
  let pendingTouchesBelow = false;

  function refuseAbove(statement: Statement | undefined): PlacedFailure | undefined {
    const refusal = above && !isFailure(above) ? refusalOf(statement, above, "above") : undefined;
    if (refusal) above = refusal;
    return refusal;
  }

  function moveTo({ number }: Line): void {
    if (number > lastNumber + 1) {
      if (pendingTouchesAbove) pending = undefined;
      touchesAbove = pendingTouchesAbove = pendingTouchesBelow = false;
    }
    lastNumber = number;
  }

  return {
    skip(line) {
      moveTo(line);
      const statement = statementOn(line);
      if (!statement) return undefined;
      pendingTouchesBelow ||= !pending;
      pendingTouchesAbove = touchesAbove;
      pending = {
        line: pending?.line ?? line,
        rules: [...new Set([...(pending?.rules ?? []), ...statement.rules])].slice(0, 20),
      };
      return touchesAbove || !LABEL.test(line.text) ? refuseAbove(statement) : undefined;
    },
    closeGap(nextPuzzle) {
      if (nextPuzzle) moveTo(nextPuzzle);
      if (!pending || (nextPuzzle && pendingTouchesBelow)) return undefined;
      if (above || nextPuzzle) return refuseAbove(pending);
      return refuseRules(startOf(pending.line), pending.rules);
    },
    review(found, lines, last) {
      const statements = pending ? [pending] : [];
      for (const line of lines) {
        const statement = /[a-z]{3}|xv/i.test(line.text) && statementOn(line);
        if (statement) statements.push(statement);
      }
      const reviewed =
        statements.length === 0
          ? found
          : found.map((grid) => statements.map((each) => refusalOf(each, grid)).find(Boolean) ?? grid);
      above = reviewed.at(-1);
      pending = undefined;
      lastNumber = last.number;
      touchesAbove = true;
      pendingTouchesAbove = pendingTouchesBelow = false;
      return statements.length > 0 && reviewed.every(isFailure) ? reviewed.slice(0, 1) : reviewed;
    },
  };
}
