/**
 * The names of the rules that variants of Sudoku add. A puzzle read without one of its rules is a different puzzle, so
 * the readers use these names to refuse it and to say why.
 */

import type { Rule } from "../../engine/rules/rules.ts";

/**
 * Each row has a rule's id, which is its kind if the engine has it, the words that mean it in a title or a link, and the further words that mean it
 * only as the name of a field. The patterns match lower case. A space in one matches a space, a hyphen, an underscore
 * or nothing.
 */
const RULE_NAMES = [
  ["little-killer", "little killer(?: sum)?"],
  ["cage", "(?<!little )killer(?: cage| jigsaw)?|cage(?: sum)?|sumdoku"],
  ["regions", "(?:killer )?jigsaw|irregular|squiggly|nonomino|(?:chaos|geometric|toroidal) sudoku", "region"],
  [
    "diagonal",
    "(?:anti )?diagonaa?l(?:en?|i)?|sudoku \\(x\\)|sudoku x(?! (?:wing|chain|cycle))|x (?:sudoku|udoku)",
    "diag|diagonal (?:positive|negative|up|down)",
  ],
  [
    "unit",
    "extra (?:region|unit|group)|windoku|hyper|nrc sudoku|(?:shaded|four|gr[ae]y) window|window sudoku|girandola|cent(?:er|re) dot|(?:asterisk|percent|four box|four square) sudoku",
    "asterisk|window",
  ],
  ["disjoint", "disjoint(?: group)?|(?:colou?r|offset) sudoku|sudoku dg"],
  ["anti-knight", "anti knight|knight(?:'?s'?)? (?:move|sudoku)", "knight"],
  ["anti-king", "anti king|king(?:'?s'?)? move|(?:no touch|touchless) sudoku", "king"],
  ["non-consecutive", "non consecutive|consecutive sudoku", "consecutive"],
  ["thermo", "thermo(?:meter)?"],
  ["arrow", "arrow sudoku", "arrow"],
  ["kropki", "kropki"],
  ["xv", "xv sudoku|sudoku xv", "xv"],
  ["sandwich", "sandwich(?: sum)?"],
  ["renban", "renban"],
  ["whisper", "(?:german|dutch) whisper", "whisper"],
  ["palindrome", "palindrome"],
  ["between", "between line"],
  ["parity", "odd even|even odd|odd/even|even/odd|(?:odd|even) sudoku", "odd|even|parity"],
  ["inequality", "greater than sudoku|futoshiki", "greater than|inequalit(?:y|ies)"],
  ["skyscraper", "skyscrapers? sudoku"],
  ["chess", "chess sudoku"],
  ["fortress", "fortress sudoku"],
  ["quadruple", "quadruple sudoku"],
  ["argyle", "argyle"],
  ["magic-square", "magic square"],
  ["anti-queen", "anti queen"],
  ["miracle", "miracle sudoku"],
  ["arithmetic", "kenken|kendoku|calcudoku"],
  ["str8ts", "str8ts"],
  ["samurai", "samurai"],
] as const satisfies readonly (readonly [id: string, words: string, fieldNames?: string])[];

export type RuleId = (typeof RULE_NAMES)[number][0] | "drawn-cage" | "given-marks";

/** A rule that we have no id for goes by the field that states it, or by SudokuWiki's mark for it. */
export type RuleName = RuleId | { readonly field: string; readonly value?: string } | { readonly wikiMark: string };

export const SUPPORTED: readonly RuleName[] = ["cage", "regions", "diagonal", "unit"] satisfies Rule["kind"][];

/** The names that are not those of any of a puzzle's rules. */
export function notAmong<Name extends RuleName>(names: readonly Name[], rules: readonly Rule[] = []): Name[] {
  return names.filter((name) => !rules.some(({ kind }) => kind === name));
}

/** Whether any of these rules takes the place of the boxes, so that its puzzles may have no ordinary solution. */
export function replacesBoxes(names: readonly RuleId[]): boolean {
  return names.some((name) => ["regions", "arithmetic", "str8ts", "inequality"].includes(name));
}

function withSeparators(pattern: string): string {
  return pattern.replaceAll(" ", "[-_ ]?");
}

function wordPattern(words: string): RegExp {
  return new RegExp(withSeparators(`(?<![a-z])(?:sudoku )?(?:${words})s?(?: sudoku)?(?![a-z])`));
}

const PATTERNS = RULE_NAMES.map(([name, words, fieldNames = words]) => ({
  name,
  word: wordPattern(words),
  field: new RegExp(
    withSeparators(
      `^(?:(?:is|has|use) )?(?:${words}|${fieldNames})s?(?: (?:rule|constraint|cell|dot|line|map)s?)?[-+]?$`,
    ),
  ),
}));
const ANY_RULE_WORD = wordPattern(RULE_NAMES.map(([, words]) => words).join("|"));

/** The rules that a title, a sentence or a link names. */
export function rulesMentionedIn(text: string): RuleId[] {
  if (!/[a-z]{4}/i.test(text)) return [];
  // Generators say how their givens are placed, and a diagonal symmetry is not a rule.
  const lower = text.toLowerCase().replace(/symmetry\W{0,4}[a-z-]{1,14}|[a-z-]{1,14} symmetr/g, "");
  return ANY_RULE_WORD.test(lower) ? PATTERNS.filter(({ word }) => word.test(lower)).map(({ name }) => name) : [];
}

/** What is left of a text in lower case when the names of rules are taken out. */
export function withoutRuleNames(lower: string): string {
  return lower.replace(new RegExp(ANY_RULE_WORD, "g"), " ");
}

/** The rule that a field of this name holds, such as `cages` or `antiKnight`. */
export function ruleOfField(key: string): RuleId | undefined {
  const lower = key.toLowerCase();
  return PATTERNS.find(({ field }) => field.test(lower))?.name;
}

const ORDINARY_RULES =
  /^\W*(?:(?:normal|standard|classic|ordinary|regular|plain|vanilla|default|sudoku|rules|apply|\d+x\d+)\W*)+$/i;

/** Whether a description of a puzzle's rules says only that they are the usual ones. */
export function describesOrdinaryRules(text: string): boolean {
  return text.length < 80 && ORDINARY_RULES.test(text);
}

const LEVEL = /^\W*(?:very )?(?:easy|medium|moderate|hard|difficult|expert|evil)\W*$/i;
const EMPTY_VALUE = /^(?:\[\s*\]|\{\s*\}|\(\s*\)|""|''|["']?(?:false|null|none|nil|no|off|0)\b)/i;
/** A list, a flag that is set, a map of the cells, or nothing because the value follows on the next line. */
const RULE_VALUE = /^(?:[[{(]|["']?(?:true|yes|on|1)\b|["']?[\w.]{16}|$)/i;

/**
 * The rules that a field states, given its value as written. Any field of a JSON object counts. Outside JSON, `Arrows:
 * move` and `Rules: fill the grid` are prose, so the value must look like data or name a rule.
 */
export function rulesStatedBy(key: string, value: string, isJson: boolean): RuleName[] {
  if (EMPTY_VALUE.test(value)) return [];
  const rule = ruleOfField(key);
  if (rule) {
    // Some newspapers call their hardest level "Killer", and a "region" may be a part of the world.
    if (/^(?:killer|region)$/i.test(key)) return /^(?:[[{(]|true)/i.test(value) ? [rule] : [];
    return isJson || RULE_VALUE.test(value) ? [rule] : [];
  }
  const holdsRules = /^(?:(?:extra_?)?(?:rule|constraint)s?|ruleset)$/i.test(key);
  const holdsVariant = /^variants?$/i.test(key);
  if (!holdsRules && !holdsVariant && !/^(?:(?:game|puzzle|sudoku)_?)?(?:type|kind|mode)$/i.test(key)) return [];
  const own = /^(?:"[^"]*"|'[^']*'|\[[^\]]*|\{[^}]*|[^\n&}]*)/.exec(value)?.[0] ?? "";
  const named: RuleId[] = /^\W*x\W*$/i.test(own) ? ["diagonal"] : rulesMentionedIn(own);
  if (named.length > 0 || describesOrdinaryRules(own) || LEVEL.test(own)) return named;
  const isStated = holdsVariant ? isJson || /^\W*[a-z]+\W*$/i.test(own) : holdsRules && isJson;
  return isStated ? [{ field: key, value: own.replace(/["'\s[\]{}]+/g, " ").trim() }] : [];
}
