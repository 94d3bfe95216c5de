/** Bringing in a record from another device. Nothing changes until the player has seen what it holds and agreed. */
import { Hono } from "hono";
import type { Child } from "hono/jsx";
import { countOf } from "../../engine/english.ts";
import { isFailure } from "../../engine/failure.ts";
import { mergeRecords, type PlayerRecord } from "../../game/record.ts";
import { longestStreak, totalGames } from "../../game/record-figures.ts";
import type { Site, SiteContext } from "../host.ts";
import { readForm, textOf } from "../http/form.ts";
import { MAX_FORM_BYTES } from "../http/limits.ts";
import { Problem } from "../http/problem.ts";
import { keepRecord, recordOf } from "../player/record.ts";
import { Figures } from "../views/figures.tsx";
import { page } from "../views/page.tsx";
import { MERGE_PATH, makeTransferCode, parseTransfer, STATS_PATH, transferPath } from "./transfer.ts";

const UNCHANGED = "Your record on this device is unchanged.";

export const mergeRoutes = new Hono<Site>()
  .get(MERGE_PATH, (c) => {
    const code = c.req.query("record");
    if (code === undefined) return formPage(c, "");
    const record = parseTransfer(code, Date.now());
    return isFailure(record) ? formPage(c, "", `That link could not be read. ${record.reason}.`) : askPage(c, record);
  })
  .post(MERGE_PATH, async (c) => {
    const form = await readForm(c).catch((error: unknown) => {
      if (!(error instanceof Problem) || error.status !== 413) throw error;
      const message = `It is over ${MAX_FORM_BYTES / 1024} KB, and a record is at most 5 KB. ${UNCHANGED}`;
      throw new Problem(413, "That is not a record", message, [{ href: MERGE_PATH, text: "Choose another file" }]);
    });
    const file = form.get("file");
    const hasFile = file instanceof File && file.name !== "";
    const typed = textOf(form, "record") ?? "";
    if (!hasFile && !typed.trim()) return formPage(c, "", "Choose a file or paste a link.");
    const record = parseTransfer(hasFile ? await file.text() : typed, Date.now());
    if (isFailure(record)) {
      return formPage(c, typed, `That ${hasFile ? "file" : "link"} could not be read. ${record.reason}.`);
    }
    if (textOf(form, "action") === "merge" && keepRecord(c, record)) return c.redirect(`${STATS_PATH}?merged`, 303);
    return c.redirect(transferPath(record), 303);
  });

/** `typed` is the text that the player entered, which is shown again after an error. */
export function BringForm({ typed = "" }: { typed?: string }): Child {
  return (
    <form method="post" action={MERGE_PATH} enctype="multipart/form-data">
      <div class="field">
        <label for="file">A record file</label>
        <input id="file" type="file" name="file" accept=".txt,text/plain" />
      </div>
      <div class="field">
        <label for="record">Or its link</label>
        <input id="record" type="text" name="record" value={typed} autocomplete="off" spellcheck={false} />
      </div>
      <button type="submit">See what it holds</button>
    </form>
  );
}

function formPage(c: SiteContext, typed: string, fault?: string): Response | Promise<Response> {
  return page(
    c,
    { title: "Bring a record here", news: fault, status: fault ? 400 : 200 },
    <article class="prose">
      <h1>Bring a record here</h1>
      {fault && (
        <p class="notice" role="alert">
          <span class="trouble">{fault}</span> {UNCHANGED}
        </p>
      )}
      <BringForm typed={typed} />
    </article>,
  );
}

function askPage(c: SiteContext, incoming: PlayerRecord): Response | Promise<Response> {
  const own = recordOf(c);
  const columns = [
    ["On this device", own],
    ["Arriving", incoming],
    ["Together", mergeRecords(own, incoming)],
  ] as const;
  c.header("X-Robots-Tag", "noindex");
  return page(
    c,
    { title: "Merge this record?" },
    <form class="prose" method="post" action={MERGE_PATH}>
      <h1>Merge this record with yours?</h1>
      <p>Games that are in both count once. A merge cannot be undone, so go on only if this record is your own.</p>
      <h2>Games won</h2>
      <Figures figures={columns.map(([name, record]) => [name, String(totalGames(record))])} />
      <h2>Longest streak</h2>
      <Figures figures={columns.map(([name, record]) => [name, countOf(longestStreak(record), "day")])} />
      <input type="hidden" name="record" value={makeTransferCode(incoming)} />
      <p class="actions">
        <button class="primary" type="submit" name="action" value="merge">
          Merge
        </button>{" "}
        <a class="button" href={STATS_PATH}>
          Cancel
        </a>
      </p>
    </form>,
  );
}
