import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../scratch.ts";

test("the stock script makes a missing file, and never replaces one", () => {
  // It runs in a copy, so that a fault in it cannot harm the real stock.
  const folder = scratchFolder();
  for (const path of ["package.json", "scripts/stock.ts", "src/bank", "src/engine", "src/calendar", "src/words"]) {
    cpSync(path, join(folder, path), { recursive: true });
  }
  const stock = (...names) =>
    spawnSync(process.execPath, ["scripts/stock.ts", ...names], { cwd: folder, encoding: "utf8" });
  const file = join(folder, "src/bank/stock/2x2.txt");
  writeFileSync(file, "released");
  expect(stock("2x2")).toMatchObject({ status: 2, stderr: expect.stringContaining("2x2 already has a stock") });
  expect(stock()).toMatchObject({ status: 0, stdout: expect.stringContaining("nothing to make") });
  expect(readFileSync(file, "utf8")).toBe("released");
  rmSync(file);
  expect(stock().status).toBe(0);
  expect(readFileSync(file, "utf8").trim().split("\n")).toHaveLength(60);
});
