/** The reader of version 1, which is frozen: it has its own lists, so that nothing that changes elsewhere alters it. */

import { isFailure } from "../../engine/failure.ts";
import type { Puzzle } from "../../engine/puzzle.ts";
import { checkBox } from "../../engine/shape.ts";
import { type Board, colourMask, type Edit, startingBoard } from "../board.ts";
import type { Game, Label, Screen } from "../game.ts";
import { isRefusal, OUTCOME_DETAILS, type Outcome, type OutcomeKind } from "../outcome.ts";
import { type BitReader, Malformed } from "./bits.ts";
import { readMoves } from "./fields.ts";
import { blankGame, LARGEST_ID, LATEST_TIME, readDate, sideOf } from "./sections.ts";

const LABEL_KINDS = ["daily", "puzzle", "classic"] as const;
const LEVELS = ["easy", "medium", "hard", "evil"] as const;
const STANDINGS = [...LEVELS, "ungraded", "multiple", "none", "practice"] as const;
const UNITS = ["row", "column", "box"] as const;
const EDIT_KINDS = ["place", "flip", "erase", "colour", "fill", "clear", "switch", "restart"] as const;
const OUTCOME_KINDS = `none clash given occupied not-candidate no-cell dismissed unchanged placed noted unnoted erased
  coloured filled cleared switched restarted undone redone nothing-to-undo nothing-to-redo selected read paused resumed
  checked checked-cell rewound erased-wrong revealed not-revealed hinted hint-closed ruled-out ruled-out-switched
  restored chosen`.split(/\s+/) as OutcomeKind[];
const COLOURS = 4;
const MAX_SIDE = 25;
const LAST_RUNG = 3;
const LARGEST_COUNT = 1_000_000;

/** Reads what follows the version. The result's board is still to be replayed. */
export function readVersion1(from: BitReader): Game {
  const id = from.count(LARGEST_ID, "game id");
  const revision = from.count(LARGEST_ID, "revision");
  const elapsed = from.count(LATEST_TIME, "time");
  const at = from.count(LATEST_TIME, "time");
  const hints = from.count(LARGEST_ID, "number of hints");
  const played = from.count(LARGEST_COUNT, "number of moves played");
  const clock = { elapsed, at, paused: from.flag() };
  const folded = from.flag();
  const label = readLabel(from);
  const screenOn = readScreen(from);
  const puzzle = readPuzzle(from);
  const side = sideOf({ puzzle });
  const checkpoint = readBoard(from, puzzle, side);
  const moves = readMoves(from, side, readEdit);
  const screen = screenOn(side);
  return { ...blankGame(puzzle), id, revision, label, clock, hints, checkpoint, folded, moves, played, screen };
}

function readLabel(from: BitReader): Label {
  const kind = from.choice(LABEL_KINDS, "kind of game");
  if (kind === "classic") return { kind };
  if (kind === "puzzle") return { kind, standing: from.choice(STANDINGS, "standing") };
  return { kind, standing: from.choice(LEVELS, "level"), date: readDate(from) };
}

/** The screen is stored before the puzzle, so its values can be checked only once the side is known. */
function readScreen(from: BitReader): (side: number) => Screen {
  const cell = from.count(LARGEST_COUNT, "cell");
  const rung = from.count(LAST_RUNG, "rung of the hint");
  const last = readOutcome(from);
  const hidden = from.flag() ? readOutcome(from) : undefined;
  return (side) => {
    if (cell >= side ** 2) throw new Malformed({ code: "out-of-range", field: "selected cell" });
    const screen = { cell, rung, outcome: outcomeOf(last, side) };
    if (!hidden) return screen;
    const refusal = outcomeOf(hidden, side);
    if (!isRefusal(refusal) || !hidden.count) throw new Malformed({ code: "false-refusal" });
    return { ...screen, skipped: { ...refusal, count: hidden.count } };
  };
}

/** Every outcome was stored as the same four numbers. `value` was a digit, a colour, a kind of unit or a flag. */
interface StoredOutcome {
  readonly kind: OutcomeKind;
  readonly cell: number;
  readonly value: number;
  readonly count: number;
}

function readOutcome(from: BitReader): StoredOutcome {
  const kind = from.choice(OUTCOME_KINDS, "kind of outcome");
  const [cell, value, count] = ["cell", "digit", "count"].map((name) => from.count(LARGEST_COUNT, name));
  return { kind, cell, value, count };
}

function outcomeOf({ kind, cell, value, count }: StoredOutcome, side: number): Outcome {
  const details: Record<string, unknown> = {
    cell: cell < side ** 2 ? cell : undefined,
    digit: value >= 1 && value <= side ? value : undefined,
    colour: value <= COLOURS ? value : undefined,
    unit: UNITS[value],
    wasAutomatic: value !== 0,
    count,
  };
  const pairs = OUTCOME_DETAILS[kind].map((field) => [field, details[field]]);
  if (pairs.some(([, detail]) => detail === undefined)) throw new Malformed({ code: "out-of-range", field: "outcome" });
  return { kind, ...Object.fromEntries(pairs) };
}

function readDigit(from: BitReader, side: number): number {
  return from.below(side, "digit") + 1;
}

function readColour(from: BitReader): number {
  return from.below(COLOURS + 1, "colour");
}

function readPuzzle(from: BitReader): Puzzle {
  const box = checkBox([from.bits(5), from.bits(5)], MAX_SIDE);
  if (isFailure(box)) throw new Malformed(box);
  const side = box[0] * box[1];
  return { box, givens: Array.from({ length: side ** 2 }, () => (from.flag() ? readDigit(from, side) : 0)) };
}

function readBoard(from: BitReader, puzzle: Puzzle, side: number): Board {
  const board = startingBoard(puzzle, from.flag());
  const isBare = from.flag();
  if (isBare) return board;
  puzzle.givens.forEach((given, cell) => {
    if (from.flag()) board.colours[cell] = colourMask(readColour(from));
    if (!given && from.flag()) board.digits[cell] = readDigit(from, side);
    if (!board.digits[cell] && from.flag()) board.masks[cell] = from.bits(side);
  });
  return board;
}

function readEdit(from: BitReader, side: number): Edit {
  const kind = EDIT_KINDS[from.bits(3)];
  switch (kind) {
    case "place":
    case "flip":
      return { kind, cell: from.below(side ** 2, "cell"), digit: readDigit(from, side) };
    case "erase":
      return { kind, cell: from.below(side ** 2, "cell") };
    case "colour":
      return { kind, cell: from.below(side ** 2, "cell"), colour: readColour(from) };
    default:
      return { kind };
  }
}
