/** The links that Pencilmark itself gives out, on any host. */

import { isFailure, sentenceOf } from "../../engine/failure.ts";
import { checkPuzzle, parseCode } from "../../engine/puzzle.ts";
import { MAX_PLAY_SIDE, MAX_SOLVE_SIDE, parseRuleset } from "../../engine/shape.ts";
import { puzzleFaults } from "../../words/en/rules.ts";
import { type Credits, creditsIn, failAt, type Parsed, rawGridOfDigits } from "../reading/match.ts";
import type { Token } from "../reading/text.ts";

/** A game, a result or a step of a walkthrough. */
const PUZZLE_PATH = /\/(?:play|solve)\/(\d+x\d+(?:-[^/?#]*)?)\/([^/?#,;&]*)/;
const EDIT_PATH = /\/solve\/grid\?box=(\d+x\d+(?:-[^&#]*)?)&givens=([^&#,;]*)/;
/** The result of a grid that is too large for a path. Its box and its cells are numbers, separated by white space. */
const NUMBERS_QUERY = /\/solve\?format=dimensions&puzzle=((?:\d|\+|%0[AD]|%20)+)/i;

/** Links that hold no givens, each with the reason that the user is given. */
const LINKS_WITHOUT_GIVENS: readonly (readonly [link: RegExp, reason: string])[] = [
  [
    /\/daily\/\d{4}-\d\d-\d\d\/[a-z]+/,
    "this link holds no puzzle, only the date and level of a daily; paste it alone into “Check a puzzle” on the site that it is from",
  ],
  [
    /\/(?:share|print)\?(?:[^#]*&)?state=|\/classic\?s=/,
    "this link holds a saved game, which only its own site can open; paste it alone into “Check a puzzle” on that site",
  ],
  [
    /\/solve\/grid\?s=/,
    "this link holds a draft from the editor; open it, finish any cages and regions, and copy its “Link to play it”",
  ],
  [
    /\/print\?[^#]*\bseed=/,
    "this link holds no puzzle, only the seed of a printed sheet; open it and copy the link of one puzzle",
  ],
];

function readCode(link: Token, [, rulesetText, code]: RegExpExecArray, credits: Credits): Parsed {
  const ruleset = parseRuleset(rulesetText, MAX_PLAY_SIDE);
  if (isFailure(ruleset)) return failAt(link, sentenceOf(puzzleFaults, ruleset));
  // A link at the end of a sentence is followed by a full stop, which is not one more empty cell.
  const puzzle = parseCode(ruleset.box, /^[^.]+[.!]$/.test(code) && code.includes("0") ? code.slice(0, -1) : code);
  if (isFailure(puzzle)) return failAt(link, `in this link, ${sentenceOf(puzzleFaults, puzzle)}`);
  return { ...rawGridOfDigits(puzzle.givens, link), ...ruleset, ...credits };
}

function readNumbersQuery(link: Token, query: string): Parsed {
  const [width, height, ...givens] = decodeURIComponent(query).match(/\d+/g)?.map(Number) ?? [];
  const puzzle = checkPuzzle({ box: [width, height], givens }, MAX_SOLVE_SIDE);
  if (isFailure(puzzle)) return failAt(link, `in this link, ${sentenceOf(puzzleFaults, puzzle)}`);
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
export function describeOwnLinkWithoutGivens({ text }: Token): string | undefined {
  return LINKS_WITHOUT_GIVENS.find(([link]) => link.test(text))?.[1];
}
