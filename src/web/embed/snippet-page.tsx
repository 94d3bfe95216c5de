/** The page that writes the line of HTML for another site, and shows what it will look like. */

import { html } from "hono/html";
import { DAILY_KINDS } from "../../calendar/daily-kinds.ts";
import { isFailure, type OldFailure, oldFail } from "../../engine/failure.ts";
import type { Puzzle } from "../../engine/puzzle.ts";
import { readEach } from "../../formats/read.ts";
import { capitalised } from "../../words/en/grammar.ts";
import { describeFault } from "../../words/en/reading.ts";
import type { SiteContext } from "../host.ts";
import { playPath } from "../paths.ts";
import { CHOICES } from "../player/settings.ts";
import { LinkField } from "../views/link-field.tsx";
import { page } from "../views/page.tsx";
import { parseLook, withLook } from "./look.ts";

export const EMBED = "/embed";

const THEME_NAMES = { auto: "As the reader’s device", light: "Light", dark: "Dark" };
const WIDTH = 380;
const HEIGHT = 660;

/** A puzzle that is pasted takes the place of the daily. */
function pathFrom({ daily, puzzle = "" }: Record<string, string | undefined>): string | OldFailure {
  if (!puzzle.trim()) return `/daily/${DAILY_KINDS.find((kind) => kind === daily) ?? "medium"}`;
  const dated = /\/daily\/\d{4}-\d\d-\d\d\/[a-z]+/.exec(puzzle);
  if (dated) return dated[0];
  const puzzles: Puzzle[] = [];
  for (const result of readEach(puzzle)) {
    if ("fault" in result) return oldFail(describeFault(result.fault).replace(/\.$/, ""));
    puzzles.push(result.puzzle);
  }
  return puzzles.length === 1
    ? playPath(puzzles[0])
    : oldFail(`that text has ${puzzles.length} puzzles, and a frame holds one`);
}

export function snippetPage(c: SiteContext): Response | Promise<Response> {
  const query = c.req.query();
  const [path, look] = [pathFrom(query), parseLook(query)];
  const fault = [path, look].find(isFailure);
  const address = isFailure(path) || isFailure(look) ? "" : withLook(EMBED + path, look);
  const source = new URL(c.req.url).origin + address;
  const snippet = html`<iframe src="${source}" title="Sudoku" width="${WIDTH}" height="${HEIGHT}" style="border:0;max-width:100%" loading="lazy"></iframe>`;
  return page(
    c,
    { title: "Embed a Sudoku", script: "copy", styles: ["browse"], status: fault ? 400 : 200 },
    <div class="columns">
      <form action={EMBED}>
        <h1>Embed a Sudoku</h1>
        <p>One line of HTML puts a puzzle in your own page, with hints. It sets no cookie, and works without script.</p>
        <div class="field">
          <label for="daily">Each day’s puzzle</label>
          <select id="daily" name="daily">
            {DAILY_KINDS.map((kind) => (
              <option value={kind} selected={kind === (query.daily ?? "medium")}>
                {capitalised(kind)}
              </option>
            ))}
          </select>
        </div>
        <div class="field">
          <label for="puzzle">Or one puzzle, as a link or in any format</label>
          <textarea id="puzzle" name="puzzle" rows={2}>
            {query.puzzle}
          </textarea>
        </div>
        <div class="field">
          <label for="theme">Theme</label>
          <select id="theme" name="theme">
            {CHOICES.theme.map((theme) => (
              <option value={theme} selected={theme === query.theme}>
                {THEME_NAMES[theme]}
              </option>
            ))}
          </select>
        </div>
        <div class="field">
          <label for="accent">Accent colour in hex, if you want your own</label>
          <input id="accent" type="text" name="accent" value={query.accent} placeholder="0f766e" />
        </div>
        <p class="actions">
          <button type="submit" class="primary">
            Update
          </button>
        </p>
        {fault ? (
          <p id="status" class="trouble" role="alert">
            {capitalised((fault as OldFailure).reason)}.
          </p>
        ) : (
          <LinkField id="snippet" label="Paste this into your page" url={String(snippet)} />
        )}
      </form>
      {address && <iframe class="preview" src={address} title="Preview" width={WIDTH} height={HEIGHT} />}
    </div>,
  );
}
