import type { Child } from "hono/jsx";
import { formatName, type Reading } from "../../formats/read.ts";
import { countOf } from "../../words/en/grammar.ts";
import { variantName } from "../../words/en/names.ts";
import { ErrorNotice } from "../intake/error-notice.tsx";
import { Scanner } from "../intake/scanner.tsx";
import type { Submission } from "../intake/submission.ts";
import { withCredits } from "../paths.ts";
import type { Collection } from "./collection.tsx";
import { Chooser, Faults } from "./collection.tsx";
import { Result, type ResultProps } from "./result.tsx";
import { SourceForm } from "./source-form.tsx";

interface Props {
  readonly sent: Submission;
  readonly collection: Collection;
  readonly reading: Reading;
  /** The number of the puzzle that was asked for. The text may not have that many. */
  readonly wanted: number;
  readonly result: ResultProps;
}

/** The answer to a text that holds at least one puzzle. */
export function ReadingPage({ sent, collection, reading, wanted, result }: Props): Child {
  const { count, number, faultCount } = collection;
  const variant = variantName(reading.puzzle);
  const credit = [reading.title, reading.author && `by ${reading.author}`].filter(Boolean).join(" ");
  return (
    <>
      <h1>
        {count > 1 ? `Puzzle ${number} of ${count}` : variant ? `Your ${variant} puzzle` : "Your puzzle"}{" "}
        {credit && <small>{credit}</small>}
      </h1>
      {faultCount > 0 && (
        <ErrorNotice title={`${countOf(faultCount, "part")} of the text could not be read`}>
          <Faults text={sent.text} collection={collection} />
        </ErrorNotice>
      )}
      {count > 1 && wanted > count && <p class="notice">There is no puzzle {wanted}, so this is the last one.</p>}
      {count > 1 && <Chooser collection={collection} text={sent.text} />}
      <Result {...result} query={withCredits(result.query, reading)} title={reading.title} author={reading.author}>
        <p>
          Read as: <b id="read-as">{formatName(reading.format)}</b>
          {reading.line > 1 && `, from line ${reading.line}`}. <a href="#change">Not what you meant?</a>
        </p>
        {reading.assumptions.map((assumption) => (
          <p class="notice assumption">{assumption}</p>
        ))}
      </Result>
      <section id="change" class="prose">
        <h2>Change the text, or how it is read</h2>
        <SourceForm sent={sent} button="Check again" />
        <h2>Or scan a picture</h2>
        <Scanner />
      </section>
    </>
  );
}
