import { randomUUID } from "node:crypto";
import { type Command, Option } from "commander";
import { isFailure, sentenceOf } from "../engine/failure.ts";
import type { Generated } from "../engine/generate/make.ts";
import { checkOrder, type Order } from "../engine/generate/order.ts";
import { LEVELS } from "../engine/level.ts";
import { VARIANTS } from "../engine/rules/variants.ts";
import { MAX_PLAY_SIDE } from "../engine/shape.ts";
import { SYMMETRIES } from "../engine/symmetry.ts";
import { RATING_ORDER } from "../engine/techniques/table.ts";
import { checkWriter, WRITERS, type WriterId, writerOf } from "../formats/write.ts";
import { countOf, listOf } from "../words/en/grammar.ts";
import { LEVEL_NAMES, variantName } from "../words/en/names.ts";
import { orderFaults } from "../words/en/orders.ts";
import { writingFaults } from "../words/en/writing.ts";
import { drawPuzzle } from "./draw-puzzle.ts";
import { EXIT } from "./exit-status.ts";
import { differentPuzzles, MAX_JOBS } from "./generate-threads.ts";
import { boxUpTo, wholeNumberFrom } from "./options.ts";
import { print, printJson, printPuzzle, warn } from "./output.ts";
import { startProgress } from "./progress-bar.ts";

interface GenerateFlags extends Order {
  readonly count: number;
  readonly seed?: string;
  readonly jobs: number;
  readonly budget?: number;
  readonly to?: WriterId;
  readonly json?: boolean;
}

const EXAMPLES = `
Every puzzle has one solution, which logic can reach, and no two are equivalent.

Examples:
  pencilmark generate --level hard
  pencilmark generate --box 3x2 --level easy --count 30 --to line
  pencilmark generate --variant killer --level medium --to svg > killer.svg
  pencilmark generate --technique x-wing --symmetry none
  pencilmark generate --count 1000 --advanced --seed 7 --jobs 4 --json`;

export function addGenerateCommand(program: Command): void {
  const formats = WRITERS.map(({ id }) => id);
  const techniques = RATING_ORDER.map(({ id }) => id);
  program
    .command("generate")
    .description("make new puzzles, graded and free of duplicates")
    .option("--count <n>", "how many", wholeNumberFrom(1), 1)
    .addOption(
      new Option("--box <WxH>", "the width and height of a box")
        .argParser(boxUpTo(MAX_PLAY_SIDE))
        .default([3, 3], "3x3"),
    )
    .addOption(new Option("--variant <name>", "puzzles with the further rules of this variant").choices(VARIANTS))
    .addOption(new Option("--level <level>", "only this level").choices(LEVELS))
    .option("--advanced", "only puzzles that need more than pairs: an X-wing, or a rating of 3.6 or more")
    .addOption(new Option("--technique <id>", "only puzzles solved with this technique").choices(techniques))
    .addOption(new Option("--symmetry <kind>", "the pattern of the givens").choices(SYMMETRIES).default("rotational"))
    .option("--seed <text>", "make the same puzzles every time, whatever --jobs is")
    .option("--jobs <n>", "how many threads to use", wholeNumberFrom(1, MAX_JOBS), 1)
    .option(
      "--budget <work>",
      "give up on a puzzle after this much work, at about a million a second (default: 3e7, or 2e6 up to side 5)",
      wholeNumberFrom(0),
    )
    .addOption(new Option("--to <format>", "write only the puzzles, in this format").choices(formats).conflicts("json"))
    .option("--json", "print one JSON object a puzzle")
    .addHelpText("after", EXAMPLES)
    .action(generateAll);
}

async function generateAll(flags: GenerateFlags): Promise<void> {
  const checked = checkOrder(flags);
  const fault = isFailure(checked) ? sentenceOf(orderFaults, checked) : formatFault(flags);
  if (fault) return warn(`pencilmark: ${fault}`, EXIT.badInput);
  const { count, seed = randomUUID(), budget } = flags;
  const progress = startProgress(count);
  let made = 0;
  for await (const puzzle of differentPuzzles({ order: flags, seed, budget }, count, flags.jobs)) {
    if (isFailure(puzzle)) return warn(`pencilmark: made ${made} of ${count}; ${puzzle.reason}`, EXIT.gaveUp);
    await show(puzzle, flags, made === 0);
    progress.update(++made, countOf(made, "puzzle"));
  }
  progress.stop();
}

function formatFault({ to, box, count, variant }: GenerateFlags): string | undefined {
  if (!to) return undefined;
  if (variant && !writerOf(to).holdsRules) {
    const able = WRITERS.filter(({ id }) => writerOf(id).holdsRules).map(({ id }) => id);
    return `the ${to} format cannot hold the rules of a variant; ${listOf(able)} can`;
  }
  const unfit = checkWriter(to, { box });
  return count > 1 && writerOf(to).separator === undefined
    ? `the ${to} format holds one puzzle`
    : unfit && sentenceOf(writingFaults, unfit);
}

function show(puzzle: Generated, { json, to }: GenerateFlags, isFirst: boolean): Promise<void> {
  const { givens, solution, rating, level, effort, techniques } = puzzle;
  if (json) return printJson(puzzle, { rating, level, effort, techniques, solution });
  const name = `${LEVEL_NAMES[level]} ${variantName(puzzle)}`.trim();
  const title = `${name}, rating ${rating.toFixed(1)}, effort ${effort}`;
  if (to) return printPuzzle(puzzle, { format: to, title, isFirst, name: "pencilmark" });
  return print(`${isFirst ? "" : "\n"}${title}\n${drawPuzzle(puzzle, givens)}`);
}
