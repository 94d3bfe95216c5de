import { Hono } from "hono";
import type { Child } from "hono/jsx";
import { DAILY_VARIANTS, type DailyKind } from "../../calendar/daily-kinds.ts";
import { FIRST_DAILY, isDate } from "../../calendar/dates.ts";
import { addMonths, monthOf, WEEK, weeksOf } from "../../calendar/months.ts";
import { timeName } from "../../calendar/time-name.ts";
import { isLevel, LEVELS } from "../../engine/level.ts";
import type { PlayerRecord } from "../../game/record.ts";
import { solvedDailies, streakOf } from "../../game/record-figures.ts";
import { dayName, monthName, WEEKDAYS } from "../../words/en/dates.ts";
import { countOf, listOf, quoted } from "../../words/en/grammar.ts";
import { dailyName, LEVEL_NAMES } from "../../words/en/names.ts";
import type { Site } from "../host.ts";
import { dailyKindFrom } from "../http/params.ts";
import { Problem } from "../http/problem.ts";
import { dailyPath } from "../paths.ts";
import { unfinished } from "../player/collection.ts";
import { recordOf } from "../player/record.ts";
import { todayFor } from "../player/settings.ts";
import { Icon } from "../views/icon.tsx";
import { page } from "../views/page.tsx";
import { type Tab, Tabs } from "../views/tabs.tsx";

const FIRST_MONTH = monthOf(FIRST_DAILY);

/** Four links a day would be too small to tap on a phone, so the calendar opens one level or variant at a time. */
interface Shown {
  readonly month: string;
  readonly kind: DailyKind;
  readonly today: string;
  readonly record: PlayerRecord;
  /** The paths of the unfinished games. */
  readonly started: ReadonlySet<string>;
}

export const archiveRoutes = new Hono<Site>().get("/archive", (c) => {
  const today = todayFor(c);
  const month = monthFrom(c.req.query("month") || monthOf(today), today);
  const kind = dailyKindFrom(c.req.query("level") || "medium");
  const started = new Set(unfinished(c.env.player.collection()).map(({ path }) => path));
  const shown = { month, kind, today, record: recordOf(c), started };
  const tabOf = (other: DailyKind): Tab => ({
    href: archivePath(month, other),
    text: dailyName(other),
    isCurrent: other === kind,
  });
  return page(
    c,
    { title: `Archive, ${monthName(month)}: ${dailyName(kind)}`, styles: ["browse"] },
    <>
      <h1>Archive</h1>
      <div class="archive">
        <div>
          <Tabs label="Level" tabs={LEVELS.map(tabOf)} />
          <Tabs label="Rules" tabs={DAILY_VARIANTS.map(tabOf)} />
          <Months {...shown} />
          <Calendar {...shown} />
          <p class="soft">
            {isLevel(kind)
              ? "A tick means solved at this level, and “…” started. The four dots are Easy to Evil, filled when solved."
              : "Variants are Easy on Monday and grow to Evil on Sunday. A tick means solved, and “…” started. The three dots are Killer, Jigsaw and X."}
          </p>
        </div>
        <Tally {...shown} />
      </div>
    </>,
  );
});

function archivePath(month: string, kind: DailyKind): string {
  return `/archive?month=${month}&level=${kind}`;
}

function monthFrom(text: string, today: string): string {
  const ways = [{ href: "/archive", text: "Open this month" }];
  if (!isDate(`${text}-01`)) {
    throw new Problem(
      400,
      "There is no such month",
      `A month is written like ${FIRST_MONTH}, not ${quoted(text)}.`,
      ways,
    );
  }
  if (text >= FIRST_MONTH && text <= monthOf(today)) return text;
  const message = `The archive runs from ${monthName(FIRST_MONTH)} to ${monthName(monthOf(today))}.`;
  throw new Problem(404, `There are no dailies for ${monthName(text)}`, message, ways);
}

function Months({ month, kind, today }: Shown): Child {
  const turn = (rel: string, to: string, text: string): Child => (
    <a class="button" rel={rel} href={archivePath(to, kind)} aria-label={`${text} month: ${monthName(to)}`}>
      {text}
    </a>
  );
  return (
    <nav class="pager" aria-label="Months">
      {month > FIRST_MONTH && turn("prev", addMonths(month, -1), "Previous")}
      <h2 id="month">{monthName(month)}</h2>
      {month < monthOf(today) && turn("next", addMonths(month, 1), "Next")}
    </nav>
  );
}

function Calendar(shown: Shown): Child {
  return (
    <table class="calendar" aria-labelledby="month">
      <thead>
        <tr>
          {WEEK.map((day) => (
            <th scope="col" abbr={WEEKDAYS[day]}>
              {WEEKDAYS[day].slice(0, 3)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeksOf(shown.month).map((week) => (
          <tr>
            {week.map((date) => (
              <td>{date && <Day date={date} {...shown} />}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Day({ date, kind, today, record, started }: Shown & { date: string }): Child {
  const number = Number(date.slice(8));
  if (date > today) return <span class="soft">{number}</span>;
  const solved = solvedDailies(record, date);
  const names = listOf(solved.map(dailyName));
  const isStarted = !solved.includes(kind) && started.has(dailyPath(date, kind));
  const dotted: readonly DailyKind[] = isLevel(kind) ? LEVELS : DAILY_VARIANTS;
  return (
    <a
      class={`card${names && " solved"}${isStarted ? " started" : ""}`}
      href={dailyPath(date, kind)}
      aria-label={`${dayName(date)}, ${dailyName(kind)}${isStarted ? ", started" : ""}${names && `. Solved: ${names}`}`}
      aria-current={date === today ? "date" : undefined}
    >
      <span>
        {number}
        {solved.includes(kind) && <Icon name="check" />}
        {isStarted && "…"}
      </span>
      {names && <small aria-hidden="true">{dotted.map((each) => (solved.includes(each) ? "●" : "○"))}</small>}
    </a>
  );
}

function Tally({ record, today }: Shown): Child {
  return (
    <section class="card">
      <h2>Your record</h2>
      <dl class="keys">
        <dt>Streak</dt>
        <dd id="streak">{countOf(streakOf(record, today), "day")}</dd>
      </dl>
      <h2>
        Best times <small>9×9, without hints</small>
      </h2>
      <dl class="keys" id="best">
        {LEVELS.map((level, index) => (
          <>
            <dt>{LEVEL_NAMES[level]}</dt>
            <dd>{record.best[index] ? timeName(record.best[index] * 1000) : "None yet"}</dd>
          </>
        ))}
      </dl>
      <p class="soft">
        <a href="/stats">Your whole record</a> is kept on this device. New dailies also come by{" "}
        <a href="/feed.xml">Atom feed</a>.
      </p>
    </section>
  );
}
