import { type Command, Option } from "commander";
import { WRITERS, type WriterId, writePuzzle, writerOf } from "../formats/write.ts";
import { addInputOptions, forEachPuzzle, type InputOptions } from "./input.ts";
import { print, warn } from "./output.ts";
import { EXIT } from "./status.ts";

interface ConvertOptions extends InputOptions {
  readonly to: WriterId;
}

const EXAMPLES = `
Examples:
  pencilmark convert --to grid puzzles.sdm
  pencilmark convert --to svg puzzle.txt > puzzle.svg`;

export function addConvertCommand(program: Command): void {
  const formats = WRITERS.map(({ id }) => id);
  const command = program
    .command("convert")
    .description("write puzzles in another format")
    .addOption(new Option("--to <format>", "the format to write").choices(formats).default("line"))
    .addOption(new Option("--json", "the same as --to json").implies({ to: "json" }).conflicts("to"));
  addInputOptions(command).addHelpText("after", EXAMPLES).action(convert);
}

async function convert(files: string[], options: ConvertOptions): Promise<void> {
  const { separator } = writerOf(options.to);
  let isFirst = true;
  await forEachPuzzle(files, options, async ({ puzzle, title, file, line }) => {
    const isFull = !isFirst && separator === undefined;
    const written = isFull
      ? { refusal: `left out, as the ${options.to} format holds one puzzle` }
      : writePuzzle(puzzle, options.to, { title });
    if ("refusal" in written) return warn(`${file}: line ${line}: ${written.refusal}`, EXIT.badInput);
    await print(isFirst ? written.text : separator + written.text);
    isFirst = false;
  });
}
