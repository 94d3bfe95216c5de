/** How the form is arranged for a player without script. It is carried in the URL of the redirect after each post. */
import type { Action } from "../../game/actions.ts";
import type { SiteContext } from "../host.ts";
import { textOf } from "../http/form.ts";

export interface Mode {
  /** What a digit key does, where there is a mode switch: the name of the action that it takes in place of "place". */
  readonly entry: string;
  /** In digit-first entry, the action that a tap on a cell takes. */
  readonly pen?: string;
  /** The cells that are ticked. This is present only when cells are checkboxes. */
  readonly several?: readonly number[];
  /** Whether the drawer of further tools is open. */
  readonly more: boolean;
  /** Whether the colours stay on show when the drawer is closed. */
  readonly colours: boolean;
  /** Whether a large board has cells big enough to read their marks. */
  readonly zoom: boolean;
}

const COLOURING = /^(shade|ink-\d)$/;

function entryFrom(text: string = ""): string {
  return text === "note" || text === "corner" || COLOURING.test(text) ? text : "place";
}

export function modeOf(c: SiteContext): Mode {
  const { mode, pen, several, more, colours, zoom } = c.req.query();
  return {
    entry: entryFrom(mode),
    pen,
    several: several?.split("-").filter(Boolean).map(Number),
    more: more !== undefined,
    colours: colours !== undefined,
    zoom: zoom !== undefined,
  };
}

/** What a key's action becomes in the mode that was posted with it. The page's script does the same before it posts. */
export function inPostedMode(form: FormData, action: string): string {
  const entry = entryFrom(textOf(form, "mode"));
  return action === "erase" && COLOURING.test(entry) ? "colour:0" : action.replace(/^place:/, `${entry}:`);
}

/** The query, from its first `&`, that brings the form back as it was posted. */
export function modeQuery(form: FormData, last: Action): string {
  const pen = textOf(form, "pen");
  const entry = entryFrom(textOf(form, "mode"));
  const query = [
    entry !== "place" && `&mode=${entry}`,
    pen && /^[\w:-]{1,16}$/.test(pen) && `&pen=${pen}`,
    textOf(form, "several") === "on" && `&several=${last.cells.join("-")}`,
    last.kind === "read" && "&more",
    (last.kind === "colour" || form.has("colours")) && "&colours",
    form.has("zoom") && "&zoom",
  ];
  return query.filter(Boolean).join("");
}
