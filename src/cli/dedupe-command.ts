import { type Command, Option } from "commander";
import { identityOf, isFirstSeen, type Seen } from "../engine/generate/duplicates.ts";
import type { Puzzle } from "../engine/puzzle.ts";
import { solve } from "../engine/solve/solve.ts";
import { checkWriter, WRITERS, type WriterId } from "../formats/write.ts";
import { commandWords } from "../words/en/command.ts";
import { addInputOptions, forEachPuzzle, type InputOptions, nameOf } from "./input.ts";
import { choice } from "./options.ts";
import { printPuzzle, warn } from "./output.ts";

interface DedupeFlags extends InputOptions {
  readonly to?: WriterId;
  readonly json?: boolean;
  readonly sameSolution?: boolean;
}

/** A puzzle that takes longer than this to solve is compared by its givens alone. */
const SOLVE_WORK = 30_000_000;

const EXAMPLES = `
Puzzles are duplicates when relabelling, transposing, or swapping rows, columns, bands or stacks makes one into the
other. Different puzzles that share a solution are all kept, unless you add --same-solution.

Examples:
  pencilmark dedupe old.sdm new.sdm > all.sdm
  pencilmark dedupe --same-solution collection.sdm`;

export function addDedupeCommand(program: Command): void {
  const formats = WRITERS.filter((writer) => "separator" in writer);
  const command = program
    .command("dedupe")
    .description("keep the first of each set of equivalent puzzles")
    .option(
      "--same-solution",
      "from side 8 up, also drop a different puzzle whose solution is a disguise of an earlier one's",
    )
    .addOption(
      choice(
        "--to <format>",
        "the format to write (default: line; dimensions above side 25; json with rules)",
        formats,
      ),
    )
    .addOption(new Option("--json", "the same as --to json").conflicts("to"));
  addInputOptions(command).addHelpText("after", EXAMPLES).action(dedupe);
}

function shortestFormatFor(puzzle: Puzzle): WriterId {
  return (["line", "dimensions"] as const).find((format) => !checkWriter(format, puzzle)) ?? "json";
}

function onlySolutionOf(puzzle: Puzzle): number[] | undefined {
  const verdict = solve(puzzle, { budget: SOLVE_WORK });
  return verdict.status === "unique" ? verdict.solution : undefined;
}

async function dedupe(files: string[], flags: DedupeFlags): Promise<void> {
  const seen: Seen = new Map();
  let kept = 0;
  let dropped = 0;
  await forEachPuzzle(files, flags, async (input) => {
    const { puzzle, title, author } = input;
    if (isFirstSeen(seen, identityOf(puzzle, flags.sameSolution ? onlySolutionOf(puzzle) : undefined))) {
      const format = (flags.json ? "json" : flags.to) ?? shortestFormatFor(puzzle);
      await printPuzzle(puzzle, { format, title, author, isFirst: kept++ === 0, name: nameOf(input) });
    } else dropped++;
  });
  if (process.stderr.isTTY) warn(commandWords.deduplicated(kept, dropped));
}
