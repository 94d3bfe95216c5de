import type { Child } from "hono/jsx";
import type { Drawing } from "../../engine/drawing.ts";
import type { Position } from "../../engine/position.ts";
import type { Puzzle } from "../../engine/puzzle.ts";
import { MAX_PLAY_SIDE, shapeOf } from "../../engine/shape.ts";
import type { Verdict } from "../../engine/solve/solve.ts";
import type { Symbols } from "../../engine/symbols.ts";
import type { Credits } from "../../formats/read.ts";
import { drawAsciiGrid } from "../../formats/writers/ascii-grid.ts";
import { countOf } from "../../words/en/grammar.ts";
import { wordsOf } from "../../words/en/hints/words.ts";
import { describeRules } from "../../words/en/rule-kinds.ts";
import { introduceSuspects } from "../../words/en/suspects.ts";
import type { Notation } from "../intake/notation.ts";
import { editPath, isPlayable, resultLink, stepPath, withParameters } from "../intake/solve-paths.ts";
import { SUSPECTS_SHOWN, SuspectList } from "../intake/suspect-list.tsx";
import { kindName, verdictWords } from "../intake/verdict-words.ts";
import { playPath, withCredits } from "../paths.ts";
import { Diagram } from "../views/diagram.tsx";
import { frames } from "../views/step-marks.ts";
import { StepWords } from "../views/step-words.tsx";
import type { Analysis } from "./analysis.ts";
import { Export, TextToCopy } from "./export.tsx";
import { GradeCard } from "./grade-card.tsx";
import { makePositionCode } from "./position-code.ts";

export interface ResultProps extends Notation {
  readonly puzzle: Puzzle;
  readonly analysis: Analysis;
  /** Where the pasted text had got to, or the cells of its mistakes. */
  readonly reached?: Position | number[];
}

/** All that is known of one puzzle. `children` say how it was read. */
export function Result(props: ResultProps & Credits & { children?: Child }): Child {
  const { puzzle, analysis, symbols, query, title, author, children } = props;
  const { verdict, slip, walkthrough, grade } = analysis;
  const { heading, text, marked } = verdictWords(puzzle, verdict, symbols);
  const isClash = verdict.status === "none" && marked.length > 0;
  const marks = [frames(isClash ? "marked clashing" : "marked", shapeOf(puzzle), marked, 8)];
  const likeliest = isClash ? [] : (slip?.suspects ?? []).slice(0, SUSPECTS_SHOWN).map(({ cell }) => cell);
  const likeliestMarks = [frames("marked", shapeOf(puzzle), likeliest, 8)];
  return (
    <>
      <div class="beside result">
        <div class="card">
          <h2 id="verdict" data-status={verdict.status}>
            {heading}
          </h2>
          <p>{text}</p>
          {slip && <p>{introduceSuspects(slip)}</p>}
          {slip && <SuspectList puzzle={puzzle} suspects={slip.suspects} symbols={symbols} />}
          {children}
          <Actions {...props} />
        </div>
        <figure>
          <Diagram
            puzzle={puzzle}
            symbols={symbols}
            label="The puzzle as it was read. Export gives it as text."
            marks={likeliest.length > 0 ? likeliestMarks : marks}
          />
          <figcaption id="shape">{describeShape(puzzle, symbols)}</figcaption>
        </figure>
        {walkthrough && grade && <GradeCard puzzle={puzzle} walkthrough={walkthrough} grade={grade} query={query} />}
      </div>
      <Solutions puzzle={puzzle} verdict={verdict} symbols={symbols} marks={marks} />
      <Export puzzle={puzzle} title={title} author={author} />
    </>
  );
}

function describeShape(puzzle: Puzzle, symbols: Symbols): string {
  const { box, givens, rules } = puzzle;
  const [width, height] = box;
  const side = width * height;
  const letters = symbols(side) === String(side) ? "" : ` Shown with the symbols ${symbols(1)} to ${symbols(side)}.`;
  const count = countOf(givens.filter(Boolean).length, "given");
  const boxes = shapeOf(puzzle).hasRegions ? "" : `boxes ${width} wide and ${height} high, and `;
  return `${kindName(puzzle)}, with ${boxes}${count}.${letters} ${describeRules(rules)}`.trim();
}

function Actions(props: ResultProps & Credits): Child {
  const { puzzle, query, symbols, reached, title, author } = props;
  const { verdict, walkthrough } = props.analysis;
  const credits = { title, author };
  const link = resultLink(puzzle, query);
  const position = Array.isArray(reached) ? undefined : reached;
  const from = position ? withParameters(query, { at: makePositionCode(position) }) : query;
  const canPlay = isPlayable(puzzle) && verdict.status !== "none" && puzzle.givens.includes(0);
  return (
    <>
      {!isPlayable(puzzle) && (
        <p class="soft">
          Playing and rating stop at {MAX_PLAY_SIDE}×{MAX_PLAY_SIDE}.
        </p>
      )}
      {Array.isArray(reached) && (
        <p id="progress" class="notice">
          Your position has a mistake: an entry is wrong, or the true digit is ruled out, in{" "}
          <StepWords say={(style) => wordsOf(shapeOf(puzzle), symbols, style).cells(reached)} />. So the walkthrough
          starts from the givens.
        </p>
      )}
      {position && (
        <p id="progress">Play and the walkthrough start from your position, with its entries and candidates.</p>
      )}
      {link && (
        <p class="actions">
          {canPlay && (
            <a
              class="button primary"
              href={
                position?.digits.includes(0)
                  ? `${stepPath(puzzle, 1)}/play${from}`
                  : withCredits(playPath(puzzle), credits)
              }
            >
              Play
            </a>
          )}{" "}
          {walkthrough && walkthrough.steps.length > 0 && (
            <a class="button" href={stepPath(puzzle, 1, from)} rel="nofollow">
              Walkthrough
            </a>
          )}{" "}
          {isPlayable(puzzle) && (
            <a class="button" href={editPath(puzzle, query)} rel="nofollow">
              Edit
            </a>
          )}{" "}
          <a id="result-link" href={link} rel="nofollow">
            Link to this result
          </a>
        </p>
      )}
    </>
  );
}

function Solutions(props: { puzzle: Puzzle; verdict: Verdict; symbols: Symbols; marks: Drawing }): Child {
  const { puzzle, verdict, symbols, marks } = props;
  if (!verdict.solution || !puzzle.givens.includes(0)) return null;
  const isTwo = verdict.status === "multiple";
  const only = verdict.status === "unique" ? "The solution" : "A solution";
  const named = isTwo ? { "One solution": verdict.solution, Another: verdict.other } : { [only]: verdict.solution };
  return (
    <details id="solution" class="card">
      <summary>Show {isTwo ? "two solutions" : only.toLowerCase()}</summary>
      <div class={isPlayable(puzzle) ? "columns" : undefined}>
        {Object.entries(named).map(([name, digits]) => (
          <>
            {isPlayable(puzzle) && (
              <Diagram
                puzzle={puzzle}
                digits={digits}
                symbols={symbols}
                label={`${name}, which follows as text`}
                marks={marks}
              />
            )}
            <TextToCopy label={`${name}, as text`} text={drawAsciiGrid(puzzle.box, digits, symbols)} />
          </>
        ))}
      </div>
    </details>
  );
}
