/** How long a key takes to become a finished cell, with the service worker and without, as the network gets slower. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { type Browser, chromium, type Page } from "playwright-core";
import { provideChromium } from "../../test/browser/chromium.ts";
import { fillDevice } from "../../test/browser/device.ts";
import { startProxy } from "../faulty-proxy.ts";
import { ROOT } from "../paths.js";
import { figure, percentile, printTable } from "./measure.ts";
import { winningMoves, withSite } from "./site.ts";

const DAILY = "/daily/2026-06-01/medium";

/** From the key's own time stamp to the first frame after the cell has its digit. It runs in the page. */
const WATCH = `window.times = [];
addEventListener("keydown", ({ timeStamp }) => {
  const observer = new MutationObserver(() => {
    observer.disconnect();
    requestAnimationFrame(() => times.push(performance.now() - timeStamp));
  });
  observer.observe(document.querySelector(".board"), { subtree: true, attributeFilter: ["data-value"] });
}, true)`;

/** Playwright's own way to wait evaluates a string inside the page, which the content security policy forbids. */
async function until(page: Page, condition: string): Promise<void> {
  while (!(await page.evaluate(condition))) await sleep(50);
}

async function playOnce(
  browser: Browser,
  site: string,
  hasWorker: boolean,
  latency: number,
  games: number = 0,
  slowdown: number = 1,
): Promise<string[]> {
  const network = await startProxy(site);
  const context = await browser.newContext({ serviceWorkers: hasWorker ? "allow" : "block" });
  try {
    const page = await context.newPage();
    await page.goto(network.url + DAILY);
    if (hasWorker) await until(page, "navigator.serviceWorker.controller !== null");
    if (games) await fillDevice(page, games);
    network.latency = latency;
    // This slows the page, and not the service worker.
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await page.evaluate(WATCH);
    for (const [index, { cell, digit }] of winningMoves(await page.content()).entries()) {
      await page.click(`#cell-${cell}`);
      await page.keyboard.press(String(digit));
      await until(page, `times.length > ${index}`);
    }
    const times = await page.evaluate<number[]>("times");
    const figures = [50, 95, 100].map((share) => figure(percentile(times, share)));
    const lists: number[] = [];
    for (let visit = 0; visit < 5; visit++) {
      await page.goto(`${network.url}/games`);
      lists.push(await page.evaluate<number>("performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd"));
    }
    const by = (hasWorker ? "Device" : "Server") + (slowdown > 1 ? `, with the page slowed ${slowdown} times` : "");
    return [by, String(games), String(latency), ...figures, figure(percentile(lists, 50))];
  } finally {
    await context.close();
    await network.close();
  }
}

export async function run(): Promise<void> {
  await withSite(async (site) => {
    const browser = await chromium.launch({
      executablePath: provideChromium(),
      args: ["--disable-background-networking"],
    });
    try {
      const rows = [await playOnce(browser, site, false, 150)];
      for (const latency of [0, 1000]) rows.push(await playOnce(browser, site, true, latency));
      rows.push(await playOnce(browser, site, true, 0, 1000), await playOnce(browser, site, true, 0, 0, 4));
      printTable(
        ["Answered by", "Other games", "Latency, ms", "Median, ms", "95th percentile", "Slowest", "`/games`, ms"],
        rows,
      );
    } finally {
      await browser.close();
    }
    const [later] = readdirSync(join(ROOT, "static/built/sw"));
    const sizes = ["sw.js", `built/sw/${later}`].map(
      (path) => gzipSync(readFileSync(join(ROOT, "static", path))).length,
    );
    console.log(`The service worker's two parts are ${sizes.join(" and ")} bytes after gzip.\n`);
  });
}
