/** How the editor shows a diagnosis: marks on the board, and a card beside it. */
import type { Child } from "hono/jsx";
import { isFailure } from "../../engine/failure.ts";
import { type Repair, repaired } from "../../engine/repairs.ts";
import type { Suspect } from "../../engine/suspects.ts";
import { countOf } from "../../words/en/grammar.ts";
import { describeRepairs, nameSuspect } from "../../words/en/suspects.ts";
import { puzzleOf } from "../drafts/draft.ts";
import { act, draftAt, replaced } from "../drafts/editor.ts";
import { makeState } from "../drafts/state.ts";
import { GRID_PATH } from "../intake/solve-paths.ts";
import { SUSPECTS_SHOWN, SuspectList } from "../intake/suspect-list.tsx";
import type { Diagnosis } from "./diagnosis.ts";
import type { EditorView } from "./view.ts";

/** A mark on a cell: its attribute, what a screen reader says for it, and any sign in its corner. */
export type Mark = readonly [attribute: string, words: string, badge?: string];

/** The marks that take a search to find. */
export function searchedMarks({
  status,
  suspects = [],
  conflict = [],
  broken = [],
  helpful = [],
  redundant = [],
}: Diagnosis): [number, Mark][] {
  const all = (cells: readonly number[], mark: Mark): [number, Mark][] => cells.map((cell) => [cell, mark]);
  // With several solutions, half of the cells can be suspects, and marks on them all would point to nothing.
  const marked = status === "multiple" ? suspects.slice(0, SUSPECTS_SHOWN) : suspects;
  return [
    ...marked.map(({ cell }, index): [number, Mark] => [
      cell,
      [
        `data-suspect="${index + 1}"`,
        `suspect ${index + 1} of ${suspects.length}`,
        index < SUSPECTS_SHOWN ? `#${index + 1}` : undefined,
      ],
    ]),
    ...all(conflict, ['data-suspect=""', "suspect"]),
    ...all(broken, ["data-broken", "breaks its sum"]),
    ...all(helpful, ["data-helpful", "a given here would help", "+"]),
    ...all(redundant, ["data-redundant", "redundant", "−"]),
  ];
}

/** The buttons come before the text, so that they stay in place however long it is. */
export function VerdictCard(view: EditorView): Child {
  const { draft, symbols } = view;
  const { status, heading, text, suspects = [] } = view.diagnosis;
  const puzzle = puzzleOf(draft);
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
      {puzzle && (
        <SuspectList
          puzzle={puzzle}
          suspects={suspects}
          symbols={symbols}
          controlsFor={(suspect) => <RepairLinks view={view} suspect={suspect} />}
        />
      )}
    </section>
  );
}

/** Each link opens the editor as it would be if the repair had been typed, so Undo takes it back. */
function RepairLinks({ view, suspect: { cell, repairs } }: { view: EditorView; suspect: Suspect }): Child {
  if (repairs.length === 0) return null;
  return (
    <span class="repairs">
      {repairs.map((repair) => (
        <>
          {" "}
          <a class="button" href={linkAfter(view, cell, repair)} rel="nofollow">
            {labelOf(view, cell, repair)}
          </a>
        </>
      ))}
    </span>
  );
}

function linkAfter({ editor, draft }: EditorView, cell: number, repair: Repair): string {
  const givens = repaired(draft.givens, cell, repair);
  let after = editor;
  for (const changed of repair.kind === "move" ? [cell, repair.to] : [cell]) {
    const next = act(after, `place:${givens[changed]}`, [changed]);
    if (isFailure(next)) throw new Error(next.reason);
    after = { ...next, cursor: changed };
  }
  // A move changes two cells, and one Undo must put both back.
  if (repair.kind === "move")
    after = {
      ...replaced({ ...after, edits: editor.edits, played: editor.played }, draftAt(after), cell),
      outcome: "cell",
    };
  return `${GRID_PATH}?s=${makeState(after)}`;
}

function labelOf({ symbols }: EditorView, cell: number, repair: Repair): string {
  switch (repair.kind) {
    case "change":
      return `Make it ${symbols(repair.digit)}`;
    case "add":
      return `Add ${symbols(repair.digit)}`;
    case "remove":
      return "Erase it";
    case "move":
      if (Math.abs(repair.to - cell) === 1) return repair.to < cell ? "Move it left" : "Move it right";
      return repair.to < cell ? "Move it up" : "Move it down";
  }
}

/** The advice with its first suspect, for a screen reader, which hears it after every action. */
export function spokenAdvice({ draft, symbols, diagnosis: { text, suspects = [] } }: EditorView): string {
  const puzzle = puzzleOf(draft);
  const [first] = suspects;
  if (!puzzle || !first) return text;
  return `${text} ${nameSuspect(puzzle, first, symbols)}${describeRepairs(puzzle, first, symbols)}`;
}
