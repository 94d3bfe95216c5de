import type { Child } from "hono/jsx";
import type { Step } from "../../engine/techniques/step.ts";

/** A step, and the digits of the board that it is drawn on. */
export interface Drawn {
  readonly step: Step;
  readonly digits: ArrayLike<number>;
}

interface Mark {
  readonly meaning: string;
  readonly isIn: (drawn: Drawn) => boolean;
  /** Draws the mark as StepMarks does, in a square 40 units across. */
  readonly sample: () => Child;
}

const square = (kind: string, corner = 0): Child => (
  <rect class={kind} x="3" y="3" width="34" height="34" rx={corner} />
);

const candidate = (kind: "kept" | "struck"): Child => (
  <g class={kind} transform="translate(20 20)">
    <circle r="15" />
    <text font-size="22">5</text>
    {kind === "struck" && <path d="M-15 15L15-15" />}
  </g>
);

const MARKS: readonly Mark[] = [
  { meaning: "Where to look", isIn: () => true, sample: () => square("area") },
  {
    meaning: "A digit that blocks",
    isIn: ({ step, digits }) => step.evidence.cells.some((cell) => digits[cell]),
    sample: () => <circle class="ring" cx="20" cy="20" r="16" />,
  },
  {
    meaning: "A cell of the pattern",
    isIn: ({ step, digits }) => step.evidence.cells.some((cell) => !digits[cell]),
    sample: () => square("ring", 5),
  },
  {
    meaning: "A candidate of the pattern",
    isIn: ({ step }) => step.evidence.candidates.length > 0,
    sample: () => candidate("kept"),
  },
  {
    meaning: "A fin, or a candidate of the other colour or set",
    isIn: ({ step }) => step.evidence.contrast !== undefined,
    sample: () => (
      <g class="kept" transform="translate(20 20)">
        <rect x="-15" y="-15" width="30" height="30" />
        <text font-size="22">5</text>
      </g>
    ),
  },
  {
    meaning: "If one end is false, the other is true",
    isIn: ({ step }) => step.evidence.links.some(({ strong }) => strong),
    sample: () => <path class="link" d="M2 20h36" />,
  },
  {
    meaning: "If one end is true, the other is false",
    isIn: ({ step }) => step.evidence.links.some(({ strong }) => !strong),
    sample: () => <path class="link weak" d="M2 20h36" />,
  },
  {
    meaning: "A candidate that is ruled out",
    isIn: ({ step }) => step.eliminate.length > 0,
    sample: () => candidate("struck"),
  },
  { meaning: "The cell that is solved", isIn: ({ step }) => step.place.length > 0, sample: () => square("target") },
];

/** A legend for step drawings, which lists only the marks that the given drawings use. */
export function MarksKey({ drawings }: { drawings: readonly Drawn[] }): Child {
  return (
    <ul class="marks-key" aria-label="Key to the marks">
      {MARKS.filter(({ isIn }) => drawings.some(isIn)).map(({ meaning, sample }) => (
        <li>
          <svg class="marks" viewBox="0 0 40 40" aria-hidden="true">
            {sample()}
          </svg>{" "}
          {meaning}
        </li>
      ))}
    </ul>
  );
}
