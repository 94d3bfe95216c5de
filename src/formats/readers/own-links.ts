/** The links that Pencilmark itself gives out, on any host. */

import { isFailure } from "../../engine/failure.ts";
import { checkPuzzle, parseCode } from "../../engine/puzzle.ts";
import { MAX_PLAY_SIDE, MAX_SOLVE_SIDE, parseRuleset } from "../../engine/shape.ts";
import {
  type Cause,
  type Credits,
  creditsIn,
  failAt,
  type Parsed,
  type PlacedFailure,
  rawGridOfDigits,
} from "../reading/match.ts";
import type { Token } from "../reading/text.ts";

/** A game, a result or a step of a walkthrough. */
const PUZZLE_PATH = /\/(?:play|solve)\/(\d+x\d+(?:-[^/?#]*)?)\/([^/?#,;&]*)/;
const EDIT_PATH = /\/solve\/grid\?box=(\d+x\d+(?:-[^&#]*)?)&givens=([^&#,;]*)/;
/** The result of a grid that is too large for a path. Its box and its cells are numbers, separated by white space. */
const NUMBERS_QUERY = /\/solve\?format=dimensions&puzzle=((?:\d|\+|%0[AD]|%20)+)/i;

/** Links that hold no givens, each with the reason that the user is given. */
const LINKS_WITHOUT_GIVENS: readonly (readonly [link: RegExp, cause: Cause])[] = [
  [/\/daily\/\d{4}-\d\d-\d\d\/[a-z]+/, { code: "link-daily" }],
  [/\/(?:share|print)\?(?:[^#]*&)?state=|\/classic\?s=/, { code: "link-game" }],
  [/\/solve\/grid\?s=/, { code: "link-draft" }],
  [/\/print\?[^#]*\bseed=/, { code: "link-sheet" }],
];

function readCode(link: Token, [, rulesetText, code]: RegExpExecArray, credits: Credits): Parsed {
  const ruleset = parseRuleset(rulesetText, MAX_PLAY_SIDE);
  if (isFailure(ruleset)) return failAt(link, ruleset);
  // A link at the end of a sentence is followed by a full stop, which is not one more empty cell.
  const puzzle = parseCode(ruleset.box, /^[^.]+[.!]$/.test(code) && code.includes("0") ? code.slice(0, -1) : code);
  if (isFailure(puzzle)) return failAt(link, { code: "link-malformed", cause: puzzle });
  return { ...rawGridOfDigits(puzzle.givens, link), ...ruleset, ...credits };
}

function readNumbersQuery(link: Token, query: string): Parsed {
  const [width, height, ...givens] = decodeURIComponent(query).match(/\d+/g)?.map(Number) ?? [];
  const puzzle = checkPuzzle({ box: [width, height], givens }, MAX_SOLVE_SIDE);
  if (isFailure(puzzle)) return failAt(link, { code: "link-malformed", cause: puzzle });
  return { ...rawGridOfDigits(givens, link), box: puzzle.box };
}

/**
 * The puzzle in one of our links. Undefined if the link is not one of those that spell out their givens. `written` is the
 * link before any of it was decoded, since a title may hold the very characters that divide a query.
 */
export function readOwnLink(link: Token, written: string): Parsed | undefined {
  const coded = PUZZLE_PATH.exec(link.text) ?? EDIT_PATH.exec(link.text);
  const query = new URLSearchParams(/\?([^#]*)/.exec(written.replaceAll("&amp;", "&"))?.[1]);
  if (coded) return readCode(link, coded, creditsIn(Object.fromEntries(query)));
  const numbers = NUMBERS_QUERY.exec(link.text);
  return numbers ? readNumbersQuery(link, numbers[1]) : undefined;
}

/** Why one of our links cannot be read from its text alone. Undefined for any other link. */
export function refuseOwnLink(link: Token): PlacedFailure | undefined {
  const cause = LINKS_WITHOUT_GIVENS.find(([pattern]) => pattern.test(link.text))?.[1];
  return cause && failAt(link, cause);
}
