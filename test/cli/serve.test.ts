import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { build } from "esbuild";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { clientOptions, workerOptions } from "../../scripts/bundles.js";
import { ROOT } from "../../scripts/paths.js";
import { playOneMove, startServing } from "../../scripts/served-site.ts";
import { scratchFolder } from "../scratch.ts";

beforeAll(() => Promise.all([build(clientOptions()), build(workerOptions())]), 120_000);

async function serve(data, args = [], env = {}) {
  const command = [join(ROOT, "src/cli/main.ts"), "serve", "--port", "0", "--data", data, ...args];
  const site = await startServing(process.execPath, command, { env: { ...process.env, ...env } });
  onTestFinished(() => site.stop());
  return site;
}

/** Every process: its id, its parent's, and its command line. */
function processes() {
  return execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => /(?<id>\d+)\s+(?<parent>\d+)\s+(?<command>.*)/.exec(line).groups);
}

function storedValues(data) {
  const folder = join(data, "storage/kv/PUZZLES/blobs");
  return existsSync(folder) ? readdirSync(folder) : [];
}

test("a game outlives a restart and a new first secret, but not the loss of its own", async () => {
  const data = scratchFolder();
  const file = join(data, "secrets");
  const first = await serve(data);
  const game = await playOneMove(first.url);
  await first.stop();

  async function statusAfterRestart() {
    const site = await serve(data);
    const { status } = await fetch(site.url + game);
    await site.stop();
    return status;
  }
  expect(await statusAfterRestart()).toBe(200);
  writeFileSync(file, `${"n".repeat(32)}\n${readFileSync(file, "utf8")}`);
  expect(await statusAfterRestart()).toBe(200);
  writeFileSync(file, "n".repeat(32));
  expect(await statusAfterRestart()).toBe(400);
});

test("the cron fills KV at start, and nothing is written outside the data folder", async () => {
  const [data, home] = [scratchFolder(), scratchFolder()];
  const site = await serve(data, [], { HOME: home, TMPDIR: home, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home });
  await expect.poll(() => storedValues(data), { timeout: 100_000 }).not.toEqual([]);
  expect(readdirSync(home)).toEqual([]);
  await site.stop();
  expect(readdirSync(data).sort()).toEqual(["secrets", "storage"]);
  expect(storedValues(data)).not.toEqual([]);
});

test("on another address it takes long requests, refuses huge uploads and keeps the runtime's paths to itself", async () => {
  // Only Linux routes all of 127.0.0.0/8 to loopback.
  const host = process.platform === "linux" ? "127.0.0.2" : "localhost";
  const { url } = await serve(scratchFolder(), ["--host", host]);
  expect(new URL(url).hostname).toBe(host);
  const cookie = [1, 2, 3, 4].map((n) => `c${n}=${"b".repeat(4090)}`).join("; ");
  expect((await fetch(`${url}/?padding=${"a".repeat(16_000)}`, { headers: { cookie } })).status).toBe(200);
  const body = new URLSearchParams({ state: "0".repeat(9_000_000) });
  expect((await fetch(`${url}/daily/2026-01-01/easy`, { method: "POST", body })).status).toBe(413);
  expect((await fetch(`${url}/cdn-cgi/local/scheduled`)).status).toBe(404);
});

test.each(["SIGINT", "SIGTERM"])("%s stops it cleanly, having shown no secret or token", async (signal) => {
  const data = scratchFolder();
  const site = await serve(data);
  const token = new URL(await playOneMove(site.url), site.url).searchParams.get("s");
  const secret = readFileSync(join(data, "secrets"), "utf8").trim();
  const children = processes().filter(({ parent }) => Number(parent) === site.child.pid);
  const runtimes = children.filter(({ command }) => command.includes("workerd")).map(({ id }) => id);
  expect(runtimes).not.toEqual([]);
  expect(JSON.stringify(children)).not.toContain(secret);

  expect(await site.stop(signal)).toBe(0);
  expect(processes().filter(({ id }) => runtimes.includes(id))).toEqual([]);
  expect(site.output()).not.toContain(secret);
  expect(site.output()).not.toContain(token);
});

test("a busy port is explained", async () => {
  const other = createServer().listen(0, "127.0.0.1");
  await once(other, "listening");
  onTestFinished(() => other.close());
  const { port } = other.address();
  await expect(serve(scratchFolder(), ["--port", String(port)])).rejects.toThrow(
    new RegExp(`status 2:\n.*Port ${port} .*already in use.*--port.\n$`),
  );
});

test.each([
  ["--port", "http"],
  ["--port", "65536"],
  ["--host", ""],
])("%s %j is a usage error", async (flag, value) => {
  await expect(serve(scratchFolder(), [flag, value])).rejects.toThrow(new RegExp(`status 2:\n.*${flag}`));
});
