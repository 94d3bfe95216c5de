/** Objects with `box` and `givens`, as `--json` and the API write them. Bare JSON lists are read by `list.ts`. */
import type { Puzzle } from "../engine/puzzle.ts";

export function makeJson({ box, givens }: Puzzle): string {
  return `${JSON.stringify({ box, givens: Array.from(givens) })}\n`;
}
