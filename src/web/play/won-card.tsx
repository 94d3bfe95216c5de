/** The card that a finished game shows. */

import type { Child } from "hono/jsx";
import { offeredLevels } from "../../bank/catalogue.ts";
import { DAILY_KINDS } from "../../calendar/daily-kinds.ts";
import { timeName } from "../../calendar/time-name.ts";
import { isLevel } from "../../engine/level.ts";
import { hasRules } from "../../engine/puzzle.ts";
import { variantOf } from "../../engine/rules/variants.ts";
import { dailyKindOf, isPractice } from "../../game/game.ts";
import { countOf } from "../../words/en/grammar.ts";
import { dailyName, sudokuName, variantName } from "../../words/en/names.ts";
import type { Way } from "../http/problem.ts";
import { COURSE_PATH, dailyPath, newPath, pathOf, withCredits } from "../paths.ts";
import { linkTo } from "../saved-game/token.ts";
import { type Figure, Figures } from "../views/figures.tsx";
import { headingOf } from "../views/heading.ts";
import { Flourish } from "../views/wheel.tsx";
import { resultOf } from "./report.ts";
import type { View } from "./view.ts";

export function WonCard({ view, origin }: { view: View; origin: string }): Child {
  const { game, settings, victory } = view;
  const next = victory?.isInCourse ? { href: COURSE_PATH, text: "The course" } : nextPuzzle(view);
  return (
    <section class="card" id="won" data-repeats-status>
      <Flourish />
      <h2>Congratulations!</h2>
      <p>
        {hasRules(game.puzzle) && `${sudokuName(variantName(game.puzzle))}. `}
        {resultOf(view)}. {settings.timer === "on" && victory?.isBest && <b>Your best yet.</b>}
      </p>
      {victory?.isRepeat && <p class="soft">You have solved this puzzle before. Your record keeps the first win.</p>}
      {victory?.isBorrowed && (
        <p class="soft">This game came with moves already made. It counts, but its time does not.</p>
      )}
      <Figures figures={figuresOf(view)} />
      <p class="actions">
        <a class="button primary" href={next.href}>
          {next.text}
        </a>{" "}
        <button type="button" class="scripted" data-copy="result" data-share aria-label="Share the result">
          Share
        </button>{" "}
        <a class="button" href="/">
          Home
        </a>
      </p>
      <p class="actions">
        <a href={`${linkTo(view)}&review`}>Review</a> <a href={`${linkTo(view)}&move=0`}>Replay</a>{" "}
        <a href={`${pathOf(game)}?fresh`}>Play again</a> <a href="/stats">Your record</a>
      </p>
      {/* This is shown where no script can share or copy it. */}
      <p class="result" id="result" hidden>
        {`Pencilmark · ${headingOf(game).title} · ${resultOf(view)} ${origin}${withCredits(pathOf(game), game.credits)}`}
      </p>
    </section>
  );
}

/** A player who has turned the timer off is shown no times. */
function figuresOf({ game, settings, victory }: View): Figure[] {
  if (!victory || isPractice(game)) return [];
  const { usual, typical, streak } = victory;
  const figures: Figure[] = [];
  if (settings.timer === "on" && usual) figures.push(["Your usual", timeName(usual * 1000)]);
  if (settings.timer === "on" && typical) figures.push(["Typical", `${Math.max(1, Math.round(typical / 60))} min`]);
  if (streak) figures.push(["Streak", countOf(streak, "day")]);
  return figures;
}

/** After a daily comes the next of that date that is still unsolved: a harder level after a level, and a variant after a variant. */
function nextPuzzle({ game: { label, puzzle }, victory }: View): Way {
  const variant = variantOf(puzzle);
  const isUnstocked = hasRules(puzzle) && !(variant && offeredLevels(puzzle.box, variant).length);
  if (label.kind === "classic" || !isLevel(label.standing) || isUnstocked)
    return { href: "/choose", text: "New puzzle" };
  if (label.kind === "daily") {
    const later = DAILY_KINDS.slice(DAILY_KINDS.indexOf(dailyKindOf(label)) + 1);
    const next = later.find((kind) => isLevel(kind) === !variant && !victory?.solved.includes(kind));
    if (next) return { href: dailyPath(label.date, next), text: `Next: ${dailyName(next)}` };
  }
  return { href: newPath(puzzle.box, label.standing, variant), text: "Next puzzle" };
}
