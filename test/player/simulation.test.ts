/**
 * `HISTORIES=10000` runs more histories, and `FIRST_SEED=7 HISTORIES=1` runs one again.
 *
 * One thing is left out. Without a service worker, a tab that is duplicated within two seconds of a move extends the
 * same line as its twin. If each then sends a move before the other's reply has come, only one of the two is kept.
 */
import { expect, test, vi } from "vitest";
import { History } from "./history.ts";

const HISTORIES = Number(process.env.HISTORIES ?? 60);
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 0);

test("no acknowledged move is lost, and no line appears without cause", {
  timeout: 60_000 + 1000 * HISTORIES,
}, async () => {
  vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"] });
  const failures: string[] = [];
  let owed = 0;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + HISTORIES; seed++) {
    const history = new History(seed);
    await history.run();
    owed += history.owed;
    if (history.faults.length) failures.push([`Seed ${seed}: ${history.faults[0]}`, ...history.log].join("\n"));
  }
  expect(failures.length, failures[0]).toBe(0);
  expect(owed).toBeGreaterThan(0);
});
