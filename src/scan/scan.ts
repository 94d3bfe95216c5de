/** Reads a 9×9 puzzle from a photograph or a screenshot. docs/architecture.md describes the steps. */
import { fail, isFailure } from "../engine/failure.ts";
import type { Rule } from "../engine/rules/rules.ts";
import { type Box, makeRuleset } from "../engine/shape.ts";
import { findTurns } from "./cells.ts";
import { BOX } from "./choose.ts";
import { findGrids, type Grid, type Placement, SIDE } from "./find-grids.ts";
import { checkSize, type ScanFailure } from "./limits.ts";
import { cellSizeOf, straightened } from "./mesh.ts";
import { brightnessOf, channelsOf, type Picture, type Plane, pictureOf, shrunk, turned } from "./plane.ts";
import { faultsOf, isVariantRefusal, type Reading, readUpright, type ScanNote } from "./reading.ts";
import { SIZE } from "./surface.ts";

export interface Scan {
  readonly box: Box;
  readonly givens: number[];
  /** The diagonals of X Sudoku and the windows of Windoku, if the picture shows them. */
  readonly rules?: readonly Rule[];
  /** The box and the rules as a link spells them, for a page whose script has no engine. */
  readonly ruleset: string;
  /** What a person should know of how the picture was read. */
  readonly notes: ScanNote[];
  /** The cells to compare with the picture, counted from 0 row by row. There are some unless there is one solution. */
  readonly doubtful: number[];
  /** The grid alone, flat and upright, with its cells evenly spaced from edge to edge. */
  readonly picture: Picture;
}

/** This bounds the time that a picture with no readable puzzle takes. */
const MOST_READINGS = 4;

/** A reading that has one solution and no more doubts than this ends the search. */
const FEW_DOUBTS = 8;

/** A grid whose cells are this much smaller than those of a puzzle beside it may be the answer to another. */
const MUCH_SMALLER = 0.7;

/** A picture that is larger than its `workingSize` takes longer than it need. */
export function scan(picture: Picture): Scan | ScanFailure {
  const refusal = checkSize(picture);
  if (refusal) return refusal;
  const channels = channelsOf(picture);
  const grids: Grid[] = [];
  const readings: (Reading | ScanFailure)[] = [];
  const isDone = (): boolean =>
    readings.length >= MOST_READINGS || readings.some((reading) => faultsOf(reading) <= FEW_DOUBTS);
  let leastCellSize = 0;
  for (const grid of findGrids(brightnessOf(channels))) {
    grids.push(grid);
    for (const placement of grid.placements) {
      const cellSize = cellSizeOf(placement.mesh);
      if (isDone() || cellSize < leastCellSize) break;
      for (const reading of readEachWayUp(channels, placement)) {
        // Only a puzzle with one solution shows that a grid which seemed too large both ways is 9×9 after all.
        const isOtherSize = Math.min(grid.columns, grid.rows) > SIDE && (isFailure(reading) || !reading.isUnique);
        readings.push(isOtherSize ? noPuzzleAmong([grid]) : reading);
        if (!isFailure(reading) || isVariantRefusal(reading))
          leastCellSize = Math.max(leastCellSize, MUCH_SMALLER * cellSize);
        if (isDone()) break;
      }
    }
    if (isDone()) break;
  }
  const [best] = readings.sort((a, b) => faultsOf(a) - faultsOf(b));
  if (!best || isFailure(best)) return best ?? noPuzzleAmong(grids);
  const { givens, rules, doubtful, notes } = best;
  const puzzle = { box: BOX, givens, ...(rules.length > 0 && { rules }) };
  return { ...puzzle, ruleset: makeRuleset(puzzle), doubtful, notes, picture: pictureOf(best.channels) };
}

function* readEachWayUp(channels: Plane[], { mesh, hidden }: Placement): Generator<Reading | ScanFailure> {
  const flat = channels.map((channel) => straightened(channel, mesh, SIZE));
  for (const quarters of findTurns(shrunk(brightnessOf(flat), 2))) {
    yield readUpright(
      flat.map((channel) => turned(channel, quarters)),
      turned(hidden, quarters),
    );
  }
}

function noPuzzleAmong(grids: Grid[]): ScanFailure {
  const grid = grids.find(({ columns, rows }) => Math.min(columns, rows) >= 4);
  if (!grid) return fail({ code: "no-grid" });
  const [fewer, more] = [grid.columns, grid.rows].sort((a, b) => a - b);
  return fail({ code: "other-size", fewer, more, mayBeCut: fewer < SIDE && fewer !== more });
}
