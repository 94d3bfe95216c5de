import { raw } from "hono/html";
import { slotsAcross } from "../../engine/grid-drawing.ts";
import { emptyCount } from "../../game/board.ts";
import { LONGEST_THINK } from "../../game/clock.ts";
import { type Game, isWon } from "../../game/game.ts";
import { countOf } from "../../words/en/grammar.ts";
import type { SiteContext } from "../host.ts";
import { fragment, type Regions, Status } from "../http/fragment.tsx";
import { pathOf } from "../paths.ts";
import { isBorrowed } from "../player/collection.ts";
import type { Resumed } from "../player/saves.ts";
import { makeSettings } from "../player/settings.ts";
import type { Save } from "../saved-game/token.ts";
import { GameBoard } from "../views/game-board.tsx";
import { headingOf } from "../views/heading.ts";
import { KeyList } from "../views/key-list.tsx";
import { modeOf } from "../views/mode.ts";
import { OtherGame } from "../views/other-game.tsx";
import { type PageOptions, page, titleOf } from "../views/page.tsx";
import { Keypad, Toolbar } from "./controls.tsx";
import { regionsOf } from "./regions.tsx";
import { reportOf } from "./report.ts";
import { RuleNotes } from "./rule-words.tsx";
import type { View } from "./view.ts";

/** Long explanations stay out of the title. */
const LONGEST_NEWS = 120;

function namesOf({ game }: View, status: string): Pick<PageOptions, "title" | "news" | "description"> {
  const { title, description } = headingOf(game);
  if (game.screen.outcome.kind === "none") return { title, description };
  return { title, description, news: status.length > LONGEST_NEWS ? `${status.slice(0, LONGEST_NEWS)}…` : status };
}

export function gamePage(c: SiteContext, view: View, resumed: Resumed<Game>): Response | Promise<Response> {
  const { game, settings, shape } = view;
  const heading = headingOf(game);
  const regions = regionsOf(view, new URL(c.req.url).origin);
  const mode = modeOf(c);
  const report = reportOf(view);
  const styles = [
    "game",
    ...(settings.highlight === "on" ? [shape.side > 9 ? "large-highlight" : "highlight"] : []),
    ...(shape.side > 9 ? ["large-board"] : []),
    ...(shape.isOrdinary ? [] : ["variants"]),
    ...(settings.tools === "full" ? ["full-tools"] : []),
  ];
  return page(
    c,
    { ...namesOf(view, report.text), styles, script: "game", holdsGame: true },
    <form
      id="game"
      method="post"
      action={pathOf(game)}
      autocomplete="off"
      data-side={shape.side}
      data-slots={slotsAcross(shape.side)}
      data-figures={view.symbols(shape.side).length}
      data-cages={shape.cages.length ? "" : undefined}
      data-extras={settings.highlight === "on" && shape.extraUnits.length ? "lit" : undefined}
      data-marks={settings.marks}
      data-coordinates={settings.coordinates}
      data-longest-think={LONGEST_THINK}
    >
      {/* Enter fires a form's first button, so this one does nothing but say what the cell holds. */}
      <button class="unseen" type="submit" name="action" value="select" tabindex={-1}>
        Read the cell
      </button>
      {raw(regions.state)}
      <input type="hidden" name="settings" value={makeSettings(settings)} />
      {mode.several && <input type="hidden" name="several" value="on" />}
      {shape.side > 9 && <input type="checkbox" id="zoom" name="zoom" checked={mode.zoom} />}
      <div class="heading">
        <div class={game.credits ? "name credited" : "name"}>
          <h1>
            {heading.name} <small>{heading.detail}</small>
          </h1>{" "}
          {game.rating && <small id="rating">rated {game.rating.toFixed(1)}</small>}
        </div>
        {shape.side > 9 && (
          <label class="zoom" for="zoom">
            Zoom
          </label>
        )}
        {raw(regions.clock)}
      </div>
      <GameBoard view={view} regions={regions} mode={mode} selected={game.screen.cell} />
      <div class="side">
        {/* The card and the tools come first for the Tab key. The stylesheet draws them below the digits. */}
        {raw(regions.panel)}
        <noscript>
          <a class="skip" href="#digits">
            Skip to the digits
          </a>
        </noscript>
        <Toolbar view={view} regions={regions} mode={mode} />
        {raw(regions["hint-cost"])}
        <Keypad view={view} regions={regions} mode={mode} />
        {raw(regions.filters ?? "")}
        <Status report={report} />
        <RuleNotes view={view} regions={regions} />
        {isBorrowed(c.env.player.collection(), game) && !view.won && (
          <p class="notice" id="borrowed">
            This game came by a link with moves in it, so it sets no best time.{" "}
            <button type="submit" formaction={`${pathOf(game)}/mine`}>
              It is mine, from my other device
            </button>
          </p>
        )}
        <OtherGame resumed={resumed} path={pathOf(game)} progressOf={progressOf} />
      </div>
      <section id="keys" class="card" popover="auto" aria-label="Keys">
        <h2>Keys</h2>
        <KeyList tools={settings.tools} />
      </section>
    </form>,
  );
}

/** `other` is a saved game that the page does not know of yet. */
export function gameFragment(c: SiteContext, before: Regions, view: View, other?: Save): Response | Promise<Response> {
  const own = reportOf(view);
  // The notice is outside the live region, so the status tells a screen reader of it.
  const report = other ? { ...own, text: `${own.text} This puzzle now has two saved games.` } : own;
  const notice = other && <OtherGame resumed={{ other }} path={pathOf(view.game)} progressOf={progressOf} />;
  const after = { ...regionsOf(view, new URL(c.req.url).origin), ...(notice && { "other-game": String(notice) }) };
  return fragment(c, { before, after, report, title: titleOf(namesOf(view, report.text)) });
}

function progressOf(game: Game): string {
  return isWon(game) ? "solved" : `with ${countOf(emptyCount(game.board), "cell")} to go`;
}
