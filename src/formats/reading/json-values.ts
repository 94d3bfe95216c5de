/** What the formats that hold JSON share. Only `JSON.parse` reads it; the marks merely tell where a value ends. */
import type { Credits } from "./match.ts";

/** The index of the next bracket, brace or comma that is not in a string, or -1. `from` must not be in a string. */
export function nextJsonMark(text: string, from: number): number {
  let isInString = false;
  for (let at = from; at < text.length; at++) {
    const mark = text[at];
    if (mark === "\\") at++;
    else if (mark === '"') isInString = !isInString;
    else if (!isInString && (mark === "," || mark === "[" || mark === "]" || mark === "{" || mark === "}")) return at;
  }
  return -1;
}

/** The value of some JSON, or undefined if it is not well-formed. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The `title` and `author` of a JSON object, where they are text. */
export function creditsIn({ title, author }: Readonly<Record<string, unknown>>): Credits {
  return {
    title: typeof title === "string" ? title : undefined,
    author: typeof author === "string" ? author : undefined,
  };
}

/** A JSON value as the text of a cell. */
export function jsonCellText(value: unknown): string {
  return typeof value === "object" && value !== null ? "{…}" : String(value);
}
