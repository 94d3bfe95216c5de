import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { slotsAcross } from "../../engine/grid-drawing.ts";
import { shapeOf } from "../../engine/shape.ts";
import { sizeName } from "../../words/en/names.ts";
import { puzzleOf } from "../drafts/draft.ts";
import type { SiteContext } from "../host.ts";
import { Status } from "../http/fragment.tsx";
import { Scanner, ShapeChoice } from "../intake/other-ways.tsx";
import { editPath, GRID_PATH, SOLVE_PATH } from "../intake/solve-paths.ts";
import { withCredits } from "../paths.ts";
import { settingsOf } from "../player/settings.ts";
import { GameBoard } from "../views/game-board.tsx";
import { Button, DigitKeys, Tool } from "../views/keys.tsx";
import { modeOf } from "../views/mode.ts";
import { type PageOptions, page } from "../views/page.tsx";
import { regionsOf, reportOf } from "./editor-regions.tsx";
import { LONGEST_PASTE } from "./paste.ts";
import { DrawingTools, SetterTools } from "./setter-tools.tsx";
import type { EditorView } from "./view.ts";

export function namesOf({ editor, diagnosis }: EditorView): Pick<PageOptions, "title" | "news"> {
  return {
    title: editor.credits?.title ?? "Puzzle editor",
    news: diagnosis.status === "empty" ? undefined : diagnosis.heading,
  };
}

/** The form has the game's id and arrangement, so that the game's stylesheets and scripts serve it too. */
export function editorPage(c: SiteContext, view: EditorView): Response | Promise<Response> {
  const { editor, draft, symbols } = view;
  const shape = shapeOf(draft.ruleset);
  const settings = { ...settingsOf(c), entry: "cell", tools: "simple" } as const;
  const keys = { shape, settings, symbols };
  const mode = modeOf(c);
  const regions = regionsOf(view);
  const isSeveral = mode.several !== undefined;
  const isLarge = shape.side > 9;
  const isSetting = Boolean(mode.more || mode.several || editor.symmetry !== "none" || editor.showsRedundant);
  const styles = ["game", ...(isLarge ? ["large-board"] : []), "editor", "scanner"];
  c.header("X-Robots-Tag", "noindex");
  return page(
    c,
    { ...namesOf(view), styles, script: "editor", head: <meta name="robots" content="noindex, nofollow" /> },
    <>
      {c.req.query("picture") !== undefined && (
        <p id="picture-notice" class="notice">
          That file is a picture. Pictures are read on your device, which needs JavaScript.{" "}
          <span class="scripted">Choose it again below to scan it.</span>
          <noscript>Turn that on to scan it, or type the puzzle here.</noscript>
        </p>
      )}
      <form
        id="game"
        class="editor"
        method="post"
        action={GRID_PATH}
        autocomplete="off"
        data-side={shape.side}
        data-slots={slotsAcross(shape.side)}
        data-coordinates="on"
        data-longest-paste={LONGEST_PASTE}
        data-drawing={isSeveral ? "" : undefined}
      >
        {/* Enter fires a form's first button, so this one only sends what has been typed into the fields. */}
        <button class="unseen" type="submit" name="action" value="select" tabindex={-1}>
          Read the cell
        </button>
        {raw(regions.state + regions.marked)}
        {mode.several && <input type="hidden" name="several" value="on" />}
        {isLarge && <input type="checkbox" id="zoom" name="zoom" checked={mode.zoom} />}
        <div class="heading">
          <h1>
            {editor.isScanned ? "Check the scan" : "Type in a puzzle"} <small>{sizeName(shape.box)}</small>
          </h1>
          {isLarge && (
            <label class="zoom" for="zoom">
              Zoom
            </label>
          )}
        </div>
        <GameBoard view={keys} regions={{ ...regions, overlay: "" }} mode={mode} selected={editor.cursor} />
        <div class="side">
          <DigitKeys view={keys} mode={mode} />
          <DrawingTools isSeveral={isSeveral} />
          <Tools />
          <Status report={reportOf(view)} />
          {raw(regions["paste-notice"])}
          <div id="other-game" />
          <div class="findings">
            {editor.isScanned && (
              <canvas
                id="picture"
                class="scripted"
                role="img"
                aria-label="The grid in your picture, straightened"
                hidden
              />
            )}
            {raw(regions["verdict-card"])}
          </div>
          <SetterTools view={view} regions={regions} isSeveral={isSeveral} isOpen={isSetting} />
        </div>
      </form>
      <div class="columns other-ways">
        <section>
          <h2>Scan it from a picture</h2>
          <Scanner />
          <p>
            <a href={SOLVE_PATH}>Paste it as text</a>
          </p>
          <PlainFieldsLink {...view} />
        </section>
        <section>
          <h2>Start again with another shape</h2>
          <ShapeChoice />
        </section>
      </div>
    </>,
  );
}

function Tools(): Child {
  return (
    <div class="bar">
      <div class="tools">
        <Button action="clear">Clear all</Button>
        {(["undo", "redo", "erase"] as const).map((name) => (
          <Button action={name}>
            <Tool name={name} />
          </Button>
        ))}
        <Button action="place:0" look="blank">
          Blank
        </Button>
        <button id="done" type="submit" name="several" value="off">
          Done
        </button>
      </div>
    </div>
  );
}

/** Without script every key of the editor loads a page, so a keyboard is quicker in plain fields. */
function PlainFieldsLink({ editor, draft }: EditorView): Child {
  const puzzle = puzzleOf(draft);
  const query = `?${new URLSearchParams({ fields: "on", ...(editor.symbols && { symbols: editor.symbols }) })}`;
  return (
    <noscript>
      {puzzle && <a href={withCredits(editPath(puzzle, query), editor.credits)}>Type it into plain fields</a>}
    </noscript>
  );
}
