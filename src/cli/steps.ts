/** What `explain` and `hint` share: how they read a position and print its steps. */
import { Option } from "commander";
import type { PuzzleInProgress } from "../engine/progress.ts";
import { shapeOf } from "../engine/shape.ts";
import type { ExplainedStep, Explanation } from "../library/explain.ts";
import { CELL_STYLES, type CellStyle, wordsOf } from "../words/en/hints/words.ts";
import type { GradingFlags } from "./grading-flags.ts";
import type { Input } from "./input.ts";

export interface StepFlags extends GradingFlags {
  readonly cells: CellStyle;
}

export function cellsOption(): Option {
  return new Option("--cells <style>", 'name cells as "r7c3", or as "row 7, column 3"')
    .choices(CELL_STYLES)
    .default("short");
}

export function positionOf({ puzzle, progress }: Input): PuzzleInProgress {
  return { ...puzzle, ...progress };
}

/** The givens and the entries. */
export function digitsOf({ givens, entries }: PuzzleInProgress): number[] {
  return givens.map((given, cell) => given || (entries?.[cell] ?? 0));
}

/** The fields of a step that `--json` prints. */
export function stepJson({ technique, name, rating, text, place, eliminate }: ExplainedStep): object {
  return { technique, name, rating, text, place, eliminate };
}

export function stepLine({ name, rating, text }: ExplainedStep): string {
  return `${name} (${rating.toFixed(1)}). ${text}\n`;
}

const ENDINGS: Record<Explanation["status"], string> = {
  solved: "Solved.",
  stuck: "Logic runs out here: no technique applies. The puzzle has one solution, which `pencilmark solve` finds.",
  multiple: "Logic stops here: the puzzle has more than one solution. Every step above holds in all of them.",
  none: "There is nothing to explain: the puzzle has no solution.",
  "gave-up": "Gave up here. Raise --budget to go on.",
  mistake: "A mistake comes first. An entry is wrong, or the true digit has been ruled out, in",
};

/** The line that says why there are no more steps. */
export function endingLine(
  input: Input,
  { status, mistakes }: Pick<Explanation, "status" | "mistakes">,
  style: CellStyle,
): string {
  const cells = mistakes ? ` ${wordsOf(shapeOf(input.puzzle), String, style).cells(mistakes)}.` : "";
  return `${ENDINGS[status]}${cells}\n`;
}
