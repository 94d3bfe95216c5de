import type { Child } from "hono/jsx";
import { PAPER_IDS, PAPERS, WIDEST_BINDING } from "../../book/book.ts";
import { LEVELS } from "../../engine/level.ts";
import { RATING_ORDER } from "../../engine/techniques/table.ts";
import { LEVEL_NAMES } from "../../words/en/names.ts";
import { TECHNIQUE_NAMES } from "../../words/en/techniques.ts";
import type { SiteContext } from "../host.ts";
import { MAX_FORM_BYTES, RETRY_SECONDS } from "../http/limits.ts";
import type { Problem } from "../http/problem.ts";
import { MOST_LARGE, MOST_SMALL, PER_PAGE } from "../sheets/sheet.ts";
import { DownloadForm } from "../views/download.tsx";
import { page } from "../views/page.tsx";
import { type BookFields, PDF_PATH } from "./book-request.ts";
import { PuzzleFields, Select } from "./sheet-form.tsx";

export const SUGGESTED_BOOK: BookFields = { box: "3x3", level: "easy", to: "hard", count: "24", answers: "on" };

const LEVEL_OPTIONS = LEVELS.map((level) => [level, LEVEL_NAMES[level]] as const);

interface Props {
  readonly fields: BookFields;
}

export function bookFormPage(c: SiteContext, fields: BookFields, fault?: Problem): Response | Promise<Response> {
  if (fault?.status === 429) c.header("Retry-After", String(RETRY_SECONDS));
  return page(
    c,
    { title: "Make a book", news: fault?.title, status: fault?.status, styles: ["print"] },
    <>
      <h1>Make a book</h1>
      <p class="prose soft">
        A PDF to print or to publish, with a cover and page numbers. For a page or two,{" "}
        <a href="/print">print a sheet</a>.
      </p>
      {fault && (
        <p class="notice trouble" role="alert">
          {fault.title}. {fault.message}
        </p>
      )}
      <DownloadForm class="card sheet-form" action={PDF_PATH} enctype="multipart/form-data">
        <TextField name="title" label="Title, for the cover" fields={fields} />
        <Contents fields={fields} />
        <PageDesign fields={fields} />
        <OwnPuzzles fields={fields} />
        {fields.symbols && <input type="hidden" name="symbols" value={fields.symbols} />}
        <p class="actions">
          <button type="submit" class="primary">
            Download the PDF
          </button>
        </p>
      </DownloadForm>
    </>,
  );
}

function Contents({ fields }: Props): Child {
  const { to, paper } = fields;
  return (
    <>
      <div class="fields">
        <PuzzleFields fields={fields}>
          <Select name="to" label="Rising to" chosen={to} options={[["", "No higher"], ...LEVEL_OPTIONS]} />
        </PuzzleFields>
        <Select name="paper" label="Paper" chosen={paper} options={PAPER_IDS.map((id) => [id, PAPERS[id].name])} />
      </div>
      <p class="soft" id="most">
        A book holds up to {MOST_SMALL} puzzles, or {MOST_LARGE} that are larger than 9×9.
      </p>
      <p class="choices">
        <Checkbox name="answers" value="on" label="Add the answers" fields={fields} />
        <Checkbox name="large" value="on" label="Large print" fields={fields} />
      </p>
    </>
  );
}

function PageDesign({ fields }: Props): Child {
  const { per, binding, technique, subtitle, name, cover, qr, brand, seed } = fields;
  const perOptions = PER_PAGE.map((one) => [`${one}`, `${one}`] as const);
  const techniques = RATING_ORDER.map(({ id }) => [id, TECHNIQUE_NAMES[id]] as const);
  return (
    <details open={[per, binding, technique, subtitle, name, cover, qr, brand, seed].some(Boolean)}>
      <summary>More options</summary>
      <TextField name="subtitle" label="Subtitle or author" fields={fields} />
      <div class="fields">
        <Select name="per" label="On each page" chosen={per} options={[["", "All that fit"], ...perOptions]} />
        <div class="field">
          <label for="binding">Binding, in mm</label>
          <input
            id="binding"
            type="number"
            name="binding"
            min={0}
            max={WIDEST_BINDING}
            value={binding}
            placeholder="0"
          />
        </div>
        <Select name="technique" label="Technique" chosen={technique} options={[["", "Any"], ...techniques]} />
      </div>
      <TextField name="seed" label="Seed: a word that always gives the same puzzles" fields={fields} />
      <p class="choices">
        <Checkbox name="name" value="on" label="Add a line for a name" fields={fields} />
        <Checkbox name="cover" value="off" label="Leave out the cover" fields={fields} />
        <Checkbox name="qr" value="off" label="Leave out the QR codes" fields={fields} />
        <Checkbox name="brand" value="off" label="Leave out the name Pencilmark" fields={fields} />
      </p>
    </details>
  );
}

function OwnPuzzles({ fields }: Props): Child {
  return (
    <details open={Boolean(fields.puzzle?.trim())}>
      <summary>Use your own puzzles</summary>
      <div class="field">
        <label for="puzzle">Paste them, in any format</label>
        <textarea id="puzzle" name="puzzle" rows={6} wrap="off" spellcheck={false}>
          {/* A browser drops one line break at the start of a textarea, so it is given one to drop. */}
          {`\n${fields.puzzle ?? ""}`}
        </textarea>
      </div>
      <div class="field">
        <label for="file">Or upload a file, up to {MAX_FORM_BYTES / 1024} KB</label>
        <input id="file" name="file" type="file" />
      </div>
      <p class="choices">
        <Checkbox name="sort" value="on" label="Put them in order from easy to hard" fields={fields} />
        <Checkbox name="titles" value="off" label="Leave out their titles" fields={fields} />
      </p>
    </details>
  );
}

interface FieldProps extends Props {
  readonly name: keyof BookFields;
  readonly label: string;
}

function TextField({ name, label, fields }: FieldProps): Child {
  return (
    <div class="field">
      <label for={name}>{label}</label>
      <input id={name} type="text" name={name} value={fields[name]} />
    </div>
  );
}

function Checkbox({ name, label, value, fields }: FieldProps & { readonly value: "on" | "off" }): Child {
  return (
    <label>
      <input type="checkbox" name={name} value={value} checked={fields[name] === value} /> {label}
    </label>
  );
}
