import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import type { Regions } from "../../web/http/fragment.tsx";
import { capitalised } from "../../words/en/grammar.ts";
import { ActionButton, type Parts } from "../side-game.tsx";
import { PLANS } from "./plans.ts";
import { type Attempt, DIRECTIONS, isSolved, type Level } from "./rules.ts";
import { countsOf, surveyOf } from "./words.ts";

/** A text browser shows these marks. Elsewhere the stylesheet draws shapes in their place. */
const MARKS = {
  outside: "",
  wall: "#",
  floor: "",
  goal: ".",
  box: "$",
  "box on goal": "*",
  you: "@",
  "you on goal": "+",
};

type Look = keyof typeof MARKS;

const LEGEND: readonly Look[] = ["you", "box", "goal", "box on goal"];

export function levelPath(number: number): string {
  return `/more/sokoban/${number}`;
}

function lookOf({ ground }: Level, { player, boxes }: Attempt, square: number): Look {
  const isGoal = ground[square] === "goal";
  if (square === player) return isGoal ? "you on goal" : "you";
  if (boxes.includes(square)) return isGoal ? "box on goal" : "box";
  return ground[square];
}

export function regionsOf(number: number, level: Level, attempt: Attempt, solved: readonly number[]): Regions {
  const regions: Record<string, string> = {
    counts: String(
      <p id="counts" class="soft">
        {countsOf(attempt)}
      </p>,
    ),
    survey: String(
      <caption id="survey" class="unseen">
        {surveyOf(level, attempt)}
      </caption>,
    ),
    ending: String(<div id="ending">{isSolved(level, attempt) && <Won number={number} attempt={attempt} />}</div>),
    levels: String(<Levels current={number} solved={solved} />),
  };
  for (const square of level.ground.keys()) {
    const look = lookOf(level, attempt, square);
    const id = `square-${square}`;
    regions[id] =
      `<span id="${id}" class="square" role="img" aria-label="${look}" data-look="${look}">${MARKS[look]}</span>`;
  }
  return regions;
}

function Won({ number, attempt }: { number: number; attempt: Attempt }): Child {
  const isLast = number === PLANS.length;
  return (
    <section id="won" class="card">
      <h2>{isLast ? "That was the last level!" : "Well done!"}</h2>
      <p>Solved in {countsOf(attempt)}.</p>
      <a class="button primary" href={isLast ? "/more" : levelPath(number + 1)} autofocus>
        {isLast ? "More games" : "Next level"}
      </a>
    </section>
  );
}

export function viewOf(number: number, level: Level, attempt: Attempt, parts: Parts): Child {
  const { regions, status } = parts;
  const focus = isSolved(level, attempt) ? undefined : parts.focus;
  const { width, ground } = level;
  return (
    <div class="table-top">
      <div class="heading">
        <h1>
          Sokoban <small>Level {number}</small>
        </h1>
        {raw(regions.counts)}
      </div>
      <div class="warehouse">
        <table>
          {raw(regions.survey)}
          <tbody>
            {Array.from({ length: ground.length / width }, (_, row) => (
              <tr>
                {Array.from({ length: width }, (_, column) => (
                  <td>{raw(regions[`square-${row * width + column}`])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="beside">
        <div class="pad">
          {DIRECTIONS.map((direction) => (
            <ActionButton action={direction} keys={`Arrow${capitalised(direction)}`} focus={focus}>
              {capitalised(direction)}
            </ActionButton>
          ))}
          <ActionButton action="undo" keys="U Control+Z Meta+Z" focus={focus}>
            Undo
          </ActionButton>
          <ActionButton action="restart" keys="R" focus={focus}>
            Restart
          </ActionButton>
        </div>
        {raw(regions.ending)}
        {status}
        <Guide />
        {raw(regions.levels)}
      </div>
    </div>
  );
}

function Guide(): Child {
  return (
    <>
      <p>
        Push every box onto a goal. You can push one box at a time, and never pull.{" "}
        <span class="scripted">The arrow keys move, U undoes and R restarts.</span>
      </p>
      <ul class="legend">
        {LEGEND.map((look) => (
          <li>
            <span class="square" data-look={look} aria-hidden="true">
              {MARKS[look]}
            </span>{" "}
            {look}
          </li>
        ))}
      </ul>
    </>
  );
}

function Levels({ current, solved }: { current: number; solved: readonly number[] }): Child {
  return (
    <nav id="levels" class="levels" aria-label="Levels">
      {PLANS.map((_, index) => index + 1).map((number) => (
        <>
          <a class="button" href={levelPath(number)} aria-current={number === current ? "page" : undefined}>
            {number}
            {solved.includes(number) && (
              <span role="img" aria-label="solved">
                ✓
              </span>
            )}
          </a>{" "}
        </>
      ))}
    </nav>
  );
}
