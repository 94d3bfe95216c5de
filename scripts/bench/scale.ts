/** Time and memory at the usual size and at ten times it: the moves of a game, and the entries of a shelf. */

import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { byEffort, makeEntry } from "../../src/bank/entry.ts";
import { parseShelf } from "../../src/bank/shelves.ts";
import { makeValue } from "../../src/bank/store.ts";
import { budgetOf } from "../../src/engine/budget.ts";
import { orThrow } from "../../src/engine/failure.ts";
import { actAll } from "../../src/game/actions.ts";
import { packGame, unpackGame } from "../../src/game/codec/pack.ts";
import { type Game, startGame } from "../../src/game/game.ts";
import { generate } from "../../src/index.ts";
import { figure, perSecond, printTable } from "./measure.ts";

const COPIES = 200;

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

interface Case {
  readonly size: number;
  readonly storedBytes: number;
  /** What a request does with the stored value. Its result is what the request holds in memory. */
  readonly task: () => unknown;
}

function heldKilobytes(task: () => unknown): number {
  collectGarbage();
  const before = process.memoryUsage().heapUsed;
  const held = Array.from({ length: COPIES }, task);
  collectGarbage();
  return (process.memoryUsage().heapUsed - before) / held.length / 1024;
}

function gameCase(size: number): Case {
  const puzzle = generate({ level: "medium", seed: 1 });
  const empty = puzzle.givens.flatMap((digit, cell) => (digit ? [] : cell));
  const marked = (game: Game, count: number): Game => {
    const action = { kind: "note", digit: 1 + (count % 7), cells: [empty[count % empty.length]] } as const;
    return actAll(game, [action], { now: 0, allowClashes: false, budget: budgetOf(0) });
  };
  let game = startGame(puzzle, { kind: "puzzle", standing: "medium" }, { id: 1, now: 0 });
  for (let count = 0; count < size; count++) game = orThrow(packGame(marked(game, count))).game;
  const { bytes } = orThrow(packGame(game));
  return { size, storedBytes: bytes.length, task: () => packGame(marked(unpackGame(bytes) as Game, size)) };
}

function shelfCase(size: number): Case {
  const value = makeValue(Array.from({ length: size }, (_, seed) => makeEntry(generate({ level: "easy", seed }))));
  return { size, storedBytes: value.length, task: () => parseShelf(value).sort(byEffort) };
}

function rowsOf(name: string, cases: readonly Case[]): (string | number)[][] {
  const times = cases.map(({ task }) => 1000 / perSecond([0], task));
  return cases.map(({ size, storedBytes, task }, index) => {
    const growth = `${figure(times[index] / times[0])}×`;
    return [name, size, storedBytes, figure(times[index]), growth, figure(heldKilobytes(task))];
  });
}

export async function run(): Promise<void> {
  printTable(
    ["Work", "Moves or entries", "Bytes stored", "CPU, ms", "Against the first", "Memory held, KB"],
    [
      ...rowsOf("Open a game, move, pack it", [100, 1000, 10_000].map(gameCase)),
      ...rowsOf("Read and sort a shelf", [200, 2000].map(shelfCase)),
    ],
  );
}
