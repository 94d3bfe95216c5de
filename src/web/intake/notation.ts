/**
 * The symbols in which /solve shows a puzzle: those that it was brought in, or else those of the visitor's settings.
 */
import { isFailure } from "../../engine/failure.ts";
import type { Box } from "../../engine/shape.ts";
import type { Symbols } from "../../engine/symbols.ts";
import { parseAlphabet } from "../../formats/reading/alphabet.ts";
import type { SiteContext } from "../host.ts";
import { withCredits } from "../paths.ts";
import { CHOICES, settingsOf, symbolsFor } from "../player/settings.ts";
import { isPlayable } from "./solve-paths.ts";

export interface Notation {
  readonly symbols: Symbols;
  /**
   * What a link needs, such as `?symbols=hex`, for the next page to use the same symbols, title and author. It is
   * empty if nothing is needed.
   */
  readonly query: string;
}

/** The visitor's setting, or numbers for a grid that has too many digits for letters. */
function preferredSymbols(c: SiteContext, box: Box): Symbols {
  return isPlayable({ box }) ? symbolsFor(settingsOf(c), box[0] * box[1]) : String;
}

/** The notation of a text that wrote its digits with these symbols. Undefined stands for a text that showed none. */
export function notationOf(c: SiteContext, box: Box, alphabet: readonly string[] | undefined): Notation {
  const preferred = preferredSymbols(c, box);
  const matches = (symbols: Symbols): boolean => alphabet?.every((each, index) => each === symbols(index + 1)) ?? true;
  if (!alphabet || matches(preferred)) return { symbols: preferred, query: "" };
  const symbols: Symbols = (digit) => alphabet[digit - 1];
  // As everywhere else on the site, the linked pages of a grid up to 9×9 use 1 to 9.
  if (alphabet.length <= 9 || !isPlayable({ box })) return { symbols, query: "" };
  const setting = CHOICES.symbols.find((name) => matches(symbolsFor({ symbols: name }, alphabet.length)));
  const spelled = alphabet.some(({ length }) => length > 1) ? `${alphabet[0]}-${alphabet.at(-1)}` : alphabet.join("");
  return { symbols, query: `?symbols=${setting ?? spelled}` };
}

/**
 * The notation that a link asks for. `symbols` is the name of a setting or an alphabet, and is ignored if it does not
 * fit.
 */
export function notationAt(c: SiteContext, box: Box, named: string = c.req.query("symbols") ?? ""): Notation {
  const side = box[0] * box[1];
  const asked = named.slice(0, 40);
  const setting = CHOICES.symbols.find((name) => name === asked);
  const alphabet = setting
    ? Array.from({ length: side }, (_, index) => symbolsFor({ symbols: setting }, side)(index + 1))
    : parseAlphabet(asked);
  const notation = notationOf(c, box, isFailure(alphabet) || alphabet.length !== side ? undefined : alphabet);
  return { ...notation, query: withCredits(notation.query, c.req.query()) };
}
