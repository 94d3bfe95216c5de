import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addDays, dayNumber } from "../../src/calendar/dates.ts";
import { isFailure, orThrow } from "../../src/engine/failure.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { makeRecordText, parseRecordText } from "../../src/game/codec/record-text.ts";
import { BLANK_RECORD, KINDS, mergeRecords, withCourseItem, withWin } from "../../src/game/record.ts";
import {
  gamesOf,
  longestStreak,
  medianOf,
  solvedDailies,
  streakOf,
  totalGames,
} from "../../src/game/record-figures.ts";
import { fitted } from "../../src/game/record-limits.ts";
import { mergeRecordTexts as merge, recordFrom } from "../../src/web/player/record.ts";

const FIRST = dayNumber("2026-01-01");
const win = (id, more = {}) => ({
  id,
  minute: FIRST * 1440 + id,
  device: 1,
  kind: "hard",
  seconds: 300,
  hinted: false,
  ...more,
});
const stored = (record) => orThrow(parseRecordText(makeRecordText(fitted(record))));
const played = (record, ...wins) => wins.reduce((before, each) => stored(withWin(before, each)), record);
const run = (from, count, more) => Array.from({ length: count }, (_, index) => win(from + index, more));

describe("merging", () => {
  const small = (max) => fc.integer({ min: 1, max });
  // Few ids, so that two records often hold one game, and disagree about it.
  const wins = fc
    .tuple(small(40), small(50), small(3), fc.constantFrom("easy", "killer"), small(900), fc.boolean(), fc.nat(9))
    .map(([id, minute, device, kind, seconds, hinted, day]) =>
      win(id, { minute, device, kind, seconds, hinted, day: day > 3 ? undefined : FIRST + day * 1500 }),
    );
  const texts = fc.oneof(
    fc.constantFrom(undefined, "", "2~damaged", "1~2026-01-05~30f~90.0.3725.0", "1~2026-01-01~0a01~80.7.0.0"),
    fc
      .tuple(fc.array(wins, { maxLength: 60, size: "max" }), fc.nat(80))
      .map(([list, item]) => makeRecordText(fitted(list.reduce(withWin, withCourseItem(BLANK_RECORD, item))))),
  );

  test("is commutative, associative and idempotent", () => {
    const property = fc.property(texts, texts, texts, (a, b, c) => {
      const both = merge(a, b);
      expect(merge(b, a)).toBe(both);
      expect(merge(both, c)).toBe(merge(a, merge(b, c)));
      expect(merge(both, a)).toBe(both);
      expect(merge(a, a)).toBe(a?.startsWith("2~") && a !== "2~damaged" ? a : merge(a, undefined));
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test("counts every game once, whenever three devices play and merge", () => {
    const steps = fc.array(fc.tuple(fc.nat(2), fc.nat(9)), { minLength: 120, maxLength: 120 });
    const property = fc.property(steps, (list) => {
      const records = [BLANK_RECORD, BLANK_RECORD, BLANK_RECORD];
      let games = 0;
      for (const [device, step] of list) {
        if (step < 3) records[device] = stored(mergeRecords(records[device], records[step]));
        else records[device] = played(records[device], win(++games, { device, kind: step > 3 ? "hard" : "other" }));
      }
      expect(totalGames(stored(records.reduce(mergeRecords)))).toBe(games);
    });
    fc.assert(property, { seed: 2, numRuns: 20 });
  });

  test("two copies on one device keep each other's wins, and count a shared one once", () => {
    const base = played(BLANK_RECORD, ...run(1, 30));
    const merged = stored(mergeRecords(played(base, win(31), win(33)), played(base, win(32), win(33))));
    expect(totalGames(merged)).toBe(33);
    expect(played(merged, ...run(1, 33))).toEqual(merged);
  });
});

describe("the size limit", () => {
  const random = seededRandom("record");
  const below = (bound) => Math.floor(random() * bound);

  test("a full version 1 cookie is carried over whole, and keeps its count as days expire", () => {
    const digits = Array.from({ length: 3700 }, () => 1 + below(15));
    const record = stored(recordFrom(`1~2026-01-01~${digits.map((day) => day.toString(16)).join("")}~90.0.3725.1`));
    expect([...record.days]).toEqual(digits.map((day, index) => [FIRST + index, day]));
    expect(record.best.slice(0, 4)).toEqual([90, 0, 3725, 1]);
    const later = played(record, win(1, { kind: "easy", day: FIRST + 3800 }));
    const easy = digits.filter((day) => day & 1).length + 1;
    for (const each of [later, stored(mergeRecords(later, record))]) {
      expect([each.days.size, gamesOf(each, "easy"), longestStreak(each)]).toEqual([3600, easy, 3700]);
    }
  });

  test.each([1, 12, 30])("ten years of every kind of game on %i devices fit, with counts and streak", (devices) => {
    const days = new Map(Array.from({ length: 3653 }, (_, index) => [FIRST + index, 1 + below(127)]));
    const wins = Array.from({ length: 20_000 }, (_, index) =>
      win(index, { minute: FIRST * 1440 + index * 260, device: below(devices), kind: KINDS[below(8)] }),
    );
    const whole = { ...BLANK_RECORD, days, wins, course: new Set(Array(200).keys()) };
    const record = stored(whole);
    const today = addDays("2026-01-01", 3652);
    expect(makeRecordText(record).length).toBeLessThanOrEqual(4000);
    expect(KINDS.map((kind) => gamesOf(record, kind))).toEqual(KINDS.map((kind) => gamesOf(whole, kind)));
    expect([streakOf(record, today), record.course.size]).toEqual([3653, 200]);
    expect(solvedDailies(record, today)).toEqual(solvedDailies(whole, today));
  });
});

test("a record that is cut short anywhere is refused", () => {
  const text = makeRecordText(played(BLANK_RECORD, win(1), win(2, { kind: "x", day: FIRST })));
  for (let end = 0; end < text.length; end++) expect(isFailure(parseRecordText(text.slice(0, end)))).toBe(true);
});

test("the median is the middle time, or halfway between the middle two", () => {
  const median = (...times) => medianOf(times.map((seconds) => win(1, { seconds })));
  expect([median(), median(100, 9, 20), median(100, 9, 20, 30)]).toEqual([undefined, 20, 25]);
});
