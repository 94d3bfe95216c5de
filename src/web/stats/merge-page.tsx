/** Bringing in a backup. Nothing changes until the player has seen what it holds and agreed. */
import { Hono } from "hono";
import type { Child } from "hono/jsx";
import { isFailure } from "../../engine/failure.ts";
import { recordFrom } from "../../game/codec/record-text.ts";
import { longestStreak, totalGames } from "../../game/record-figures.ts";
import { countOf, listOf } from "../../words/en/grammar.ts";
import type { Site, SiteContext } from "../host.ts";
import { readForm, textOf } from "../http/form.ts";
import { Problem } from "../http/problem.ts";
import { type Collection, EMPTY, merge, unfinished } from "../player/collection.ts";
import { CHOICE_NAMES, CHOICES, settingsFrom, settingsOf } from "../player/settings.ts";
import { Figures } from "../views/figures.tsx";
import { page } from "../views/page.tsx";
import { WORDS } from "../views/setting-words.ts";
import { arrivalOf, withoutGames } from "./arrival.ts";
import { type Backup, MERGE_PATH, makeBackup, parseBackup, STATS_PATH } from "./transfer.ts";

const UNCHANGED = "Nothing on this device has changed.";
/** This holds 2,000 of the longest signed games, or all that a backup may have of ordinary ones. */
const MOST_MEGABYTES = 8;
const MOST_NAMED = 10;

/** Merges a backup that the player has agreed to. It gives nothing if the request may not change anything. */
type Keep = (backup: Backup) => Promise<Response | undefined>;

export const mergeRoutes = new Hono<Site>()
  .get(MERGE_PATH, (c) => {
    if (c.req.query("record") === undefined) return formPage(c, "");
    const backup = parseBackup(new URL(c.req.url).search, Date.now());
    return isFailure(backup) ? formPage(c, "", `That link could not be read. ${backup.reason}.`) : askPage(c, backup);
  })
  // The server answers this itself, since cookies cannot take everything at once.
  .post(MERGE_PATH, (c) =>
    answerPosted(c, async (backup) => {
      const { lines, unread } = await arrivalOf(c, backup);
      c.env.player.keep({ ...withoutGames(c, backup), lines });
      return c.redirect(mergedPath(unread.length, 0), 303);
    }),
  );

/** Where a merge ends, with how many games could not be read and how many did not fit. */
export function mergedPath(unread: number, unfit: number): string {
  return `${STATS_PATH}?merged${unread ? `&unread=${unread}` : ""}${unfit ? `&unfit=${unfit}` : ""}`;
}

export async function answerPosted(c: SiteContext, keep: Keep): Promise<Response> {
  const form = await readForm(c, MOST_MEGABYTES * 2 ** 20).catch((error: unknown) => {
    if (!(error instanceof Problem) || error.status !== 413) throw error;
    const message = `It is over the limit of ${MOST_MEGABYTES} MB. ${UNCHANGED}`;
    throw new Problem(413, "That is too large for a backup", message, [
      { href: MERGE_PATH, text: "Choose another file" },
    ]);
  });
  const file = form.get("file");
  const hasFile = file instanceof File && file.name !== "";
  const typed = textOf(form, "record") ?? "";
  if (!hasFile && !typed.trim()) return formPage(c, "", "Choose a file or paste a link.");
  const backup = parseBackup(hasFile ? await file.text() : typed, Date.now());
  if (isFailure(backup)) {
    return formPage(c, typed, `That ${hasFile ? "file" : "link"} could not be read. ${backup.reason}.`);
  }
  return (textOf(form, "action") === "merge" && (await keep(backup))) || askPage(c, backup);
}

/** `typed` is the text that the player entered, which is shown again after an error. */
export function BringForm({ typed = "" }: { typed?: string }): Child {
  return (
    <form method="post" action={MERGE_PATH} enctype="multipart/form-data">
      <div class="field">
        <label for="file">A backup file</label>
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
    { title: "Bring a backup here", news: fault, status: fault ? 400 : 200 },
    <article class="prose">
      <h1>Bring a backup here</h1>
      {fault && (
        <p class="notice" role="alert">
          <span class="trouble">{fault}</span> {UNCHANGED}
        </p>
      )}
      <BringForm typed={typed} />
    </article>,
  );
}

async function askPage(c: SiteContext, backup: Backup): Promise<Response> {
  const { lines, unread } = await arrivalOf(c, backup);
  const own = c.env.player.collection();
  const arriving = merge(EMPTY, { ...withoutGames(c, backup), lines });
  const together = merge(own, arriving);
  const compared = (figure: (collection: Collection) => string | number): Child => (
    <Figures
      figures={[
        ["On this device", String(figure(own))],
        ["Arriving", String(figure(arriving))],
        ["Together", String(figure(together))],
      ]}
    />
  );
  const removed = unfinished(own).length - unfinished(merge(own, { removals: backup.removals })).length;
  const changes = changedSettings(c, together);
  const named = unread.length > MOST_NAMED ? [...unread.slice(0, MOST_NAMED), "others"] : unread;
  return page(
    c,
    { title: "Merge this backup?", holdsGame: true },
    <form class="prose" method="post" action={MERGE_PATH} enctype="multipart/form-data">
      <h1>Merge this backup?</h1>
      <p>Games that are in both count once. A merge cannot be undone, so go on only if this backup is your own.</p>
      {unread.length > 0 && (
        <p class="notice" id="unread">
          Of the {countOf(backup.games.length, "game")} in it, these are damaged or from another site: {listOf(named)}.
          The rest can be merged.
        </p>
      )}
      <h2>Games won</h2>
      {compared(({ record }) => totalGames(recordFrom(record)))}
      <h2>Longest streak</h2>
      {compared(({ record }) => countOf(longestStreak(recordFrom(record)), "day"))}
      <h2>Unfinished games</h2>
      {compared((collection) => unfinished(collection).length)}
      {removed > 0 && <p id="removals">{countOf(removed, "game")} that you removed there will be removed here too.</p>}
      <h2>Settings</h2>
      <ul id="changes">{changes.length ? changes.map((change) => <li>{change}</li>) : <li>None will change.</li>}</ul>
      <input type="hidden" name="record" value={makeBackup(backup)} />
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

function changedSettings(c: SiteContext, { settings }: Collection): string[] {
  const [before, after] = [settingsOf(c), settingsFrom((name) => settings[name]?.[0])];
  const changes = CHOICE_NAMES.filter((name) => before[name] !== after[name]).map((name) => {
    const [label, ...values] = WORDS[name];
    return `${label}: ${values[(CHOICES[name] as readonly string[]).indexOf(after[name])]}`;
  });
  return before.zone === after.zone ? changes : [...changes, `Time zone: ${after.zone || "wherever you are"}`];
}
