import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isModern } from "../../scripts/modern-node.js";
import { ROOT } from "../../scripts/paths.js";
import { scratchFolder } from "../scratch.ts";

const POSE_AS_NODE_20 = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.1.0"})';

/** Launches a script that exits with 7, on what claims to be Node 20, with only `home`/bin on PATH. */
function launchOnOldNode(home) {
  const args = ["--import", POSE_AS_NODE_20, join(ROOT, "scripts/launch.js"), "-e", "process.exit(7)"];
  const env = { XDG_CACHE_HOME: home, PATH: join(home, "bin") };
  return spawnSync(process.execPath, args, { env, encoding: "utf8" });
}

function homeWithMicromamba(script) {
  const home = scratchFolder();
  mkdirSync(join(home, "bin"));
  const program = `#!/bin/sh\nPATH=/usr/bin:/bin\n[ "$1" = --version ] && exit\n${script}\n`;
  writeFileSync(join(home, "bin/micromamba"), program, { mode: 0o755 });
  return home;
}

test("Node is new enough from 22.19 on", () => {
  expect(["9.30.0", "20.20.2", "22.9.0", "22.18.9"].filter((version) => isModern(version))).toEqual([]);
  expect(["22.19.0", "22.100.0", "24.0.0", "100.0.0"].every((version) => isModern(version))).toBe(true);
});

test("an old Node installs a new one once, says so, and exits as the script does", () => {
  const bin = '"$XDG_CACHE_HOME/pencilmark/node-24/bin"';
  const home = homeWithMicromamba(`mkdir -p ${bin} && ln -s "${process.execPath}" ${bin}/node`);
  expect(launchOnOldNode(home)).toMatchObject({ status: 7, stderr: expect.stringContaining("installing") });
  expect(launchOnOldNode(home)).toMatchObject({ status: 7, stderr: "" });
});

test("with no way to install one, it stops with one line naming the version needed", () => {
  expect(launchOnOldNode(scratchFolder())).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^.*22\.19.*\n$/),
  });
});

test("a failed install is reported", () => {
  const failed = launchOnOldNode(homeWithMicromamba("exit 1"));
  expect(failed).toMatchObject({ status: 2, stderr: expect.stringContaining("could not install") });
});
