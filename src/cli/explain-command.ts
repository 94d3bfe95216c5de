import { type Command, Option } from "commander";
import { MAX_PLAY_SIDE } from "../engine/shape.ts";
import { drawAsciiGrid } from "../formats/writers/ascii-grid.ts";
import { explain, ORDERS } from "../library/explain.ts";
import { drawPuzzle } from "./draw-puzzle.ts";
import { raiseStatusFor } from "./exit-status.ts";
import { addGradingFlags } from "./grading-flags.ts";
import { forEachPuzzle, type Input, nameOf } from "./input.ts";
import { print, printJson } from "./output.ts";
import { cellsOption, digitsOf, endingLine, positionOf, type StepFlags, stepJson, stepLine } from "./steps.ts";

interface Flags extends StepFlags {
  readonly order: (typeof ORDERS)[number];
}

const EXAMPLES = `
Examples:
  echo xx1x:1xxx:xxx2:x4xx | pencilmark explain
  pencilmark generate --level evil --to line | pencilmark explain --order teaching`;

export function addExplainCommand(program: Command): void {
  const order = new Option("--order <order>", "take the steps that give the grade, or those that hints give");
  const command = program
    .command("explain")
    .description("solve puzzles step by step, giving the reason for each")
    .addOption(order.choices(ORDERS).default("rating"))
    .addOption(cellsOption());
  addGradingFlags(command)
    .addHelpText("after", EXAMPLES)
    .action((files: string[], flags: Flags) => {
      let count = 0;
      return forEachPuzzle(files, flags, (input) => explainOne(input, flags, count++ === 0), MAX_PLAY_SIDE);
    });
}

/** Prints the position, one numbered line a step, and the grid where the steps end. */
function explainOne(input: Input, { order, cells, budget, json }: Flags, isFirst: boolean): Promise<void> {
  const position = order === "teaching" ? positionOf(input) : input.puzzle;
  const explanation = explain(position, { order, cells, budget });
  const { status, steps } = explanation;
  raiseStatusFor(status);
  if (json) return printJson(input.puzzle, { ...explanation, steps: steps.map(stepJson) });
  const digits = digitsOf(position);
  const heading = `${isFirst ? "" : "\n"}${nameOf(input)}\n${drawPuzzle(input.puzzle, digits)}`;
  for (const [cell, digit] of steps.flatMap(({ place }) => place)) digits[cell] = digit;
  const width = String(steps.length).length;
  const lines = steps.map((step, index) => `${String(index + 1).padStart(width)}. ${stepLine(step)}`);
  const advice = status === "stuck" && order === "rating" ? "Add --order teaching to go on by case analysis.\n" : "";
  const end = steps.length ? drawAsciiGrid(input.puzzle, digits) : "";
  return print(heading + lines.join("") + endingLine(input, explanation, cells) + advice + end);
}
