import type { Child } from "hono/jsx";
import { firstLevelWith } from "../../bank/technique-index.ts";
import { FAMILIES, type Family, type Technique } from "../../engine/techniques/table.ts";
import { TECHNIQUE_NAMES } from "../../words/en/techniques.ts";
import { drillPath, familyPath, practicePath } from "../paths.ts";
import { MarksKey } from "../views/marks-key.tsx";
import { Rating } from "../views/rating.tsx";
import type { Drill } from "./drill.ts";
import { LESSONS } from "./lessons.ts";
import { WorkedExample } from "./worked-example.tsx";

export interface Section {
  readonly technique: Technique;
  readonly text: readonly string[];
  /** Absent only for a new technique, until `npm run examples` has been run. */
  readonly example?: Drill;
}

export function FamilyPage({ family, sections }: { family: Family; sections: readonly Section[] }): Child {
  const { title, gist, why, search, drawing } = LESSONS[family];
  const drawings = sections.flatMap(({ example }) =>
    example ? { step: example.step, digits: example.position.digits } : [],
  );
  return (
    <article>
      <h1>{title}</h1>
      <div class="with-aside">
        <div>
          <p class="soft">{gist}</p>
          <h2>Why it works</h2>
          {why.map((paragraph) => (
            <p>{paragraph}</p>
          ))}
          <h2>What to look for</h2>
          <ol>
            {search.map((advice) => (
              <li>{advice}</li>
            ))}
          </ol>
        </div>
        <div>
          <Contents sections={sections} />
          <h2>Reading the drawings</h2>
          <p>{drawing}</p>
          <MarksKey drawings={drawings} />
        </div>
      </div>
      {sections.map((section) => (
        <TechniqueSection {...section} />
      ))}
      <Neighbours family={family} />
    </article>
  );
}

function Contents({ sections }: { sections: readonly Section[] }): Child {
  return (
    <table class="card ratings">
      <thead>
        <tr>
          <th scope="col">Technique</th>
          <th scope="col">Rated from</th>
        </tr>
      </thead>
      <tbody>
        {sections.map(({ technique: { id, rating } }) => (
          <tr>
            <td>
              <a href={`#${id}`}>{TECHNIQUE_NAMES[id]}</a>
            </td>
            <td>{rating.toFixed(1)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function TechniqueSection({ technique: { id, rating }, text, example }: Section): Child {
  const name = TECHNIQUE_NAMES[id];
  return (
    <section id={id} class="technique beside">
      <div>
        <h2>
          {name} <Rating rating={rating} />
        </h2>
        {text.map((paragraph) => (
          <p>{paragraph}</p>
        ))}
      </div>
      {example && (
        <WorkedExample {...example}>
          <p class="actions">
            <a class="button primary" href={drillPath(id)} rel="nofollow">
              Drill<span class="unseen">: {name}</span>
            </a>{" "}
            <a href={practicePath(id)} rel="nofollow">
              Play from this position<span class="unseen">: {name}</span>
            </a>{" "}
            {firstLevelWith([3, 3], id) && (
              <a href={`/puzzles?technique=${id}`} rel="nofollow">
                Puzzles that use it<span class="unseen">: {name}</span>
              </a>
            )}
          </p>
        </WorkedExample>
      )}
    </section>
  );
}

function Neighbours({ family }: { family: Family }): Child {
  const index = FAMILIES.indexOf(family);
  const [before, after] = [FAMILIES[index - 1], FAMILIES[index + 1]];
  return (
    <nav class="actions neighbours" aria-label="Lessons">
      {before && (
        <a class="button" href={familyPath(before)} rel="prev">
          Back: {LESSONS[before].title}
        </a>
      )}{" "}
      {after && (
        <a class="button" href={familyPath(after)} rel="next">
          Next: {LESSONS[after].title}
        </a>
      )}{" "}
      <a href="/learn">All the lessons</a>
    </nav>
  );
}
