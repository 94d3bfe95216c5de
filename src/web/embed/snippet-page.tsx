/** The page that writes the line of HTML for another site, and shows what it will look like. */

import { html } from "hono/html";
import { DAILY_KINDS } from "../../calendar/daily-kinds.ts";
import { fail, isFailure } from "../../engine/failure.ts";
import type { Puzzle } from "../../engine/puzzle.ts";
import { readEach } from "../../formats/read.ts";
import { embedWords as words } from "../../words/en/embed.ts";
import { dailyName } from "../../words/en/names.ts";
import type { SiteContext } from "../host.ts";
import { playPath } from "../paths.ts";
import { CHOICES } from "../player/settings.ts";
import { Input, Select, Submit, TextArea } from "../views/fields.tsx";
import { LinkField } from "../views/link-field.tsx";
import { page } from "../views/page.tsx";
import { type EmbedFailure, parseLook, withLook } from "./look.ts";

export const EMBED = "/embed";

const WIDTH = 380;
const HEIGHT = 660;

/** A puzzle that is pasted takes the place of the daily. */
function pathFrom({ daily, puzzle = "" }: Record<string, string | undefined>): string | EmbedFailure {
  if (!puzzle.trim()) return `/daily/${DAILY_KINDS.find((kind) => kind === daily) ?? "medium"}`;
  const dated = /\/daily\/\d{4}-\d\d-\d\d\/[a-z]+/.exec(puzzle);
  if (dated) return dated[0];
  const puzzles: Puzzle[] = [];
  for (const result of readEach(puzzle)) {
    if ("fault" in result) return fail({ code: "unreadable", fault: result.fault });
    puzzles.push(result.puzzle);
  }
  return puzzles.length === 1 ? playPath(puzzles[0]) : fail({ code: "several-puzzles", count: puzzles.length });
}

export function snippetPage(c: SiteContext): Response | Promise<Response> {
  const query = c.req.query();
  const [path, look] = [pathFrom(query), parseLook(query)];
  const fault = [path, look].find((each): each is EmbedFailure => isFailure(each));
  const address = isFailure(path) || isFailure(look) ? "" : withLook(EMBED + path, look);
  const source = new URL(c.req.url).origin + address;
  const snippet = html`<iframe src="${source}" title="${words.frame}" width="${WIDTH}" height="${HEIGHT}" style="border:0;max-width:100%" loading="lazy"></iframe>`;
  return page(
    c,
    { title: words.title, script: "copy", styles: ["browse"], status: fault ? 400 : 200 },
    <div class="columns">
      <form action={EMBED}>
        <h1>{words.title}</h1>
        <p>{words.introduction}</p>
        <Select
          name="daily"
          label={words.daily}
          values={DAILY_KINDS}
          nameOf={dailyName}
          chosen={query.daily ?? "medium"}
        />
        <TextArea name="puzzle" label={words.puzzle} value={query.puzzle} rows={2} />
        <Select
          name="theme"
          label={words.theme}
          values={CHOICES.theme}
          nameOf={(theme) => words.themes[theme]}
          chosen={query.theme}
        />
        <Input name="accent" label={words.accent} value={query.accent} placeholder="0f766e" />
        <Submit label={words.update} />
        {fault ? (
          <p id="status" class="trouble" role="alert">
            {words.fault(fault)}
          </p>
        ) : (
          <LinkField id="snippet" label={words.snippet} url={String(snippet)} />
        )}
      </form>
      {address && <iframe class="preview" src={address} title={words.preview} width={WIDTH} height={HEIGHT} />}
    </div>,
  );
}
