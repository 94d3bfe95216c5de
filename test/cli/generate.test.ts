import { describe, expect, test } from "vitest";
import { generate } from "../../src/engine/generate/generate.ts";
import { makeCode } from "../../src/engine/puzzle.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { scramble } from "../engine/scramble.ts";
import { objectsOf, pencilmark } from "./pencilmark.ts";

const jsonLines = (puzzles) => puzzles.map(({ box, givens }) => `${JSON.stringify({ box, givens })}\n`).join("");

describe("generate", () => {
  test("prints the library's puzzle for the same seed, and nothing on standard error", () => {
    const result = pencilmark("generate --box 3x2 --level hard --seed 5 --json");
    expect(objectsOf(result)).toEqual([generate({ box: [3, 2], level: "hard", seed: 5 })]);
    expect(result).toMatchObject({ status: 0, stderr: "" });
  });

  test("gives the same puzzles whatever --jobs is, even where duplicates are dropped", () => {
    const [one, three] = [1, 3].map((jobs) =>
      pencilmark(`generate --box 2x2 --count 50 --seed a --json --jobs ${jobs}`),
    );
    expect(objectsOf(one)).toHaveLength(50);
    expect(three.stdout).toBe(one.stdout);
  });

  test.each(["", " --to line"])("writes puzzles that can be read back, with the flags %j", (flags) => {
    const read = objectsOf(pencilmark("solve --json", pencilmark(`generate --count 2 --seed 5${flags}`).stdout));
    expect(read.map(({ status }) => status)).toEqual(["unique", "unique"]);
    expect(read[0].givens).toEqual(generate({ seed: 5 }).givens);
  });

  test.each([
    ["--box 2x2 --level evil", 2, "every 4×4 puzzle is Easy"],
    ["--box 6x6", 2, "the limit is 25"],
    ["--count 0", 2, "a whole number from 1"],
    ["--count 2 --to svg", 2, "holds one puzzle"],
    ["--level evil --budget 10", 3, "Raise --budget"],
    ["--box 1x1 --count 5", 3, "few different puzzles"],
  ])("answers %s with status %i", (flags, status, reason) => {
    expect(pencilmark(`generate ${flags}`)).toMatchObject({ status, stderr: expect.stringContaining(reason) });
  });
});

describe("dedupe", () => {
  const random = seededRandom("dedupe");

  test("drops disguises of any shape, and a different puzzle with the same solution only when asked", () => {
    const sparse = (digit) => ({ box: [3, 3], givens: new Array(81).fill(0).with(0, 1).with(40, digit) });
    const firsts = [
      generate({ seed: 1 }),
      generate({ seed: 2 }),
      generate({ box: [3, 2], seed: 1 }),
      sparse(1),
      sparse(2),
    ];
    const { box, givens, solution } = firsts[0];
    const sameGrid = { box, givens: givens.with(givens.indexOf(0), solution[givens.indexOf(0)]) };
    const input = jsonLines([...firsts, ...[sameGrid, ...firsts].map((puzzle) => scramble(puzzle, random))]);
    const kept = firsts.map(({ box, givens }) => ({ box, givens }));
    expect(objectsOf(pencilmark("dedupe --json", input))).toEqual([
      ...kept,
      JSON.parse(input.split("\n")[firsts.length]),
    ]);
    expect(objectsOf(pencilmark("dedupe --json --same-solution", input))).toEqual(kept);
  });

  test("writes lines, reports a bad one and carries on", () => {
    const line = makeCode(generate({ seed: 1 }).givens).replaceAll("0", ".");
    const result = pencilmark("dedupe", `${line.slice(1)}\n${line}\n${line}\n`);
    expect(result).toMatchObject({ status: 2, stdout: `${line}\n`, stderr: expect.stringContaining("line 1") });
  });
});
