/** The review of a won game: where the mistakes were, which techniques needed a hint, and the drills for them. */

import type { Child } from "hono/jsx";
import { rate } from "../../engine/grade.ts";
import type { TechniqueId } from "../../engine/techniques/table.ts";
import { answerOf } from "../../game/answer.ts";
import { type Slip, slipsOf } from "../../game/slips.ts";
import { countOf } from "../../words/en/grammar.ts";
import { cellName } from "../../words/en/names.ts";
import { TECHNIQUE_NAMES } from "../../words/en/techniques.ts";
import type { SiteContext } from "../host.ts";
import { BUDGETS, withinBudget } from "../http/limits.ts";
import { drillPath, techniquePath } from "../paths.ts";
import { backTo, linkTo } from "../saved-game/token.ts";
import { Diagram } from "../views/diagram.tsx";
import { headingOf } from "../views/heading.ts";
import { page } from "../views/page.tsx";
import { targetMark } from "../views/step-marks.ts";
import type { View } from "./view.ts";

const MOST_SLIPS_LISTED = 10;
const MOST_NEEDS_LISTED = 3;

export async function reviewPage(c: SiteContext, view: View): Promise<Response> {
  if (!view.won) return c.redirect(linkTo(view));
  const { game, shape, symbols } = view;
  const { puzzle, hints, hinted = [] } = game;
  const { isUnique, needed } = await withinBudget(
    c,
    BUDGETS.start,
    (budget) => {
      const isUnique = answerOf(puzzle, budget).status === "unique";
      const rated = isUnique ? rate(shape, puzzle.givens, { ceiling: game.rating ?? 0, budget }) : undefined;
      return { isUnique, needed: rated?.techniques.slice(-MOST_NEEDS_LISTED).reverse() ?? [] };
    },
    backTo(view),
  );
  const slips = isUnique ? slipsOf(game, [...game.board.digits]) : [];
  const heading = headingOf(game);
  return page(
    c,
    { title: `Review of ${heading.title}`, styles: ["learn"], holdsGame: true },
    <article class="prose">
      <h1>
        Review <small>{heading.name}</small>
      </h1>
      <h2>Mistakes</h2>
      <p id="mistakes">
        {isUnique
          ? `${slips.length ? countOf(slips.length, "mistake") : "No mistakes"}, not counting any that you took back with Undo.`
          : "This puzzle is not proved to have just one solution, so no entry can be called a mistake."}
        {game.folded && " The oldest moves are no longer kept."}
      </p>
      {slips.length > 0 && (
        <>
          <Diagram
            puzzle={puzzle}
            symbols={symbols}
            digits={game.board.digits}
            label="The solution, with each mistake’s cell framed"
            marks={slips.map(({ cell }) => targetMark(shape, cell))}
          />
          <ol id="slips">
            {slips.slice(0, MOST_SLIPS_LISTED).map((slip) => (
              <li>
                <a href={`${linkTo(view)}&move=${slip.move}`}>Move {slip.move}</a>: {describeSlip(view, slip)}
              </li>
            ))}
          </ol>
        </>
      )}
      <h2>Hints</h2>
      <p id="hints">
        {hints ? `You took ${countOf(hints, "hint")}.` : "You took no hints."}
        {hinted.length > 0 && " A few drills will help you to see these for yourself:"}
      </p>
      <Techniques id="hinted" techniques={hinted} />
      {needed.length > 0 && (
        <h2>Its hardest techniques {game.rating && <small>rated {game.rating.toFixed(1)}</small>}</h2>
      )}
      <Techniques id="needed" techniques={needed} />
      <p>
        <a href={linkTo(view)}>Back to your game</a>
      </p>
    </article>,
  );
}

function describeSlip({ game, shape, symbols }: View, { kind, cell, digit, stood }: Slip): string {
  const made =
    kind === "entered"
      ? `you entered ${symbols(digit)} in ${cellName(shape, cell)}, where ${symbols(game.board.digits[cell])} belongs`
      : `you ruled ${symbols(digit)} out of ${cellName(shape, cell)}, where it belongs`;
  return `${made}. It stood for ${countOf(stood, "move")}.`;
}

function Techniques({ id, techniques }: { id: string; techniques: readonly TechniqueId[] }): Child {
  const rows = techniques.map((id) => (
    <li>
      <b>{TECHNIQUE_NAMES[id]}</b>{" "}
      <a class="button" href={techniquePath(id)}>
        Lesson<span class="unseen">: {TECHNIQUE_NAMES[id]}</span>
      </a>{" "}
      <a class="button" href={drillPath(id)}>
        Drills<span class="unseen">: {TECHNIQUE_NAMES[id]}</span>
      </a>
    </li>
  ));
  return (
    rows.length > 0 && (
      <ul id={id} class="course">
        {rows}
      </ul>
    )
  );
}
