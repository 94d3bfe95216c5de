/** Sending a player's record, settings and unfinished games to another device, or to a file. */
import { Hono } from "hono";
import type { Child } from "hono/jsx";
import { makeRecordText } from "../../game/codec/record-text.ts";
import { abridged } from "../../game/record-limits.ts";
import { countOf } from "../../words/en/grammar.ts";
import type { Site, SiteContext } from "../host.ts";
import { unfinished } from "../player/collection.ts";
import { recordOf } from "../player/record.ts";
import { todayFor } from "../player/settings.ts";
import { DownloadLink } from "../views/download.tsx";
import { LinkField } from "../views/link-field.tsx";
import { page } from "../views/page.tsx";
import { LONGEST_QR_TEXT } from "../views/qr-limit.ts";
import { digitsAlone } from "./digits-alone.ts";
import { BringForm } from "./merge-page.tsx";
import { type Backup, FILE_PATH, isBlank, MERGE_PATH, MOVE_PATH, makeBackup, QR_PATH } from "./transfer.ts";

/** By default nginx refuses a request whose first line is over 8 KB. */
const LONGEST_LINK = 7000;
/** A link has room for only the latest removals, and a QR code for none. */
const LINKED_REMOVALS = 20;
/** No more games than this fit in a QR code. */
const MOST_SCANNED = 8;

export const moveRoutes = new Hono<Site>()
  .get(MOVE_PATH, async (c) =>
    page(
      c,
      { title: "Move or back up", script: "copy" },
      <article class="prose">
        <h1>Move or back up</h1>
        <p>A backup merges with what is there already. To bring two devices level, send one each way.</p>
        <h2>Send it from this device</h2>
        {await ways(c)}
        <h2>Bring a backup here</h2>
        <BringForm />
      </article>,
    ),
  )
  .get(FILE_PATH, async (c) => {
    const today = todayFor(c);
    const advice = `To bring them back, choose this file at ${new URL(MERGE_PATH, c.req.url)}`;
    const link = linkOf(c, await backupOf(c));
    c.header("Content-Disposition", `attachment; filename="pencilmark-record-${today}.txt"`);
    return c.text(`Your Pencilmark record, settings and unfinished games on ${today}.\n${advice}\n\n${link}\n`);
  });

async function backupOf(c: SiteContext): Promise<Backup> {
  const collection = c.env.player.collection();
  const games = await Promise.all(unfinished(collection).map((line) => line.token ?? digitsAlone(c, line)));
  return { ...collection, record: makeRecordText(recordOf(c)), games: games.filter((game) => game !== undefined) };
}

function linkOf(c: SiteContext, backup: Backup): string {
  return `${new URL(MERGE_PATH, c.req.url)}?${makeBackup(backup)}`;
}

/** A backup with as many of its latest games as fit in a link of some length. */
function cutTo(c: SiteContext, longest: number, backup: Backup): Backup {
  const first = (count: number): Backup => ({ ...backup, games: backup.games.slice(0, count) });
  let count = 0;
  while (count < backup.games.length && linkOf(c, first(count + 1)).length <= longest) count++;
  return first(count);
}

async function ways(c: SiteContext): Promise<Child> {
  const collection = c.env.player.collection();
  const lines = unfinished(collection);
  if (isBlank(recordOf(c)) && lines.length + Object.keys(collection.settings).length === 0) {
    return <p class="soft">There is nothing to send yet.</p>;
  }
  const whole = await backupOf(c);
  const linked = cutTo(c, LONGEST_LINK, { ...whole, removals: whole.removals.slice(0, LINKED_REMOVALS) });
  const bare = { ...whole, removals: [], games: [] };
  const isAbridged = linkOf(c, bare).length > LONGEST_QR_TEXT;
  const positions = await Promise.all(lines.slice(0, MOST_SCANNED).map((line) => digitsAlone(c, line)));
  const scanned = cutTo(c, LONGEST_QR_TEXT, {
    ...bare,
    record: isAbridged ? makeRecordText(abridged(recordOf(c))) : bare.record,
    games: positions.filter((game) => game !== undefined),
  });
  const carried = ({ games: { length } }: Backup): string => {
    if (!length) return `your record and settings${lines.length ? ", but no games" : ""}`;
    const share = length < lines.length ? `the latest ${length} of ` : "";
    return `your record, your settings and ${share}your ${countOf(lines.length, "unfinished game")}`;
  };
  const missing = lines.length - whole.games.length;
  return (
    <>
      {lines.some(({ token }) => !token) && (
        <p class="notice" id="digits-alone">
          From this browser a game goes with its digits, time and hints. Its marks and Undo travel only by the game’s
          own Share link.
          {missing > 0 && ` ${countOf(missing, "game")} cannot go until opened here again.`}
        </p>
      )}
      <p id="in-file">The file carries {carried(whole)}.</p>
      <p>
        <DownloadLink class="button primary" href={FILE_PATH}>
          Save it as a file
        </DownloadLink>
      </p>
      <p id="in-link">The link carries {carried(linked)}.</p>
      <LinkField id="record-link" label="A link to open there" url={linkOf(c, linked)} />
      {linkOf(c, scanned).length <= LONGEST_QR_TEXT ? (
        <figure>
          <img
            class="qr"
            src={`${QR_PATH}?${makeBackup(scanned)}`}
            alt="QR code of your backup. It needs a connection."
          />
          <figcaption>
            Or scan this with the other device. It carries {carried(scanned)}.
            {scanned.games.length > 0 && " Marks and Undo stay behind."}
            {isAbridged && " The times of older wins stay behind."}
          </figcaption>
        </figure>
      ) : (
        <p class="soft">Your record is too long for a QR code, so use the link or the file.</p>
      )}
    </>
  );
}
