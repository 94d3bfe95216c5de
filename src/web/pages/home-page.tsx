import { Hono } from "hono";
import type { Child } from "hono/jsx";
import { offeredBoxes, offeredLevels } from "../../bank/catalogue.ts";
import { DAILY_VARIANTS, type DailyKind, dailyLevel } from "../../calendar/daily-kinds.ts";
import { timeName } from "../../calendar/time-name.ts";
import { isLevel, LEVELS, type Level } from "../../engine/level.ts";
import type { Puzzle } from "../../engine/puzzle.ts";
import { VARIANTS, type Variant } from "../../engine/rules/variants.ts";
import { bestOf, dailyWin, solvedDailies, streakOf } from "../../game/record-figures.ts";
import { dayName } from "../../words/en/dates.ts";
import { countOf } from "../../words/en/grammar.ts";
import { dailyName, LEVEL_NAMES, offerName, sizeName, sudokuName, VARIANT_NAMES } from "../../words/en/names.ts";
import type { Site } from "../host.ts";
import { variantFrom } from "../http/params.ts";
import { choosePath, dailyPath, GAMES_PATH, newPath } from "../paths.ts";
import { unfinished } from "../player/collection.ts";
import { recordOf } from "../player/record.ts";
import { settingsOf, todayFor } from "../player/settings.ts";
import { Diagram } from "../views/diagram.tsx";
import { GameList } from "../views/game-list.tsx";
import { Icon } from "../views/icon.tsx";
import { page } from "../views/page.tsx";

const MOST_CONTINUED = 3;

const VARIANT_NOTES: Record<Variant, string> = {
  killer: "The digits in each dashed cage add up to its sum, and none repeats.",
  jigsaw: "Regions of irregular shape stand in place of the boxes.",
  x: "Each of the two long diagonals also holds every digit once.",
  windoku: "Each of four shaded windows also holds every digit once.",
};

const LEVEL_NOTES: Record<Level, string> = {
  easy: "Scanning is enough",
  medium: "A closer look",
  hard: "Pairs, fish and wings",
  evil: "Chains and beyond",
};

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
        return { name: "solved", text: win ? `Solved in ${timeName(win.seconds * 1000)}` : "Solved" };
      }
      const started = games.find(({ path }) => path === dailyPath(today, kind))?.summary;
      if (!started)
        return { name: "new", text: isLevel(kind) ? LEVEL_NOTES[kind] : LEVEL_NAMES[dailyLevel(today, kind)] };
      return {
        name: "started",
        text: started.left === undefined ? "Continue" : `${countOf(started.left, "cell")} to go`,
      };
    };
    return page(
      c,
      { title: "Daily Sudoku", styles: games.length ? ["games"] : [] },
      <>
        <div class="heading">
          <h1>
            Today’s Sudoku <small>{dayName(today)}</small>
          </h1>
          <p class="soft" id="streak">
            {streak ? `Streak: ${countOf(streak, "day")}` : "Solve one to start a streak"} ·{" "}
            <a href="/stats">Your record</a> · <a href="/archive">Archive</a>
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
        <ul class="daily-variants" aria-label="Today’s variants">
          {DAILY_VARIANTS.map((variant) => (
            <DailyCard date={today} kind={variant} state={stateOf(variant)} />
          ))}
        </ul>
        <div class="columns">
          {games.length > 0 && (
            <section class="card">
              <h2>Continue</h2>
              <GameList c={c} games={games.slice(0, MOST_CONTINUED)} />
              <p>
                <a href={GAMES_PATH}>{games.length > MOST_CONTINUED ? `All ${games.length} games` : "Your games"}</a>
              </p>
            </section>
          )}
          <section class="card">
            <h2>A new puzzle</h2>
            <p class="actions">
              {LEVELS.map((level) => (
                <>
                  <a class="button" href={newPath([3, 3], level)}>
                    {LEVEL_NAMES[level]}
                  </a>{" "}
                </>
              ))}
            </p>
            <p>
              Or <a href="/choose">another size</a>, from 4×4 to 25×25, or a variant.
            </p>
          </section>
          <section class="card">
            <h2>New to Sudoku?</h2>
            <p>
              <a href="/learn/start">Learn to play in two minutes</a>, and then follow{" "}
              <a href="/learn/course">the course</a> as far as you like. Every puzzle has one solution that logic can
              reach.
            </p>
          </section>
        </div>
      </>,
    );
  })
  .get("/choose", (c) => {
    const variant = variantFrom(c.req.query("variant"));
    const title = variant ? `New ${sudokuName(VARIANT_NAMES[variant])}` : "New puzzle";
    return page(
      c,
      { title },
      <article class="prose">
        <h1>{title}</h1>
        <p class="soft">{variant ? VARIANT_NOTES[variant] : "Each size offers the levels that it really has."}</p>
        <ul class="sizes">
          {offeredBoxes(variant).map((box) => (
            <li>
              <h2>{sizeName(box)}</h2>
              {offeredLevels(box, variant).map((level) => (
                <>
                  <a class="button" href={newPath(box, level, variant)} aria-label={offerName({ box, level, variant })}>
                    {LEVEL_NAMES[level]}
                  </a>{" "}
                </>
              ))}
            </li>
          ))}
        </ul>
        <p id="variants">
          With other rules:
          {[undefined, ...VARIANTS]
            .filter((other) => other !== variant)
            .map((other, index) => (
              <>
                {index ? " · " : " "}
                <a href={choosePath(other)}>{sudokuName(other ? VARIANT_NAMES[other] : "Ordinary")}</a>
              </>
            ))}
        </p>
        <p>
          You can also <a href="/puzzles">browse every puzzle by rating</a>, or <a href="/solve">bring your own</a>.
        </p>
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
        {best && <span>Best time {timeName(best * 1000)}</span>}
      </a>
    </li>
  );
}
