/** The puzzles of a book on the site: from the stock, or the user's own. */

import { stockCount } from "../../bank/stock.ts";
import type { BookPuzzle } from "../../book/book.ts";
import { easiestFirst, type GradedPuzzle, gradeForBook, rampOf } from "../../book/contents.ts";
import { type Budget, budgetOf, isSpent } from "../../engine/budget.ts";
import { isFailure, orThrow, sentenceOf } from "../../engine/failure.ts";
import { levelsAt } from "../../engine/generate/order.ts";
import { rate } from "../../engine/grade.ts";
import { LEVEL_CEILINGS, LEVELS, type Level, levelOf } from "../../engine/level.ts";
import { checkBox, MAX_PLAY_SIDE, shapeOf } from "../../engine/shape.ts";
import { solve } from "../../engine/solve/solve.ts";
import { type TechniqueId, techniqueOf } from "../../engine/techniques/table.ts";
import { readEach } from "../../formats/read.ts";
import { capitalised, countOf } from "../../words/en/grammar.ts";
import { describeFault } from "../../words/en/reading.ts";
import { puzzleFaults } from "../../words/en/rules.ts";
import { TECHNIQUE_NAMES } from "../../words/en/techniques.ts";
import { offerFrom, offerName } from "../http/offered.ts";
import { Problem } from "../http/problem.ts";
import { type Dealt, deal } from "../sheets/deal.ts";
import { fieldsOf, MOST_LARGE, MOST_SMALL, type Sheet } from "../sheets/sheet.ts";
import type { BookRequest } from "./book-request.ts";

const FOR_MORE = "The command pencilmark book has no such limit.";

export function refuseBook(reason: string, advice = ""): never {
  throw new Problem(400, "That book cannot be made", `${capitalised(reason)}. ${advice}`.trim());
}

function gaveUp(): never {
  throw new Problem(422, "The search for the answers gave up", `Ask for fewer puzzles. ${FOR_MORE}`);
}

/** With no ramp and no technique these are the sheet's own puzzles, in its order. */
export function stockPuzzles({ sheet, upTo, technique }: BookRequest, budget: Budget): BookPuzzle[] {
  // No puzzle below a technique's own level needs it.
  const raised = (level: Level): Level => (technique ? harderOf(level, levelOf(techniqueOf(technique).rating)) : level);
  const first = raised(sheet.level);
  // The form suggests a ramp, which must not stand in the way of a harder level, or of a size that has only one.
  const last = upTo && levelsAt(sheet.box).includes(upTo) ? harderOf(first, upTo) : first;
  const ramp = orThrow(rampOf(first, last, sheet.count));
  const puzzles = ramp.flatMap(([level, count]) => {
    const part = { ...sheet, ...offerFrom({ ...fieldsOf(sheet), level }, [], sheet.variant), count, hasAnswers: false };
    const dealt = technique ? needing(technique, part, budget) : (deal(part, budget) ?? gaveUp());
    return dealt.map(({ puzzle }): GradedPuzzle => {
      const solution = solve(puzzle, { budget }).solution ?? gaveUp();
      return { puzzle, solution, level, effort: puzzle.effort };
    });
  });
  return upTo ? easiestFirst(puzzles) : puzzles;
}

function harderOf(a: Level, b: Level): Level {
  return LEVELS.indexOf(a) > LEVELS.indexOf(b) ? a : b;
}

/** Goes once through the stock, in the order of the sheet's seed, for puzzles that are solved with a technique. */
function needing(technique: TechniqueId, sheet: Sheet, budget: Budget): Dealt[] {
  const found: Dealt[] = [];
  // The budget is not charged for drawing these, since few of them will be drawn.
  for (const dealt of deal({ ...sheet, count: stockCount(sheet.box, sheet.level, sheet.variant) }, budgetOf()) ?? []) {
    const rated = rate(shapeOf(dealt.puzzle), dealt.puzzle.givens, { ceiling: LEVEL_CEILINGS[sheet.level], budget });
    if (rated?.techniques.includes(technique) && found.push(dealt) === sheet.count) return found;
    if (isSpent(budget)) break;
  }
  const few = `${countOf(found.length, `${offerName(sheet)} puzzle`)} with the technique “${TECHNIQUE_NAMES[technique]}”`;
  return refuseBook(`the site found ${few}, and this book needs ${sheet.count}`, FOR_MORE);
}

/** The puzzles of a text in any format. The first one that cannot go in a book stops it. */
export function ownPuzzles(text: string, { isSorted, hasTitles }: BookRequest, budget: Budget): BookPuzzle[] {
  const puzzles: GradedPuzzle[] = [];
  let most = MOST_SMALL;
  for (const result of readEach(text, { budget })) {
    if ("fault" in result) refuseBook(`in your puzzles, at ${describeFault(result.fault)}`);
    const { puzzle, line, title } = result;
    const refuse = (reason: string): never => refuseBook(`in your puzzles, at line ${line}: ${reason}`);
    const checked = checkBox(puzzle.box, MAX_PLAY_SIDE);
    const tooLarge = isFailure(checked) ? sentenceOf(puzzleFaults, checked) : undefined;
    if (tooLarge) refuse(tooLarge);
    if (shapeOf(puzzle).side > 9) most = MOST_LARGE;
    if (puzzles.length >= most) {
      refuseBook(`a book here holds ${MOST_SMALL} puzzles, or ${MOST_LARGE} if any is larger than 9×9`, FOR_MORE);
    }
    const graded = gradeForBook(puzzle, budget);
    if (isFailure(graded)) return graded.status === "gave-up" ? gaveUp() : refuse(graded.reason);
    puzzles.push({ ...graded, title: hasTitles ? title : undefined });
  }
  return isSorted ? easiestFirst(puzzles) : puzzles;
}
