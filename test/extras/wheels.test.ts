import { expect, test } from "vitest";
import { visitor } from "../web/visitor.ts";

test("wheels gain points, red and direction by row and column", async () => {
  const me = visitor();
  const page = await me.press(await me.open("/more/wheels"), ["fewer-rows", "fewer-columns"]);
  const wheels = page.all(".wheel");
  // 4, 5, 6 and 7 points have 6, 10, 15 and 21 chords.
  const chords = wheels.map((wheel) => wheel.querySelector("path").getAttribute("d").match(/M/g).length);
  expect(chords).toEqual([6, 10, 15, 10, 15, 21]);
  expect(wheels.map((wheel) => Number(wheel.matches(".backwards")))).toEqual([0, 1, 0, 1, 0, 1]);
  const colours = wheels.map((wheel) => wheel.parentNode.getAttribute("stroke").match(/\d+/g).map(Number));
  expect(colours.map(([red]) => red)).toEqual([70, 70, 70, 255, 255, 255]);
  expect(colours.map(([, green]) => green)).toEqual([230, 160, 90, 230, 160, 90]);
});

test.each([
  ["more-rows", 8 * 4],
  ["fewer-rows", 1 * 4],
  ["more-columns", 3 * 8],
  ["fewer-columns", 3 * 1],
])("%s stops at the limit, and says so", async (action, count) => {
  const me = visitor();
  const page = await me.press(await me.open("/more/wheels"), Array(10).fill(action));
  expect(page.all(".wheel")).toHaveLength(count);
  expect(page.text("#status")).toMatch(/^The grid has from 1 to 8 \w+\.$/);
});
