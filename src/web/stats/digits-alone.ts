/** A game rebuilt from its summary, for a request that cannot see its token and for a QR code, which has little room. */
import { isDailyKind } from "../../calendar/daily-kinds.ts";
import { isFailure } from "../../engine/failure.ts";
import type { Move } from "../../game/board.ts";
import { startGame, woundTo } from "../../game/game.ts";
import type { HostContext } from "../host.ts";
import { puzzleFrom } from "../http/params.ts";
import { Problem } from "../http/problem.ts";
import type { Line, Summary } from "../player/collection.ts";
import { dailyOpening, type Opening } from "../saved-game/openings.ts";
import { readState, withJournal } from "../saved-game/state.ts";

type Listed = Line & { readonly summary: Summary };

/** The state of a game with only its digits, time and hints. Undefined if they or its puzzle cannot be had just now. */
export async function digitsAlone(c: HostContext, line: Listed): Promise<string | undefined> {
  const { id, revision, ancestors, at, lender, summary } = line;
  // The list that earlier releases kept gives no digits.
  const opening = revision > 0 && (await openingOf(c, line));
  if (!opening) return undefined;
  const moves = opening.puzzle.givens.flatMap((given, cell): Move[] => {
    const digit = Number.parseInt(summary.digits[cell], 36);
    return digit && !given ? [[{ kind: "place", cell, digit }]] : [];
  });
  const game = {
    ...startGame(opening.puzzle, opening.label, { id, now: at }),
    // The whole line supersedes this if they ever meet. Revision 0 would mean that nothing has been played.
    revision: Math.max(1, revision - 1),
    ancestors: ancestors?.slice(0, 1),
    at,
    lender,
    device: c.env.player.collection().device,
    clock: { elapsed: summary.seconds * 1000, at, paused: false },
    hints: summary.hints,
    moves,
  };
  return withJournal(woundTo(game, moves.length), [])?.token;
}

async function openingOf(c: HostContext, { token, path, summary: { standing } }: Listed): Promise<Opening | undefined> {
  const save = token && (await readState(c, token));
  if (save && !isFailure(save)) return save.game;
  const [, , first, second] = path.split("/");
  try {
    if (isDailyKind(second)) return await dailyOpening(c, first, second);
    return { puzzle: puzzleFrom(first, second), label: { kind: "puzzle", standing } };
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}
