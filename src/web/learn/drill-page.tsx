/** The two faces of a drill: the question, and the answer marked. */

import type { Child } from "hono/jsx";
import { isSeenByEye } from "../../engine/position.ts";
import type { Candidate } from "../../engine/puzzle.ts";
import { shapeOf } from "../../engine/shape.ts";
import { DISPROVERS } from "../../engine/techniques/finders.ts";
import { listOf } from "../../words/en/grammar.ts";
import { describeWhere } from "../../words/en/hints/tell.ts";
import { wordsOf } from "../../words/en/hints/words.ts";
import { TECHNIQUE_NAMES } from "../../words/en/techniques.ts";
import type { Way } from "../http/problem.ts";
import { COURSE_PATH, drillPath, type Turn, techniquePath } from "../paths.ts";
import { DRILLS_TO_PASS } from "../player/course.ts";
import { MarksKey } from "../views/marks-key.tsx";
import { faultMark } from "../views/step-marks.ts";
import type { Drill, Marking } from "./drill.ts";
import { DrillBoard } from "./drill-board.tsx";
import { Premises, WorkedExample } from "./worked-example.tsx";

interface Props {
  readonly drill: Drill;
  readonly turn: Turn;
}

function Heading({ drill, turn: { score } }: Props): Child {
  const detail = score === undefined ? "Drill" : `${score} of ${DRILLS_TO_PASS} right`;
  return (
    <h1>
      {TECHNIQUE_NAMES[drill.step.technique]} <small>{detail}</small>
    </h1>
  );
}

function Ways({ drill: { step }, turn: { score } }: Props): Child {
  return (
    <p class="actions">
      <a href={score === undefined ? techniquePath(step.technique) : `${COURSE_PATH}/${step.technique}`}>The lesson</a>{" "}
      <a href={COURSE_PATH}>The course</a>
    </p>
  );
}

function taskOf({ step }: Drill): Child {
  const name = TECHNIQUE_NAMES[step.technique];
  if (step.place.length) return ["Find a cell that ", <b>{name}</b>, " solves. Choose it, then its digit."];
  if (DISPROVERS[step.technique]) return ["Mark one candidate that you can rule out by ", <b>{name}</b>, "."];
  return ["Find the ", <b>{name}</b>, " pattern, and mark every candidate that it rules out."];
}

/** `notice` says why the last answer could not be marked. */
export function Question(props: Props & { readonly text: readonly string[]; readonly notice?: string }): Child {
  const { drill, turn, text, notice } = props;
  const { position, step } = drill;
  const shape = shapeOf(position.puzzle);
  const digits = new Set([...step.evidence.candidates, ...step.place].map(([, digit]) => digit));
  const about = digits.size === 1 && step.technique !== "naked-single" ? ` Think about ${[...digits]}.` : "";
  return (
    <form id="drill" class="beside" method="post" action={drillPath(step.technique, turn)}>
      {/* Enter fires a form's first button, which must not be a digit. */}
      <button type="submit" hidden />
      <div>
        <Heading {...props} />
        <p id="task">{taskOf(drill)}</p>
        {notice && <p class="notice">{notice}</p>}
      </div>
      <figure>
        <DrillBoard {...drill} />
      </figure>
      <div>
        <p class="actions">
          {step.place.length === 0 && (
            <button type="submit" class="primary">
              Check
            </button>
          )}{" "}
          <button type="submit" name="show" value="on">
            Show me
          </button>
        </p>
        <Premises position={position} showsCandidates={!isSeenByEye(step.technique)} />
        <details>
          <summary>Where should I look?</summary>
          <p>{describeWhere(shape, step) + about}</p>
        </details>
        <details>
          <summary>How does it work?</summary>
          {text.map((paragraph) => (
            <p>{paragraph}</p>
          ))}
        </details>
        <Ways {...props} />
      </div>
    </form>
  );
}

export const VERDICTS = { right: "Right", partly: "Partly right", wrong: "Wrong" };
const MOST_NAMED = 3;

/** Why an answer got its verdict. */
function reasonOf({ position, step: { place } }: Drill, { verdict, step, untrue, unproved, missed }: Marking): string {
  const shape = shapeOf(position.puzzle);
  const words = wordsOf(shape, String, "long");
  const named = (list: readonly Candidate[]): string => {
    const names = list.slice(0, MOST_NAMED).map(([cell, digit]) => `the ${digit} in ${words.cell(cell)}`);
    return listOf(list.length > MOST_NAMED ? [...names, `${list.length - MOST_NAMED} more`] : names);
  };
  if (verdict === "right") return words.say(place.length ? `${named(step.place)} is forced` : "you found all of it");
  if (untrue.length && place.length) {
    const [[cell, digit]] = untrue;
    const group = shape.groupsOf[cell].find((each) => shape.groups[each].some((at) => position.digits[at] === digit));
    const why =
      group === undefined ? "no rule stops it yet, but it would lead to a clash" : `${words.unit(group)} has one`;
    return words.say(`${words.cell(cell)} is not ${words.aDigit(digit)}: ${why}`);
  }
  if (untrue.length) return words.say(`the solution needs ${named(untrue)}`, "nothing can rule out a true digit");
  if (place.length) return words.say(`${named(unproved)} is true, but this technique does not show it`);
  return words.say(
    unproved.length ? `this technique does not rule out ${named(unproved)}` : "",
    missed.length ? `the pattern ${verdict === "wrong" ? "" : "also "}rules out ${named(missed)}` : "",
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
          {marking ? [<b>{VERDICTS[marking.verdict]}.</b>, " ", reasonOf(drill, marking)] : "Here it is."}
        </p>
        <p>
          <a class="button primary" href={next.href} rel="next nofollow">
            {next.text}
          </a>
        </p>
      </div>
      <WorkedExample position={position} step={step} marks={marks}>
        {faults.length > 0 && <p class="soft">A diamond shows a mark of yours that does not follow.</p>}
        <MarksKey drawings={[{ step, digits: position.digits }]} />
        <Ways {...props} />
      </WorkedExample>
    </div>
  );
}
