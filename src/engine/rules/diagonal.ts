/** The rule of X Sudoku: a long diagonal holds every digit once. */
import { fail } from "../failure.ts";
import type { RuleKind } from "./rule-kind.ts";

export interface DiagonalRule {
  readonly kind: "diagonal";
  /** `down` starts in the top-left corner, and `up` in the bottom-left corner. */
  readonly way: "down" | "up";
}

const WAYS = ["down", "up"] as const;
const LETTERS = { down: "d", up: "u" };

export const diagonal: RuleKind<DiagonalRule> = {
  kind: "diagonal",
  fields: ["way"],
  tag: "x",

  check(values) {
    const wrong = values.find(({ way }) => way !== "down" && way !== "up");
    if (wrong) return fail({ code: "diagonal-way", value: wrong.way });
    return WAYS.filter((way) => values.some((value) => value.way === way)).map((way) => ({ kind: "diagonal", way }));
  },

  compile: (rules, side) => ({
    units: rules.map(({ way }) => ({
      kind: "diagonal",
      cells: Array.from({ length: side }, (_, row) => row * side + (way === "down" ? row : side - 1 - row)),
      drawnAs: "line",
    })),
  }),

  makeText: (rules) => rules.map(({ way }) => LETTERS[way]).join(""),

  parseText(text, _, whole) {
    if (!/^(d|u|du)$/.test(text)) return fail({ code: "rules-text-diagonals", text: whole, part: text });
    return WAYS.filter((way) => text.includes(LETTERS[way])).map((way) => ({ kind: "diagonal", way }));
  },
};
