/** A record on its way to another device. Link, QR code and file all carry one code: the cookie's text and a checksum. */
import { hasValidChecksum, withChecksum } from "../../bank/checksum.ts";
import { dayNumber, latestDate } from "../../calendar/dates.ts";
import { type Failure, fail, isFailure } from "../../engine/failure.ts";
import { makeRecordText, parseRecordText } from "../../game/codec/record-text.ts";
import { BLANK_RECORD, DAY_MINUTES, type PlayerRecord } from "../../game/record.ts";
import { MOST_CHARACTERS } from "../../game/record-limits.ts";

export const STATS_PATH = "/stats";
export const MOVE_PATH = "/stats/move";
export const MERGE_PATH = "/stats/merge";
export const FILE_PATH = "/stats/record.txt";

export function isBlank(record: PlayerRecord): boolean {
  return makeRecordText(record) === makeRecordText(BLANK_RECORD);
}

export function makeTransferCode(record: PlayerRecord): string {
  return withChecksum(makeRecordText(record)).replace(" ", ".");
}

export function transferPath(record: PlayerRecord): string {
  return `${MERGE_PATH}?record=${makeTransferCode(record)}`;
}

/**
 * Finds the record in a code, a link or a file. Mail may wrap a long link or escape its tilde, and an editor may save a
 * file as UTF-16, which leaves a NUL beside each character. None of that is damage.
 */
export function parseTransfer(text: string, now: number): PlayerRecord | Failure {
  const joined = text.replace(/[\s\0]/g, "").replace(/%7E/gi, "~");
  const [, version, body, checksum] = /(?:^|record=)(\d+)~([\w-]*)(?:\.(\w{4}))?/.exec(joined) ?? [];
  if (!version) return fail("There is no Pencilmark record in it");
  const recordText = `${version}~${body}`;
  if (!checksum || recordText.length > MOST_CHARACTERS || !hasValidChecksum(`${recordText} ${checksum}`)) {
    return fail("It was cut off or changed on the way. Check that you have all of it, or make a new one");
  }
  const record = parseRecordText(recordText);
  if (isFailure(record)) return fail(`It is whole, but ${record.reason}`);
  return lastDayOf(record) > dayNumber(latestDate(now)) + 1 ? fail("It holds games dated in the future") : record;
}

/** A record keeps only its latest days and wins, so any from the future would crowd out the real ones. */
function lastDayOf({ days, expired, expiredVariants, wins, tallies }: PlayerRecord): number {
  const minutes = [...wins.map(({ minute }) => minute), ...[...tallies.values()].map(({ until }) => until)];
  return Math.max(
    expired.until,
    expiredVariants.until,
    ...days.keys(),
    ...minutes.map((minute) => Math.floor(minute / DAY_MINUTES)),
  );
}
