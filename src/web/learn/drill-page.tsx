/** The two faces of a drill: the question, and the answer marked. */

import type { Child } from "hono/jsx";
import { isSeenByEye } from "../../engine/position.ts";
import { shapeOf } from "../../engine/shape.ts";
import { DISPROVERS } from "../../engine/techniques/finders.ts";
import { describeWhere } from "../../words/en/hints/tell.ts";
import { courseWords, drillWords as words } from "../../words/en/learn.tsx";
import { TECHNIQUE_NAMES } from "../../words/en/techniques.ts";
import type { Way } from "../http/problem.ts";
import { COURSE_PATH, drillPath, type Turn, techniquePath } from "../paths.ts";
import { DRILLS_TO_PASS } from "../player/course.ts";
import { MarksKey } from "../views/marks-key.tsx";
import { faultMark } from "../views/step-marks.ts";
import type { Drill, Marking } from "./drill.ts";
import { DrillBoard } from "./drill-board.tsx";
import { Paragraphs } from "./learn-page.tsx";
import { Premises, WorkedExample } from "./worked-example.tsx";

interface Props {
  readonly drill: Drill;
  readonly turn: Turn;
}

function Heading({ drill, turn: { score } }: Props): Child {
  const detail = score === undefined ? words.drill : words.score(score, DRILLS_TO_PASS);
  return (
    <h1>
      {TECHNIQUE_NAMES[drill.step.technique]} <small>{detail}</small>
    </h1>
  );
}

function Ways({ drill: { step }, turn: { score } }: Props): Child {
  return (
    <p class="actions">
      <a href={score === undefined ? techniquePath(step.technique) : `${COURSE_PATH}/${step.technique}`}>
        {words.lesson}
      </a>{" "}
      <a href={COURSE_PATH}>{courseWords.title}</a>
    </p>
  );
}

/** `notice` says why the last answer could not be marked. */
export function Question(props: Props & { readonly text: readonly string[]; readonly notice?: string }): Child {
  const { drill, turn, text, notice } = props;
  const { position, step } = drill;
  const shape = shapeOf(position.puzzle);
  const [digit, ...others] = new Set([...step.evidence.candidates, ...step.place].map(([, each]) => each));
  const about = digit && others.length === 0 && step.technique !== "naked-single" ? ` ${words.thinkAbout(digit)}` : "";
  const task = step.place.length ? words.place : DISPROVERS[step.technique] ? words.ruleOutOne : words.ruleOutAll;
  return (
    <form id="drill" class="beside" method="post" action={drillPath(step.technique, turn)}>
      {/* Enter fires a form's first button, which must not be a digit. */}
      <button type="submit" hidden />
      <div>
        <Heading {...props} />
        <p id="task">{task(step.technique)}</p>
        {notice && <p class="notice">{notice}</p>}
      </div>
      <figure>
        <DrillBoard {...drill} />
      </figure>
      <div>
        <p class="actions">
          {step.place.length === 0 && (
            <button type="submit" class="primary">
              {words.check}
            </button>
          )}{" "}
          <button type="submit" name="show" value="on">
            {words.show}
          </button>
        </p>
        <Premises position={position} showsCandidates={!isSeenByEye(step.technique)} />
        <details>
          <summary>{words.where}</summary>
          <p>{describeWhere(shape, step) + about}</p>
        </details>
        <details>
          <summary>{words.how}</summary>
          <Paragraphs text={text} />
        </details>
        <Ways {...props} />
      </div>
    </form>
  );
}

/** Without a marking, the learner has asked to be shown. */
export function Answer(props: Props & { readonly marking?: Marking; readonly next: Way }): Child {
  const { drill, marking, next } = props;
  const { position } = drill;
  const step = marking?.step ?? drill.step;
  const faults = marking ? [...marking.untrue, ...marking.unproved] : [];
  const marks = faults.map((candidate) => faultMark(shapeOf(position.puzzle), candidate));
  return (
    <div class="beside">
      <div>
        <Heading {...props} />
        <p id="verdict" class="notice" data-verdict={marking?.verdict}>
          {marking ? words.marked(drill, marking) : words.shown}
        </p>
        <p>
          <a class="button primary" href={next.href} rel="next nofollow">
            {next.text}
          </a>
        </p>
      </div>
      <WorkedExample position={position} step={step} marks={marks}>
        {faults.length > 0 && <p class="soft">{words.diamond}</p>}
        <MarksKey drawings={[{ step, digits: position.digits }]} />
        <Ways {...props} />
      </WorkedExample>
    </div>
  );
}
