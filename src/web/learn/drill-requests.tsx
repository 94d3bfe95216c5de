/**
 * A drill lives in its address, with its answer once there is one, so reload and Back are safe. Nothing is stored, unless
 * the drill was opened from the course and completes its topic's set.
 */

import { bit } from "../../engine/digits.ts";
import { candidatesAt } from "../../engine/position.ts";
import type { Candidate } from "../../engine/puzzle.ts";
import { shapeOf } from "../../engine/shape.ts";
import type { TechniqueId } from "../../engine/techniques/table.ts";
import { drillWords as words } from "../../words/en/learn.tsx";
import type { SiteContext } from "../host.ts";
import { readForm, textOf, textsOf } from "../http/form.ts";
import { BUDGETS, withinBudget } from "../http/limits.ts";
import { Problem } from "../http/problem.ts";
import { drillPath } from "../paths.ts";
import { DRILLS_TO_PASS, keepFinished, topicsOf } from "../player/course.ts";
import { newGameId } from "../player/saves.ts";
import { type Drill, drillAt, markAnswer, positionFor } from "./drill.ts";
import { Answer, Question } from "./drill-page.tsx";
import { learnPage } from "./learn-page.tsx";

const NUMBERS = 1_000_000;
/** The answer of a learner who asks to be shown. Any other is a list such as `12.3_40.3`, of cells and digits. */
const SHOW = "show";

function badDrill(id: TechniqueId, message: string): Problem {
  return new Problem(400, words.unreadable, message, [{ href: drillPath(id), text: words.tryAnother }]);
}

function numberIn(c: SiteContext, id: TechniqueId, name: string): number | undefined {
  const text = c.req.query(name);
  if (text === undefined || /^\d{1,9}$/.test(text)) return text === undefined ? text : Number(text);
  throw badDrill(id, words.notANumber(name, text));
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
    throw badDrill(step.technique, words.notOffered(part));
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
  if (!drill) throw badDrill(id, words.gaveUp);
  const scored = score === undefined ? score : Math.min(DRILLS_TO_PASS, score + Number(marking?.verdict === "right"));
  const passed = scored === DRILLS_TO_PASS ? topic : undefined;
  if (isPost) {
    if (passed) keepFinished(c, passed.item + 1);
    return c.redirect(`${drillPath(id, { number, score })}&answer=${given}`, 303);
  }

  const options = { title: words.title(id), script: "drill" };
  c.header("X-Robots-Tag", "noindex");
  if (!marking && given !== SHOW) {
    const todo = drill.step.place.length ? words.noDigit : words.noMark;
    const news = given === undefined ? undefined : todo;
    return learnPage(c, { ...options, news }, <Question {...{ drill, text }} notice={news} turn={{ number, score }} />);
  }
  const next = passed
    ? { href: passed.puzzle, text: words.nextPuzzle }
    : { href: drillPath(id, { number: number + 1, score: scored }), text: words.next };
  const news = marking && words.verdicts[marking.verdict];
  return learnPage(c, { ...options, news }, <Answer {...{ drill, marking, next }} turn={{ score: scored }} />);
}
