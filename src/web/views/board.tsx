import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { linesOf } from "../../engine/grid-drawing.ts";
import type { Shape } from "../../engine/shape.ts";
import { overlayHtml } from "./diagram.tsx";

interface Props {
  readonly shape: Shape;
  /** The class by which a stylesheet gives this kind of board its cells. */
  readonly kind: string;
  readonly label: string;
  /** A cell as JSX, or as a string of HTML. */
  readonly contentOf: (cell: number) => Child;
  readonly classesOf?: (cell: number) => string;
  /** The HTML of the drawings that lie over the cells; by default the grid's lines. */
  readonly overlays?: string;
  /** What stands beside the grid. */
  readonly children?: Child;
}

/** Every grid that takes input. It is a table, so that a text browser draws a grid too, with a `tbody` for each band. */
export function Board({ shape, kind, label, contentOf, classesOf, overlays, children }: Props): Child {
  // A jigsaw's regions do not follow bands, so all its rows are in one `tbody`.
  const height = shape.hasRegions ? shape.side : shape.box[1];
  let rows = "";
  for (let row = 0; row < shape.side; row++) {
    const cells = shape.units[row].map(
      (cell) => `<td${classesOf ? ` class="${classesOf(cell)}"` : ""}>${contentOf(cell)}</td>`,
    );
    rows += `${row % height ? "" : "<tbody>"}<tr>${cells.join("")}</tr>${(row + 1) % height ? "" : "</tbody>"}`;
  }
  return (
    <fieldset class={`board ${kind}`} aria-label={label}>
      <div class="sheet">
        <table role="presentation" border={1}>
          {raw(rows)}
        </table>
        {raw(overlays ?? linesHtml(shape))}
      </div>
      {children}
    </fieldset>
  );
}

export function linesHtml(shape: Shape): string {
  return overlayHtml("lines", shape, linesOf(shape));
}
