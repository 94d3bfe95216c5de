/** A game as bytes, ready to be signed. The layout is in docs/stored-formats.md. */
import { LEVELS } from "../engine/level.ts";
import { type BitReader, type BitWriter, bitReader, bitWriter } from "./bits.ts";
import { replay } from "./board.ts";
import { readBoard, readMoves, readPuzzle, writeBoard, writeMoves, writePuzzle } from "./board-codec.ts";
import { folded, type Game, type Label, type Screen, type Standing } from "./game.ts";
import { OUTCOME_KINDS, type Outcome } from "./outcome.ts";

const VERSION = 1;

/** In base64, with a dot and a signature after it, this makes 3,800 characters. */
export const MAX_GAME_BYTES = 2817;

// Stored by place, so these lists only ever grow at their ends.
const LABEL_KINDS: readonly Label["kind"][] = ["daily", "puzzle", "classic"];
const STANDINGS: readonly Standing[] = [...LEVELS, "ungraded", "multiple", "none", "practice"];

/** The bytes of a game, with the game as they hold it: one that would not fit gives up its oldest undo. */
export function packGame(whole: Game): { game: Game; bytes: Uint8Array } {
  for (let game = whole; ; game = shortened(game)) {
    const bytes = writeGame(game);
    if (bytes.length <= MAX_GAME_BYTES) return { game, bytes };
  }
}

/** Sheds a twentieth of the history, so that a long game is not folded again on every move. */
function shortened(game: Game): Game {
  const share = Math.ceil(game.moves.length / 20);
  // The move just undone or redone is named on the screen, so the longer end of the history gives way.
  if (game.played * 2 > game.moves.length) return folded(game, share);
  return { ...game, moves: game.moves.slice(0, -share) };
}

function writeGame(game: Game): Uint8Array {
  const out = bitWriter();
  const { clock, puzzle } = game;
  for (const value of [VERSION, game.id, game.revision, clock.elapsed, clock.at, game.hints, game.played]) {
    out.count(value);
  }
  out.flag(clock.paused);
  out.flag(game.folded);
  writeLabel(out, game.label);
  writeScreen(out, game.screen);
  writePuzzle(out, puzzle);
  writeBoard(out, puzzle, game.checkpoint);
  writeMoves(out, puzzle, game.moves);
  return out.bytes();
}

/** Reads bytes whose signature has been verified. Undefined means that a later release wrote them. */
export function unpackGame(bytes: Uint8Array): Game | undefined {
  const from = bitReader(bytes);
  if (from.count() !== VERSION) return undefined;
  const [id, revision, elapsed, at, hints, played] = Array.from({ length: 6 }, from.count);
  const clock = { elapsed, at, paused: from.flag() };
  const isFolded = from.flag();
  const label = readLabel(from);
  const screen = readScreen(from);
  const puzzle = readPuzzle(from);
  const checkpoint = readBoard(from, puzzle);
  const moves = readMoves(from, puzzle);
  const board = replay(puzzle, checkpoint, moves.slice(0, played));
  return { id, revision, puzzle, label, clock, hints, checkpoint, folded: isFolded, moves, played, board, screen };
}

function writeLabel(out: BitWriter, label: Label): void {
  out.count(LABEL_KINDS.indexOf(label.kind));
  if (label.kind !== "classic") out.count(STANDINGS.indexOf(label.standing));
  if (label.kind === "daily") out.count(Number(label.date.replaceAll("-", "")));
}

function readLabel(from: BitReader): Label {
  const kind = LABEL_KINDS[from.count()];
  if (kind === "classic") return { kind };
  if (kind === "puzzle") return { kind, standing: STANDINGS[from.count()] };
  return { kind, standing: LEVELS[from.count()], date: String(from.count()).replace(/(\d{4})(\d\d)/, "$1-$2-") };
}

function writeScreen(out: BitWriter, { cell, rung, outcome, skipped }: Screen): void {
  out.count(cell);
  out.count(rung);
  writeOutcome(out, outcome);
  out.flag(skipped !== undefined);
  if (skipped) writeOutcome(out, skipped);
}

function readScreen(from: BitReader): Screen {
  return {
    cell: from.count(),
    rung: from.count(),
    outcome: readOutcome(from),
    skipped: from.flag() ? readOutcome(from) : undefined,
  };
}

function writeOutcome(out: BitWriter, { kind, cell, digit, count }: Outcome): void {
  for (const value of [OUTCOME_KINDS.indexOf(kind), cell, digit, count]) out.count(value);
}

function readOutcome(from: BitReader): Outcome {
  return { kind: OUTCOME_KINDS[from.count()], cell: from.count(), digit: from.count(), count: from.count() };
}
