import { expect, test } from "vitest";
import { dayKey, makeDay } from "../../src/bank/dailies.ts";
import { makeEntry } from "../../src/bank/entry.ts";
import { LEDGER_KEY, makeLedger, NO_REACH, perLevel } from "../../src/bank/ledger.ts";
import { shelfKey } from "../../src/bank/shelves.ts";
import { stockCount } from "../../src/bank/stock.ts";
import { cron, fail, faulty, kv, setClock, useBank } from "../bank/harness.ts";
import { EASY } from "../puzzles.ts";
import { visitor } from "./visitor.ts";

useBank();

const rowsOf = (page, table) =>
  page.all(`[aria-labelledby=${table}] tbody tr`).map((row) => [...row.children].map((cell) => cell.textContent));
const factsOf = (page) => page.all("#last-run dd").map((fact) => fact.textContent);
const sum = (texts) => texts.reduce((total, text) => total + (Number.parseInt(text, 10) || 0), 0);

test("with an empty KV, everything comes from the stock", async () => {
  const page = await visitor().open("/status");
  expect(rowsOf(page, "dailies")).toEqual(["Easy", "Medium", "Hard", "Evil"].map((name) => [name, "Stock", "None"]));
  expect(page.text()).toContain("No run is on record yet.");
  expect(page.one(".trouble")).toBeNull();
});

test("it shows the shelves, the grades, the dailies' reach and source, and the last run", async () => {
  const none = perLevel(() => 0);
  const lastRun = {
    ...{ at: "2027-03-01T11:45:00.000Z", budget: 600, spent: 540, duplicates: 1, writes: 4 },
    ...{ dailies: { ...none, easy: 2, hard: 1 }, shelved: none, faults: ["<put> failed"] },
  };
  const reach = { ...perLevel(() => NO_REACH), easy: { days: 5, until: "2027-03-08" } };
  const shelves = { [shelfKey([3, 3], "evil")]: { ratings: { 6.6: 2, 7.9: 7 }, seenAt: Date.now() } };
  await kv.put(LEDGER_KEY, makeLedger({ lastRun, reach, shelves }));
  const made = { kind: "made", entry: makeEntry({ ...EASY, level: "easy", rating: 1.2, effort: 100 }) };
  await kv.put(dayKey("2027-03-01"), makeDay([made, ...Array(3).fill({ kind: "absent" })]));

  const page = await visitor().open("/status");
  expect(rowsOf(page, "dailies").slice(0, 2)).toEqual([
    ["Easy", "Cron", "5 days, up to Monday 8 March"],
    ["Medium", "Stock", "None"],
  ]);
  const [counts, grades] = [rowsOf(page, "shelves"), rowsOf(page, "grades")];
  expect(counts).toContainEqual(["Evil 9×9", `${stockCount([3, 3], "evil")}`, expect.stringMatching(/^9 of \d+$/)]);
  expect(grades.at(-1)).toEqual(["7.9", "Evil", "7"]);
  expect(sum(grades.map((row) => row[2]))).toBe(sum(counts.flatMap((row) => row.slice(1))));
  expect(factsOf(page)).toEqual([
    "Monday 1 March 2027, 11:45 UTC (15 minutes ago)",
    ...["540 of 600 units", "2 Easy and 1 Hard", "None", "1", "4", "<put> failed"],
  ]);
});

test.each([
  ["2027-03-01T12:00:30Z", "just now"],
  ["2027-03-01T17:30:00Z", "5 hours ago"],
  ["2027-03-08T13:00:00Z", "7 days ago"],
])("at %s, a run at noon on 1 March was %s", async (time, age) => {
  await cron();
  setClock(time);
  expect(factsOf(await visitor().open("/status"))[0]).toContain(`12:00 UTC (${age})`);
});

test("when KV fails it says so, counts the stock, and calls the rest unknown", async () => {
  const page = await visitor({ env: { PUZZLES: faulty({ get: () => fail() }) } }).open("/status");
  expect([page.status, page.text(".notice")]).toEqual([200, expect.stringContaining("KV cannot be read")]);
  expect(rowsOf(page, "dailies")[0]).toEqual(["Easy", "Unreadable", "Unknown"]);
  expect(rowsOf(page, "shelves")).toContainEqual(["Hard 9×9", `${stockCount([3, 3], "hard")}`, "Unknown"]);
});

test("a damaged daily is reported", async () => {
  await kv.put(dayKey("2027-03-01"), "damaged");
  expect((await visitor().open("/status")).text(".notice")).toContain("Easy, Medium, Hard and Evil");
});
