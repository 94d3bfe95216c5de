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

/** A visitor's text in quotation marks, cut short enough to repeat in a message. */
export function quoted(text: string): string {
  const characters = [...text.slice(0, 100)];
  return `“${characters.slice(0, 40).join("")}${characters.length > 40 ? "…" : ""}”`;
}

/** A clause, such as the reason for a failure, standing alone. */
export function asSentence(clause: string): string {
  return `${capitalised(clause)}.`;
}

/** A heading, and the sentences under it. */
export type Headed = readonly [heading: string, text: string];

export function headed(heading: string, text: string): Headed {
  return [heading, text];
}
