/** Parsers for the values of options. Commander turns what they throw into a usage error. */

import { InvalidArgumentError } from "commander";
import { isFailure, sentenceOf } from "../engine/failure.ts";
import { type Box, parseBox } from "../engine/shape.ts";
import { capitalised } from "../words/en/grammar.ts";
import { puzzleFaults } from "../words/en/rules.ts";

export function refuseValue(reason: string): never {
  throw new InvalidArgumentError(`${capitalised(reason)}.`);
}

export function boxUpTo(maxSide: number): (text: string) => Box {
  return (text) => {
    const box = parseBox(text, maxSide);
    return isFailure(box) ? refuseValue(sentenceOf(puzzleFaults, box)) : box;
  };
}

/** Takes `1000000`, `1_000_000`, `1,000,000` and `1e6`. */
export function wholeNumberFrom(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const digits = text.replace(/[_,](?=\d{3})/g, "");
    const number = /^\d+(?:(?:\.\d+)?e\d+)?$/i.test(digits) ? Number(digits) : Number.NaN;
    if (Number.isInteger(number) && number >= least && number <= most) return number;
    return refuseValue(`give a whole number from ${least} ${most < Number.MAX_SAFE_INTEGER ? `to ${most}` : "up"}`);
  };
}
