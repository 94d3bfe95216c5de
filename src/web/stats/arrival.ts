/** What a backup brings to a collection. */
import { isFailure } from "../../engine/failure.ts";
import { fromBase64Url } from "../../game/codec/base64url.ts";
import { unpackGame } from "../../game/codec/pack.ts";
import type { HostContext } from "../host.ts";
import { admitCostly } from "../http/limits.ts";
import type { Collection, Line } from "../player/collection.ts";
import { newGameId } from "../player/saves.ts";
import { readState } from "../saved-game/state.ts";
import { lineOf } from "../saved-game/token.ts";
import { headingOf } from "../views/heading.ts";
import type { Backup } from "./transfer.ts";

/** Reading more games than this takes longer than an ordinary request may. */
const MOST_READ_CHEAPLY = 10;

export interface Arrival {
  readonly lines: readonly Line[];
  /** The name of each game that could not be read. */
  readonly unread: readonly string[];
}

export async function arrivalOf(c: HostContext, { games }: Backup): Promise<Arrival> {
  if (games.length > MOST_READ_CHEAPLY) await admitCostly(c);
  // An unsigned game is taken at its word here, as on the device. The server grades it only if it comes to sign it.
  const reader = { env: { ...c.env, signer: { ...c.env.signer, canSign: false } } };
  const lines: Line[] = [];
  const unread: string[] = [];
  for (const [index, state] of games.entries()) {
    const save = await readState(reader, state);
    const line = save && !isFailure(save) ? lineOf(save) : undefined;
    if (line?.summary && !line.isOver) lines.push(line);
    else unread.push(`game ${index + 1}${claimedTitle(state)}`);
  }
  return { lines, unread };
}

function claimedTitle(state: string): string {
  const claimed = unpackGame(fromBase64Url(state.split(/[.~]/)[0]) ?? new Uint8Array());
  return isFailure(claimed) ? "" : ` (${headingOf(claimed).title})`;
}

/** A browser needs a name of its own before it can keep the names of the player's others. */
export function withoutGames(c: HostContext, { games, ...rest }: Backup): Partial<Collection> {
  return { ...rest, device: c.env.player.collection().device ?? newGameId() };
}
