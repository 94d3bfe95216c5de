import type { Command } from "commander";
import { type Grade, grade } from "../engine/grade.ts";
import { MAX_PLAY_SIDE } from "../engine/shape.ts";
import { LEVEL_NAMES } from "../words/en/names.ts";
import { TECHNIQUE_NAMES } from "../words/en/techniques.ts";
import { raiseStatusFor } from "./exit-status.ts";
import { addGradingFlags, type GradingFlags } from "./grading-flags.ts";
import { forEachPuzzle, nameOf } from "./input.ts";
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

function describeGrade(result: Grade): string {
  const names = result.techniques.map((id) => TECHNIQUE_NAMES[id]).join(", ") || "none";
  switch (result.status) {
    case "graded":
      return `${LEVEL_NAMES[result.level]}, rating ${result.rating.toFixed(1)}, effort ${result.effort}. Techniques: ${names}.`;
    case "stuck":
      return `${LEVEL_NAMES[result.level]}, with no rating: logic runs out before the end. Techniques until then: ${names}.`;
    case "multiple":
      return "no grade, because it has more than one solution.";
    case "none":
      return "no grade, because it has no solution.";
    case "gave-up":
      return "gave up. Raise --budget to go on.";
  }
}
