import { expect, test, vi } from "vitest";
import { countSolutions, explain, grade, hint, readEach, readPuzzles, solve } from "../../src/index.ts";
import { EASY } from "../puzzles.ts";

// The real default takes a minute to spend, so these tests run under a small one.
vi.mock("../../src/engine/budget.ts", async (importOriginal) => {
  const real = await importOriginal();
  return { ...real, DEFAULT_BUDGET: 2000, toBudget: (option = 2000) => real.toBudget(option) };
});

const emptyGrid = (width, height) => ({ box: [width, height], givens: Array((width * height) ** 2).fill(0) });

test.each([solve, countSolutions, grade, explain, hint])(
  "%o gives up by default, and goes on if it is allowed",
  (call) => {
    expect(call(emptyGrid(5, 5))).toMatchObject({ status: "gave-up", message: expect.stringContaining("budget: 1e9") });
    expect(call(EASY.givens.join("")).status).not.toBe("gave-up");
    const options = { budget: Number.POSITIVE_INFINITY, ...(call === countSolutions && { limit: 2 }) };
    expect(call(emptyGrid(5, 5), options).status).not.toBe("gave-up");
  },
);

test("the reader refuses a puzzle whose box the default budget cannot settle, and says what to do", () => {
  const text = `1${".".repeat(24 * 24 - 1)}`;
  expect(() => readPuzzles(text)).toThrow(/gave up .* --box, .* a larger budget/);
  expect(readPuzzles(text, { budget: 1e8 })).toHaveLength(1);
  expect(readPuzzles(text, { box: [4, 6] })[0].box).toEqual([4, 6]);
});

test("a long file of ordinary puzzles never spends the reader's default budget", () => {
  const results = [...readEach(`1${".".repeat(35)}\n`.repeat(1000))];
  expect(results.filter((result) => result.puzzle)).toHaveLength(1000);
});
