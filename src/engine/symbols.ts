import { makeCode } from "./puzzle.ts";

/** How a digit is shown to people. Large grids may use letters. */
export type Symbols = (digit: number) => string;

/** The ways to write the digits of a 16×16: 1 to G, 1 to 16, and 0 to F. The first is the default. */
export const SYMBOL_SETS = ["letters", "numbers", "hex"] as const;
export type SymbolSet = (typeof SYMBOL_SETS)[number];

/** Grids up to 9×9 always use 1 to 9. */
export function symbolsOf(set: SymbolSet, side: number): Symbols {
  if (side <= 9 || set === "numbers") return String;
  return (digit) => makeCode([set === "hex" ? digit - 1 : digit]);
}
