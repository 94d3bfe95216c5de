/** Parsers for the values of options. Commander turns what they throw into a usage error. */

import { InvalidArgumentError, Option } from "commander";
import { isFailure, sentenceOf } from "../engine/failure.ts";
import { type Box, parseBox } from "../engine/shape.ts";
import { flagFaults } from "../words/en/command.ts";
import { puzzleFaults } from "../words/en/rules.ts";

export function refuseValue(reason: string): never {
  throw new InvalidArgumentError(flagFaults.because(reason));
}

export function boxUpTo(maxSide: number): (text: string) => Box {
  return (text) => {
    const box = parseBox(text, maxSide);
    return isFailure(box) ? refuseValue(sentenceOf(puzzleFaults, box)) : box;
  };
}

/** Takes `1000000`, `1_000_000`, `1,000,000` and `1e6`. */
export function wholeNumberFrom(least: number, most?: number): (text: string) => number {
  return (text) => {
    const digits = text.replace(/[_,](?=\d{3})/g, "");
    const number = /^\d+(?:(?:\.\d+)?e\d+)?$/i.test(digits) ? Number(digits) : Number.NaN;
    if (Number.isInteger(number) && number >= least && number <= (most ?? Number.MAX_SAFE_INTEGER)) return number;
    return refuseValue(flagFaults.wholeNumber(least, most));
  };
}

/** An option that takes one of some words, or the id of one of a table's rows. */
export function choice(flags: string, help: string, choices: readonly (string | { id: string })[]): Option {
  return new Option(flags, help).choices(choices.map((each) => (typeof each === "string" ? each : each.id)));
}
