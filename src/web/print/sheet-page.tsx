import type { Child } from "hono/jsx";
import { stockCount } from "../../bank/stock.ts";
import { shapeOf } from "../../engine/shape.ts";
import { countOf } from "../../words/en/grammar.ts";
import { sizeName } from "../../words/en/names.ts";
import { describeRules } from "../../words/en/rule-kinds.ts";
import type { SiteContext } from "../host.ts";
import { offerName } from "../http/offered.ts";
import { playPath } from "../paths.ts";
import { symbolsFor } from "../player/settings.ts";
import type { Dealt } from "../sheets/deal.ts";
import { fieldsOf, mostLegible, type Sheet, sheetPath } from "../sheets/sheet.ts";
import { Diagram } from "../views/diagram.tsx";
import { DownloadLink } from "../views/download.tsx";
import { page } from "../views/page.tsx";
import { BOOK_FORM_PATH, PDF_PATH } from "./book-request.ts";
import { Figure, Pages, PrintAdvice } from "./paper.tsx";
import { withSymbols } from "./qr-symbols.tsx";
import { SheetForm } from "./sheet-form.tsx";

export function sheetPage(c: SiteContext, sheet: Sheet, dealt: readonly Dealt[]): Response | Promise<Response> {
  const title = countOf(sheet.count, `${offerName(sheet)} puzzle`);
  const { origin } = new URL(c.req.url);
  const { side } = shapeOf(sheet);
  const symbols = symbolsFor(sheet, side);
  const figure = (name: string, { puzzle, solution }: Dealt, url?: string): Child => (
    <Figure name={name} detail={offerName(sheet)} url={url}>
      <Diagram puzzle={puzzle} digits={solution} label={`Grid: ${name}`} symbols={symbols} />
    </Figure>
  );
  const puzzles = dealt.map(({ puzzle }, index) =>
    figure(`Puzzle ${index + 1}`, { puzzle }, origin + withSymbols(playPath(puzzle), side, sheet)),
  );
  const answers = sheet.hasAnswers ? dealt.map((each, index) => figure(`Answer ${index + 1}`, each)) : [];
  const source = `Sheet ${sheet.seed}`;
  const query = new URLSearchParams(fieldsOf(sheet));
  return page(
    c,
    { title, styles: ["print"], script: "print", head: <meta name="robots" content="noindex" /> },
    <>
      <div class="unprinted">
        <h1>{title}</h1>
        <PrintAdvice c={c} />
        <p class="soft">
          It fits A4 and Letter. <a href={sheetPath(sheet)}>This link</a> always gives the same sheet. You can also{" "}
          <DownloadLink href={`${PDF_PATH}?${query}`}>download it as a PDF</DownloadLink>, or{" "}
          <a href={`${BOOK_FORM_PATH}?${query}`}>make it a book</a>.
        </p>
        <Advice sheet={sheet} />
        <SheetForm fields={fieldsOf(sheet)} />
      </div>
      <Pages
        kind="Puzzles"
        note={describeRules(dealt[0].puzzle.rules)}
        source={source}
        side={side}
        perPage={sheet.perPage}
        figures={puzzles}
      />
      <Pages kind="Answers" source={source} side={side} perPage={answersPerPage(side)} figures={answers} />
    </>,
  );
}

/** Answers are read and not written on, so they can be smaller. */
function answersPerPage(side: number): number {
  return side <= 9 ? 12 : side <= 16 ? 4 : 2;
}

function Advice({ sheet }: { sheet: Sheet }): Child {
  const perPage = mostLegible(sheet);
  const stocked = stockCount(sheet.box, sheet.level, sheet.variant);
  return (
    <>
      {sheet.perPage > perPage && (
        <p class="notice">
          At {sheet.perPage} a page, the cells of a {sizeName(sheet.box)} grid are too small to write in.{" "}
          <a href={sheetPath({ ...sheet, perPage })}>Print {perPage} a page</a>.
        </p>
      )}
      {sheet.count > stocked && (
        <p class="notice">
          The stock has {stocked} of these puzzles. The rest repeat them,{" "}
          {sheet.variant ? "turned, mirrored or with other digits" : "with their lines and digits swapped about"}.
        </p>
      )}
    </>
  );
}
