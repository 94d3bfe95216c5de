import { isFailure, type OldFailure, oldFail, orThrow } from "./failure.ts";
import { checkRules } from "./rules/rules.ts";
import { type Box, checkBox, type Ruleset, shapeOf } from "./shape.ts";
import { describeValue, isList } from "./values.ts";

/** Plain data, the same in the library, in JSON and inside the engine. */
export interface Puzzle extends Ruleset {
  /** One digit a cell, row by row; 0 is empty. */
  readonly givens: readonly number[];
}

/** A digit in a cell: a placement, an elimination or a link of a chain. */
export type Candidate = readonly [cell: number, digit: number];

/** Gives back a well-formed puzzle, or the reason that it is not one. Givens that clash are well-formed. */
export function checkPuzzle(puzzle: Puzzle, maxSide: number): Puzzle | OldFailure {
  const form = "a puzzle is { box: [width, height], givens: number[] }";
  if (typeof puzzle !== "object" || puzzle === null || Array.isArray(puzzle)) {
    return oldFail(`${form}, not ${describeValue(puzzle)}`);
  }
  const { box, givens, rules } = puzzle;
  if (!Array.isArray(box)) return oldFail(`${form}, but its box is ${describeValue(box)}`);
  if (!isList(givens)) return oldFail(`${form}, but its givens are ${describeValue(givens)}`);
  const checkedBox = checkBox(box, maxSide);
  if (isFailure(checkedBox)) return checkedBox;
  const side = box[0] * box[1];
  if (givens.length !== side * side) {
    return oldFail(`a ${side}×${side} grid has ${side * side} cells, not ${givens.length}`);
  }
  for (let cell = 0; cell < givens.length; cell++) {
    const digit = givens[cell];
    if (typeof digit !== "number" || digit !== (digit | 0) || digit < 0 || digit > side) {
      const place = `row ${Math.floor(cell / side) + 1}, column ${(cell % side) + 1}`;
      return oldFail(`${place} holds ${describeValue(digit)}; digits run from 1 to ${side}`);
    }
  }
  const checkedRules = rules === undefined ? undefined : checkRules(rules, side);
  return isFailure(checkedRules) ? checkedRules : puzzle;
}

/** For the library's public functions: throws a RangeError that names what is wrong with a puzzle. */
export function assertPuzzle(puzzle: Puzzle, maxSide: number): void {
  orThrow(checkPuzzle(puzzle, maxSide));
}

/** Whether a puzzle has rules beyond rows, columns and boxes. */
export function hasRules({ rules }: Ruleset): boolean {
  return Boolean(rules?.length);
}

/** A puzzle of the same box and rules with other givens. Unlike `{ box, givens }`, this cannot drop the rules. */
export function withGivens({ box, rules }: Ruleset, givens: readonly number[]): Puzzle {
  return rules?.length ? { box, givens, rules } : { box, givens };
}

const CODE = "0123456789ABCDEFGHIJKLMNOP";

/** One character a cell, as in links and stored values: `0` empty, then `1`-`9` and `A`-`P`. */
export function makeCode(digits: ArrayLike<number>): string {
  let code = "";
  for (let cell = 0; cell < digits.length; cell++) code += CODE[digits[cell]];
  return code;
}

/** Reads what `makeCode` writes, in either case and with `.` for empty too. Gives the reason when it cannot. */
export function parseCode(box: Box, code: string): Puzzle | OldFailure {
  const { side, cellCount } = shapeOf({ box });
  const characters = [...code];
  const givens = characters.map((character) => (character === "." ? 0 : CODE.indexOf(character.toUpperCase())));
  const bad = givens.findIndex((digit) => digit < 0 || digit > side);
  if (bad >= 0) {
    return oldFail(
      `character ${bad + 1} is "${characters[bad]}", but a ${side}×${side} grid uses 0 for empty and 1 to ${CODE[side]}`,
    );
  }
  if (givens.length !== cellCount)
    return oldFail(`a ${side}×${side} grid has ${cellCount} cells, not ${givens.length}`);
  return { box, givens };
}
