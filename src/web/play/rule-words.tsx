/** What a game says of its puzzle's rules beyond rows, columns and boxes. */

import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { digitsOf } from "../../engine/digits.ts";
import { cageCombinations } from "../../engine/rules/combinations.ts";
import type { Cage } from "../../engine/rules/rule-kind.ts";
import { countOf } from "../../words/en/grammar.ts";
import { unitName } from "../../words/en/names.ts";
import { describeRules } from "../../words/en/rule-kinds.ts";
import type { Regions } from "../http/fragment.tsx";
import { cageClasses, cageIndexOf } from "../views/game-board.tsx";
import type { View } from "./view.ts";

/** A cage on a 9×9 has at most twelve combinations. On a larger grid it can have hundreds. */
const MOST_COMBINATIONS = 12;

/** "cage of 17 in 3 cells, 9 left in 2" */
function cageState({ game }: View, { cells, sum }: Cage): string {
  if (sum === undefined) return `cage of ${countOf(cells.length, "cell")} with no sum`;
  const held = cells.map((cell) => game.board.digits[cell]).filter(Boolean);
  const left = sum - held.reduce((total, digit) => total + digit, 0);
  const open = cells.length - held.length;
  const rest = left < 0 ? `, ${-left} over` : `, ${left} left${open ? ` in ${open}` : ""}`;
  return `cage of ${sum} in ${countOf(cells.length, "cell")}${held.length ? rest : ""}`;
}

/**
 * Describes a cell's region, extra units and cage for a screen reader. It follows the cell's place: ", region 4, cage
 * of 17…".
 */
export function groupsText(view: View, cell: number): string {
  const { shape } = view;
  if (shape.isOrdinary) return "";
  const cage = shape.cages[cageIndexOf(shape, cell)];
  const units = shape.unitsOf[cell].slice(shape.hasRegions ? 2 : 3).map((unit) => unitName(shape, unit));
  return [...units, ...(cage ? [cageState(view, cage)] : [])].map((text) => `, ${text}`).join("");
}

function listsCombinations({ settings, shape }: View): boolean {
  return settings.combinations === "show" && shape.cages.some(({ sum }) => sum !== undefined);
}

function combinationsOf({ game, shape, symbols }: View, cage: Cage): string[] {
  const all = cageCombinations(shape.side, cage, game.board.digits);
  const listed = all.slice(0, MOST_COMBINATIONS).map((mask) => digitsOf(mask).map(symbols).join("+"));
  return all.length > listed.length ? [...listed, `and ${all.length - listed.length} more`] : listed;
}

/** " Combinations: 1+8, 2+7." for the status, or nothing. */
export function combinationsText(view: View, cell: number): string {
  const cage = view.shape.cages[cageIndexOf(view.shape, cell)];
  const listed = cage && listsCombinations(view) ? combinationsOf(view, cage) : [];
  return listed.length ? ` Combinations: ${listed.join(", ")}.` : "";
}

/** A line for each cage. The stylesheet shows the one whose cell is selected, so that needs no request and no script. */
export function cageRegions(view: View): Regions {
  const lines = (listsCombinations(view) ? view.shape.cages : []).map((cage, index) => {
    const listed = combinationsOf(view, cage).join(", ") || "none";
    const text = cage.sum === undefined ? "This cage has no sum." : `<b>${cage.sum}:</b> ${listed}`;
    return [`cage-${index}`, `<p id="cage-${index}" class="${cageClasses(index)}">${text}</p>`];
  });
  return Object.fromEntries(lines);
}

export function RuleNotes({ view, regions }: { view: View; regions: Regions }): Child {
  const { game, shape } = view;
  if (shape.isOrdinary) return null;
  return (
    <div class="rules">
      {listsCombinations(view) && (
        <details class="combinations" open>
          <summary>Combinations</summary>
          {raw(shape.cages.map((_, index) => regions[`cage-${index}`]).join(""))}
        </details>
      )}
      <p>{describeRules(game.puzzle.rules)}</p>
    </div>
  );
}
