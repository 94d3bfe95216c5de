import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_GAME_BYTES, packGame, unpackGame } from "../../src/game/codec.ts";
import { EASY } from "../puzzles.ts";
import { play, said, start } from "./playing.ts";

const blank = (box) => ({ box, givens: new Array((box[0] * box[1]) ** 2).fill(0) });
const reopened = (game) => unpackGame(packGame(game).bytes);

const scripts = (side) => {
  const cells = fc.uniqueArray(fc.nat(side * side - 1), { minLength: 1, maxLength: 3 });
  const digit = fc.integer({ min: 1, max: side });
  const action = fc.oneof(
    digit.map((n) => `place:${n}`),
    digit.map((n) => `note:${n}`),
    fc.constantFrom("erase", "undo", "redo", "fill", "clear", "auto", "restart", "colour:4", "pause", "read:box"),
  );
  return fc
    .array(fc.tuple(action, cells), { minLength: 1, maxLength: 40, size: "max" })
    .map((pairs) => pairs.map((pair) => pair.join("@")).join(" "));
};

test.each([
  EASY,
  ...[
    [1, 1],
    [1, 5],
    [3, 2],
    [4, 4],
    [5, 5],
  ].map(blank),
])("a game with $box boxes reads back whole", async (puzzle) => {
  await fc.assert(
    fc.property(scripts(puzzle.box[0] * puzzle.box[1]), fc.boolean(), (script, allowClashes) => {
      const game = play(start(puzzle), script, { allowClashes, now: 1_798_000_000_123 });
      expect(reopened(game)).toEqual(game);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("a very long game keeps its position and at least 1,200 moves of undo", () => {
  let whole = play(start(EASY), "place:8@1");
  let kept = whole;
  for (let round = 0; round < 60; round++) {
    const script = Array.from({ length: 50 }, (_, n) => `note:${1 + ((n * round) % 9)}@${[3, 5, 6, 8][n % 4]}`).join(
      " ",
    );
    whole = play(whole, script);
    kept = reopened(play(kept, script));
    expect(kept.board).toEqual(whole.board);
    expect(kept.played).toBeGreaterThanOrEqual(Math.min(1200, whole.played));
  }
  const oldest = play(kept, "undo ".repeat(kept.played + 1).trim());
  expect([said(oldest), oldest.folded, oldest.board.digits[1]]).toEqual(["nothing-to-undo", true, 8]);
});

test("the fullest 25×25 position fits, whichever end of the history must give way", () => {
  const all = [...Array(625).keys()].join();
  const game = play(start(blank([5, 5])), `fill colour:1@${all} note:25@${all} colour:4@${all} note:1@${all}`);
  for (const position of [game, play(game, "undo undo undo undo")]) {
    const { bytes } = packGame(position);
    expect(bytes.length).toBeLessThanOrEqual(MAX_GAME_BYTES);
    expect(unpackGame(bytes).board).toEqual(position.board);
  }
});

test("bytes of an unknown version are not guessed at", () => {
  expect(unpackGame(packGame(start(EASY)).bytes.with(0, 2))).toBeUndefined();
});
