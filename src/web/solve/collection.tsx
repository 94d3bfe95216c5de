import type { Child } from "hono/jsx";
import { describeFault, type Fault, type Reading, type ReadOptions, readEach } from "../../formats/read.ts";
import { capitalised, countOf } from "../../words/en/grammar.ts";
import { fingerprintOf } from "../intake/submission.ts";
import { kindName } from "../intake/verdict-words.ts";
import { SOURCE_FORM } from "./source-form.tsx";

/**
 * Lets the visitor pick among the puzzles of one text. The last `pick` in a form wins, so the number field comes before
 * the buttons, and a pressed button overrules it.
 */
export function Chooser({ collection, text }: { collection: Collection; text: string }): Child {
  const { count, number, page, first } = collection;
  const pick = { type: "submit", form: SOURCE_FORM, name: "pick" } as const;
  const next = first + page.length;
  return (
    <section id="chooser" class="card" aria-label="Choose a puzzle">
      <input type="hidden" form={SOURCE_FORM} name="listed" value={fingerprintOf(text)} />
      <p class="actions">
        <label for="pick">This text has {count} puzzles. Show number</label>{" "}
        <input id="pick" form={SOURCE_FORM} name="pick" type="number" min={1} value={number} />{" "}
        <button type="submit" form={SOURCE_FORM}>
          Show
        </button>
      </p>
      <ol start={first}>
        {page.map(({ puzzle, title, line }, index) => (
          <li>
            <button {...pick} value={first + index} aria-current={first + index === number ? "true" : undefined}>
              <b>
                {first + index}. {title ?? `Line ${line}`}
              </b>{" "}
              <span>
                {kindName(puzzle)}, {countOf(puzzle.givens.filter(Boolean).length, "given")}
              </span>
            </button>
          </li>
        ))}
      </ol>
      {count > PAGE_SIZE && (
        <p class="actions">
          {first > 1 && (
            <button {...pick} value={first - PAGE_SIZE}>
              Earlier puzzles
            </button>
          )}{" "}
          {next <= count && (
            <button {...pick} value={next}>
              Later puzzles
            </button>
          )}
        </p>
      )}
    </section>
  );
}

export const PAGE_SIZE = 12;
const FAULTS_KEPT = 10;

/** What a text holds. It may hold thousands of puzzles, so only those near the chosen one are kept. */
export interface Collection {
  /** How many puzzles could be read. They are numbered from 1. */
  readonly count: number;
  /** The chosen puzzle's number: the one wanted, or the last if there are not so many. */
  readonly number: number;
  /** Undefined when none could be read. */
  readonly chosen: Reading | undefined;
  /** The page of puzzles that has the chosen one, and the number of its first. */
  readonly page: readonly Reading[];
  readonly first: number;
  /** The first few faults, and how many there are in all. */
  readonly faults: readonly Fault[];
  readonly faultCount: number;
}

export function readCollection(text: string, options: ReadOptions, wanted: number): Collection {
  const lastKept = Math.ceil(wanted / PAGE_SIZE) * PAGE_SIZE;
  const page: Reading[] = [];
  const faults: Fault[] = [];
  let count = 0;
  let faultCount = 0;
  for (const result of readEach(text, options)) {
    if ("fault" in result) {
      if (++faultCount <= FAULTS_KEPT) faults.push(result.fault);
    } else if (++count <= lastKept) {
      if (page.length === PAGE_SIZE) page.length = 0;
      page.push(result);
    }
  }
  const number = Math.min(wanted, count);
  const first = Math.min(lastKept, count) - page.length + 1;
  return { count, number, chosen: page[number - first], page, first, faults, faultCount };
}

/** Characters of a faulty line shown on each side of the fault. */
const CONTEXT = 30;

/** Lists each fault with an excerpt of its line, because a textarea shows no line numbers. */
export function Faults({ text, collection: { faults, faultCount } }: { text: string; collection: Collection }): Child {
  const lines = text.split(/[\n\u0085\u2028\u2029]/, Math.max(...faults.map(({ line }) => line)));
  return (
    <>
      <ul class="faults">
        {faults.map((fault) => (
          <li>
            {capitalised(describeFault(fault))}. <Excerpt line={lines[fault.line - 1] ?? ""} fault={fault} />
          </li>
        ))}
      </ul>
      {faultCount > faults.length && (
        <p>
          And {countOf(faultCount - faults.length, "more", "more")}. The command <code>pencilmark solve FILE</code>{" "}
          lists them all.
        </p>
      )}
    </>
  );
}

function Excerpt({ line, fault }: { line: string; fault: Fault }): Child {
  if (!line.trim()) return null;
  const characters = [...line];
  const at = fault.column - 1;
  const piece = (from: number, to: number): string => characters.slice(Math.max(0, from), to).join("");
  return (
    <code>
      {at > CONTEXT && "…"}
      {piece(at - CONTEXT, at)}
      <mark>{characters[at] ?? " "}</mark>
      {piece(at + 1, at + 1 + CONTEXT)}
      {characters.length > at + 1 + CONTEXT && "…"}
    </code>
  );
}
