import type { Grade } from "../engine/grade.ts";
import type { Verdict } from "../engine/solve/solve.ts";
import type { Explanation } from "../library/explain.ts";

export const EXIT = { done: 0, noSolution: 1, badInput: 2, gaveUp: 3 } as const;
export type ExitStatus = (typeof EXIT)[keyof typeof EXIT];

const LEAST_SERIOUS_FIRST: readonly unknown[] = [EXIT.done, EXIT.noSolution, EXIT.gaveUp, EXIT.badInput];

/** Records the status of one puzzle. The run ends with the most serious status that was recorded. */
export function raiseStatus(status: ExitStatus): void {
  if (LEAST_SERIOUS_FIRST.indexOf(status) > LEAST_SERIOUS_FIRST.indexOf(process.exitCode)) process.exitCode = status;
}

/**
 * A puzzle with several solutions, or one that the techniques cannot finish, has still been answered, so it is no
 * failure.
 */
export function raiseStatusFor(status: (Verdict | Grade | Explanation)["status"]): void {
  if (status === "none" || status === "mistake") raiseStatus(EXIT.noSolution);
  if (status === "gave-up") raiseStatus(EXIT.gaveUp);
}
