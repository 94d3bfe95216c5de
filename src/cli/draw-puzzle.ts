/** Draws a puzzle in ASCII with its rules, which a plain grid cannot show. */

import { hasRules } from "../engine/puzzle.ts";
import type { Ruleset } from "../engine/shape.ts";
import { drawAsciiGrid } from "../formats/writers/ascii-grid.ts";
import { describeRules } from "../words/en/rule-kinds.ts";

/** Any further rules in a sentence, and then the grid. */
export function drawPuzzle(puzzle: Ruleset, digits: readonly number[]): string {
  return (hasRules(puzzle) ? `${describeRules(puzzle.rules)}\n` : "") + drawAsciiGrid(puzzle, digits);
}
