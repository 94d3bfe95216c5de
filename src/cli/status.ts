import type { Grade } from "../engine/grade.ts";
import type { Verdict } from "../engine/solve/solve.ts";

export const EXIT = { done: 0, noSolution: 1, badInput: 2, gaveUp: 3 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

const MILDEST_FIRST: readonly unknown[] = [EXIT.done, EXIT.noSolution, EXIT.gaveUp, EXIT.badInput];

/** A run ends with the gravest status that any of its puzzles raised. */
export function raiseStatus(status: ExitStatus): void {
  if (MILDEST_FIRST.indexOf(status) > MILDEST_FIRST.indexOf(process.exitCode)) process.exitCode = status;
}

/** Several solutions, or a puzzle beyond the techniques, is an answer and no failure. */
export function raiseStatusFor(status: (Verdict | Grade)["status"]): void {
  if (status === "none") raiseStatus(EXIT.noSolution);
  if (status === "gave-up") raiseStatus(EXIT.gaveUp);
}
