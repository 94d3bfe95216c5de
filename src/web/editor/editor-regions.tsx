/** Everything on the editor's page that an action can change. */

import { html } from "hono/html";
import type { Child } from "hono/jsx";
import { findClashes } from "../../engine/clashes.ts";
import type { Shape } from "../../engine/shape.ts";
import { gapsInSymmetry } from "../../engine/symmetry.ts";
import { makeCredits } from "../../game/credits.ts";
import { capitalised } from "../../words/en/grammar.ts";
import { cellName } from "../../words/en/names.ts";
import { sketchOf, unfinishedRules } from "../drafts/draft.ts";
import { OUTCOMES } from "../drafts/editor.ts";
import type { Regions, Report } from "../http/fragment.tsx";
import { linesHtml } from "../views/board.tsx";
import { type Mark, searchedMarks, spokenAdvice, VerdictCard } from "./diagnosis-view.tsx";
import { PlayLink, SetterSwitches } from "./setter-tools.tsx";
import type { EditorView } from "./view.ts";

function marksOf({ editor, draft, diagnosis }: EditorView, sketch: Shape): Mark[][] {
  const marks = draft.givens.map((): Mark[] => []);
  const add = (cells: readonly number[], mark: Mark): void => {
    for (const cell of new Set(cells)) marks[cell].push(mark);
  };
  add(
    findClashes(sketch, draft.givens).flatMap(({ cells }) => cells),
    ["data-clash", "clash"],
  );
  add(draft.doubtful, ["data-doubtful", "doubtful", "?"]);
  for (const [cell, mark] of searchedMarks(diagnosis)) marks[cell].push(mark);
  add(gapsInSymmetry(sketch, draft.givens, editor.symmetry), ["data-gap", "symmetry needs a given"]);
  add(
    unfinishedRules(draft).flatMap(({ cells }) => cells),
    ["data-unfinished", "unfinished rule"],
  );
  return marks;
}

function cellState({ draft, symbols }: EditorView, cell: number): string {
  return draft.givens[cell] ? symbols(draft.givens[cell]) : "empty";
}

/** The same markup as a given of a game, which game-board.css draws. */
function cellHtml(view: EditorView, sketch: Shape, cell: number, marks: readonly Mark[]): string {
  const { givens, cages, regions } = view.draft;
  const digit = givens[cell];
  const cage = cages.find(({ cells }) => cells.includes(cell));
  const rules = [
    cage && `in the ${cage.sum ? `${cage.sum} ` : ""}cage at ${cellName(sketch, cage.cells[0])}`,
    regions && `region ${regions[cell] + 1}`,
  ];
  const label = [cellState(view, cell), ...marks.map(([, words]) => words), cellName(sketch, cell), ...rules];
  const badge = marks.map(([, , sign]) => sign ?? "").join("");
  const attributes = [
    digit && `class="d${digit}" data-given`,
    badge && `data-badge="${badge}"`,
    ...marks.map(([attribute]) => attribute),
  ];
  const name = escaped(label.filter(Boolean).join(", "));
  const content = digit ? `<b>${escaped(view.symbols(digit))}</b>` : "";
  return `<span id="cell-${cell}" data-value="${digit}" ${attributes.filter(Boolean).join(" ")} role="img" aria-label="${name}">${content}</span>`;
}

/** A link may choose its own symbols, so they are a visitor's text. */
function escaped(text: string): string {
  return String(html`${text}`);
}

export function regionsOf(view: EditorView): Regions {
  const { editor, draft, state, diagnosis } = view;
  const sketch = sketchOf(draft);
  const marked = searchedMarks(diagnosis).map(([cell]) => cell);
  const regions: Record<string, string> = {
    state: `<input id="state" type="hidden" name="state" value="${state}" data-game="${editor.id}" data-actions="${editor.revision}" data-cursor="${editor.cursor}" data-credits="${escaped(makeCredits(editor.credits))}">`,
    marked: `<input id="marked" type="hidden" name="marked" value="${marked.join()}">`,
    lines: linesHtml(sketch),
    "paste-notice": String(<PasteNotice {...view} />),
    "verdict-card": String(<VerdictCard {...view} />),
    switches: String(<SetterSwitches {...view} />),
    "play-link-field": String(<PlayLink {...view} />),
  };
  for (const [cell, marks] of marksOf(view, sketch).entries())
    regions[`cell-${cell}`] = cellHtml(view, sketch, cell, marks);
  return regions;
}

/** A refusal is in the status, so this adds only its link. */
function PasteNotice({ reply }: EditorView): Child {
  const text = reply?.isRefused ? undefined : reply?.text;
  return (
    <p id="paste-notice" class="notice" hidden={!text && !reply?.way}>
      {text} {reply?.way && <a href={reply.way.href}>{reply.way.text}</a>}
    </p>
  );
}

/** What a screen reader hears after an action. Only trouble is shown as well, since the board and the card show the rest. */
export function reportOf(view: EditorView): Report {
  if (view.reply?.isRefused) return { text: view.reply.text, isTrouble: true };
  const { outcome, subject } = view.editor;
  const isTrouble = outcome.startsWith("no-") || outcome === "one-cell";
  if (isTrouble) return { text: OUTCOMES[outcome], isTrouble };
  const cell = `${capitalised(cellState(view, subject))}, ${cellName(sketchOf(view.draft), subject)}.`;
  const { status, heading } = view.diagnosis;
  const sentences = [
    outcome === "cell" ? cell : OUTCOMES[outcome],
    view.reply?.text,
    `${heading}.`,
    status === "none" && spokenAdvice(view),
  ];
  return { text: sentences.filter(Boolean).join(" "), isTrouble };
}
