import type { Child } from "hono/jsx";
import { OFFERED_BOXES, offeredLevels } from "../../bank/catalogue.ts";
import { LEVELS } from "../../engine/level.ts";
import { VARIANTS } from "../../engine/rules/variants.ts";
import { type Box, makeBox } from "../../engine/shape.ts";
import { listOf } from "../../words/en/grammar.ts";
import { LEVEL_NAMES, sizeName, VARIANT_NAMES } from "../../words/en/names.ts";
import type { SiteContext } from "../host.ts";
import type { Problem } from "../http/problem.ts";
import { type Fields, MOST_LARGE, MOST_SMALL, PER_PAGE } from "../sheets/sheet.ts";
import { page } from "../views/page.tsx";
import { BOOK_FORM_PATH } from "./book-request.ts";
import { PrintButton } from "./paper.tsx";

/** Easy, since every size has it. */
const SUGGESTED: Fields = { box: "3x3", level: "easy", count: "4", per: "4" };

/** The form alone: at first, and again as it was filled in when its sheet cannot be made. */
export function formPage(c: SiteContext, fields: Fields, fault?: Problem): Response | Promise<Response> {
  return page(
    c,
    { title: "Print puzzles", news: fault?.title, status: fault?.status, styles: ["print"] },
    <>
      <h1>Print puzzles</h1>
      <p class="prose soft">
        Sheets for a class, a journey or a newsletter. Every puzzle is numbered, and has a QR code that opens it here,
        with hints. To print a game that you are playing, choose Print under its More tools. For a cover, large print or
        your own puzzles, <a href={BOOK_FORM_PATH}>make a book</a>.
      </p>
      {fault && (
        <p class="notice trouble" role="alert">
          {fault.title}. {fault.message}
        </p>
      )}
      <SheetForm fields={{ ...SUGGESTED, ...fields }} />
    </>,
  );
}

export function SheetForm({ fields }: { fields: Fields }): Child {
  const { per, answers, symbols, seed } = fields;
  return (
    <form class="card sheet-form" method="get" action="/print">
      <div class="fields">
        <PuzzleFields fields={fields} />
        <Select name="per" label="On each page" chosen={per} options={PER_PAGE.map((one) => [`${one}`, `${one}`])} />
      </div>
      <p class="soft" id="most">
        A sheet holds up to {MOST_SMALL} puzzles, or {MOST_LARGE} that are larger than 9×9. Variants are 9×9, and Killer
        and Jigsaw can also be 6×6.
      </p>
      <p class="choices">
        <label>
          <input type="checkbox" name="answers" checked={answers === "on"} /> Add the answers, on their own pages
        </label>
      </p>
      {seed && symbols && <input type="hidden" name="symbols" value={symbols} />}
      {seed && <input type="hidden" name="seed" value={seed} />}
      <p class="actions">
        {seed ? (
          <>
            <button type="submit">Update this sheet</button>
            <button type="submit" name="new" value="on">
              Make a new sheet
            </button>
            <PrintButton />
          </>
        ) : (
          <button type="submit" class="primary">
            Make the sheet
          </button>
        )}
      </p>
    </form>
  );
}

/** Which puzzles, and how many. Any children follow the level. The count is described by the element `#most`. */
export function PuzzleFields({ fields, children }: { fields: Fields; children?: Child }): Child {
  const { variant, box, level, count } = fields;
  return (
    <>
      <Select
        name="variant"
        label="Rules"
        chosen={variant}
        options={[["", "Ordinary"], ...VARIANTS.map((one) => [one, VARIANT_NAMES[one]] as const)]}
      />
      <Select name="box" label="Size" chosen={box} options={OFFERED_BOXES.map((one) => [makeBox(one), boxName(one)])} />
      <Select name="level" label="Level" chosen={level} options={LEVELS.map((one) => [one, LEVEL_NAMES[one]])} />
      {children}
      <div class="field">
        <label for="count">Puzzles</label>
        <input id="count" type="number" name="count" min={1} max={MOST_SMALL} value={count} aria-describedby="most" />
      </div>
    </>
  );
}

/** "9×9", or "4×4 (Easy only)" */
function boxName(box: Box): string {
  const names = offeredLevels(box).map((level) => LEVEL_NAMES[level]);
  return sizeName(box) + (names.length < LEVELS.length ? ` (${listOf(names)} only)` : "");
}

interface SelectProps {
  readonly name: string;
  readonly label: string;
  readonly chosen?: string;
  readonly options: readonly (readonly [value: string, text: string])[];
}

export function Select({ name, label, chosen, options }: SelectProps): Child {
  return (
    <div class="field">
      <label for={name}>{label}</label>
      <select id={name} name={name}>
        {options.map(([value, text]) => (
          <option value={value} selected={value === chosen}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
