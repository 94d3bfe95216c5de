import type { Child } from "hono/jsx";
import { findCandidates } from "../../engine/candidates.ts";
import { type Clash, findClashes } from "../../engine/clashes.ts";
import { isFailure } from "../../engine/failure.ts";
import { solve } from "../../engine/solve/solve.ts";
import { makeQuadrants } from "../../formats/writers/plain-text.ts";
import { emptyCount } from "../../game/board.ts";
import { attemptOf, type Game, isWon } from "../../game/game.ts";
import { isRefusal } from "../../game/outcome.ts";
import { capitalised, countOf, listOf } from "../../words/en/grammar.ts";
import { cellName, describeClash } from "../../words/en/names.ts";
import type { SiteContext } from "../host.ts";
import { Status } from "../http/fragment.tsx";
import { CLASSIC_PATH } from "../paths.ts";
import type { Save } from "../saved-game/token.ts";
import { OtherGame } from "../views/other-game.tsx";
import { page } from "../views/page.tsx";
import { ClassicBoard, type Shown } from "./classic-board.tsx";
import { CLASSIC_SHAPE, EMPTY_CONFIGURATION, parseConfiguration } from "./configuration.ts";

export interface Typed {
  /** The text to put back in the configuration field, if any. */
  readonly text?: string;
  /** Whether that text has just been refused. After Back it is still shown, but without the error. */
  readonly isRejected: boolean;
}

function shownOf(game: Game, { text = "", isRejected }: Typed): Shown {
  const tried = isRejected ? parseConfiguration(text) : undefined;
  if (tried && !isFailure(tried)) {
    const clashes = findClashes(CLASSIC_SHAPE, tried.givens);
    const fault = `That configuration ${broken(clashes)}`;
    if (clashes.length) return { givens: tried.givens, digits: tried.givens, clashes, fault };
  }
  const attempt = { givens: game.puzzle.givens, ...attemptOf(game) };
  if (isFailure(tried)) return { ...attempt, fault: `That is not a configuration. ${capitalised(tried.reason)}.` };
  return { ...attempt, fault: attempt.clashes.length ? `That move ${broken(attempt.clashes)}` : undefined };
}

/** More clashes than this are counted rather than described, since the board marks every one of them. */
const MOST_DESCRIBED = 2;

function broken(clashes: readonly Clash[]): string {
  const units = [...new Set(clashes.map(({ unit }) => unit))];
  const breaks = `breaks ${countOf(units.length, "rule")}`;
  if (clashes.length <= MOST_DESCRIBED) {
    return `${breaks}: ${clashes.map((clash) => describeClash(CLASSIC_SHAPE, clash)).join("; ")}.`;
  }
  const counts = [["row"], ["column"], ["box", "boxes"]].flatMap(([one, many], kind) => {
    const count = units.filter((unit) => Math.floor(unit / CLASSIC_SHAPE.side) === kind).length;
    return count ? countOf(count, one, many) : [];
  });
  return `${breaks}: numbers repeat in ${listOf(counts)}. The repeated numbers are ringed.`;
}

function progressOf(game: Game): string {
  return `${countOf(emptyCount(game.board), "cell")} to go`;
}

function newsOf(game: Game): { text: string; isTrouble?: boolean } {
  const { outcome } = game.screen;
  if (isWon(game)) return { text: "Congratulations! Every row, column and box has 1, 2, 3 and 4." };
  if (isRefusal(outcome)) {
    const text =
      outcome.kind === "no-cell" ? "Choose a small number first, then Submit move." : "A given cannot be changed.";
    return { text, isTrouble: true };
  }
  const candidates = findCandidates(CLASSIC_SHAPE, game.board.digits);
  const stuck = candidates.findIndex((mask, cell) => !mask && !game.board.digits[cell]);
  const deadEnd = stuck < 0 ? "" : `A dead end: no number fits ${cellName(CLASSIC_SHAPE, stuck)}. `;
  if (solve(game.puzzle).status === "none") {
    const cause = game.played
      ? "Undo move will not help, because this configuration has no solution."
      : "This configuration breaks no rule yet, but it has no solution.";
    return { text: `${deadEnd}${cause} Change it, or press Give me a puzzle.`, isTrouble: true };
  }
  if (deadEnd) return { text: `${deadEnd}Press Undo move and try another number.`, isTrouble: true };
  const toGo = `${progressOf(game)}.`;
  switch (outcome.kind) {
    case "placed":
      return { text: `Placed ${outcome.digit} in ${cellName(CLASSIC_SHAPE, outcome.cell)}. ${toGo}` };
    case "undone":
      return { text: `Took back the last move. ${toGo}` };
    case "nothing-to-undo":
      return { text: "There is no move to undo." };
    default:
      return { text: "Choose one small number, then Submit move." };
  }
}

/** `other` is a second saved game, such as the one that a new board replaced. The page links to it. */
export function classicPage(
  c: SiteContext,
  { game, token }: Save,
  typed: Typed,
  other?: Save,
): Response | Promise<Response> {
  const shown = shownOf(game, typed);
  const news = shown.fault ? { text: shown.fault, isTrouble: true } : newsOf(game);
  const isNews = news.isTrouble || game.screen.outcome.kind !== "none";
  const text = typed.text ?? (game.puzzle.givens.some(Boolean) ? makeQuadrants(game.puzzle).trim() : "");
  const state = <input type="hidden" name="state" value={token} />;
  return page(
    c,
    { title: "Classic 4×4", news: isNews ? news.text : undefined, styles: ["classic"], holdsGame: true },
    <div class="classic">
      <form class="heading" method="post" action={CLASSIC_PATH}>
        {state}
        <h1>Classic 4×4</h1>
        <Button action="puzzle" label="Give me a puzzle" />
        <p class="soft">Put 1, 2, 3 and 4 once in every row, column and box.</p>
      </form>
      {/* The forms are separate because Enter presses a form's first button, and must never initialize by accident. */}
      <form id="moves" method="post" action={CLASSIC_PATH} autocomplete="off">
        {state}
        <ClassicBoard shown={shown} />
        <div id={isWon(game) && !shown.fault ? "won" : undefined} tabindex={-1} autofocus={isNews}>
          <Status report={{ isTrouble: false, ...news }} />
        </div>
        {typed.isRejected && <input type="hidden" name="config" value={text} />}
        <p class="actions">
          {shown.fault && <Button action="back" isPrimary label="Back" />}
          {!shown.fault && !isWon(game) && <Button action="move" isPrimary label="Submit move" />}
          {!shown.fault && <Button action="undo" label="Undo move" />}
        </p>
        <OtherGame resumed={{ other }} path={CLASSIC_PATH} progressOf={progressOf} />
      </form>
      <form class="card" method="post" action={CLASSIC_PATH} autocomplete="off">
        {state}
        <h2>Set up a board</h2>
        <div class="field">
          <label for="config">Configuration</label>
          <input
            id="config"
            type="text"
            name="config"
            value={text}
            placeholder={EMPTY_CONFIGURATION}
            autocapitalize="off"
            spellcheck={false}
            aria-describedby="config-help"
            aria-invalid={typed.isRejected && shown.fault ? "true" : undefined}
          />
        </div>
        <p class="actions">
          <Button action="initialize" label="Initialize board" />
          <Button action="clear" label="Clear board" />
        </p>
        <p id="config-help" class="soft">
          One group for each box: top left, top right, bottom left, bottom right. Write x for an empty cell, as in{" "}
          <code>xxxx:xxxx:x2xx:xxxx</code>.
        </p>
      </form>
    </div>,
  );
}

function Button({ action, label, isPrimary }: { action: string; label: string; isPrimary?: boolean }): Child {
  return (
    <button class={isPrimary ? "primary" : undefined} type="submit" name="action" value={action}>
      {label}
    </button>
  );
}
