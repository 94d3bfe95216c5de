import type { Child } from "hono/jsx";
import { FORMATS } from "../../formats/read.ts";
import { MAX_FORM_BYTES } from "../http/limits.ts";
import { SOLVE_PATH } from "../intake/solve-paths.ts";
import type { Submission } from "../intake/submission.ts";

/** The chooser's controls stand elsewhere on the page, and join the form by this id. */
export const SOURCE_FORM = "source";

/** The text, the file and the overrides. It is on every answer to a post, holding what was sent. */
export function SourceForm({ sent, button }: { sent: Submission; button: string }): Child {
  return (
    <form id={SOURCE_FORM} method="post" action={SOLVE_PATH} enctype="multipart/form-data">
      {sent.isDecoded && <input type="hidden" name="decoded" value="1" />}
      <div class="field">
        <label for="puzzle">Paste a puzzle, or several</label>
        <p id="puzzle-help" class="soft">
          One line, a grid, spreadsheet cells, program source or a link. Use . or 0 for an empty cell.
        </p>
        <textarea id="puzzle" name="puzzle" rows={13} wrap="off" spellcheck={false} aria-describedby="puzzle-help">
          {/* A browser drops one line break at the start of a textarea, so it is given one to drop. */}
          {`\n${sent.text}`}
        </textarea>
      </div>
      <div class="field">
        <label for="file">Or upload a file, up to {MAX_FORM_BYTES / 1024} KB</label>
        <input id="file" name="file" type="file" />
      </div>
      <Overrides {...sent} />
      <p class="actions">
        <button type="submit" class="primary">
          {button}
        </button>
      </p>
    </form>
  );
}

function Overrides({ format, box, alphabet }: Submission): Child {
  return (
    <details open={Boolean(format || box || alphabet)}>
      <summary>Set the format, shape or alphabet yourself</summary>
      <div class="field">
        <label for="format">Format</label>
        <select id="format" name="format">
          <option value="">Find it from the text</option>
          {FORMATS.map(({ id, name }) => (
            <option value={id} selected={id === format}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <Override name="box" label="Box shape" value={box}>
        The width and height of one box: 3x3 for a 9×9 grid, 3x2 or 2x3 for a 6×6.
      </Override>
      <Override name="alphabet" label="Alphabet" value={alphabet}>
        The symbols for 1, 2, 3 and on: 0-F, 1-9A-G, A-P, or written out in order.
      </Override>
    </details>
  );
}

function Override(props: { name: string; label: string; value: string; children: Child }): Child {
  const { name, label, value, children } = props;
  return (
    <div class="field">
      <label for={name}>{label}</label>
      <p id={`${name}-help`} class="soft">
        {children}
      </p>
      <input id={name} name={name} type="text" value={value} spellcheck={false} aria-describedby={`${name}-help`} />
    </div>
  );
}
