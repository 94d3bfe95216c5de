/** A jigsaw on one line: its givens, and a label for the region of each cell, in either order. */
import { failAt, type Match, type Parsed, rawGridOfRun, single } from "../reading/match.ts";
import { type Line, piecesOf, type Token } from "../reading/text.ts";
import { isRegionMap, regionsOfLabels, withRules } from "../reading/variant-rules.ts";

const RUN = /[\w.*?-]{16,}/g;
const LONGEST_LINE = 2000;

function halvesOf(run: Token): Token[] {
  const half = run.text.length / 2;
  if (!Number.isInteger(Math.sqrt(half))) return [run];
  return [0, half].map((start) => ({ ...run, text: run.text.slice(start, start + half), index: run.index + start }));
}

/** Whether a run has lost or gained a few labels, but is still far more like regions than like givens or a solution. */
function isDamagedMap({ text }: Token, givens: Token): boolean {
  const { length } = givens.text;
  if (text.length === length || Math.abs(text.length - length) > 3 || !Number.isInteger(Math.sqrt(length)))
    return false;
  return /^[1-9a-z]+$/i.test(text) && /[.0]/.test(givens.text) && text.replace(/(.)\1+/g, "$1").length < 0.7 * length;
}

/** The jigsaw among some runs of characters, if one of them is a map of regions. */
export function jigsawIn(text: Token): Parsed | undefined {
  const written = piecesOf(text, RUN);
  const runs = written.length === 1 ? halvesOf(written[0]) : written;
  for (const map of runs) {
    const givens = runs.find((run) => run !== map && run.text.length === map.text.length);
    if (givens && isRegionMap(map.text)) return withRules(rawGridOfRun(givens), [regionsOfLabels(map.text)], map);
    const expected = !givens && runs.find((run) => isDamagedMap(map, run))?.text.length;
    if (expected) return failAt(map, { code: "label-count", count: map.text.length, expected });
  }
  return undefined;
}

/**
 * A quick test that rules out a 9×9 puzzle beside its solution. A symbol of theirs repeats the one before it only from the
 * end of a row to the start of the next, but labels do so all the time.
 */
function hasRepeats(text: string): boolean {
  const [dot, zero] = [46, 48];
  let count = 0;
  for (let at = 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === text.charCodeAt(at - 1) && code !== dot && code !== zero) count++;
  }
  return count > 8;
}

export function readJigsaw(line: Line): Match | undefined {
  const { text } = line;
  if (text.length < 32 || text.length === 81 || text.length > LONGEST_LINE) return undefined;
  if (text.length >= 162 && !hasRepeats(text)) return undefined;
  // JSON and links have readers of their own, which know what else they may state.
  const found = text.includes("{") || text.includes("://") ? undefined : jigsawIn({ text, line, index: 0 });
  return found && single(found);
}
