// CSS has no loops, and the board needs a selector for each column, digit and cage. A rule that follows a comment
// such as "For each N from 0 to 8" is written out with each of those numbers in place of its N.
import { readFile } from "node:fs/promises";

const REPEATED_RULE = /\/\* For each N from (\d+) to (\d+)\. \*\/([^{]+)(\{[^}]*\})/g;
const NUMBER = /N\b/g;

/** @param {string} css */
export function repeatRules(css) {
  return css.replace(REPEATED_RULE, (_, from, to, selector, block) => {
    /** @param {string} text */
    const copies = (text) =>
      Array.from({ length: to - from + 1 }, (_, index) => text.replace(NUMBER, `${Number(from) + index}`));
    return block.match(NUMBER) ? copies(selector + block).join("") : copies(selector).join() + block;
  });
}

/** @type {import("esbuild").Plugin} */
export const repeatedRules = {
  name: "repeated-rules",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => ({
      contents: repeatRules(await readFile(path, "utf8")),
      loader: "css",
    }));
  },
};
