import type { Child } from "hono/jsx";
import type { Grade } from "../../engine/grade.ts";
import type { Puzzle } from "../../engine/puzzle.ts";
import { TECHNIQUES } from "../../engine/techniques/table.ts";
import { countOf } from "../../words/en/grammar.ts";
import { LEVEL_NAMES } from "../../words/en/names.ts";
import { TECHNIQUE_NAMES } from "../../words/en/techniques.ts";
import { stepPath } from "../intake/solve-paths.ts";
import { techniquePath } from "../paths.ts";
import type { Stretch } from "./analysis.ts";
import { DifficultyPlot } from "./difficulty-plot.tsx";

interface Props {
  readonly puzzle: Puzzle;
  readonly walkthrough: Stretch;
  readonly grade: Grade;
  /** Keeps the puzzle's symbols in the walkthrough. */
  readonly query: string;
}

function gradeWords({ puzzle, walkthrough: { steps, end }, grade }: Props): { heading: string; text: string } {
  const taken = `${end === "more" ? "more than " : ""}${countOf(steps.length, "step")}`;
  if (grade.status === "graded") {
    // Effort is fitted to players' times on 9×9 grids. At other sizes it only ranks puzzles, so no time is shown.
    const minutes = countOf(Math.max(1, Math.round(grade.effort / 60)), "minute");
    const time = puzzle.box[0] === 3 && puzzle.box[1] === 3 ? `, and a player roughly ${minutes}` : "";
    return {
      heading: `${LEVEL_NAMES[grade.level]}, rated ${grade.rating.toFixed(1)}`,
      text: `It takes ${taken}${time}.`,
    };
  }
  if (grade.status === "stuck") {
    const text = `The techniques cannot finish it, so it has no rating. ${end === "stuck" ? `They run out after ${taken}.` : "Where they run out, the walkthrough goes on by case analysis."}`;
    return { heading: `${LEVEL_NAMES[grade.level]}, and beyond these techniques`, text };
  }
  const text = `The search for its rating gave up, with ${taken} found. The command line can search for longer: pencilmark grade FILE.`;
  return { heading: "Not rated", text };
}

export function GradeCard(props: Props): Child {
  const { steps } = props.walkthrough;
  const { heading, text } = gradeWords(props);
  return (
    <div id="grade" class="card">
      <h2>{heading}</h2>
      <p>{text}</p>
      {steps.length > 0 && (
        <>
          <DifficultyPlot steps={steps} />
          <Techniques {...props} />
        </>
      )}
    </div>
  );
}

function Techniques({ puzzle, walkthrough: { steps }, query }: Props): Child {
  return (
    <table class="ratings">
      <thead>
        <tr>
          <th scope="col">Technique</th>
          <th scope="col">Times</th>
          <th scope="col">First</th>
        </tr>
      </thead>
      <tbody>
        {TECHNIQUES.map(({ id }) => {
          const numbers = steps.flatMap(({ technique }, index) => (technique === id ? index + 1 : []));
          if (numbers.length === 0) return null;
          return (
            <tr>
              <td>
                <a href={techniquePath(id)}>{TECHNIQUE_NAMES[id]}</a>
              </td>
              <td>{numbers.length}</td>
              <td>
                <a href={stepPath(puzzle, numbers[0], query)} rel="nofollow">
                  step&nbsp;{numbers[0]}
                </a>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
