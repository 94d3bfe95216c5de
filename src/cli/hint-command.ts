import type { Command } from "commander";
import { MAX_PLAY_SIDE } from "../engine/shape.ts";
import { hint } from "../library/explain.ts";
import { raiseStatusFor } from "./exit-status.ts";
import { addGradingFlags } from "./grading-flags.ts";
import { forEachPuzzle, type Input, nameOf } from "./input.ts";
import { print, printJson } from "./output.ts";
import { cellsOption, endingLine, positionOf, type StepFlags, stepJson, stepLine } from "./steps.ts";

interface Flags extends StepFlags {
  readonly all?: boolean;
}

const EXAMPLES = `
Examples:
  echo xx1x:1xxx:xxx2:x4xx | pencilmark hint
  pencilmark hint --all position.sdx`;

export function addHintCommand(program: Command): void {
  const command = program
    .command("hint")
    .description("give the next step at a position, keeping its entries and candidates")
    .option("--all", "list every step of every named technique there")
    .addOption(cellsOption());
  addGradingFlags(command)
    .addHelpText("after", EXAMPLES)
    .action((files: string[], flags: Flags) =>
      forEachPuzzle(files, flags, (input) => hintOne(input, flags), MAX_PLAY_SIDE),
    );
}

function hintOne(input: Input, { all, cells, budget, json }: Flags): Promise<void> {
  const found = hint(positionOf(input), { all, cells, budget });
  const { status, steps, mistakes } = found;
  if (status !== "step") raiseStatusFor(status);
  if (json) return printJson(input.puzzle, { ...input.progress, ...found, steps: steps.map(stepJson) });
  const ending = status === "step" ? "" : endingLine(input, { status, mistakes }, cells);
  return print(`${nameOf(input)}\n${steps.map(stepLine).join("")}${ending}`);
}
