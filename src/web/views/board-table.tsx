import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { linesOf } from "../../engine/grid-drawing.ts";
import type { Shape } from "../../engine/shape.ts";
import { sizeName } from "../../words/en/names.ts";
import type { Regions } from "../http/fragment.tsx";
import type { Settings } from "../player/settings.ts";
import { overlayHtml } from "./diagram.tsx";
import type { Mode } from "./mode.ts";

/** Cells are radios by default, checkboxes to select several without script, and buttons in digit-first entry. */
type CellControl = "radio" | "checkbox" | "button";

export function cellControlOf({ settings }: { settings: Settings }, mode: Mode): CellControl {
  if (mode.several) return "checkbox";
  return settings.entry === "digit" ? "button" : "radio";
}

interface Props {
  readonly view: { readonly shape: Shape; readonly settings: Settings };
  /** The cells and the overlay. A board whose rules can change has its lines among them too. */
  readonly regions: Regions;
  readonly mode: Mode;
  readonly selected: number;
}

/**
 * The board is a table, so that a text browser draws a grid too. Each band of boxes is a `tbody`, and the classes are
 * for highlight.css.
 */
export function Board({ view, regions, mode, selected }: Props): Child {
  const { shape } = view;
  // A jigsaw's regions do not follow bands, so all its rows are in one `tbody`.
  const height = shape.hasRegions ? shape.side : shape.box[1];
  const control = cellControlOf(view, mode);
  let rows = "";
  for (let row = 0; row < shape.side; row++) {
    const cells = shape.units[row].map((cell, column) => {
      const content = controlHtml(control, cell, regions[`cell-${cell}`], selected, mode);
      const stack = shape.hasRegions ? shape.unitsOf[cell][2] % shape.side : Math.floor(column / shape.box[0]);
      return `<td class="c${column} s${stack}${shape.isOrdinary ? "" : ruleClasses(shape, cell)}">${content}</td>`;
    });
    rows += `${row % height ? "" : "<tbody>"}<tr>${cells.join("")}</tr>${(row + 1) % height ? "" : "</tbody>"}`;
  }
  const slots = "<i></i>".repeat(shape.side);
  return (
    <fieldset class="board" aria-label={`${sizeName(shape.box)} board`}>
      {/* A stylesheet counts out the numbers, so that a text browser does not print them. */}
      {raw(`<div class="numbers across">${slots}</div><div class="numbers">${slots}</div>`)}
      <div class="sheet">
        <table role="presentation" border={1}>
          {raw(rows)}
        </table>
        {raw(regions.lines ?? linesHtml(shape))}
        {raw(regions.lit ?? "")}
        {raw(regions.overlay)}
      </div>
    </fieldset>
  );
}

export function linesHtml(shape: Shape): string {
  return overlayHtml("lines", shape, linesOf(shape));
}

function controlHtml(control: CellControl, cell: number, content: string, selected: number, mode: Mode): string {
  // After a redirect, focus comes back to the selected cell and the result is read out with it.
  const focus = cell === selected ? ' autofocus aria-describedby="status"' : "";
  const field = `name="cell" value="${cell}"${focus}`;
  if (control === "button") return `<button ${field}${focus && ' aria-current="true"'}>${content}</button>`;
  const checked = mode.several ? mode.several.includes(cell) : cell === selected;
  return `<label><input type="${control}" ${field}${checked ? " checked" : ""}>${content}</label>`;
}

/** The two figures of a cage's number in base 16, which lets variants.css match any cage with 32 selectors. */
export function cageClasses(index: number): string {
  return `h${index >> 4} l${index & 15}`;
}

/** The classes by which variants.css finds the extra units and the cage of the selected cell. */
export function ruleClasses(shape: Shape, cell: number): string {
  const index = cageIndexOf(shape, cell);
  const extras = shape.unitsOf[cell].slice(3).map((unit) => ` e${unit - 3 * shape.side}`);
  return extras.join("") + (index < 0 ? "" : ` ${cageClasses(index)}`);
}

/** A cell's place in `shape.cages`, or -1. */
export function cageIndexOf({ groupsOf, units }: Shape, cell: number): number {
  return Math.max(-1, (groupsOf[cell].at(-1) as number) - units.length);
}
