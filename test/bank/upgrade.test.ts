// The sample holds KV values that the cron of release 1.0 wrote, and the dailies that it served. Never regenerate it.
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { readDailies } from "../../src/bank/dailies.ts";
import worker from "../../src/worker.ts";
import { visitor } from "../web/visitor.ts";
import { cron, fillWindow, kv, setClock, storedShelf, useBank } from "./harness.ts";
import released from "./release-1.0.json";

useBank();

const givensOn = async (date) => Object.values(await readDailies(kv, date)).map(({ puzzle }) => puzzle.givens.join(""));
const restore = () => Promise.all(Object.entries(released.values).map(([key, value]) => kv.put(key, value)));

test("the KV of release 1.0 opens whole", async () => {
  await restore();
  for (const [date, givens] of Object.entries(released.dailies)) expect(await givensOn(date)).toEqual(givens);
  setClock("2027-02-20T12:10:00Z");
  const { status, shelves, dailies, variantDailies } = JSON.parse((await visitor().open("/status.json")).html);
  expect([status, dailies[0].daysAhead, variantDailies[0]]).toEqual([
    "healthy",
    28,
    { variant: "killer", today: "stock", daysAhead: 0, until: null },
  ]);
  const shelf = await storedShelf([3, 2], "easy");
  expect(shelf).toEqual(released.values["shelf:3x2:easy"].split("\n").slice(1));
  expect(shelves).toContainEqual({ box: [3, 2], level: "easy", stock: 200, cap: 100, shelved: shelf.length });
  expect((await visitor().open("/status")).status).toBe(200);
});

test("the object completes its coming days, and leaves what is published alone", async () => {
  await restore();
  await worker.scheduled({}, { ...env, CRON_BUDGET: 200_000 });
  expect(await kv.get("daily:2027-02-23")).toBe(released.values["daily:2027-02-23"]);
  expect((await givensOn("2027-03-04"))[0]).toBe(released.dailies["2027-03-04"][0]);
  expect(Object.values(await readDailies(kv, "2027-03-04")).map(({ source }) => source)).toEqual(Array(4).fill("cron"));
});

test("its shelves are added to", async () => {
  await restore();
  const before = await storedShelf([3, 2], "easy");
  await fillWindow();
  expect((await cron(320)).faults).toEqual([]);
  const after = await storedShelf([3, 2], "easy");
  expect([after, after.length > before.length]).toEqual([expect.arrayContaining(before), true]);
});
