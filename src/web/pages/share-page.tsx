import { Hono } from "hono";
import { positionAlone } from "../../game/game.ts";
import type { Site } from "../host.ts";
import { pathOf, withCredits } from "../paths.ts";
import { linkTo, openToken, saveOf } from "../saved-game/token.ts";
import { headingOf } from "../views/heading.ts";
import { LinkField } from "../views/link-field.tsx";
import { page } from "../views/page.tsx";
import { QrCode } from "../views/qr-code.tsx";
import { LONGEST_QR_TEXT } from "../views/qr-limit.ts";

export const shareRoutes = new Hono<Site>().get("/share", async (c) => {
  const save = await openToken(c, c.req.query("state"));
  const { origin } = new URL(c.req.url);
  const position = origin + linkTo(await saveOf(c, positionAlone(save.game)));
  return page(
    c,
    { title: `Share ${headingOf(save.game).title}`, holdsGame: true, script: "copy" },
    <article class="prose">
      <h1>Share</h1>
      <h2>Send the puzzle to a friend</h2>
      <LinkField
        id="puzzle-link"
        label="The puzzle alone, with none of your entries"
        url={origin + withCredits(pathOf(save.game), save.game.credits)}
      />
      <h2>Move your game to another device</h2>
      <LinkField id="game-link" label="Your game, with its marks, time and history" url={origin + linkTo(save)} />
      {position.length <= LONGEST_QR_TEXT ? (
        <figure>
          <QrCode text={position} label="QR code of this position" />
          <figcaption>
            Or scan this. It carries <a href={position}>the position</a>, without the history that Undo needs.
          </figcaption>
        </figure>
      ) : (
        <p class="soft">This position is too large for a QR code, so use the link.</p>
      )}
      <p>
        <a class="button primary" href={linkTo(save)}>
          Back to your game
        </a>
      </p>
    </article>,
  );
});
