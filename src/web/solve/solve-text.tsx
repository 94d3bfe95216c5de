import { budgetOf } from "../../engine/budget.ts";
import type { SiteContext } from "../host.ts";
import { admitCostly, BUDGETS, RETRY_SECONDS } from "../http/limits.ts";
import { Problem } from "../http/problem.ts";
import { ErrorNotice } from "../intake/error-notice.tsx";
import { solvePage } from "../intake/frame.tsx";
import { withOwnLinkResolved } from "../intake/link-lookup.ts";
import { notationOf } from "../intake/notation.ts";
import {
  checkText,
  chosenNumber,
  optionOf,
  overridesOf,
  type Submission,
  submissionOf,
  uploadIn,
  withUpload,
} from "../intake/submission.ts";
import { verdictWords } from "../intake/verdict-words.ts";
import { analyse, reviewProgress } from "./analysis.ts";
import { Faults, readCollection } from "./collection.tsx";
import { download } from "./export.tsx";
import { ReadingPage } from "./reading-page.tsx";
import { StartPage } from "./start-page.tsx";
import { isPicture, PICTURE_PATH } from "./uploaded-picture.ts";

export const TITLE = "Check a puzzle";

/** Answers a form that brings a text. Whatever is wrong with it, the text comes back in the form. */
export async function solveText(c: SiteContext, form: FormData): Promise<Response> {
  let sent = submissionOf(form);
  try {
    const file = uploadIn(form);
    if (file && (await isPicture(file))) {
      if (!sent.text.trim()) return c.redirect(PICTURE_PATH, 303);
      // Leading away would lose the text.
      const message = "Pictures are scanned on your device, which needs JavaScript. Your text is kept below.";
      throw new Problem(400, "That file is a picture", message);
    }
    sent = await withUpload(sent, form);
    return await answer(c, sent, form);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const { status, title, message } = error;
    if (status === 429) c.header("Retry-After", String(RETRY_SECONDS));
    return solvePage(
      c,
      { title: TITLE, news: title, status },
      <StartPage sent={sent}>
        <ErrorNotice title={title}>
          <p>{message}</p>
        </ErrorNotice>
      </StartPage>,
    );
  }
}

async function answer(c: SiteContext, sent: Submission, form: FormData): Promise<Response> {
  checkText(sent);
  const overrides = overridesOf(sent);
  const wanted = chosenNumber(form, sent);
  await admitCostly(c);
  const text = await withOwnLinkResolved(c, sent.text);
  const collection = readCollection(text, { ...overrides, budget: budgetOf(BUDGETS.read) }, wanted);
  const reading = collection.chosen;
  if (!reading) {
    const news = "No puzzle could be read";
    return solvePage(
      c,
      { title: TITLE, news, status: 400 },
      <StartPage sent={sent}>
        <ErrorNotice title={news}>
          <Faults text={sent.text} collection={collection} />
        </ErrorNotice>
      </StartPage>,
    );
  }

  const { puzzle } = reading;
  const format = optionOf(form, "download");
  if (format) {
    const title = optionOf(form, "title") || reading.title;
    return download(c, puzzle, format, { title, author: optionOf(form, "author") || reading.author });
  }
  const analysis = analyse(puzzle, budgetOf(BUDGETS.solve));
  const result = {
    puzzle,
    analysis,
    reached:
      analysis.walkthrough &&
      reading.progress &&
      reviewProgress({ ...puzzle, ...reading.progress }, budgetOf(BUDGETS.start)),
    ...notationOf(c, puzzle.box, reading.symbols),
  };
  return solvePage(
    c,
    { title: TITLE, news: verdictWords(puzzle, result.analysis.verdict, result.symbols).heading },
    <ReadingPage sent={sent} collection={collection} reading={reading} wanted={wanted} result={result} />,
  );
}
