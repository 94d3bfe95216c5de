/** The player's record, as their collection holds it. */
import { isFailure } from "../../engine/failure.ts";
import { makeRecordText, parseRecordText } from "../../game/codec/record-text.ts";
import { BLANK_RECORD, type PlayerRecord } from "../../game/record.ts";
import type { HostContext } from "../host.ts";

/** A missing or unreadable text is a blank record. */
export function recordFrom(text: string | undefined): PlayerRecord {
  const record = parseRecordText(text ?? "");
  return isFailure(record) ? BLANK_RECORD : record;
}

/** The record, with all that this request has added to it. */
export function recordOf(c: HostContext): PlayerRecord {
  return recordFrom(c.env.player.collection().record);
}

/** Merges a record into the player's own, and tells whether it was kept. */
export function keepRecord(c: HostContext, other: PlayerRecord): boolean {
  return c.env.player.keep({ record: makeRecordText(other) });
}
