/** How the editor shows a diagnosis: marks on the board, and a card beside it. */
import type { Child } from "hono/jsx";
import { countOf } from "../../engine/english.ts";
import { SUSPECTS_NAMED } from "../solve/verdict-words.ts";
import type { Diagnosis } from "./diagnosis.ts";
import type { EditorView } from "./editor-regions.tsx";

/** A mark on a cell: its attribute, what a screen reader says for it, and any sign in its corner. */
export type Mark = readonly [attribute: string, words: string, badge?: string];

/** The marks that take a search to find. */
export function searchedMarks({
  suspects = [],
  conflict = [],
  broken = [],
  helpful = [],
  redundant = [],
}: Diagnosis): [number, Mark][] {
  const all = (cells: readonly number[], mark: Mark): [number, Mark][] => cells.map((cell) => [cell, mark]);
  return [
    ...suspects.map((cell, index): [number, Mark] => [
      cell,
      [
        `data-suspect="${index + 1}"`,
        `suspect ${index + 1} of ${suspects.length}`,
        index < SUSPECTS_NAMED ? `#${index + 1}` : undefined,
      ],
    ]),
    ...all(conflict, ['data-suspect=""', "suspect"]),
    ...all(broken, ["data-broken", "breaks its sum"]),
    ...all(helpful, ["data-helpful", "a given here would help", "+"]),
    ...all(redundant, ["data-redundant", "redundant", "−"]),
  ];
}

/** The buttons come before the text, so that they stay in place however long it is. */
export function VerdictCard({ draft, diagnosis: { status, heading, text } }: EditorView): Child {
  const isPuzzle = status !== "empty" && status !== "unfinished";
  const canPlay = isPuzzle && status !== "none" && draft.givens.includes(0);
  const go = (to: string, label: string, isOn: boolean, look?: string): Child => (
    <>
      <button type="submit" name="go" value={to} class={look} disabled={!isOn}>
        {label}
      </button>{" "}
    </>
  );
  return (
    <section id="verdict-card" class="card" aria-labelledby="verdict">
      <h2 id="verdict" data-status={status}>
        {heading}
      </h2>
      <p class="actions">
        {go("play", "Play", canPlay, status === "unique" && canPlay ? "primary" : undefined)}
        {go("hint", "Hint", canPlay && status === "unique")}
        {go("result", "Details", isPuzzle)}
      </p>
      {draft.doubtful.length > 0 && (
        <p id="doubts">
          Compare the {countOf(draft.doubtful.length, "cell")} marked ? with the picture. Typing over one clears its
          mark.
        </p>
      )}
      <p id="advice">{text}</p>
    </section>
  );
}
