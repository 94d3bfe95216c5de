/** The player's record, as their collection holds it. */
import { makeRecordText, recordFrom } from "../../game/codec/record-text.ts";
import type { PlayerRecord } from "../../game/record.ts";
import type { HostContext } from "../host.ts";

/** The record, with all that this request has added to it. */
export function recordOf(c: HostContext): PlayerRecord {
  return recordFrom(c.env.player.collection().record);
}

/** Merges a record into the player's own, and tells whether it was kept. */
export function keepRecord(c: HostContext, other: PlayerRecord): boolean {
  return c.env.player.keep({ record: makeRecordText(other) });
}
