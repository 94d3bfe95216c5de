import { apiWords } from "../../words/en/api.ts";
import { Problem } from "../http/problem.ts";

const PATTERNS = { difficulty: /^[1-4]$/, random: /^\d{1,6}$/ };

type Name = keyof typeof PATTERNS;

/** A parameter that was left out is undefined. */
type PuzzleQuery = Partial<Record<Name, number>>;

/** Names are read in any letter case, and unknown ones are ignored. A refusal names every parameter at fault. */
export function puzzleQueryFrom(parameters: URLSearchParams): PuzzleQuery {
  const query: PuzzleQuery = {};
  const faults: string[] = [];
  for (const name of Object.keys(PATTERNS) as Name[]) {
    const texts = [...parameters].filter(([key]) => key.toLowerCase() === name).map(([, text]) => text);
    if (texts.length === 0) continue;
    if (texts.length > 1) faults.push(apiWords.repeated(name, texts.length));
    else if (PATTERNS[name].test(texts[0])) query[name] = Number(texts[0]);
    else faults.push(apiWords[name](texts[0]));
  }
  if (faults.length > 0) throw new Problem(400, apiWords.badRequest, faults.join(" "));
  return query;
}
