import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { MISTYPED } from "../engine/mistyped.ts";
import { EASY, IMPOSSIBLE, NEARLY, TWO_WAYS } from "../puzzles.ts";
import { scratchFolder } from "../scratch.ts";
import { objectsOf, pencilmark, startPencilmark } from "./pencilmark.ts";

const linesOf = (...puzzles) => puzzles.map(({ givens }) => `${givens.join("")}\n`).join("");

describe("solve", () => {
  test("--json gives an object a puzzle, and several solutions are no failure", () => {
    const result = pencilmark("solve --json", linesOf(EASY, TWO_WAYS));
    expect(objectsOf(result)).toMatchObject([
      { box: [3, 3], givens: EASY.givens, status: "unique", solution: EASY.solution },
      { box: [2, 2], status: "multiple", differences: [0, 1, 8, 9] },
    ]);
    expect(result).toMatchObject({ status: 0, stderr: "" });
  });

  test("people get a verdict and a grid, and no solution exits with 1", () => {
    const { stdout, status } = pencilmark("solve", `Warm-up\n${linesOf(NEARLY, TWO_WAYS)}11..............`);
    expect(stdout).toContain("stdin:2 (Warm-up): one solution.\n+-----+-----+\n| 1 2 | 3 4 |\n| 3 4 | 1 2 |\n");
    expect(stdout).toMatch(/stdin:3: more than one solution. Two differ in 4 cells: row 1, column 1 \([12] or [12]\)/);
    expect(stdout).toContain("stdin:4: no solution. Row 1 has 1 twice");
    expect(status).toBe(1);
  });

  test("a slip is looked for among several solutions and none, in words and in JSON that reads back", () => {
    const { stdout } = pencilmark("solve", `${linesOf(MISTYPED)}11..............`);
    expect(stdout).toContain("\n  3 at row 1, column 3: perhaps it is 2.\n");
    expect(stdout).toContain("likeliest first:\n  1 at row 1, column 2\n  1 at row 1, column 1\n");
    const json = pencilmark("solve --json", linesOf(MISTYPED, EASY));
    const [mistyped, easy] = objectsOf(json);
    expect(mistyped.suspects).toContainEqual({ cell: 2, repairs: [{ kind: "change", digit: 2 }] });
    expect([mistyped.suspectsGaveUp, easy.suspects]).toEqual([false, undefined]);
    const again = pencilmark("solve --json", json.stdout);
    expect([objectsOf(again), again.stderr]).toEqual([[mistyped, easy], ""]);
  });

  test.each(["grade", "hint", "explain"])("what %s --json writes reads back with no note", (command) => {
    const { stdout } = pencilmark(`${command} --json`, linesOf(NEARLY));
    const again = pencilmark("solve --json", stdout);
    expect([objectsOf(again)[0].givens, again.stderr]).toEqual([NEARLY.givens, ""]);
  });

  test("brute force counts assignments, and giving up exits with 3", () => {
    const { stdout, status } = pencilmark(
      "solve --method brute --budget 1e3 --table",
      linesOf(NEARLY, EASY, IMPOSSIBLE),
    );
    const [head, , nearly, easy] = stdout.split("\n").map((row) =>
      row
        .split("|")
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
    expect(head).toEqual(["File", "Shape", "Empty", "Verdict", "Work", "Time (ms)", "Checker", "Tried", "Assignments"]);
    // The answer 1, 4, 1 is the 13th of 4³ assignments.
    expect(nearly.toSpliced(4, 2)).toEqual(["stdin:1", "2x2", "3", "solved", "accepted", "13", "64"]);
    const empty = EASY.givens.filter((given) => !given).length;
    expect([easy[3], easy[6], easy[8]]).toEqual(["gave-up", "-", (9 ** empty).toExponential(1)]);
    expect(status).toBe(3);
  });

  test("bad puzzles and files are reported, the rest run, and the status is 2", () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "a.txt"), `${EASY.givens.slice(1).join("")}\n${linesOf(IMPOSSIBLE)}`);
    writeFileSync(join(folder, "b.pdf"), "%PDF-1.7");
    writeFileSync(join(folder, "c.txt"), `\ufeff${linesOf(EASY)}`, "utf16le");
    const result = pencilmark("solve --json a.txt b.pdf none . c.txt -", linesOf(NEARLY), folder);
    expect(objectsOf(result).map(({ status }) => status)).toEqual(["none", "unique", "unique"]);
    expect(result.stderr.trim().split("\n")).toEqual([
      "a.txt: line 1, column 1: this line has 80 cells, expected 81",
      expect.stringMatching(/^b.pdf: this is a PDF/),
      expect.stringMatching(/^none: there is no such file/),
      expect.stringMatching(/^\.: this is a folder/),
    ]);
    expect(result.status).toBe(2);
  });

  test("an assumption is noted once, on standard error, and --box removes it", () => {
    const input = `1${".".repeat(35)}\n`.repeat(2);
    expect(pencilmark("solve --json", input).stderr).toMatch(/^stdin: line 1: note: .*3 wide and 2 high.*\n$/);
    const named = pencilmark("solve --json --box 2x3", input);
    expect([objectsOf(named)[0].box, named.stderr]).toEqual([[2, 3], ""]);
  });

  test.each([
    ["solve --box 11x10", "the limit is 100"],
    ["solve --budget -1", "whole number from 0"],
    ["solve --format solo", "no puzzle found"],
    ["unsolve", "unknown command"],
  ])("%s exits with 2", (words, message) => {
    expect(pencilmark(words, linesOf(EASY))).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });

  test("answers before its input ends, and leaves quietly when its output is closed", async () => {
    const child = startPencilmark("solve --json");
    const [errors, closed] = [text(child.stderr), once(child, "close")];
    // The command may be gone before it has taken all of this.
    child.stdin.on("error", () => {});
    child.stdin.write(linesOf(EASY));
    const [first] = await once(child.stdout, "data");
    expect(JSON.parse(first).solution).toEqual(EASY.solution);
    child.stdout.destroy();
    child.stdin.write(linesOf(EASY).repeat(2000));
    expect([(await closed)[0], await errors]).toEqual([0, ""]);
  });
});

describe("convert", () => {
  test("writes what fits and names what does not", () => {
    expect(pencilmark("convert --to quadrants", linesOf(EASY, NEARLY))).toMatchObject({
      stdout: "x23x:3412:2143:432x\n",
      stderr: expect.stringMatching(/^stdin:1: the quadrants format holds only 2x2 boxes/),
      status: 2,
    });
  });

  test("--json is the format json", () => {
    expect(objectsOf(pencilmark("convert --json", linesOf(NEARLY)))).toEqual([{ box: [2, 2], givens: NEARLY.givens }]);
  });

  test("a picture holds one puzzle", () => {
    const { stdout, stderr, status } = pencilmark("convert --to svg", linesOf(EASY, NEARLY));
    expect([stdout.split("<svg").length, stderr, status]).toEqual([2, expect.stringContaining("stdin:2: left out"), 2]);
  });
});
