/** Tokens store an outcome as its place in this list, so the list only ever grows at its end. */
export const OUTCOME_KINDS = [
  "none",
  "clash",
  "given",
  "occupied",
  "not-candidate",
  "no-cell",
  "dismissed",
  "unchanged",
  "placed",
  "noted",
  "unnoted",
  "erased",
  "coloured",
  "filled",
  "cleared",
  "switched",
  "restarted",
  "undone",
  "redone",
  "nothing-to-undo",
  "nothing-to-redo",
  "selected",
  "read",
  "paused",
  "resumed",
  "checked",
  "checked-cell",
  "rewound",
  "erased-wrong",
  "revealed",
  "not-revealed",
  "hinted",
  "hint-closed",
  "ruled-out",
  "ruled-out-switched",
  "restored",
  "chosen",
] as const;

export type OutcomeKind = (typeof OUTCOME_KINDS)[number];

/** What the last action came to. Views put it into words; it is kept as numbers so that the words can change. */
export interface Outcome {
  readonly kind: OutcomeKind;
  readonly cell: number;
  /**
   * The digit concerned. For "coloured" it is the colour, for "read" the index of the kind of unit, and for "cleared"
   * 1 if automatic candidates were on.
   */
  readonly digit: number;
  /** How many cells, candidates or moves were concerned. */
  readonly count: number;
}

export function outcomeOf(kind: OutcomeKind, cell: number = 0, digit: number = 0, count: number = 1): Outcome {
  return { kind, cell, digit, count };
}

/** The reasons for refusing an action. A refusal never enters the history. */
const REFUSALS: readonly OutcomeKind[] = ["clash", "given", "occupied", "not-candidate", "no-cell"];

export function isRefusal({ kind }: Outcome): boolean {
  return REFUSALS.includes(kind);
}
