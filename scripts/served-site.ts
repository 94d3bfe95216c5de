// Starts `pencilmark serve` and uses it over HTTP, for the tests and the package check.
import assert from "node:assert/strict";
import { type ChildProcess, execFileSync, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { parseHTML } from "linkedom";

export interface ServedSite {
  url: string;
  child: ChildProcess;
  /** All that it has printed so far, on both streams. */
  output(): string;
  /** Gives the exit status. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Runs a command that serves the site, and waits for it to print its URL. */
export async function startServing(program: string, args: string[], options: SpawnOptions = {}): Promise<ServedSite> {
  const child = spawn(program, args, { ...options, stdio: "pipe" });
  const closed = once(child, "close");
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        const ready = /ready at (\S+)\n/.exec(output);
        if (ready) resolve(ready[1]);
      });
    }
    closed.then(([status]) => reject(new Error(`The server exited with status ${status}:\n${output}`)), reject);
  });
  return {
    url,
    child,
    output: () => output,
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}

interface RunningProcess {
  id: number;
  parent: number;
  /** Resident memory, which counts the pages that it shares with other processes. */
  megabytes: number;
  command: string;
}

export function processes(): RunningProcess[] {
  return execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,rss=,args="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => {
      const [id, parent, kibibytes, ...words] = line.trim().split(/\s+/);
      const megabytes = (Number(kibibytes) * 1024) / 1e6;
      return { id: Number(id), parent: Number(parent), megabytes, command: words.join(" ") };
    });
}

export function descendantsOf(ancestor: number | undefined, all: RunningProcess[] = processes()): RunningProcess[] {
  const children = all.filter(({ parent }) => parent === ancestor);
  return children.flatMap((child) => [child, ...descendantsOf(child.id, all)]);
}

/** The resident memory of all the server's processes together. */
export function megabytesOf({ child }: ServedSite): number {
  const all = processes();
  const own = [...all.filter(({ id }) => id === child.pid), ...descendantsOf(child.pid, all)];
  return own.reduce((sum, { megabytes }) => sum + megabytes, 0);
}

/** Pencils a note in today's puzzle as a browser without JavaScript would. Gives the path and query of the game. */
export async function playOneMove(site: string): Promise<string> {
  const daily = await fetch(`${site}/daily`);
  assert.equal(daily.status, 200);
  const { document } = parseHTML(await daily.text());

  const assets = [...document.querySelectorAll("script[src], link[rel=stylesheet], link[rel=icon]")];
  assert.ok(assets.length >= 2, "the page links a script and a stylesheet");
  for (const asset of assets) {
    const address = new URL(asset.getAttribute("src") ?? asset.getAttribute("href"), daily.url);
    const response = await fetch(address);
    assert.ok(response.ok && (await response.text()).length > 0, `${address} is served`);
  }

  const state = document.querySelector("input[name=state]").getAttribute("value");
  const cell = document.querySelector('[id^="cell-"][data-value="0"]').id.slice("cell-".length);
  const moved = await fetch(site + new URL(daily.url).pathname, {
    method: "POST",
    body: new URLSearchParams({ state, cell, action: "note:1" }),
    redirect: "manual",
  });
  assert.equal(moved.status, 303);
  const { pathname, search } = new URL(moved.headers.get("location") ?? "", site);
  assert.equal((await fetch(site + pathname + search)).status, 200);
  return pathname + search;
}
