// The player's games on a real device: very many of them, and behind a host that is slow or down.
import { afterEach, beforeEach, expect, test } from "vitest";
import { startProxy } from "../../scripts/faulty-proxy.ts";
import { EASY, NEARLY } from "../puzzles.ts";
import { fillDevice, workerCommand } from "./device.ts";
import { digitsOn, keys } from "./game.ts";
import { openInstalled, untilInstalled } from "./installed.ts";
import { useSite } from "./site.ts";

const site = useSite();
let network = null;

beforeEach(async () => {
  network = await startProxy(site.url);
});
afterEach(() => network.close());

const installed = (path) => openInstalled(site, network, path);
const synced = (page) => page.waitForSelector("#game:not([data-busy]):not([data-unsynced])");

test("a device keeps and lists 1,000 games, while its cookies stay few", async () => {
  const page = await installed("/");
  await fillDevice(page, 1000);
  await page.goto("/games");
  expect(await page.locator(".games a").count()).toBe(1000);
  await page.locator(".games a").last().click();
  await page.waitForSelector("#game");
  const path = new URL(page.url()).pathname;
  expect((await digitsOn(page))[1]).toBe(8);
  await page.click("#cell-3");
  await keys(page, "1");
  await synced(page);
  await workerCommand(page, "ServiceWorker.stopAllWorkers");
  await page.goto("/games");
  expect(await page.locator(".games a").count()).toBe(1000);
  expect(await page.getAttribute(".games a", "href")).toContain(path);
  expect((await page.context().cookies()).length).toBeLessThan(100);
});

test.each(["hangs", "fails"])("when the host %s, games go on, and other pages end in our own", async (condition) => {
  const page = await installed(EASY.path);
  await keys(page, "8");
  network.condition = condition;
  await page.goto("/games");
  await page.click(".games a");
  await page.waitForSelector("#game");
  await keys(page, "ArrowRight ArrowRight 1");
  expect((await digitsOn(page)).slice(0, 4)).toEqual(EASY.solution.slice(0, 4));
  await page.goto("/solve");
  expect(await page.textContent("h1")).toBe("The site cannot be reached");
});

test("a game that was played past the worker, after a forced reload, does not open blank on a slow line", async () => {
  const page = await installed(EASY.path);
  const devtools = await page.context().newCDPSession(page);
  await Promise.all([page.waitForEvent("load"), devtools.send("Page.reload", { ignoreCache: true })]);
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBe(null);
  await expect.poll(() => network.requests.filter((request) => request.endsWith("/sync")).length).toBeGreaterThan(1);
  await keys(page, "8");
  const asked = network.requests.length;
  await page.goto("about:blank");
  await expect.poll(() => network.requests.length).toBeGreaterThan(asked);
  network.latency = 2500;
  await page.goto(EASY.path);
  expect((await digitsOn(page))[1]).toBe(8);
});

test("a saved game does not open blank on a slow line after the device's storage was cleared", async () => {
  const page = await installed(EASY.path);
  await keys(page, "8");
  await synced(page);
  await page.goto("/robots.txt");
  const devtools = await page.context().newCDPSession(page);
  await workerCommand(page, "ServiceWorker.stopAllWorkers");
  await devtools.send("Storage.clearDataForOrigin", { origin: network.url, storageTypes: "indexeddb" });
  network.latency = 2500;
  await page.goto(EASY.path);
  expect((await digitsOn(page))[1]).toBe(8);
});

// Safari cuts the life of a cookie that is set in answer to a script to seven days.
test.each(["allow", "block"])(
  "with workers set to %s, only pages rewrite the record's cookie",
  async (serviceWorkers) => {
    const page = await site.open("/", { baseURL: network.url, serviceWorkers });
    if (serviceWorkers === "allow") await untilInstalled(page);
    const cookie = async (name) => (await page.context().cookies()).find((each) => each.name === name);
    async function win(path) {
      await page.goto(path);
      const before = await cookie("record");
      for (const [cell, given] of (await digitsOn(page)).entries()) {
        if (given) continue;
        await page.click(`#cell-${cell}`);
        await keys(page, String(NEARLY.solution[cell]));
      }
      await page.waitForSelector("#won");
      await synced(page);
      return before;
    }
    await win(NEARLY.path);
    const before = await win("/play/2x2/0034341221434321");
    await expect.poll(() => cookie("record.new")).toBeDefined();
    expect([before.value.length > 0, await cookie("record")]).toEqual([true, before]);
    await page.goto("/stats");
    await expect.poll(() => cookie("record.new")).toBeUndefined();
    expect((await cookie("record")).value).not.toBe(before.value);
    expect(await page.textContent("#totals dd")).toBe("2");
  },
);

test.each(["reduce", "no-preference"])("a double tap removes one game, with motion at %s", async (reducedMotion) => {
  const page = await installed("/");
  await page.emulateMedia({ reducedMotion });
  await fillDevice(page, 3);
  await page.goto("/games");
  const devtools = await page.context().newCDPSession(page);
  await page.click(".games button", { trial: true });
  // With the clock of animations stopped, the next page stays in its first moment however slow the machine is.
  await devtools.send("Animation.enable");
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.click(".games button");
  await page.waitForURL(/removed=/);
  const takesTaps = () => page.$eval(".games button", (button) => getComputedStyle(button).pointerEvents !== "none");
  expect(await takesTaps()).toBe(false);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await expect.poll(takesTaps).toBe(true);
  expect(await page.locator(".games a").count()).toBe(2);
});
