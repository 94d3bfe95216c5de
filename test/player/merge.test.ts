import { expect, test } from "vitest";
import { below, type Random, seededRandom } from "../../src/engine/random.ts";
import { makeRecordText } from "../../src/game/codec/record-text.ts";
import { forked, MOST_ANCESTORS, versionsOf } from "../../src/game/line.ts";
import { BLANK_RECORD, withWin } from "../../src/game/record.ts";
import { type Collection, EMPTY, type Line, merge, type Removal } from "../../src/web/player/collection.ts";

const SEEDS = 500;

/** Everything that one player has done, and the copy that each copy of a line was played from. */
function historyOf(random: Random): { parts: Partial<Collection>[]; parents: Map<Line, Line> } {
  const pick = <T>(items: readonly T[]): T => items[below(random, items.length)];
  const lines: Line[] = [{ id: 0, revision: 1, path: "/", at: 0, token: "signed" }];
  const parts: Partial<Collection>[] = [{ lines: [lines[0]] }];
  const parents = new Map<Line, Line>();
  let forks = 0;
  for (let step = 1; step <= 30; step++) {
    // Clocks disagree, and many things happen at the same time.
    const at = below(random, 10);
    const from = pick(lines);
    const kind = pick(["move", "move", "move", "copy", "start", "remove", "set", "win", "meet"]);
    const isLatest = !lines.some(({ id, revision }) => id === from.id && revision > from.revision);
    let line: Line | undefined;
    if (kind === "move" && (isLatest || forks < MOST_ANCESTORS)) {
      const id = isLatest && (random() < 0.6 || forks >= MOST_ANCESTORS) ? from.id : step;
      forks += Number(id === step);
      line = forked({ ...from, at, revision: from.revision + 1 + below(random, 2) }, id, [from]);
      parents.set(line, from);
    } else if (kind === "copy") {
      line = { ...from, at, token: pick([undefined, "signed", "signed and longer", "signed~journal"]) };
      if (parents.has(from)) parents.set(line, parents.get(from) as Line);
    } else if (kind === "start") {
      line = { id: step, revision: 1, path: "/", at, token: "signed" };
    } else if (kind === "remove") {
      parts.push({ removals: versionsOf(from).map((version): Removal => [...version, at]) });
    } else if (kind === "set") {
      parts.push({ settings: { [pick(["theme", "timer"])]: [pick(["a", "b", "c"]), at] } });
    } else if (kind === "win") {
      const win = { id: below(random, 4), minute: 29_000_000 + at, device: below(random, 2), seconds: 60 + step };
      const record = withWin(BLANK_RECORD, { ...win, kind: "easy", hinted: random() < 0.5, borrowed: random() < 0.5 });
      parts.push({ record: makeRecordText(record) });
    } else if (kind === "meet") {
      parts.push({ device: below(random, 4) });
    }
    if (line) parts.push({ lines: [lines[lines.push(line) - 1]] });
  }
  return { parts, parents };
}

/** Runs a check on three collections, each of which has seen some of one history. */
function forCollections(check: (three: Collection[], parents: Map<Line, Line>, seed: string) => void): void {
  for (let seed = 0; seed < SEEDS; seed++) {
    const random = seededRandom(seed);
    const { parts, parents } = historyOf(random);
    const three = [0.2, 0.4, 0.6].map((share) => parts.filter(() => random() < share).reduce<Collection>(merge, EMPTY));
    check(three, parents, `seed ${seed}`);
  }
}

test("merge is commutative", () => {
  forCollections(([a, b], _, seed) => expect(merge(a, b), seed).toEqual(merge(b, a)));
});

test("merge is associative", () => {
  forCollections(([a, b, c], _, seed) => expect(merge(merge(a, b), c), seed).toEqual(merge(a, merge(b, c))));
});

test("merge is idempotent", () => {
  forCollections(([a, b], _, seed) => {
    expect(merge(a, a), seed).toEqual(a);
    expect(merge(merge(a, b), b), seed).toEqual(merge(a, b));
  });
});

test("an empty collection changes nothing", () => {
  forCollections(([, , c], _, seed) => expect([merge(c, EMPTY), merge(EMPTY, c)], seed).toEqual([c, c]));
});

test("a line goes if it was played on or removed, and for no other reason", () => {
  forCollections(([, b, c], parents, seed) => {
    const lines = [...b.lines, ...c.lines];
    const removals = [...b.removals, ...c.removals];
    const nameOf = ({ id, revision }: Line): string => `${id}.${revision}`;
    const comesFrom = (later: Line, earlier: Line): boolean => {
      const parent = parents.get(later);
      return parent !== undefined && (nameOf(parent) === nameOf(earlier) || comesFrom(parent, earlier));
    };
    const standing = lines
      .filter((line) => !lines.some((other) => comesFrom(other, line)))
      .filter((line) => !removals.some(([id, revision]) => id === line.id && revision >= line.revision));
    expect(merge(b, c).lines.map(nameOf).sort(), seed).toEqual([...new Set(standing.map(nameOf))].sort());
  });
});
