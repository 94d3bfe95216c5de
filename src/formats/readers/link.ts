/** Links that spell out their puzzle. They are read as text and never requested. */

import { isFailure } from "../../engine/failure.ts";
import { windowsOf } from "../../engine/rules/unit.ts";
import {
  type Cursor,
  failAt,
  type Match,
  type Parsed,
  type Place,
  type PlacedFailure,
  rawGridOfRun,
} from "../reading/match.ts";
import { notAmong, type RuleId, rulesMentionedIn } from "../reading/rule-names.ts";
import { isEmptyLine, type Line, type Token, tokensOf } from "../reading/text.ts";
import { BOTH_DIAGONALS, refuseRules, withRules } from "../reading/variant-rules.ts";
import { readCompressedFPuzzle } from "./f-puzzles.ts";
import { jigsawIn } from "./jigsaw.ts";
import { readColouredKiller } from "./killer.ts";
import { readOwnLink, refuseOwnLink } from "./own-links.ts";
import { readQuadrantGroups } from "./quadrants.ts";
import { readPacked } from "./sudokuwiki.ts";

const LINK =
  /(?:https?:\/\/|www\.|(?<![\w.-])[a-z\d-]{1,40}\.(?:com|org|app|coach)\/|\/(?:play|solve|daily)\/|\/solve\?)[^\s"'<>()[\]]+/g;
const F_PUZZLES = /(?:f-puzzles\.com\/[^?]*\?load=|[/=]fpuz(?:zles)?)([\w+/=-]{20,})/;
const SUDOKU_WIKI = /[?&]bd=([\da-z]+)/i;
const SUDOKU_EXCHANGE = /sudokuexchange\.com\/[^?]*\?(?:[^#]*&)?s=([\dA-Za-x]+)/;
const DIGITS = /(?<=[/=?#:,])[-\d._*x]{60,}(?![a-z])/i;
const QUADRANTS = /[?&]config=([\w.:]+)/;
/** A run of letters and digits this long is a puzzle in some site's own encoding, and not a short id. */
const ENCODED_PUZZLE = /[\w+=-]{60}/;

const EXCHANGE_SYMBOLS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/**
 * In Sudoku Exchange's short form, the character at position n stands for the digit n % 10 and then n / 10 empty cells.
 */
function readExchangeCode(link: Token, code: string): Parsed {
  const cells = Array.from(code, (character) => EXCHANGE_SYMBOLS.indexOf(character))
    .map((position) => String(position % 10) + "0".repeat(Math.floor(position / 10)))
    .join("");
  return cells.length === 81 ? { cells, placeOf: () => link } : wrongLength(link, cells.length);
}

function wrongLength(place: Place, count: number): PlacedFailure {
  return failAt(place, { code: "cell-count", holder: "link", count, expected: 81 });
}

/** The givens in another site's link, with any cages or regions that it spells out. */
function givensIn(link: Token): Parsed | undefined {
  const { text } = link;
  const variant = readColouredKiller(text, link) ?? jigsawIn(link);
  if (variant) return variant;
  const wikiBoard = SUDOKU_WIKI.exec(text)?.[1];
  const packed = wikiBoard && readPacked({ ...link, text: wikiBoard });
  if (packed) return packed;
  const exchangeCode = SUDOKU_EXCHANGE.exec(text)?.[1];
  if (exchangeCode && /[a-wA-Z]/.test(exchangeCode)) return readExchangeCode(link, exchangeCode);
  const quadrants = QUADRANTS.exec(text);
  if (quadrants?.[1].includes(":"))
    return readQuadrantGroups({ ...link, text: quadrants[1], index: link.index + quadrants.index });
  const digits = DIGITS.exec(text);
  if (!digits) return undefined;
  const run = { ...link, text: digits[0].replace(/^(\d{81})\.$/, "$1"), index: link.index + digits.index };
  return run.text.length === 81 ? rawGridOfRun(run) : wrongLength(run, run.text.length);
}

/** SudokuWiki, like many sites, has a page for each variant, and only the page's name says which rules apply. */
function rulesOfLink({ text }: Token): RuleId[] {
  return rulesMentionedIn(text.replace(/[\w.+=-]{60,}/g, (run) => run.replace(/[\w+]{40,}/g, "")));
}

/** What the names of SudokuWiki's pages mean. Another site may mean something else by the same word. */
const WIKI_PAGES: Partial<Record<RuleId, readonly unknown[]>> = { diagonal: BOTH_DIAGONALS, unit: windowsOf(9) };

function withRulesOfPage(givens: Parsed, link: Token): Parsed {
  const named = rulesOfLink(link);
  const isWiki = /sudokuwiki\.org\//i.test(link.text);
  const grid = withRules(givens, isWiki ? named.flatMap((name) => WIKI_PAGES[name] ?? []) : [], link);
  if (isFailure(grid)) return grid;
  const missing = notAmong(named, grid.rules);
  return missing.length > 0 ? refuseRules(link, missing, "link") : grid;
}

function puzzleIn(written: Token): Parsed | undefined {
  const text = written.text
    .replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replaceAll("&amp;", "&");
  const link = { ...written, text };
  const own = readOwnLink({ ...link, text: text.replaceAll(" ", "+") }, written.text);
  if (own) return own;
  const compressed = F_PUZZLES.exec(text.replaceAll(" ", "+"))?.[1];
  if (compressed) return readCompressedFPuzzle(compressed, link);
  const givens = givensIn(link);
  return givens && withRulesOfPage(givens, link);
}

function refuseLink(link: Token): PlacedFailure {
  const own = refuseOwnLink(link);
  if (own) return own;
  const rules = rulesOfLink(link);
  if (rules.length > 0) return refuseRules(link, rules, "link");
  return failAt(link, { code: ENCODED_PUZZLE.test(link.text) ? "link-encoded" : "link-named" });
}

/**
 * A link above or below a puzzle only says where the puzzle is from. A link among other links was meant as a puzzle.
 */
function standsAmongLinks(line: Line, cursor: Cursor): boolean {
  if (/[-\d._*x]{16}/.test(line.text.replace(LINK, "")) || /^\s*(?:#|c |\/\/|<)/.test(line.text)) return false;
  if (cursor.previousFormat && cursor.previousFormat !== "link") return false;
  for (let offset = 1; offset <= 20; offset++) {
    const below = cursor.peek(offset);
    if (!below) return true;
    if (!isEmptyLine(below) && below.text.search(LINK) < 0 && /\d.*\d|\.\./.test(below.text)) return false;
  }
  return true;
}

export function readLink(line: Line, cursor: Cursor): Match | undefined {
  const links = /\/|www/.test(line.text) ? tokensOf(line, LINK) : [];
  if (links.length === 0) return undefined;
  const found = links.flatMap((link) => puzzleIn(link) ?? []);
  if (found.length > 0) return { found, length: 1 };
  if (!standsAmongLinks(line, cursor)) return undefined;
  return { found: [refuseLink(links[0])], length: 1 };
}
