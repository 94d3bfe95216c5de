import { expect, test } from "vitest";
import { grade } from "../../src/index.ts";
import { EASY } from "../puzzles.ts";

test("a search gives up, and does not throw, when an earlier one has overspent their shared budget", () => {
  const { box, givens } = EASY;
  expect(grade({ box, givens }, { budget: { limit: 100, spent: 214 } }).status).toBe("gave-up");
});
