/** Helpers for writing English that know nothing of Sudoku. */

/** "1", "1 and 2", "1, 2 and 3". Items that hold a comma are set apart with semicolons. */
export function listOf(items: readonly string[], conjunction: "and" | "or" = "and"): string {
  if (items.length < 2) return items.join("");
  const separator = items.some((item) => item.includes(",")) ? "; " : ", ";
  return `${items.slice(0, -1).join(separator)} ${conjunction} ${items.at(-1)}`;
}

/** "1 cell", "2 cells" */
export function countOf(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** A whole number with commas between its thousands. `toLocaleString` would take 15 ms to load its tables. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const NUMBER_WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven"];

/** A count in words, so that it is not taken for a digit of the puzzle. */
export function spelled(count: number): string {
  return NUMBER_WORDS[count] ?? String(count);
}
