/** `xxxx:xxxx:x2xx:xxxx`: a 4×4 grid, box by box. */

import { shapeOf } from "../../engine/shape.ts";
import type { cellFaults } from "../../words/en/cells.ts";
import { failAt, type Match, type PlacedFailure, type RawGrid, rawGridOf } from "../reading/match.ts";
import { charactersOf, type Line, type Token, tokensOf } from "../reading/text.ts";

const GROUPS = /(?<![\w.:*-])[\w.*-]{3,5}(?: ?: ?[\w.*-]{3,5}){2,4}(?![\w:*-])/g;

function boxCells(): readonly (readonly number[])[] {
  return shapeOf({ box: [2, 2] }).units.slice(8);
}

export function readQuadrantGroups(whole: Token): RawGrid | PlacedFailure<typeof cellFaults> {
  const groups = [...whole.text.matchAll(/[^ :]+/g)].map((match) => ({
    ...whole,
    text: match[0],
    index: whole.index + match.index,
  }));
  // A full stop after the last quadrant ends a sentence, and is not an empty cell.
  const last = groups[groups.length - 1];
  if (/^[^.]{4}\.$/.test(last.text)) last.text = last.text.slice(0, 4);
  if (groups.length !== 4) return failAt(whole, { code: "quadrant-count", count: groups.length });
  const ragged = groups.findIndex(({ text }) => text.length !== 4);
  if (ragged >= 0) {
    return failAt(groups[ragged], { code: "quadrant-size", index: ragged, count: groups[ragged].text.length });
  }
  const written = charactersOf(groups);
  const order = boxCells().flat();
  return rawGridOf(order.map((_, cell) => written[order.indexOf(cell)]));
}

export function readQuadrants(line: Line): Match | undefined {
  if (!line.text.includes(":")) return undefined;
  const isMostlyCells = ({ text }: Token): boolean =>
    /[^ :]{4}/.test(text) && text.replace(/[-0-4x._*: ]/gi, "").length <= 2;
  const found = tokensOf(line, GROUPS).filter(isMostlyCells).map(readQuadrantGroups);
  return found.length > 0 ? { found, length: 1 } : undefined;
}
