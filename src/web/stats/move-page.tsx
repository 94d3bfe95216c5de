/** Sending the record to another device. These routes are the server's, to keep the QR library off the device. */
import { Hono } from "hono";
import type { Child } from "hono/jsx";
import { abridged } from "../../game/record-limits.ts";
import type { Site, SiteContext } from "../host.ts";
import { recordOf } from "../player/record.ts";
import { todayFor } from "../player/settings.ts";
import { DownloadLink } from "../views/download.tsx";
import { LinkField } from "../views/link-field.tsx";
import { page } from "../views/page.tsx";
import { LONGEST_QR_TEXT, QrCode } from "../views/qr-code.tsx";
import { BringForm } from "./merge-page.tsx";
import { FILE_PATH, isBlank, MERGE_PATH, MOVE_PATH, transferPath } from "./transfer.ts";

export const moveRoutes = new Hono<Site>()
  .get(MOVE_PATH, (c) =>
    page(
      c,
      { title: "Move your record", script: "copy" },
      <article class="prose">
        <h1>Move your record</h1>
        <p>A record merges with the one that is there already. To bring two devices level, send it both ways.</p>
        <h2>Send it from this device</h2>
        {isBlank(recordOf(c)) ? <p class="soft">There is nothing to send yet.</p> : <Ways c={c} />}
        <h2>Bring a record here</h2>
        <BringForm />
      </article>,
    ),
  )
  .get(FILE_PATH, (c) => {
    const today = todayFor(c);
    const advice = `Open this link, or choose this file at ${new URL(MERGE_PATH, c.req.url)}`;
    c.header("Content-Disposition", `attachment; filename="pencilmark-record-${today}.txt"`);
    return c.text(`Your Pencilmark record on ${today}.\n${advice}\n\n${linkOf(c)}\n`);
  });

function linkOf(c: SiteContext, record = recordOf(c)): string {
  return new URL(c.req.url).origin + transferPath(record);
}

function Ways({ c }: { c: SiteContext }): Child {
  const link = linkOf(c);
  const scanned = link.length <= LONGEST_QR_TEXT ? link : linkOf(c, abridged(recordOf(c)));
  return (
    <>
      {scanned.length <= LONGEST_QR_TEXT ? (
        <figure>
          <QrCode text={scanned} label="QR code of your record" />
          <figcaption>Scan this with the other device.</figcaption>
        </figure>
      ) : (
        <p class="soft">Your record is too long for a QR code, so use the link or the file.</p>
      )}
      <LinkField id="record-link" label="A link to open there" url={link} />
      <p>
        <DownloadLink class="button" href={FILE_PATH}>
          Save it as a file
        </DownloadLink>
      </p>
    </>
  );
}
