/** The player's record, drawn from their cookie. */
import { Hono } from "hono";
import type { Child } from "hono/jsx";
import { timeName } from "../../calendar/time-name.ts";
import { isLevel } from "../../engine/level.ts";
import { KINDS, type Kind, type PlayerRecord } from "../../game/record.ts";
import {
  bestOf,
  gamesOf,
  longestStreak,
  medianOf,
  RECENT_WINS,
  recentWins,
  streakOf,
  totalGames,
} from "../../game/record-figures.ts";
import { capitalised, countOf } from "../../words/en/grammar.ts";
import type { Site, SiteContext } from "../host.ts";
import { GAMES_PATH } from "../paths.ts";
import { unfinished } from "../player/collection.ts";
import { recordOf } from "../player/record.ts";
import { todayFor } from "../player/settings.ts";
import { Figures } from "../views/figures.tsx";
import { page } from "../views/page.tsx";
import { isBlank, MOVE_PATH, STATS_PATH } from "./transfer.ts";
import { Trend } from "./trend.tsx";

export const statsRoutes = new Hono<Site>().get(STATS_PATH, (c) => {
  const record = recordOf(c);
  const kinds = KINDS.filter((kind) => isLevel(kind) || (kind !== "other" && gamesOf(record, kind)));
  const others = gamesOf(record, "other");
  return page(
    c,
    { title: "Your record", styles: ["stats"] },
    <>
      <h1>Your record</h1>
      {c.req.query("merged") !== undefined && <Merged c={c} />}
      <div id="totals">
        <Figures
          figures={[
            ["Games won", String(totalGames(record))],
            ["Current streak", countOf(streakOf(record, todayFor(c)), "day")],
            ["Longest streak", countOf(longestStreak(record), "day")],
          ]}
        />
      </div>
      {isBlank(record) && (
        <p>
          Solve one of <a href="/">today’s puzzles</a> to begin.
        </p>
      )}
      <div class="kinds">
        {kinds.map((kind) => (
          <KindCard record={record} kind={kind} />
        ))}
      </div>
      <div class="prose">
        <p class="soft">
          {others > 0 && `The total includes ${countOf(others, "game")} of other sizes and kinds. `}A puzzle counts
          once, at its first win. Best times are without hints. The median and the plot are of your latest games, up to{" "}
          {RECENT_WINS}; a hollow dot is a game with hints. A missed day can be made up in the{" "}
          <a href="/archive">archive</a>.
        </p>
        <p>Your record is kept on this device, and we store no copy.</p>
        <p>
          <a class="button" href={MOVE_PATH}>
            Move or back up your record
          </a>
        </p>
      </div>
    </>,
  );
});

function Merged({ c }: { c: SiteContext }): Child {
  const collection = c.env.player.collection();
  // Every merge leaves this browser with a name, whatever else the backup held.
  if (collection.device === undefined) {
    return <p class="notice">The backup was not kept. Allow cookies for this site, and try again.</p>;
  }
  const games = unfinished(collection).length;
  const [unread, unfit] = ["unread", "unfit"].map((name) => Number.parseInt(c.req.query(name) ?? "", 10));
  return (
    <p class="notice">
      The backup is merged. {games > 0 && <a href={GAMES_PATH}>You have {countOf(games, "unfinished game")}.</a>}
      {unread > 0 && ` ${countOf(unread, "game")} could not be read.`}
      {unfit > 0 && ` ${countOf(unfit, "game")} did not fit in this browser’s cookies, so keep the backup.`}
    </p>
  );
}

function KindCard({ record, kind }: { record: PlayerRecord; kind: Kind }): Child {
  const wins = recentWins(record, kind);
  const median = medianOf(wins);
  const shown = (seconds?: number): string => (seconds ? timeName(seconds * 1000) : "None");
  return (
    <section class="card" id={kind}>
      <h2>{capitalised(kind)}</h2>{" "}
      <Figures
        figures={[
          ["Games", String(gamesOf(record, kind))],
          ["Best", shown(bestOf(record, kind))],
          ["Median", shown(median)],
        ]}
      />
      {median && wins.length > 1 && <Trend wins={wins} median={median} />}
    </section>
  );
}
