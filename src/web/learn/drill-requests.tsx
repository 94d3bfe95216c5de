/**
 * A drill lives in its address, with its answer once there is one, so reload and Back are safe. Nothing is stored, unless
 * the drill was opened from the course and completes its topic's set.
 */

import { bit } from "../../engine/digits.ts";
import { candidatesAt } from "../../engine/position.ts";
import type { Candidate } from "../../engine/puzzle.ts";
import { shapeOf } from "../../engine/shape.ts";
import type { TechniqueId } from "../../engine/techniques/table.ts";
import { quoted } from "../../words/en/grammar.ts";
import { TECHNIQUE_NAMES } from "../../words/en/techniques.ts";
import type { SiteContext } from "../host.ts";
import { readForm, textOf, textsOf } from "../http/form.ts";
import { BUDGETS, withinBudget } from "../http/limits.ts";
import { Problem } from "../http/problem.ts";
import { drillPath } from "../paths.ts";
import { DRILLS_TO_PASS, keepFinished, topicsOf } from "../player/course.ts";
import { newGameId } from "../player/saves.ts";
import { type Drill, drillAt, markAnswer, positionFor } from "./drill.ts";
import { Answer, Question, VERDICTS } from "./drill-page.tsx";
import { learnPage } from "./learn-page.tsx";

const NUMBERS = 1_000_000;
/** The answer of a learner who asks to be shown. Any other is a list such as `12.3_40.3`, of cells and digits. */
const SHOW = "show";

function badDrill(id: TechniqueId, message: string): Problem {
  return new Problem(400, "That drill could not be read", message, [{ href: drillPath(id), text: "Try another" }]);
}

function numberIn(c: SiteContext, id: TechniqueId, name: string): number | undefined {
  const text = c.req.query(name);
  if (text === undefined || /^\d{1,9}$/.test(text)) return text === undefined ? text : Number(text);
  throw badDrill(id, `The value of ${name} must be a whole number, not ${quoted(text)}.`);
}

async function postedAnswer(c: SiteContext): Promise<string> {
  const form = await readForm(c);
  const [cell, digit] = [textOf(form, "cell"), textOf(form, "digit")];
  if (form.has(SHOW)) return SHOW;
  return cell && digit ? `${cell}.${digit}` : textsOf(form, "mark").join("_");
}

/** A digit for a cell that is already filled is no answer. */
function parseAnswer({ position, step }: Drill, text: string): Candidate[] {
  const masks = candidatesAt(position);
  const parts = [...new Set(text.split("_"))].filter((part) => part && part !== SHOW);
  const answer = parts.map((part): Candidate => {
    const [cell, digit] = /^(0|[1-9]\d?)\.[1-9]$/.test(part) ? part.split(".").map(Number) : [];
    const isOnBoard = cell < masks.length && digit <= shapeOf(position.puzzle).side;
    if (isOnBoard && (step.place.length ? parts.length === 1 : masks[cell] & bit(digit))) return [cell, digit];
    throw badDrill(step.technique, `${quoted(part)} is not an answer that this board offers.`);
  });
  return answer.filter(([cell]) => !position.digits[cell]);
}

export async function serveDrill(c: SiteContext, id: TechniqueId): Promise<Response> {
  const content = await c.env.content();
  const { text, positions } = content.techniques[id];
  const topic = topicsOf(content).find(({ technique }) => technique === id);
  const number = numberIn(c, id, "n");
  const score = topic && numberIn(c, id, "course");
  if (number === undefined) return c.redirect(drillPath(id, { number: newGameId() % NUMBERS, score }), 303);

  const isPost = c.req.method === "POST";
  const given = isPost ? await postedAnswer(c) : c.req.query("answer");
  const position = positionFor(positions, number);
  const { drill, marking } = await withinBudget(c, BUDGETS.play, (budget) => {
    const drill = drillAt(id, position, budget);
    const answer = drill ? parseAnswer(drill, given ?? "") : [];
    return { drill, marking: drill && answer.length ? markAnswer(drill, answer, budget) : undefined };
  });
  if (!drill) throw badDrill(id, "The search for its pattern gave up.");
  const scored = score === undefined ? score : Math.min(DRILLS_TO_PASS, score + Number(marking?.verdict === "right"));
  const passed = scored === DRILLS_TO_PASS ? topic : undefined;
  if (isPost) {
    if (passed) keepFinished(c, passed.item + 1);
    return c.redirect(`${drillPath(id, { number, score })}&answer=${given}`, 303);
  }

  const options = { title: `Drill: ${TECHNIQUE_NAMES[id]}`, script: "drill" };
  c.header("X-Robots-Tag", "noindex");
  if (!marking && given !== SHOW) {
    const todo = drill.step.place.length ? "Choose an empty cell, and then its digit." : "Mark a candidate first.";
    const notice = given === undefined ? undefined : `There is no answer to check yet. ${todo}`;
    return learnPage(
      c,
      { ...options, news: notice },
      <Question {...{ drill, text, notice }} turn={{ number, score }} />,
    );
  }
  const next = passed
    ? { href: passed.puzzle, text: "Next: a whole puzzle that needs it" }
    : { href: drillPath(id, { number: number + 1, score: scored }), text: "Next" };
  const news = marking && VERDICTS[marking.verdict];
  return learnPage(c, { ...options, news }, <Answer {...{ drill, marking, next }} turn={{ score: scored }} />);
}
