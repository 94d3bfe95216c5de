import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isFailure } from "../../src/engine/failure.ts";
import { MAX_GAME_BYTES, packGame, unpackGame } from "../../src/game/codec/pack.ts";
import { folded, withMove, woundTo } from "../../src/game/game.ts";
import { OUTCOME_KINDS } from "../../src/game/outcome.ts";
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
  expect(unpackGame(packGame(start(EASY)).bytes.with(0, 3)).code).toBe("later-version");
});

const LAYERS = [
  { kind: "flip-corner", cell: 1, digit: 8 },
  { kind: "flip", cell: 1, digit: 1 },
  { kind: "rule-out", cell: 3, digit: 8 },
  { kind: "flip-colour", cell: 0, colour: 2 },
  { kind: "flip-colour", cell: 0, colour: 4 },
  { kind: "colour-candidate", cell: 1, digit: 1, colour: 3 },
];
const layered = withMove(start({ ...blank([3, 3]), rules: [{ kind: "diagonal", way: "up" }] }), LAYERS, {
  kind: "filled",
});

test("rules, corner marks, several colours and what hints ruled out read back, as moves and as a checkpoint", () => {
  for (const game of [layered, folded(layered, 1)]) {
    expect(reopened(game)).toEqual(game);
    const { corners, ruledOut, colours, candidateColours } = reopened(game).board;
    expect([corners[1], ruledOut[3], colours[0], [...candidateColours.values()]]).toEqual([128, 128, 0b1010, [3]]);
  }
});

test("a 16×16 with every kind of mark in every cell fits, and a position that cannot fit is refused", () => {
  const everywhere = (edits) => [...Array(256).keys()].flatMap((cell) => edits.map((edit) => ({ ...edit, cell })));
  const marked = withMove(start(blank([4, 4])), everywhere(LAYERS.slice(0, 5)), { kind: "filled" });
  expect(reopened(marked).board).toEqual(marked.board);
  const coloured = [1, 2, 3].map((digit) => ({ kind: "colour-candidate", digit, colour: 1 }));
  expect(packGame(withMove(marked, everywhere(coloured), { kind: "filled" })).code).toBe("no-room");
});

describe("a mangled body is refused, or gives a legal game", () => {
  const played = play(start(EASY), "place:8@1 note:1@3,5 colour:2@0 auto erase@1 place:9@1 place:1@3 undo hint");
  const VERSION_1 =
    "AQcO4LAP4LAPAgoAADQvUycMAAQMCAQUAAAIGCMaGolVvENwGgXDWWKiCYgGq0lHQWQ1i5KMw2AJogsIgKPKAKYAUigrDAIHiCEEGAQ";
  const bodies = {
    "version 1": new Uint8Array(Buffer.from(VERSION_1, "base64url")),
    "version 2": packGame(played).bytes,
    "version 2 with a checkpoint": packGame(folded(played, 3)).bytes,
    "version 2 with every layer": packGame(folded(layered, 1)).bytes,
  };

  /** Tells whether the bytes gave a game. */
  function opensLegally(bytes) {
    const game = unpackGame(bytes);
    if (isFailure(game)) return false;
    const { givens, box } = game.puzzle;
    const side = box[0] * box[1];
    const isCell = (cell) => cell === undefined || (cell >= 0 && cell < side * side);
    for (const { board } of [game, woundTo(game, 0), woundTo(game, game.moves.length)]) {
      const isSound = (given, cell) =>
        board.digits[cell] <= side &&
        (!given || board.digits[cell] === given) &&
        board.colours[cell] < 16 &&
        [board.masks, board.corners, board.ruledOut].every(
          (masks) => masks[cell] < (board.digits[cell] ? 1 : 2 ** side),
        );
      expect(givens.length === side * side && givens.every(isSound)).toBe(true);
    }
    const { cell, outcome } = game.screen;
    expect([cell, outcome.cell, ...game.moves.flat().map((edit) => edit.cell)].every(isCell)).toBe(true);
    expect(OUTCOME_KINDS).toContain(outcome.kind);
    expect(reopened(game)).toEqual(game);
    return true;
  }

  test.each(Object.entries(bodies))("%s, with each bit changed in turn", (_, bytes) => {
    const flipped = (bit) => bytes.with(bit >> 3, bytes[bit >> 3] ^ (1 << (bit % 8)));
    const opened = Array.from({ length: 8 * bytes.length }, (_, bit) => opensLegally(flipped(bit)));
    expect([opensLegally(bytes), new Set(opened)]).toEqual([true, new Set([true, false])]);
  });

  test.each(Object.entries(bodies))("%s, cut, spliced and stuffed", async (_, bytes) => {
    const filler = fc.oneof(fc.uint8Array({ maxLength: 12 }), fc.constant(new Uint8Array(200).fill(255)));
    const property = fc.property(fc.nat(bytes.length), fc.nat(bytes.length), filler, (from, lost, put) => {
      opensLegally(Uint8Array.from([...bytes.slice(0, from), ...put, ...bytes.slice(from + lost)]));
    });
    await fc.assert(property, { seed: 2, numRuns: 1000 });
  });
});
