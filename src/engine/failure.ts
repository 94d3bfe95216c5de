/**
 * The one way to fail inside the code. A function that can fail for a reason that a user should read returns
 * `T | Failure<…>`: a code and its values, which only the edges turn into words. Only the edges throw: a route throws a
 * `Problem`, and the library throws a RangeError. `undefined` means only that something is not there.
 */
import type { puzzleFaults } from "../words/en/rules.ts";

const FAILED: unique symbol = Symbol("failed");

interface Failed {
  /** A symbol marks a failure, so that no value read from JSON can pass for one. */
  readonly [FAILED]: true;
}

/**
 * A table in the catalogue, with a message for each code. Each is a clause with no capital letter and no full stop, so
 * that the caller can put a place in front of it.
 */
export type Messages = Readonly<Record<string, string | ((values: never) => string)>>;

/** One of a table's codes, with the values that its message takes. */
export type Coded<Table> = {
  [Code in keyof Table]: { readonly code: Code } & (Table[Code] extends (values: infer Values) => string
    ? Values
    : unknown);
}[keyof Table];

export type Failure<Table> = Failed & Coded<Table>;

/** Why a box, a puzzle, its rules or a player's progress cannot be used. */
export type PuzzleFailure = Failure<typeof puzzleFaults>;

export function fail<const Details extends { readonly code: string }>(details: Details): Failed & Details {
  return { ...details, [FAILED]: true };
}

export function isFailure(value: unknown): value is Failed {
  return typeof value === "object" && value !== null && FAILED in value;
}

export function sentenceOf<Table extends Messages>(table: Table, coded: NoInfer<Coded<Table>>): string {
  const message = table[(coded as { code: string }).code];
  return typeof message === "string" ? message : message(coded as never);
}

/** A failure that was thrown. The library puts it into words; anywhere else it is a fault of the program. */
export class FailureError extends RangeError {
  readonly failure: Failed;

  constructor(failure: Failed & { readonly code?: string }) {
    super(failure.code);
    this.failure = failure;
  }
}

export function orThrow<T>(value: T): Exclude<T, Failed> {
  if (isFailure(value)) throw new FailureError(value);
  return value as Exclude<T, Failed>;
}
