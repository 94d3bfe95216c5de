import type { Command } from "commander";
import { grade } from "../engine/grade.ts";
import { MAX_PLAY_SIDE } from "../engine/shape.ts";
import { describeGrade } from "../words/en/command.ts";
import { raiseStatusFor } from "./exit-status.ts";
import { addGradingFlags, forEachPuzzle, type GradingFlags, nameOf } from "./input.ts";
import { print, printJson } from "./output.ts";

const EXAMPLES = `
The rating is the hardest step needed, on the Sudoku Explainer scale. Effort is about how many seconds a person takes.

Examples:
  pencilmark grade puzzles.sdm
  pencilmark generate --count 100 --to line | pencilmark grade --json`;

export function addGradeCommand(program: Command): void {
  const command = program.command("grade").description("rate puzzles by the techniques that a person would need");
  addGradingFlags(command).addHelpText("after", EXAMPLES).action(gradeAll);
}

function gradeAll(files: string[], flags: GradingFlags): Promise<void> {
  return forEachPuzzle(
    files,
    flags,
    (input) => {
      const result = grade(input.puzzle, { budget: flags.budget });
      raiseStatusFor(result.status);
      return flags.json ? printJson(input.puzzle, result) : print(`${nameOf(input)}: ${describeGrade(result)}\n`);
    },
    MAX_PLAY_SIDE,
  );
}
