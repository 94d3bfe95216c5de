import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { playGame } from "../../scripts/bench/load.ts";
import { digitsIn } from "../../scripts/bench/site.ts";
import { ROOT } from "../../scripts/paths.js";
import { descendantsOf, playOneMove, processes, startServing } from "../../scripts/served-site.ts";
import { checkStorage } from "../../src/cli/serve/kv-files.ts";
import { scratchFolder } from "../scratch.ts";

async function serve(data, args = [], env = {}) {
  const command = [join(ROOT, "dist/main.js"), "serve", "--port", "0", "--data", data, ...args];
  const site = await startServing(process.execPath, command, { env: { ...process.env, ...env } });
  onTestFinished(() => site.stop());
  return site;
}

const runtimesOf = (site) => descendantsOf(site.child.pid).filter(({ command }) => command.includes("bin/workerd"));
const statusOf = async (url, init) => (await fetch(url, init)).status;
const KEPT_FILES = ["days.txt", "lock", "secrets", "storage"];
const PATIENT = { timeout: 60_000 };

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
  expect(readdirSync(data).sort()).toEqual(KEPT_FILES);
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
  const children = processes().filter(({ parent }) => parent === site.child.pid);
  const runtimes = children.filter(({ command }) => command.includes("workerd")).map(({ id }) => id);
  expect(runtimes).not.toEqual([]);
  expect(JSON.stringify(children)).not.toContain(secret);

  expect(await site.stop(signal)).toBe(0);
  expect(processes().filter(({ id }) => runtimes.includes(id))).toEqual([]);
  expect(site.output()).not.toContain(secret);
  expect(site.output()).not.toContain(token);
});

test("it stops when told to in the moment that it is ready", async () => {
  expect(await (await serve(scratchFolder())).stop()).toBe(0);
});

test("it outlasts visitors who hang up, a closed log, and the death of workerd", async () => {
  const site = await serve(scratchFolder());
  const game = await playOneMove(site.url);
  for (const wait of [5, 20, 50]) {
    await fetch(`${site.url}/print?count=240&seed=a`, { signal: AbortSignal.timeout(wait) }).catch(() => {});
  }
  site.child.stderr.destroy();
  for (let round = 0; round < 2; round++) {
    const runtimes = runtimesOf(site);
    expect(runtimes).not.toEqual([]);
    for (const { id } of runtimes) process.kill(id, "SIGKILL");
    await expect.poll(() => statusOf(site.url + game), PATIENT).toBe(200);
    await expect.poll(() => statusOf(`${site.url}/api/daily/2026-01-01/easy`), PATIENT).toBe(200);
  }
  expect(await site.stop()).toBe(0);
});

test("an upload past the limit gets its 413 every time", async () => {
  const { url } = await serve(scratchFolder());
  for (const size of [300_000, 1_050_000, 1_500_000, ...Array(10).fill(3_000_000)]) {
    const body = new FormData();
    body.set("file", new Blob(["1".repeat(size)]), "puzzles.txt");
    for (const path of ["/solve", "/settings"]) expect(await statusOf(url + path, { method: "POST", body })).toBe(413);
  }
});

test.each([
  ["the command", process.execPath, ["scripts/pencilmark.js", "serve"]],
  ["its launcher", process.execPath, ["scripts/launch.js", "scripts/pencilmark.js", "serve"]],
  ["npm", "npm", ["start", "--ignore-scripts", "--no-update-notifier", "--"]],
])("SIGKILL to %s leaves no process and no scratch folder", async (_, program, args) => {
  const data = scratchFolder();
  const site = await startServing(program, [...args, "--port", "0", "--data", data], { cwd: ROOT });
  onTestFinished(() => site.stop());
  expect(runtimesOf(site)).not.toEqual([]);
  const started = descendantsOf(site.child.pid).map(({ id }) => id);
  site.child.kill("SIGKILL");
  const left = () => processes().filter(({ id, command }) => started.includes(id) && !command.includes("<defunct>"));
  await expect.poll(left, PATIENT).toEqual([]);
  expect(readdirSync(data).sort()).toEqual(KEPT_FILES);
});

test("damage to the storage is named, with a remedy that works", async () => {
  const data = scratchFolder();
  const storage = join(data, "storage");
  const first = await serve(data);
  const game = await playOneMove(first.url);
  await expect.poll(() => storedValues(data).length, { timeout: 100_000 }).toBeGreaterThan(1);
  await first.stop();
  await checkStorage(storage);

  function damage(folder, text = "not a database ".repeat(400)) {
    const names = readdirSync(join(storage, folder), { recursive: true }).filter((name) => name.includes(".sqlite"));
    for (const name of names) writeFileSync(join(storage, folder, name), text);
  }
  damage("ratelimit");
  await expect(checkStorage(storage)).rejects.toThrow(`Delete ${join(storage, "ratelimit")}`);
  rmSync(join(storage, "ratelimit"), { recursive: true });
  damage("kv", "");
  await expect(checkStorage(storage)).rejects.toThrow("is damaged: it is empty");
  damage("kv");
  await expect(serve(data)).rejects.toThrow(/status 2:.*kv.*\.sqlite is damaged.*move it aside/s);
  rmSync(storage, { recursive: true });
  expect(await statusOf((await serve(data)).url + game)).toBe(200);
});

// The released programs made these folders with their clocks at 2026-06-01, so the cron's days are 06-04 to 07-01.
// Beside each folder is what that release served from it.
function goldenFolder(release) {
  const sample = join(import.meta.dirname, "serve/golden", release);
  const data = scratchFolder();
  execFileSync("tar", ["-xzf", `${sample}.tar.gz`, "-C", data]);
  return { data, storage: join(data, "storage"), ...JSON.parse(readFileSync(`${sample}.json`, "utf8")) };
}

const digitsAt = async (url) => digitsIn(await (await fetch(url)).text()).join("");

function removeKvFiles(storage, ending) {
  const names = readdirSync(join(storage, "kv"), { recursive: true }).filter((name) => ending.test(name));
  for (const name of names) rmSync(join(storage, "kv", name));
}

test.each(["release-1", "release-2"])("a folder from %s keeps its dailies and its games", async (release) => {
  const { data, dailies, game } = goldenFolder(release);
  const site = await serve(data);
  for (const [daily, digits] of Object.entries(dailies)) {
    expect(await digitsAt(`${site.url}/daily/${daily}`), daily).toBe(digits);
  }
  expect(await digitsAt(site.url + game.path)).toBe(game.digits);
  expect(site.output()).not.toMatch(/pencilmark:|NOSENTRY/);
});

test("a day whose file is lost is unavailable, until its line is deleted from the list of days", async () => {
  const { data, storage, dailies } = goldenFolder("release-2");
  const values = join(storage, "kv/PUZZLES/blobs");
  const first = await serve(data);
  for (const name of readdirSync(values)) rmSync(join(values, name), { force: true });
  expect(await statusOf(`${first.url}/daily/2026-06-04/easy`)).toBe(503);
  await first.stop();

  const list = join(data, "days.txt");
  writeFileSync(list, readFileSync(list, "utf8").replace("daily:2026-06-04\n", ""));
  const second = await serve(data);
  expect(second.output()).toMatch(/has lost \d+ values of published dailies, such as daily:2026-06-05.*days\.txt/);
  expect(await statusOf(`${second.url}/daily/2026-06-04/easy`)).toBe(200);
  expect(await statusOf(`${second.url}/daily/2026-06-04/killer`)).toBe(503);
  expect(await statusOf(`${second.url}/api/daily/2026-06-05/easy`)).toBe(503);
  expect(await digitsAt(`${second.url}/daily/2026-06-03/easy`)).toBe(dailies["2026-06-03/easy"]);
});

test.each([
  ["its database", (storage) => removeKvFiles(storage, /\.sqlite/)],
  ["all its storage", (storage) => rmSync(storage, { recursive: true })],
])("a folder that has lost %s gives no other puzzle for a published day", async (_, lose) => {
  const { data, storage, game } = goldenFolder("release-2");
  await (await serve(data)).stop();
  lose(storage);
  const site = await serve(data);
  expect(site.output()).toContain("such as daily:2026-06-04");
  expect(await statusOf(`${site.url}/daily/2026-06-04/easy`)).toBe(503);
  expect(await digitsAt(site.url + game.path)).toBe(game.digits);
});

test.each([/\.sqlite/, /\.sqlite-wal$/])("a folder with no list of days is refused without %s", async (ending) => {
  const { data, storage } = goldenFolder("release-2");
  removeKvFiles(storage, ending);
  await expect(serve(data)).rejects.toThrow(/status 2:.*has lost KV's database.*backup/s);
});

test("the days that the cron makes are listed", async () => {
  const data = scratchFolder();
  await serve(data);
  await expect.poll(() => readFileSync(join(data, "days.txt"), "utf8"), { timeout: 100_000 }).toMatch(/^daily:/);
});

test("a second server on a folder is refused, but not after the first is killed", async () => {
  const data = scratchFolder();
  const first = await serve(data);
  await expect(serve(data)).rejects.toThrow(/status 2:.*Another server is using.*--data/s);
  const game = await playOneMove(first.url);
  await first.stop("SIGKILL");
  expect(await statusOf((await serve(data)).url + game)).toBe(200);
});

test.each([
  [[], false],
  [["--trust-proxy"], true],
])("with the flags %j, that a proxy's HTTPS gives Secure cookies and links is %s", async (flags, trusted) => {
  const { url } = await serve(scratchFolder(), flags);
  const headers = { "x-forwarded-proto": "https" };
  const body = new URLSearchParams({ theme: "dark" });
  const saved = await fetch(`${url}/settings`, { method: "POST", headers, body, redirect: "manual" });
  expect(/; Secure/.test(saved.headers.get("set-cookie"))).toBe(trusted);
  const page = await (await fetch(`${url}/daily/2026-01-01/easy`, { headers })).text();
  expect(page).toContain(trusted ? url.replace("http:", "https:") : url);
});

test("games without script do not make workerd grow", async () => {
  const site = await serve(scratchFolder());
  await expect.poll(site.output, { timeout: 100_000 }).toContain('"event":"cron"');
  async function megabytesAfter(games) {
    const signal = AbortSignal.timeout(100_000);
    for (let game = 0; game < games; game++) await playGame(site.url, game, false, signal);
    return runtimesOf(site)[0].megabytes;
  }
  const warm = await megabytesAfter(10);
  // If its garbage is left uncollected, it grows by over 5 MB a game.
  expect((await megabytesAfter(15)) - warm).toBeLessThan(45);
}, 300_000);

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
