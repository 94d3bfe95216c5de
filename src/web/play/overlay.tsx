/** What is drawn over the board: a hint, and the cells that a filter lights. */
import type { Child } from "hono/jsx";
import { CELL, cornerOf, slotOf, slotSize } from "../../engine/geometry.ts";
import type { Candidate } from "../../engine/puzzle.ts";
import { litCells } from "../../game/filter.ts";
import { type Hint, REASON_RUNG } from "../../game/hint.ts";
import { trailOf } from "../../words/en/hints/tell.ts";
import { AreaMarks, StepMarks, TargetMark } from "../views/step-marks.tsx";
import { chainOf } from "./hint-words.ts";
import type { View } from "./view.ts";

export function Overlay({ view }: { view: View }): Child {
  const size = view.shape.side * CELL;
  return (
    <svg id="overlay" class="marks" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      {view.hint && marksOf(view, view.hint)}
    </svg>
  );
}

function marksOf(view: View, hint: Hint): Child {
  const { game, shape, symbols } = view;
  if (hint.kind === "step") {
    if (game.screen.rung < REASON_RUNG) return <AreaMarks shape={shape} units={hint.step.evidence.units} />;
    const chain = chainOf(view, hint.step);
    const isWhole = !chain || chain.shown === chain.parts.length;
    const parts = isWhole ? undefined : trailOf(chain.parts, chain.shown).map((index) => chain.parts[index]);
    return (
      <>
        {hint.premises.map((candidate) => (
          <PremiseMark view={view} candidate={candidate} />
        ))}
        <StepMarks shape={shape} symbols={symbols} digits={game.board.digits} step={hint.step} parts={parts} />
      </>
    );
  }
  if (hint.kind === "wrong") return hint.cells.map((cell) => <TargetMark shape={shape} cell={cell} />);
  return "cell" in hint && <TargetMark shape={shape} cell={hint.cell} />;
}

/** A candidate that an earlier step ruled out. */
function PremiseMark({ view: { shape, symbols }, candidate }: { view: View; candidate: Candidate }): Child {
  const { x, y } = slotOf(shape, candidate);
  const half = Math.floor(slotSize(shape) / 2) - 3;
  return (
    <g class="premise" transform={`translate(${x} ${y})`}>
      <rect x={-half} y={-half} width={2 * half} height={2 * half} />
      <text font-size={Math.round(half * 1.8)}>{symbols(candidate[1])}</text>
      <path d={`M${-half} ${half}L${half} ${-half}`} />
    </g>
  );
}

/** How far inside its cell the frame of a lit cell runs. */
const LIT_INSET = 5;

export function LitCells({ view: { game, shape } }: { view: View }): Child {
  const { filter } = game.screen;
  const size = shape.side * CELL;
  const edge = CELL - 2 * LIT_INSET;
  const frames = (filter === undefined ? [] : litCells(game.puzzle, game.board, filter)).map((cell) => {
    const { x, y } = cornerOf(shape, cell);
    return `M${x + LIT_INSET} ${y + LIT_INSET}h${edge}v${edge}h${-edge}z`;
  });
  return (
    <svg id="lit" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      <path d={frames.join("")} />
    </svg>
  );
}
