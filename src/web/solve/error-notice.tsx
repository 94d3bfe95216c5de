import type { Child } from "hono/jsx";
import { describeFault, type Fault } from "../../formats/read.ts";
import { capitalised, countOf } from "../../words/en/grammar.ts";
import type { Collection } from "./collection.tsx";

/** Characters of a faulty line shown on each side of the fault. */
const CONTEXT = 30;

export function ErrorNotice({ title, children }: { title: string; children: Child }): Child {
  return (
    <section id="trouble" class="notice">
      <h2 class="trouble">{title}</h2>
      {children}
    </section>
  );
}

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
