import type { Symbols } from "../../engine/names.ts";

/**
 * The digit in each typed cell: 0 where it is empty, and undefined where it holds something else. A cell takes one of
 * the visitor's symbols, or a number; where the symbols start at 0, only a symbol, as a number would be one off.
 */
export function readTyped(cells: readonly string[], side: number, symbols: Symbols): (number | undefined)[] {
  const digits = new Map(["", ".", "0"].map((blank) => [blank, 0]));
  for (let digit = 1; digit <= side; digit++) {
    digits.set(symbols(digit), digit);
    if (symbols(1) === "1") digits.set(String(digit), digit);
  }
  // NFKC turns the full-width digits of East Asian keyboards into plain ones.
  return cells.map((text) => digits.get(text.normalize("NFKC").trim().toUpperCase()));
}
