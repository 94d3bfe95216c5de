/** What makes a puzzle right for a topic of the course. */
import { budgetOf } from "../../src/engine/budget.ts";
import type { Puzzle } from "../../src/engine/puzzle.ts";
import { shapeOf } from "../../src/engine/shape.ts";
import { boardOf } from "../../src/engine/techniques/logic-board.ts";
import { applyStep } from "../../src/engine/techniques/step.ts";
import { BASICS, type TechniqueId } from "../../src/engine/techniques/table.ts";
import { teachingStep } from "../../src/engine/techniques/teaching.ts";
import { SYLLABUS } from "../../src/web/learn/syllabus.ts";
import { climb, type Ladder, ladderTo, TEACHING_LADDER } from "./ladder.ts";

export const TOPICS: readonly TechniqueId[] = SYLLABUS.flatMap(([, topics]) => topics.map(([id]) => id));

/** The course's techniques up to a topic. A direct form comes with its plain one, and the last cell goes without saying. */
function taughtBy(topic: TechniqueId): TechniqueId[] {
  const taught: string[] = TOPICS.slice(0, TOPICS.indexOf(topic) + 1);
  const implied = BASICS.filter(({ id }) => id === "last-cell" || taught.includes(id.replace("direct-", "")));
  return [...(taught as TechniqueId[]), ...implied.map(({ id }) => id)];
}

function ladderOf(ids: readonly TechniqueId[]): Ladder {
  return TEACHING_LADDER.map((rung) => rung.filter(({ technique }) => ids.includes(technique.id)));
}

function isFinishedBy(puzzle: Puzzle, ladder: Ladder): boolean {
  const board = boardOf(shapeOf(puzzle), puzzle.givens);
  climb(board, ladder);
  return board.emptyCells === 0;
}

/** Whether hints finish a puzzle with nothing but some techniques. */
function isHintedWithin(puzzle: Puzzle, ids: readonly TechniqueId[]): boolean {
  const board = boardOf(shapeOf(puzzle), puzzle.givens);
  const search = { unique: true, budget: budgetOf() };
  while (board.emptyCells) {
    const step = teachingStep(board, search);
    if (!step || !ids.includes(step.technique)) return false;
    applyStep(board, step);
  }
  return true;
}

/** Neither the earlier topics nor any easier technique can finish it, and its hints use nothing still to be taught. */
export function suitsTopic(puzzle: Puzzle, topic: TechniqueId): boolean {
  const taught = taughtBy(topic);
  const easier = ladderTo(topic).flatMap((rung) => rung.map(({ technique }) => technique.id));
  const others = [...taught, ...easier].filter((id) => id !== topic);
  return (
    !isFinishedBy(puzzle, ladderOf(others)) && isFinishedBy(puzzle, ladderOf(taught)) && isHintedWithin(puzzle, taught)
  );
}
