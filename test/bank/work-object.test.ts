import { listDurableObjectIds, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { readDailies } from "../../src/bank/dailies.ts";
import worker, { WorkObject } from "../../src/worker.ts";
import { EASY } from "../puzzles.ts";
import { visitor } from "../web/visitor.ts";
import { contents, kv, logged, useBank } from "./harness.ts";

useBank();

const STOPPED = "Durable Object exceeded its CPU time limit and was reset.";
const stop = () => Promise.reject(new Error(STOPPED));
const FAILING = {
  refused: {
    getByName() {
      throw new Error(STOPPED);
    },
  },
  stopped: { getByName: () => ({ runCron: stop, fetch: (request) => request.arrayBuffer().then(stop) }) },
};

/** An object that never answers, and lets this many milliseconds pass when it is called. */
function silentFor(milliseconds) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const hang = () => {
    vi.advanceTimersByTime(milliseconds);
    vi.useRealTimers();
    return new Promise(() => {});
  };
  return { getByName: () => ({ fetch: hang, runCron: hang }) };
}

const scheduled = (bindings) => worker.scheduled({ scheduledTime: 0 }, { ...env, ...bindings });
const status = async () => JSON.parse((await visitor().open("/status.json")).html);
const sources = async (date) => Object.values(await readDailies(kv, date)).map(({ source }) => source);

describe("the cron", () => {
  test("runs in the object, within CRON_BUDGET, and the object stores nothing", async () => {
    await scheduled({ CRON_BUDGET: "300_000" });
    expect(await sources("2027-03-04")).toEqual(["cron", "cron", "cron", "cron"]);
    expect(await status()).toMatchObject({ status: "healthy", lastRun: { ranIn: "object", budget: 300_000 } });
    expect(logged).toHaveLength(1);
    // Other files share this runtime, and may have started objects for requests.
    const id = env.WORK_OBJECT.idFromName("cron");
    expect((await listDurableObjectIds(env.WORK_OBJECT)).map(String)).toContain(String(id));
    const stored = await runInDurableObject(env.WORK_OBJECT.get(id), async (_, { storage }) => [
      ...(await storage.list()),
      ...storage.sql.exec("SELECT name FROM sqlite_master WHERE name NOT LIKE '\\_%' ESCAPE '\\'"),
    ]);
    expect(stored).toEqual([]);
  });

  test("has the full budget with the committed settings, and uses the store that it was called with", async () => {
    // With every read failing, the run makes nothing and is quick.
    await scheduled({ PUZZLES: { get: async () => undefined } });
    expect(JSON.parse(logged[0])).toMatchObject({ ranIn: "object", budget: 8_000_000, writes: 0 });
    expect(await contents()).toEqual({});
  });

  test.each(Object.keys(FAILING))("falls back to the small budget when the object is %s, and says so", async (how) => {
    await scheduled({ WORK_OBJECT: FAILING[how], CRON_BUDGET: 8_000_000 });
    expect(await sources("2027-03-04")).toEqual(["cron", "stock", "stock", "stock"]);
    expect(await status()).toMatchObject({ status: "healthy", lastRun: { ranIn: "worker", budget: 300 } });
    const page = await visitor().open("/status");
    expect(page.text("#health")).toContain("The Durable Object was refused or stopped");
    expect(page.text("#last-run")).toContain(STOPPED);

    await scheduled({ CRON_BUDGET: 300 });
    expect((await visitor().open("/status")).text()).not.toContain("refused or stopped");
  });

  test("asks a new stub after an error that may pass, and falls back when the object never answers", async () => {
    const stubs = [{ runCron: () => Promise.reject(Object.assign(new Error("lost"), { retryable: true })) }];
    const getByName = (name) => stubs.pop() ?? env.WORK_OBJECT.getByName(name);
    await scheduled({ WORK_OBJECT: { getByName }, CRON_BUDGET: 300 });
    expect((await status()).lastRun.ranIn).toBe("object");
    await scheduled({ WORK_OBJECT: silentFor(600_000) });
    expect((await visitor().open("/status")).text("#last-run")).toContain("did not answer in 600 s");
  });

  test.each([
    [undefined, 300],
    [2000, 2000],
  ])("with no object at all and a CRON_BUDGET of %s, runs in the Worker with %i", async (CRON_BUDGET, budget) => {
    await scheduled({ WORK_OBJECT: undefined, CRON_BUDGET });
    const { lastRun, reasons } = await status();
    expect([lastRun.ranIn, lastRun.budget, reasons.length]).toEqual(["worker", budget, 1]);
  });
});

describe("a request", () => {
  const SHEET = "/print?box=3x3&level=hard&count=12&answers=on&seed=a";
  const asked = [];
  const watched = { getByName: (name) => asked.push(name) && env.WORK_OBJECT.getByName(name) };
  const COSTLY = {
    "a big sheet": (me) => me.open(SHEET),
    "a post to /solve": (me) => me.post("/solve", { puzzle: EASY.givens.join("") }),
  };
  beforeEach(() => {
    asked.length = 0;
  });

  test("for ordinary play stays in the Worker", async () => {
    const me = visitor({ env: { WORK_OBJECT: watched } });
    await me.open("/");
    const page = await me.press(await me.open("/daily/2027-03-01/medium"), "hint");
    expect([page.status, asked]).toEqual([200, []]);
  });

  test.each(Object.keys(COSTLY))(
    "for %s gets one answer from the object, the Worker, or the fallback",
    async (name) => {
      const logs = vi.spyOn(console, "error").mockImplementation(() => {});
      const pages = [];
      for (const WORK_OBJECT of [watched, undefined, FAILING.refused, FAILING.stopped]) {
        const { status, html, headers } = await COSTLY[name](visitor({ env: { WORK_OBJECT } }));
        pages.push({ status, html, policy: headers.get("Content-Security-Policy") });
      }
      expect([asked.length, logs.mock.calls.length, pages[0].status]).toEqual([1, 2, 200]);
      for (const page of pages) expect(page).toEqual(pages[0]);
    },
  );

  test("that is handed over keeps its cookies, its redirect and its visitor's time zone", async () => {
    const received = vi.spyOn(WorkObject.prototype, "fetch");
    const me = visitor({ env: { WORK_OBJECT: watched }, cf: { timezone: "Pacific/Kiritimati" } });
    // On an empty grid, a hint tries every technique in vain.
    const page = await me.open(`/play/3x3/${"0".repeat(81)}`);
    asked.length = 0;
    const body = new URLSearchParams([
      ["state", page.token],
      ["action", "note:1"],
      ["action", "hint"],
    ]);
    const answer = await me.request(page.url, { method: "POST", body });
    expect([answer.status, asked.length]).toEqual([303, 1]);
    expect(received.mock.lastCall[0].cf.timezone).toBe("Pacific/Kiritimati");
    expect(me.cookies().filter(({ path }) => path === page.url)).toEqual([
      expect.objectContaining({ pair: expect.stringMatching(/^game\./) }),
    ]);
  });

  test.each(Object.keys(COSTLY))("for %s is counted once, before it is handed over", async (name) => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const askedWhenCounted = [];
    vi.spyOn(env.COSTLY, "limit").mockImplementation(
      async () => askedWhenCounted.push(asked.length) && { success: true },
    );
    for (const WORK_OBJECT of [watched, FAILING.stopped]) {
      asked.length = askedWhenCounted.length = 0;
      expect((await COSTLY[name](visitor({ env: { WORK_OBJECT } }))).status).toBe(200);
      expect(askedWhenCounted).toEqual([0]);
    }
  });

  test("past the rate limit never reaches the object, and is still answered if it is cheap", async () => {
    vi.spyOn(env.COSTLY, "limit").mockResolvedValue({ success: false });
    const me = visitor({ env: { WORK_OBJECT: watched } });
    const pages = [
      await me.post("/solve", { puzzle: "1" }),
      await me.open(SHEET.replace("12", "40")),
      await me.open(SHEET),
    ];
    expect([pages.map(({ status }) => status), asked]).toEqual([[429, 429, 200], []]);
  });

  test.each([
    [{ retryable: true }, 2, 3, 0],
    [{ retryable: true }, 3, 3, 1],
    [{ retryable: true, overloaded: true }, 1, 1, 1],
    [{}, 1, 1, 1],
  ])(
    "that fails with %j %i times takes %i stubs, and falls back %i times",
    async (flags, failures, stubs, fallbacks) => {
      const logs = vi.spyOn(console, "error").mockImplementation(() => {});
      const fetch = (request) =>
        request.arrayBuffer().then(() => Promise.reject(Object.assign(new Error("lost"), flags)));
      const getByName = (name) => (asked.push(name) <= failures ? { fetch } : env.WORK_OBJECT.getByName(name));
      const page = await COSTLY["a post to /solve"](visitor({ env: { WORK_OBJECT: { getByName } } }));
      expect([asked.length, logs.mock.calls.length]).toEqual([stubs, fallbacks]);
      expect(page.html).toBe((await COSTLY["a post to /solve"](visitor())).html);
    },
  );

  test("that the object never answers is answered by the Worker after the deadline", async () => {
    const logs = vi.spyOn(console, "error").mockImplementation(() => {});
    const page = await visitor({ env: { WORK_OBJECT: silentFor(20_000) } }).open(SHEET);
    expect([page.status, logs.mock.calls[0][0]]).toEqual([200, expect.stringContaining("did not answer in 20 s")]);
  });

  test("with replaced bindings stays in the Worker, which alone has them", async () => {
    const COSTLY = { limit: async () => ({ success: false }) };
    const page = await visitor({ env: { WORK_OBJECT: watched, COSTLY } }).post("/solve", { puzzle: "1" });
    expect([page.status, asked]).toEqual([429, []]);
  });
});
