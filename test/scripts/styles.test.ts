import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/paths.js";
import { repeatRules } from "../../scripts/repeated-rules.js";

const STYLES = join(ROOT, "src/styles");

test.each([
  ["/* For each N from 9 to 10. */.cN .cN{top:0}.dN{}", ".c9 .c9,.c10 .c10{top:0}.dN{}"],
  ['/* For each N from 1 to 2. */[a="N"]{--a:N}', '[a="1"]{--a:1}[a="2"]{--a:2}'],
])("%s is written out", (source, expected) => {
  expect(repeatRules(source)).toBe(expected);
});

test.each(["board", "game-board", "drill-board", "typed-board"])("only one file styles .%s", (name) => {
  const sheets = readdirSync(STYLES, { recursive: true }).filter((path) => path.endsWith(".css"));
  const selector = new RegExp(`\\.${name}(?![\\w-])`);
  const owners = sheets.filter((path) => selector.test(readFileSync(join(STYLES, path), "utf8")));
  expect(owners).toEqual([join("parts", `${name}.css`)]);
});
