/** The API's refusals. Programs may depend on them. */

import { quoted } from "./grammar.ts";

export const apiWords = {
  badRequest: "Bad request",
  repeated: (name: string, count: number) => `The parameter ${name} must be given once, not ${count} times.`,
  difficulty: (text: string) => `The parameter difficulty must be 1, 2, 3 or 4, not ${quoted(text)}.`,
  random: (text: string) => `The parameter random must be a whole number of one to six digits, not ${quoted(text)}.`,
};
