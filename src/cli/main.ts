/** The `pencilmark` command. It runs when imported. */
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { addBookCommand } from "./book-command.ts";
import { addConvertCommand } from "./convert-command.ts";
import { addDedupeCommand } from "./dedupe-command.ts";
import { EXIT } from "./exit-status.ts";
import { addGenerateCommand } from "./generate-command.ts";
import { addGradeCommand } from "./grade-command.ts";
import { exitWhenOutputFails } from "./output.ts";
import { addScanCommand } from "./scan-command.ts";
import { addServeCommand } from "./serve-command.ts";
import { addSolveCommand } from "./solve-command.ts";
import { addStepCommands } from "./step-commands.ts";

const EXIT_HELP = `
Puzzles come from files or standard input, in any common format.
Exit status: 0 done, 1 a puzzle has no solution, 2 bad input or usage, 3 gave up.`;

const program = new Command("pencilmark")
  .description("Solve, grade, explain, generate and serve Sudoku puzzles.")
  .version(manifest.version)
  .addHelpText("after", EXIT_HELP)
  .showHelpAfterError("Add --help for the usage.")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.done : EXIT.badInput));

addServeCommand(program);
addSolveCommand(program);
addGradeCommand(program);
addStepCommands(program);
addGenerateCommand(program);
addBookCommand(program);
addDedupeCommand(program);
addConvertCommand(program);
addScanCommand(program);

exitWhenOutputFails();
await program.parseAsync();
