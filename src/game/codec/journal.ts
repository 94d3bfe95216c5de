/**
 * A journal is what was played since an earlier state of a game, its base. It holds results and not requests: the moves
 * that are new, and how the clock, the hints and the screen now stand. So replaying it needs no solver, and replaying it
 * twice gives the same game.
 */

import { keepsRules } from "../../engine/clashes.ts";
import { fail, isFailure } from "../../engine/failure.ts";
import { shapeOf } from "../../engine/shape.ts";
import { type Move, replay, sameBoard } from "../board.ts";
import { type Game, isWon } from "../game.ts";
import { bitWriter, Malformed, readOrFail, type StoredFailure } from "./bits.ts";
import { readMoves, writeMoves } from "./fields.ts";
import { replayedIfLegal } from "./legality.ts";
import { LARGEST_ID, readSections, SECTIONS, sideOf, writeSections } from "./sections.ts";

const VERSION = 1;
/** This holds about 3,000 moves. A journal of this size and its base together still fit in an address. */
export const MAX_JOURNAL_BYTES = 6000;

const LIVE_SECTIONS = SECTIONS.filter((section) => section.isLive);

/**
 * Whether a journal can lead from `base` to `game`. A journal cannot lower the revision, the hint count or the time,
 * continue a won game, or start from another checkpoint.
 */
export function canFollow(game: Game, base: Game): boolean {
  return (
    game.revision >= base.revision &&
    game.hints >= base.hints &&
    game.clock.elapsed >= base.clock.elapsed &&
    (game.revision === base.revision ? sameBoard(game.board, base.board) : !isWon(base)) &&
    sameBoard(game.checkpoint, base.checkpoint)
  );
}

/** The journal from a base to a game that `canFollow` it. */
export function packJournal(game: Game, base: Game): Uint8Array {
  let shared = 0;
  while (shared < base.moves.length && isSameMove(game.moves[shared], base.moves[shared])) shared++;
  const out = bitWriter();
  out.count(VERSION);
  out.count(game.id);
  out.count(shared);
  writeMoves(out, sideOf(game), game.moves.slice(shared));
  writeSections(out, game, LIVE_SECTIONS);
  return out.bytes();
}

function isSameMove(a: Move | undefined, b: Move): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/**
 * Plays a journal on its base. The journal is not trusted, and is refused unless posted actions could have made the
 * result.
 */
export function applyJournal(bytes: Uint8Array, base: Game): Game | StoredFailure {
  if (bytes.length > MAX_JOURNAL_BYTES) return fail({ code: "too-long" });
  return readOrFail(bytes, (from) => {
    if (from.bits(8) !== VERSION) throw new Malformed({ code: "later-release" });
    const id = from.count(LARGEST_ID, "game id");
    const shared = base.moves.slice(0, from.count(base.moves.length, "number of earlier moves"));
    const moves = [...shared, ...readMoves(from, sideOf(base))];
    const game = replayedIfLegal(readSections(from, { ...base, id, moves, lender: undefined }, LIVE_SECTIONS));
    if (isFailure(game)) return game;
    if (!canFollow(game, base)) return fail({ code: "goes-back" });
    return playsOnAfterWin(game) ? fail({ code: "plays-after-win" }) : game;
  });
}

function playsOnAfterWin({ puzzle, checkpoint, moves }: Game): boolean {
  const shape = shapeOf(puzzle);
  let wasWon = false;
  replay(puzzle, checkpoint, moves.slice(0, -1), ({ digits }) => {
    wasWon ||= !digits.includes(0) && keepsRules(shape, digits);
  });
  return wasWon;
}
