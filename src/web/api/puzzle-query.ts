import { quoted } from "../../words/en/grammar.ts";
import { Problem } from "../http/problem.ts";

const RULES = {
  difficulty: { pattern: /^[1-4]$/, wanted: "1, 2, 3 or 4" },
  random: { pattern: /^\d{1,6}$/, wanted: "a whole number of one to six digits" },
};

type Name = keyof typeof RULES;

/** A parameter that was left out is undefined. */
type PuzzleQuery = Partial<Record<Name, number>>;

/** Names are read in any letter case, and unknown ones are ignored. A refusal names every parameter at fault. */
export function puzzleQueryFrom(parameters: URLSearchParams): PuzzleQuery {
  const query: PuzzleQuery = {};
  const faults: string[] = [];
  for (const name of Object.keys(RULES) as Name[]) {
    const { pattern, wanted } = RULES[name];
    const texts = [...parameters].filter(([key]) => key.toLowerCase() === name).map(([, text]) => text);
    if (texts.length === 0) continue;
    if (texts.length > 1) faults.push(`The parameter ${name} must be given once, not ${texts.length} times.`);
    else if (pattern.test(texts[0])) query[name] = Number(texts[0]);
    else faults.push(`The parameter ${name} must be ${wanted}, not ${quoted(texts[0])}.`);
  }
  if (faults.length > 0) throw new Problem(400, "Bad request", faults.join(" "));
  return query;
}
