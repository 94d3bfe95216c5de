import type { Child } from "hono/jsx";
import { LEVEL_CEILINGS } from "../../engine/level.ts";
import { FAMILIES, type Family } from "../../engine/techniques/table.ts";
import { TECHNIQUE_NAMES } from "../../words/en/techniques.ts";
import { COURSE_PATH, FIRST_LESSON_PATH, familyPath, techniquePath } from "../paths.ts";
import { LESSONS, techniquesIn } from "./lessons.ts";

export function IndexPage(): Child {
  const { easy, medium, hard } = LEVEL_CEILINGS;
  return (
    <>
      <div class="prose">
        <h1>Learn to solve</h1>
        <p>
          The course leads from the rules to chains, with drills that mark your answers. Below is every technique,
          roughly in the order you will need them, each with an example and drills of its own.
        </p>
        <p class="actions">
          <a class="button primary" href={COURSE_PATH}>
            The course
          </a>{" "}
          <a href={FIRST_LESSON_PATH}>Never played? Start here</a>
        </p>
      </div>
      <ol class="columns lessons">
        {FAMILIES.map((family) => (
          <LessonCard family={family} />
        ))}
      </ol>
      <div class="prose">
        <h2>Four terms</h2>
        <dl class="keys">
          <dt>Candidate</dt>
          <dd>A digit that could still go in a cell. Pencil marks are how you write candidates down.</dd>
          <dt>Sees</dt>
          <dd>Two cells see each other when they share a row, column or box, so they cannot hold the same digit.</dd>
          <dt>r7c3</dt>
          <dd>The cell in row 7 and column 3, counting from the top left.</dd>
          <dt>Rating</dt>
          <dd>
            How hard a step is, on the Sudoku Explainer scale. A puzzle takes the rating of its hardest step: Easy goes
            up to {easy}, Medium to {medium} and Hard to {hard}, and the rest are Evil.
          </dd>
        </dl>
        <p>
          Stuck on a puzzle from somewhere else? <a href="/solve">Bring it here</a> and step through it.
        </p>
      </div>
    </>
  );
}

function LessonCard({ family }: { family: Family }): Child {
  const { title, gist } = LESSONS[family];
  const techniques = techniquesIn(family);
  return (
    <li class="card">
      <h2>
        <a href={familyPath(family)}>{title}</a> <small>from&nbsp;{techniques[0].rating.toFixed(1)}</small>
      </h2>
      <p>{gist}</p>
      <ul class="run">
        {techniques.map(({ id }) => (
          <li>
            <a href={techniquePath(id)}>{TECHNIQUE_NAMES[id]}</a>
          </li>
        ))}
      </ul>
    </li>
  );
}
