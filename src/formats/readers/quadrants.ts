/** `xxxx:xxxx:x2xx:xxxx`: a 4×4 grid, box by box. */

import type { cellFaults } from "../../words/en/cells.ts";
import { failAt, type Match, type PlacedFailure, type RawGrid, rawGridOf } from "../reading/match.ts";
import { charactersOf, type Line, piecesOf, type Token, tokensOf } from "../reading/text.ts";

const GROUPS = /(?<![\w.:*-])[\w.*-]{3,5}(?: ?: ?[\w.*-]{3,5}){2,4}(?![\w:*-])/g;

/** The cells of the grid, in the order in which the format writes them. */
export const QUADRANT_ORDER = [0, 1, 4, 5, 2, 3, 6, 7, 8, 9, 12, 13, 10, 11, 14, 15];

export function readQuadrantGroups(whole: Token): RawGrid | PlacedFailure<typeof cellFaults> {
  const groups = piecesOf(whole, /[^ :]+/g);
  // A full stop after the last quadrant ends a sentence, and is not an empty cell.
  const last = groups[groups.length - 1];
  if (/^[^.]{4}\.$/.test(last.text)) groups[groups.length - 1] = { ...last, text: last.text.slice(0, 4) };
  if (groups.length !== 4) return failAt(whole, { code: "quadrant-count", count: groups.length });
  const ragged = groups.findIndex(({ text }) => text.length !== 4);
  if (ragged >= 0) {
    return failAt(groups[ragged], { code: "quadrant-size", index: ragged, count: groups[ragged].text.length });
  }
  const written = charactersOf(groups);
  // The order is its own inverse.
  return rawGridOf(QUADRANT_ORDER.map((place) => written[place]));
}

export function readQuadrants(line: Line): Match | undefined {
  if (!line.text.includes(":")) return undefined;
  const isMostlyCells = ({ text }: Token): boolean =>
    /[^ :]{4}/.test(text) && text.replace(/[-0-4x._*: ]/gi, "").length <= 2;
  const found = tokensOf(line, GROUPS).filter(isMostlyCells).map(readQuadrantGroups);
  return found.length > 0 ? { found, length: 1 } : undefined;
}
