import { type Command, Option } from "commander";
import { addInputOptions, type InputOptions } from "./input.ts";
import { wholeNumberFrom } from "./options.ts";

export interface LogicFlags extends InputOptions {
  readonly budget: number;
  readonly json?: boolean;
}

/** About a minute. A 9×9 needs a hundredth of that at most, but a large grid beyond the techniques could take hours. */
const DEFAULT_BUDGET = 60_000_000;

/** The options that `grade` and `explain` share. */
export function addLogicOptions(command: Command): Command {
  const budget = new Option("--budget <work>", "give up on a puzzle after this much work, at about a million a second");
  return addInputOptions(
    command
      .addOption(budget.argParser(wholeNumberFrom(0)).default(DEFAULT_BUDGET))
      .option("--json", "print one JSON object a puzzle"),
  );
}
