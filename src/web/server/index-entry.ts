/**
 * A line as its small cookie at the root holds it, so that any page can list the game. Every request carries these, so
 * they are packed tightly. docs/stored-formats.md gives the layout.
 */
import { dailyLevel, isDailyKind } from "../../calendar/daily-kinds.ts";
import { isDate } from "../../calendar/dates.ts";
import { isFailure } from "../../engine/failure.ts";
import { hashOf } from "../../engine/hash.ts";
import { isLevel } from "../../engine/level.ts";
import { makeCode } from "../../engine/puzzle.ts";
import { MAX_PLAY_SIDE } from "../../engine/shape.ts";
import { fromBase64Url, toBase64Url } from "../../game/codec/base64url.ts";
import { bitWriter, Malformed, readOrFail } from "../../game/codec/bits.ts";
import { readOptionalDigit, writeOptionalDigit } from "../../game/codec/fields.ts";
import { LARGEST_ID, LATEST_TIME, STANDINGS } from "../../game/codec/sections.ts";
import { isGamePath } from "../http/exchange.ts";
import type { Line, Summary } from "../player/collection.ts";

const VERSION = 1;

export function makeEntry({ path, at, isOver = false, lender }: Line, summary: Summary): string {
  const [givens, digits] = [summary.givens, summary.digits].map((code) =>
    [...code].map((digit) => Number.parseInt(digit, 36)),
  );
  const side = Math.sqrt(givens.length);
  const [, route, first, second] = path.split("/");
  const out = bitWriter();
  for (const value of [VERSION, at, summary.seconds, summary.hints, STANDINGS.indexOf(summary.standing), side])
    out.count(value);
  out.text(route === "daily" ? `${first}/${second}` : first);
  out.flag(isOver);
  out.flag(lender !== undefined);
  if (lender !== undefined) out.count(lender);
  for (const [cell, given] of givens.entries()) {
    writeOptionalDigit(out, side, given);
    if (!given && !isOver) writeOptionalDigit(out, side, digits[cell]);
  }
  return toBase64Url(out.bytes());
}

export function parseEntry(id: number, revision: number, text: string): Line | undefined {
  const line = readOrFail(fromBase64Url(text) ?? new Uint8Array(), (from): Line => {
    if (from.bits(8) !== VERSION) throw new Malformed({ code: "later-release" });
    const [at, seconds, hints] = ["time", "time", "hints"].map((name) => from.count(LATEST_TIME, name));
    const standing = from.choice(STANDINGS, "standing");
    const side = from.count(MAX_PLAY_SIDE, "side");
    const place = from.text();
    const isOver = from.flag();
    const lender = from.flag() ? from.count(LARGEST_ID, "lender") : undefined;
    const [givens, digits]: number[][] = [[], []];
    for (let cell = 0; cell < side * side; cell++) {
      givens.push(readOptionalDigit(from, side));
      digits.push(givens[cell] || (isOver ? 0 : readOptionalDigit(from, side)));
    }
    const path = place.includes("/") ? `/daily/${place}` : `/play/${place}/${makeCode(givens)}`;
    const left = digits.reduce((count, digit) => count + Number(!digit), 0);
    const summary = { givens: makeCode(givens), digits: makeCode(digits), left, standing, seconds, hints };
    return { id, revision, path, at, isOver, lender, summary };
  });
  return isFailure(line) || !isGamePath(line.path) ? undefined : line;
}

/**
 * An entry of the cookie `recent`, which earlier releases wrote, such as `play.3x3.GIVENS.hard.34.2026-03-01`. It names
 * only a path, so it stands as revision 0 of a line until that path is opened.
 */
export function parseRecentEntry(entry: string, place: number): Line | undefined {
  const [route, first = "", second = "", level, left = "", played = ""] = entry.split(".");
  const path = `/${route}/${first}/${second}`;
  if (!isGamePath(path)) return undefined;
  const isDaily = route === "daily" && isDate(first) && isDailyKind(second);
  const standing = isDaily ? dailyLevel(first, second) : isLevel(level) ? level : "ungraded";
  const givens = isDaily ? "" : second;
  const summary = {
    givens,
    digits: givens,
    left: /^\d+$/.test(left) ? Number(left) : undefined,
    standing,
    seconds: 0,
    hints: 0,
  } as const;
  return {
    id: hashOf(path),
    revision: 0,
    path,
    at: (isDate(played) ? Date.parse(`${played}T12:00Z`) : 0) - place,
    summary,
  };
}
