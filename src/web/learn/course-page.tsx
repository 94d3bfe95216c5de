import type { Child } from "hono/jsx";
import { TECHNIQUE_NAMES } from "../../words/en/techniques.ts";
import type { Content, Topic } from "../content.ts";
import type { Way } from "../http/problem.ts";
import { COURSE_PATH, drillPath, FIRST_LESSON_PATH, techniquePath } from "../paths.ts";
import { FIRST_LESSON_ITEM } from "../player/course.ts";
import { MarksKey } from "../views/marks-key.tsx";
import type { Drill } from "./drill.ts";
import { WorkedExample } from "./worked-example.tsx";

interface Row {
  readonly name: string;
  readonly stages: readonly (Way & { readonly item: number })[];
}

const FIRST_ROW: Row = {
  name: "The rules",
  stages: [{ item: FIRST_LESSON_ITEM, text: "Lesson", href: FIRST_LESSON_PATH }],
};

function rowOf({ technique, item, puzzle }: Topic): Row {
  const stages = [
    { item, text: "Lesson", href: `${COURSE_PATH}/${technique}` },
    { item: item + 1, text: "Drills", href: drillPath(technique, { score: 0 }) },
    { item: item + 2, text: "Puzzle", href: puzzle },
  ];
  return { name: TECHNIQUE_NAMES[technique], stages };
}

export function CoursePage({ course, done }: { course: Content["course"]; done: ReadonlySet<number> }): Child {
  const parts = [
    { title: "First steps", rows: [FIRST_ROW] },
    ...course.map(({ title, topics }) => ({ title, rows: topics.map(rowOf) })),
  ];
  const all = parts
    .flatMap(({ rows }) => rows)
    .flatMap(({ name, stages }) => stages.map((each) => ({ name, ...each })));
  const left = all.filter(({ item }) => !done.has(item));
  // Someone who has skipped ahead goes on from there, and comes to what they skipped at the end.
  const next = all[all.findLastIndex(({ item }) => done.has(item)) + 1] ?? left[0];
  return (
    <div class="prose">
      <h1>
        The course{" "}
        <small>
          {all.length - left.length} of {all.length} done
        </small>
      </h1>
      <p>Each technique has a short lesson, a few drills, and a whole puzzle that needs it. Start wherever you like.</p>
      <p>
        <a id="next" class="button primary" href={next?.href ?? "/learn"}>
          {next ? `Next: ${next.name}, ${next.text.toLowerCase()}` : "All done. See the rarer techniques"}
        </a>
      </p>
      {parts.map(({ title, rows }) => (
        <>
          <h2>{title}</h2>
          <ol class="course">
            {rows.map(({ name, stages }) => (
              <li>
                <b>{name}</b>{" "}
                {stages.map(({ item, text, href }) => (
                  <a class={done.has(item) ? "button done" : "button"} href={href} rel="nofollow">
                    {text}
                    <span class="unseen">
                      : {name}
                      {done.has(item) && ", done"}
                    </span>
                  </a>
                ))}
              </li>
            ))}
          </ol>
        </>
      ))}
      <p class="soft">
        Your progress is part of <a href="/stats">your record</a>, and moves with it.
      </p>
    </div>
  );
}

export function TopicPage({ text, example }: { text: readonly string[]; example: Drill }): Child {
  const { position, step } = example;
  return (
    <article class="beside">
      <div>
        <h1>
          {TECHNIQUE_NAMES[step.technique]} <small>Lesson</small>
        </h1>
        {text.map((paragraph) => (
          <p>{paragraph}</p>
        ))}
      </div>
      <WorkedExample {...example}>
        <MarksKey drawings={[{ step, digits: position.digits }]} />
        <form class="actions" method="post">
          <button type="submit" class="primary">
            Next: try it yourself
          </button>{" "}
          <a href={techniquePath(step.technique)}>Read more</a> <a href={COURSE_PATH}>The course</a>
        </form>
      </WorkedExample>
    </article>
  );
}
