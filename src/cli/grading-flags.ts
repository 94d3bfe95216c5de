import { type Command, Option } from "commander";
import { DEFAULT_BUDGET } from "../engine/budget.ts";
import { addInputOptions, type InputOptions } from "./input.ts";
import { wholeNumberFrom } from "./options.ts";

export interface GradingFlags extends InputOptions {
  readonly budget: number;
  readonly json?: boolean;
}

/** The options that `grade` and `explain` share. */
export function addGradingFlags(command: Command): Command {
  const budget = new Option("--budget <work>", "give up on a puzzle after this much work, at about a million a second");
  return addInputOptions(
    command
      .addOption(budget.argParser(wholeNumberFrom(0)).default(DEFAULT_BUDGET))
      .option("--json", "print one JSON object a puzzle"),
  );
}
