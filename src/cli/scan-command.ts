import { type Command, Option } from "commander";
import { isFailure, sentenceOf } from "../engine/failure.ts";
import { withGivens } from "../engine/puzzle.ts";
import { shapeOf } from "../engine/shape.ts";
import { solve } from "../engine/solve/solve.ts";
import { WRITERS, type WriterId, writerOf } from "../formats/write.ts";
import { scan } from "../scan/scan.ts";
import { commandWords, scanWarnings } from "../words/en/command.ts";
import { inputFaults } from "../words/en/files.ts";
import { describeScanNote } from "../words/en/scanning.ts";
import { EXIT, raiseStatusFor } from "./exit-status.ts";
import { STDIN } from "./files.ts";
import { choice } from "./options.ts";
import { printJson, printPuzzle, refuse, warn } from "./output.ts";
import { readPicture } from "./picture-file.ts";

interface ScanOptions {
  readonly to?: WriterId;
  readonly json?: boolean;
}

const EXAMPLES = `
Doubtful cells are named on standard error. Compare them with the picture.
X Sudoku and Windoku are read with their rules. A killer or a jigsaw is refused.

Examples:
  pencilmark scan photo.jpg
  pencilmark scan screenshot.png | pencilmark explain
  pencilmark scan --json *.jpg`;

export function addScanCommand(program: Command): void {
  program
    .command("scan")
    .description("read 9×9 puzzles from photographs and screenshots")
    .argument("<files...>", "JPEG or PNG files, or - for standard input")
    .addOption(choice("--to <format>", "the format to write; by default grid, or json for a variant", WRITERS))
    .addOption(new Option("--json", "one object a line, with box, givens, doubtful and file").conflicts("to"))
    .addHelpText("after", EXAMPLES)
    .action(scanAll);
}

async function scanAll(files: string[], { to, json }: ScanOptions): Promise<void> {
  const holdsOne = to && writerOf(to).separator === undefined;
  if (holdsOne && files.length > 1) return refuse(commandWords.nameOneFile(to));
  let count = 0;
  for (const file of files) {
    const name = file === STDIN ? "stdin" : file;
    const picture = await readPicture(file);
    const result = isFailure(picture) ? picture : scan(picture);
    if (isFailure(result)) {
      warn(`${name}: ${sentenceOf(inputFaults, result)}`, EXIT.badInput);
      continue;
    }
    const { givens, doubtful, notes } = result;
    const puzzle = withGivens(result, givens);
    const format = to ?? (result.rules ? "json" : "grid");
    const { status } = solve(puzzle);
    raiseStatusFor(status);
    if (json) await printJson(puzzle, { doubtful, file });
    else await printPuzzle(puzzle, { format, isFirst: count++ === 0, name });
    for (const note of notes) warn(`${name}: ${describeScanNote(note)}`);
    const fault = scanWarnings[status];
    if (fault) warn(`${name}: ${fault}`);
    if (!json && doubtful.length > 0) warn(`${name}: ${commandWords.doubtful(shapeOf(puzzle), doubtful)}`);
  }
}
