import * as fc from "fast-check";
import { expect, test } from "vitest";
import { PLANS } from "../../src/extras/sokoban/plans.ts";
import { act, DIRECTIONS, levelOf } from "../../src/extras/sokoban/rules.ts";
import { visitor } from "../web/visitor.ts";
import { directionsOf, SOLUTIONS } from "./solutions.ts";

const pushesIn = (solution) => solution.replace(/[a-z]/g, "").length;
const rowsOf = (page) =>
  page.all(".warehouse tr").map((row) => [...row.children].map((square) => square.textContent || " ").join(""));

async function play(me, page, actions) {
  if (actions.length === 0) return page;
  return play(me, await me.press(page, actions.slice(0, 64)), actions.slice(64));
}

function after(plan, actions) {
  const level = levelOf(plan);
  return actions.reduce(({ game }, action) => act(level, game, action), { game: { attempt: level.start } });
}

test.each(PLANS.map((_, index) => index + 1))("level %i is solved by its solution, and no sooner", async (level) => {
  const solution = SOLUTIONS[level - 1];
  const directions = directionsOf(solution);
  const me = visitor();
  const nearly = await play(me, await me.open(`/more/sokoban/${level}`), directions.slice(0, -1));
  expect(nearly.one("#won")).toBeNull();
  const won = await me.press(nearly, directions.at(-1));
  expect(won.text("#won")).toContain(`Solved in ${solution.length} moves, ${pushesIn(solution)} pushes.`);
  expect(won.all("[autofocus]").map((link) => link.href)).toEqual([
    level < 12 ? `/more/sokoban/${level + 1}` : "/more",
  ]);
  expect(rowsOf(won).join("")).not.toMatch(/[$.]/);
});

test("the solutions take more pushes at every level", () => {
  const pushes = SOLUTIONS.map(pushesIn);
  expect(pushes).toEqual([...new Set(pushes)].sort((a, b) => a - b));
});

test("a box is pushed and never pulled, and the page says so in marks and in words", async () => {
  const me = visitor();
  const pushed = await me.press(await me.open("/more/sokoban"), "right");
  expect(pushed.text("title")).toMatch(/^Pushed a box right: 0 of 1 on goals. You are at row 3, column 4./);
  const page = await me.press(pushed, "left");
  expect(rowsOf(page)[2]).toBe("# @ $.#");
  expect(page.text("#counts")).toBe("2 moves, 1 push");
  expect(page.text("caption")).toBe("You: row 3, column 3. Boxes: row 3, column 5. Goals: row 3, column 6.");
  expect(page.all("[autofocus]").map((button) => button.getAttribute("value"))).toEqual(["left"]);
});

test.each([
  ["a wall", "#@#$.#", "wall"],
  ["a box against a wall", "#@$#.#", "stuck"],
  ["two boxes in a row", "#@$$..#", "stuck"],
])("%s stops the player, and costs no move", (_, row, kind) => {
  const wall = "#".repeat(row.length);
  const { game, outcome } = after([wall, row, wall].join("\n"), ["right"]);
  expect([outcome.kind, game.attempt.moves, game.attempt.player]).toEqual([kind, 0, row.length + 1]);
});

test("undo takes any walk back to the start", async () => {
  const walks = fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 20, maxLength: 80 });
  const property = fc.property(fc.constantFrom(...PLANS), walks, (plan, walk) => {
    expect(after(plan, [...walk, ...walk.map(() => "undo")]).game.attempt).toEqual(levelOf(plan).start);
  });
  await fc.assert(property, { seed: 1 });
});

test("a restart can be undone, even when pressed twice", async () => {
  const me = visitor();
  const restarted = await me.press(await me.open("/more/sokoban/1"), ["right", "up", "restart", "restart"]);
  expect([rowsOf(restarted)[2], restarted.text("#counts")]).toEqual(["# @$ .#", "0 moves, 0 pushes"]);
  expect(rowsOf(await me.press(restarted, "undo")).slice(1, 3)).toEqual(["#  @  #", "#   $.#"]);
});

test("keys typed after the winning push leave the level won", async () => {
  const me = visitor();
  const page = await me.press(await me.open("/more/sokoban/1"), ["right", "right", "up"]);
  expect(page.text("#status")).toBe("Solved in 2 moves, 2 pushes.");
});

test("a very long game loses only its oldest undo, and its token stays short", async () => {
  const me = visitor();
  const pacing = Array(1600).fill(["right", "left"]).flat();
  const page = await play(me, await me.open("/more/sokoban/12"), [...pacing, "restart", ...pacing, "up"]);
  expect(page.token.length).toBeLessThanOrEqual(3800);
  const undone = await play(me, page, Array(1001).fill("undo"));
  expect(undone.text("#status")).toBe("Moves this old are not kept. You can restart the level.");
  expect(undone.text("#counts")).toBe("2201 moves, 0 pushes");
  expect(rowsOf(undone)[4]).toBe("## +$  ##");
});

test.each(["0", "13", "01", "1.0", "one"])("there is no level %s", async (level) => {
  const page = await visitor().open(`/more/sokoban/${level}`);
  expect([page.status, page.text()]).toEqual([404, expect.stringContaining("levels 1 to 12")]);
});
