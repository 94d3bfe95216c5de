import type { Technique } from "../../engine/techniques/table.ts";
import { type Example, parseExample } from "./example.ts";
import text from "./examples.txt";

/** Undefined for a technique so rare that `npm run examples` met none. */
export function exampleOf({ id }: Technique): Example | undefined {
  const line = text.split("\n").find((each) => each.startsWith(`${id} `));
  return line ? parseExample(line) : undefined;
}
