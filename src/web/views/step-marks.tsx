/** A step drawn in SVG, to lie over a board or a diagram. One cell is CELL units across. */

import type { Child } from "hono/jsx";
import { CELL, cornerOf, outlineOf, slotOf, slotSize } from "../../engine/geometry.ts";
import type { Candidate } from "../../engine/puzzle.ts";
import type { Shape } from "../../engine/shape.ts";
import type { Symbols } from "../../engine/symbols.ts";
import { cellsOf, keyOf } from "../../engine/techniques/finding.ts";
import type { Link, Step } from "../../engine/techniques/step.ts";
import type { Part } from "../../words/en/hints/tell.ts";

interface Props {
  readonly shape: Shape;
  readonly symbols: Symbols;
  /** The board that the step was found on. */
  readonly digits: ArrayLike<number>;
  readonly step: Step;
  /** The links or cases that are revealed so far (see `trailOf`). Only they are drawn, and not yet the conclusion. */
  readonly parts?: readonly Part[];
}

/** Marks the units to look at, and gives nothing else away. */
export function AreaMarks({ shape, units }: { shape: Shape; units: readonly number[] }): Child {
  return <path class="area" d={units.map((unit) => outlineOf(shape, shape.groups[unit])).join("")} />;
}

/** The dashed frame round a cell that a hint is about. */
export function TargetMark({ shape, cell }: { shape: Shape; cell: number }): Child {
  const { x, y } = cornerOf(shape, cell);
  return <rect class="target" x={x + 7} y={y + 7} width={CELL - 14} height={CELL - 14} />;
}

/** The whole reasoning. Each kind of mark has its own shape, so none depends on colour. */
export function StepMarks({ shape, symbols, digits, step, parts }: Props): Child {
  const { units, contrast = [] } = step.evidence;
  const candidates = (parts ?? [step.evidence]).flatMap((part) => part.candidates);
  const links = (parts ?? [step.evidence]).flatMap((part) => part.links);
  const cells = parts ? cellsOf(candidates) : step.evidence.cells;
  const { place, eliminate } = parts ? { place: [], eliminate: [] } : step;
  const squares = contrast.map(keyOf);
  const radius = Math.floor(slotSize(shape) / 2) - 1;
  const note = (candidate: Candidate, kind: "kept" | "struck"): Child => {
    const { x, y } = slotOf(shape, candidate);
    return (
      <g class={kind} transform={`translate(${x} ${y})`}>
        {kind === "kept" && squares.includes(keyOf(candidate)) ? (
          <rect x={-radius} y={-radius} width={2 * radius} height={2 * radius} />
        ) : (
          <circle r={radius} />
        )}
        <text font-size={Math.round(radius * 1.5)}>{symbols(candidate[1])}</text>
        {kind === "struck" && <path d={`M${-radius} ${radius}L${radius} ${-radius}`} />}
      </g>
    );
  };
  return (
    <g class="marks">
      <AreaMarks shape={shape} units={units} />
      {cells.map((cell) => {
        const { x, y } = cornerOf(shape, cell);
        if (digits[cell]) return <circle class="ring" cx={x + CELL / 2} cy={y + CELL / 2} r={38} />;
        return <rect class="ring" x={x + 3} y={y + 3} width={CELL - 6} height={CELL - 6} rx={8} />;
      })}
      {place.map(([cell]) => (
        <TargetMark shape={shape} cell={cell} />
      ))}
      {links.map((link) => (
        <LinkMark shape={shape} link={link} />
      ))}
      {candidates.map((candidate) => note(candidate, "kept"))}
      {eliminate.map((candidate) => note(candidate, "struck"))}
    </g>
  );
}

/** A link has an arrow halfway. It is bowed a little, so that links along one row or column do not hide each other. */
function LinkMark({ shape, link }: { shape: Shape; link: Link }): Child {
  const from = slotOf(shape, link.from);
  const to = slotOf(shape, link.to);
  const bend = 24 / Math.max(CELL, Math.hypot(to.x - from.x, to.y - from.y));
  const x = Math.round((from.x + to.x) / 2 + (to.y - from.y) * bend);
  const y = Math.round((from.y + to.y) / 2 - (to.x - from.x) * bend);
  const halfway = `${(from.x + 2 * x + to.x) / 4} ${(from.y + 2 * y + to.y) / 4}`;
  const degrees = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
  return (
    <>
      <path class={link.strong ? "link" : "link weak"} d={`M${from.x} ${from.y}Q${x} ${y} ${to.x} ${to.y}`} />
      <path class="arrow" d="M9 0-7 8V-8z" transform={`translate(${halfway}) rotate(${degrees})`} />
    </>
  );
}
