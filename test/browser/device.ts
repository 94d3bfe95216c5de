// The service worker and its database, as a test sees them from a page.
import type { Page } from "playwright-core";
import { budgetOf } from "../../src/engine/budget.ts";
import { actAll } from "../../src/game/actions.ts";
import { emptyCount } from "../../src/game/board.ts";
import { startGame } from "../../src/game/game.ts";
import { withJournal } from "../../src/web/saved-game/token.ts";
import { EASY, emptyCells } from "../puzzles.ts";

// A benchmark uses this file, so it is checked with the types of Node.
// biome-ignore lint/suspicious/noExplicitAny: this exists only in the page.
declare const indexedDB: any;

export async function workerCommand(page: Page, command: "ServiceWorker.stopAllWorkers") {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("ServiceWorker.enable");
  await devtools.send(command);
}

/** Writes any `[key, value]` pairs that are given into the device's database, and gives all that it then holds. */
export function database(page: Page, additions: unknown[] = []) {
  return page
    .evaluate(async (json: string) => {
      const done = (target: EventTarget, event: string) =>
        new Promise((resolve) => target.addEventListener(event, resolve));
      const opening = indexedDB.open("pencilmark");
      opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore("holdings"));
      await done(opening, "success");
      const table = opening.result.transaction("holdings", "readwrite").objectStore("holdings");
      for (const [key, value] of JSON.parse(json)) table.put(value, key);
      const [keys, values] = [table.getAllKeys(), table.getAll()];
      await done(table.transaction, "complete");
      opening.result.close();
      return JSON.stringify(keys.result.map((key: unknown, index: number) => [key, values.result[index]]));
    }, JSON.stringify(additions))
    .then(JSON.parse);
}

/** Stores games of different puzzles, each with an 8 entered in its second cell, and has the worker read them. */
export async function fillDevice(page: Page, count: number) {
  const spare = emptyCells(EASY).slice(2, 14);
  const lines = Array.from({ length: count }, (_, index) => {
    const added = spare.filter((_, bit) => (index >> bit) & 1);
    const givens = EASY.givens.map((given, cell) => (added.includes(cell) ? EASY.solution[cell] : given));
    const [id, now] = [index + 1, Date.now() - 3_600_000 * (index + 1)];
    const start = startGame({ box: [3, 3], givens }, { kind: "puzzle", standing: "easy" }, { id, now });
    const game = actAll(start, [{ kind: "place", digit: 8, cells: [1] }], {
      now,
      allowClashes: false,
      budget: budgetOf(0),
    });
    const grids = { givens: givens.join(""), digits: game.board.digits.join(""), left: emptyCount(game.board) };
    const summary = { ...grids, standing: "easy", seconds: 0, hints: 0 };
    const token = withJournal(game, [])?.token;
    return [[2, id], { id, revision: game.revision, path: `/play/3x3/${grids.givens}`, at: now, token, summary }];
  });
  await database(page, lines);
  await workerCommand(page, "ServiceWorker.stopAllWorkers");
}
