import { type Command, Option } from "commander";
import { WRITERS, type WriterId, writerOf } from "../formats/write.ts";
import { commandWords } from "../words/en/command.ts";
import { EXIT } from "./exit-status.ts";
import { addInputOptions, forEachPuzzle, type InputOptions, nameOf } from "./input.ts";
import { choice } from "./options.ts";
import { printPuzzle, warn } from "./output.ts";

interface ConvertOptions extends InputOptions {
  readonly to: WriterId;
  readonly json?: boolean;
}

const EXAMPLES = `
Examples:
  pencilmark convert --to grid puzzles.sdm
  pencilmark convert --to fpuzzles killer.json
  pencilmark convert --to svg puzzle.txt > puzzle.svg`;

export function addConvertCommand(program: Command): void {
  const command = program
    .command("convert")
    .description("write puzzles in another format")
    .addOption(choice("--to <format>", "the format to write", WRITERS).default("line"))
    .addOption(new Option("--json", "the same as --to json").conflicts("to"));
  addInputOptions(command).addHelpText("after", EXAMPLES).action(convert);
}

function convert(files: string[], options: ConvertOptions): Promise<void> {
  const format = options.json ? "json" : options.to;
  const holdsOne = writerOf(format).separator === undefined;
  let count = 0;
  return forEachPuzzle(files, options, (input) => {
    const name = nameOf(input);
    const isFirst = count++ === 0;
    if (holdsOne && !isFirst) return warn(`${name}: ${commandWords.leftOut(format)}`, EXIT.badInput);
    return printPuzzle(input.puzzle, { format, title: input.title, author: input.author, isFirst, name });
  });
}
