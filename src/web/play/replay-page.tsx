import { woundTo } from "../../game/game.ts";
import { quoted } from "../../words/en/grammar.ts";
import type { SiteContext } from "../host.ts";
import { Problem } from "../http/problem.ts";
import { pathOf } from "../paths.ts";
import { backTo, linkTo } from "../saved-game/token.ts";
import { BoardDiagram } from "../views/diagram.tsx";
import { headingOf } from "../views/heading.ts";
import { page } from "../views/page.tsx";
import { targetMark } from "../views/step-marks.ts";
import { moveName } from "./report.ts";
import type { View } from "./view.ts";

/** The board after a given number of moves. The page never posts, so it cannot change the game. */
export function replayPage(c: SiteContext, view: View, asked: string): Response | Promise<Response> {
  const { game, shape, symbols } = view;
  const last = game.played;
  const at = /^\d{1,5}$/.test(asked) ? Number(asked) : Number.NaN;
  if (!(at <= last)) {
    const message = `The move is ${quoted(asked)}, but this game’s moves run from 0 to ${last}.`;
    throw new Problem(400, "There is no such move", message, backTo(view));
  }
  const { board } = woundTo(game, at);
  const start = game.folded ? "The replay starts here: older moves are no longer kept." : "The start.";
  const caption = at ? `Move ${at} of ${last}: ${moveName(view, game.moves[at - 1])}.` : start;
  const to = (move: number): string => `${linkTo(view)}&move=${move}`;
  const title = `Replay of ${headingOf(game).title}`;
  return page(
    c,
    { title, news: caption, styles: ["colours"], holdsGame: true },
    <article class="prose">
      <h1>
        Replay <small>{headingOf(game).name}</small>
      </h1>
      <BoardDiagram
        puzzle={game.puzzle}
        label={caption}
        symbols={symbols}
        board={board}
        isCompact={view.settings.marks === "compact"}
        marks={game.moves[at - 1]?.flatMap((edit) => ("cell" in edit ? targetMark(shape, edit.cell) : []))}
      />
      <p id="status">{caption}</p>
      <form class="actions" action={pathOf(game)}>
        <a class="button" href={to(Math.max(0, at - 1))}>
          Previous
        </a>{" "}
        <a class="button primary" href={to(at < last ? at + 1 : 0)} autofocus>
          {at < last ? "Next" : "From the start"}
        </a>{" "}
        <input type="hidden" name="s" value={view.token} />
        <label>
          Move <input type="number" name="move" min={0} max={last} value={at} required />
        </label>{" "}
        <button type="submit">Go</button> <a href={linkTo(view)}>Back to your game</a>
      </form>
    </article>,
  );
}
