import { Hono } from "hono";
import type { Child } from "hono/jsx";
import { offeredBoxes, offeredLevels } from "../../bank/catalogue.ts";
import { DAILY_VARIANTS, type DailyKind, dailyLevel } from "../../calendar/daily-kinds.ts";
import { timeName } from "../../calendar/time-name.ts";
import { isLevel, LEVELS } from "../../engine/level.ts";
import type { Puzzle } from "../../engine/puzzle.ts";
import { VARIANTS } from "../../engine/rules/variants.ts";
import { bestOf, dailyWin, solvedDailies, streakOf } from "../../game/record-figures.ts";
import { dayName } from "../../words/en/dates.ts";
import { dailyName, LEVEL_NAMES, offerName, sizeName } from "../../words/en/names.ts";
import * as words from "../../words/en/pages.tsx";
import type { Site } from "../host.ts";
import { variantFrom } from "../http/params.ts";
import { choosePath, dailyPath, GAMES_PATH, newPath } from "../paths.ts";
import { unfinished } from "../player/collection.ts";
import { recordOf } from "../player/record.ts";
import { settingsOf, todayFor } from "../player/settings.ts";
import { Link } from "../views/controls.tsx";
import { Diagram } from "../views/diagram.tsx";
import { GameList } from "../views/game-list.tsx";
import { Icon } from "../views/icon.tsx";
import { page } from "../views/page.tsx";

const MOST_CONTINUED = 3;

export const homeRoutes = new Hono<Site>()
  .get("/", async (c) => {
    const today = todayFor(c);
    const dailies = await c.env.puzzles.dailies(today, LEVELS);
    const record = recordOf(c);
    const solved = solvedDailies(record, today);
    const streak = streakOf(record, today);
    const games = unfinished(c.env.player.collection());
    const showsTimes = settingsOf(c).timer === "on";
    const stateOf = (kind: DailyKind): CardState => {
      if (solved.includes(kind)) {
        const win = showsTimes ? dailyWin(record, today, kind) : undefined;
        return { name: "solved", text: win ? words.solvedIn(timeName(win.seconds * 1000)) : words.solved };
      }
      const started = games.find(({ path }) => path === dailyPath(today, kind))?.summary;
      if (!started)
        return { name: "new", text: isLevel(kind) ? words.levelNotes[kind] : LEVEL_NAMES[dailyLevel(today, kind)] };
      return {
        name: "started",
        text: started.left === undefined ? words.continueLabel : words.cellsToGo(started.left),
      };
    };
    return page(
      c,
      { title: words.dailySudoku, styles: games.length ? ["games"] : [] },
      <>
        <div class="heading">
          <h1>
            {words.todaysSudoku} <small>{dayName(today)}</small>
          </h1>
          <p class="soft" id="streak">
            {streak ? words.streakLine(streak) : words.noStreak} · <a href="/stats">{words.yourRecord}</a> ·{" "}
            <a href="/archive">{words.archive}</a>
          </p>
        </div>
        <ul class="dailies">
          {LEVELS.map((level) => (
            <DailyCard
              date={today}
              kind={level}
              daily={dailies[level]}
              state={stateOf(level)}
              best={bestOf(record, level)}
            />
          ))}
        </ul>
        <ul class="daily-variants" aria-label={words.todaysVariants}>
          {DAILY_VARIANTS.map((variant) => (
            <DailyCard date={today} kind={variant} state={stateOf(variant)} />
          ))}
        </ul>
        <div class="columns">
          {games.length > 0 && (
            <section class="card">
              <h2>{words.continueLabel}</h2>
              <GameList c={c} games={games.slice(0, MOST_CONTINUED)} />
              <p>
                <a href={GAMES_PATH}>
                  {games.length > MOST_CONTINUED ? words.allGames(games.length) : words.yourGames}
                </a>
              </p>
            </section>
          )}
          <section class="card">
            <h2>{words.newPuzzleHeading}</h2>
            <p class="actions">
              {LEVELS.map((level) => (
                <Link class="button" href={newPath([3, 3], level)}>
                  {LEVEL_NAMES[level]}
                </Link>
              ))}
            </p>
            <p>{words.otherSizes()}</p>
          </section>
          <section class="card">
            <h2>{words.newToSudoku}</h2>
            <p>{words.newcomerAdvice()}</p>
          </section>
        </div>
      </>,
    );
  })
  .get("/choose", (c) => {
    const variant = variantFrom(c.req.query("variant"));
    const title = words.newPuzzleOf(variant);
    return page(
      c,
      { title },
      <article class="prose">
        <h1>{title}</h1>
        <p class="soft">{variant ? words.variantNotes[variant] : words.sizesNote}</p>
        <ul class="sizes">
          {offeredBoxes(variant).map((box) => (
            <li>
              <h2>{sizeName(box)}</h2>
              {offeredLevels(box, variant).map((level) => (
                <Link
                  class="button"
                  href={newPath(box, level, variant)}
                  aria-label={offerName({ box, level, variant })}
                >
                  {LEVEL_NAMES[level]}
                </Link>
              ))}
            </li>
          ))}
        </ul>
        <p id="variants">
          {words.withOtherRules}
          {[undefined, ...VARIANTS]
            .filter((other) => other !== variant)
            .map((other, index) => (
              <>
                {index ? " · " : " "}
                <a href={choosePath(other)}>{words.sudokuOf(other)}</a>
              </>
            ))}
        </p>
        <p>{words.otherSources()}</p>
      </article>,
    );
  });

interface CardState {
  readonly name: "new" | "started" | "solved";
  readonly text: string;
}

function DailyCard(props: { date: string; kind: DailyKind; daily?: Puzzle; state: CardState; best?: number }): Child {
  const { date, kind, daily, state, best } = props;
  return (
    <li>
      <a class="card" href={dailyPath(date, kind)}>
        {daily && (
          <div aria-hidden="true">
            <Diagram puzzle={daily} label="" symbols={String} />
          </div>
        )}
        <b>{dailyName(kind)}</b>{" "}
        <span class={state.name}>
          {state.name === "solved" && <Icon name="check" />}
          {state.text}
        </span>{" "}
        {best && <span>{words.bestTime(timeName(best * 1000))}</span>}
      </a>
    </li>
  );
}
