import { expect } from "vitest";
import { database } from "./device.ts";

/** Opens a path as a new visitor behind a proxy, and waits until the worker has downloaded what offline play needs. */
export async function openInstalled(site, network, path, options) {
  const page = await site.open(path, { baseURL: network.url, serviceWorkers: "allow", ...options });
  await untilInstalled(page);
  return page;
}

export async function untilInstalled(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await expect.poll(async () => new Map(await database(page)).get(2)?.cookies).toBeTruthy();
}
