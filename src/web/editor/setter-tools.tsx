/** The tools for making a puzzle, and for copying one that has cages or regions. They stay folded away until opened. */
import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { shapeOf } from "../../engine/shape.ts";
import { gapsInSymmetry, SYMMETRIES, type Symmetry, symmetriesOf } from "../../engine/symmetry.ts";
import { LONGEST_CREDIT } from "../../game/credits.ts";
import { listOf } from "../../words/en/grammar.ts";
import { hasDiagonal, puzzleOf } from "../drafts/draft.ts";
import type { Regions } from "../http/fragment.tsx";
import { playPath, withCredits } from "../paths.ts";
import { Button } from "../views/keys.tsx";
import { LinkField } from "../views/link-field.tsx";
import type { EditorView } from "./view.ts";

const SYMMETRY_NAMES: Record<Symmetry, string> = {
  rotational: "Half turn",
  "quarter-turn": "Quarter turn",
  mirror: "Left to right",
  flip: "Top to bottom",
  diagonal: "Diagonal",
  none: "None",
};

interface Props {
  readonly view: EditorView;
  readonly regions: Regions;
  /** Whether the cells are checkboxes, which is how several are selected without script. */
  readonly isSeveral: boolean;
  readonly isOpen: boolean;
}

export function SetterTools({ view, regions, isSeveral, isOpen }: Props): Child {
  const { credits } = view.editor;
  return (
    <details id="setter" open={isOpen}>
      <summary>Cages, regions, symmetry and title</summary>
      <fieldset>
        <legend>Cages and regions</legend>
        <button
          id="several"
          type="submit"
          name="several"
          value={isSeveral ? "off" : "on"}
          aria-pressed={isSeveral ? "true" : "false"}
        >
          Select several
        </button>{" "}
        <Button action="boxes">Back to boxes</Button>
        <p class="soft">
          To draw a cage or a region, press Select several and pick its cells.{" "}
          <span class="scripted">You can also drag across them.</span>
        </p>
      </fieldset>
      {raw(regions.switches)}
      {(["title", "author"] as const).map((name) => (
        <div class="field">
          <label for={name}>{name === "title" ? "Title" : "Author"}</label>
          <input id={name} name={name} type="text" value={credits?.[name] ?? ""} maxlength={LONGEST_CREDIT} />
        </div>
      ))}
      <noscript>
        <Button action="select">Save the title and author</Button>
      </noscript>
      {raw(regions["play-link-field"])}
    </details>
  );
}

/**
 * These take the place of the digit keys while cells are picked for a cage or a region, so that on a phone they are next
 * to the board. A sum needs all ten figures whatever the grid's size, and their keys need the script.
 */
export function DrawingTools({ isSeveral }: Pick<Props, "isSeveral">): Child {
  return (
    <fieldset id="drawing">
      <legend>Pick the cells, and for a cage type its sum</legend>
      {!isSeveral && (
        <div class="figures scripted">
          {[..."1234567890"].map((figure) => (
            <button type="submit" name="figure" value={figure}>
              {figure}
            </button>
          ))}
        </div>
      )}
      <label>
        Sum <input id="sum" name="sum" type="text" inputmode="numeric" maxlength={3} />
      </label>{" "}
      <Button action="cage">Make cage</Button>
      <Button action="uncage">Remove cage</Button>
      <Button action="region">Make region</Button>
    </fieldset>
  );
}

function Switch({ action, isOn, children }: { action: string; isOn: boolean; children: Child }): Child {
  return (
    <>
      <button type="submit" name="action" value={action} aria-pressed={isOn ? "true" : "false"}>
        {children}
      </button>{" "}
    </>
  );
}

export function SetterSwitches(view: EditorView): Child {
  const { editor, draft } = view;
  return (
    <div id="switches">
      <fieldset>
        <legend>Diagonals that hold every digit</legend>
        <Switch action="diagonal:down" isOn={hasDiagonal(draft, "down")}>
          Falling
        </Switch>
        <Switch action="diagonal:up" isOn={hasDiagonal(draft, "up")}>
          Rising
        </Switch>
      </fieldset>
      <fieldset>
        <legend>Symmetry</legend>
        {SYMMETRIES.map((symmetry) => (
          <Switch action={`symmetry:${symmetry}`} isOn={symmetry === editor.symmetry}>
            {SYMMETRY_NAMES[symmetry]}
          </Switch>
        ))}
        <p id="symmetry" class="soft">
          {describeSymmetry(view)}
        </p>
      </fieldset>
      <fieldset>
        <legend>Givens</legend>
        <Switch action="redundant" isOn={editor.showsRedundant}>
          Mark redundant givens
        </Switch>
        {editor.showsRedundant && view.diagnosis.status !== "unique" && (
          <p class="soft">They are marked once there is one solution.</p>
        )}
      </fieldset>
    </div>
  );
}

function describeSymmetry({ editor: { symmetry }, draft: { ruleset, givens } }: EditorView): string {
  const shape = shapeOf(ruleset);
  const gaps = gapsInSymmetry(shape, givens, symmetry).length;
  if (gaps > 0) return `It needs a given in ${gaps === 1 ? "the dotted cell" : `each of the ${gaps} dotted cells`}.`;
  if (!givens.some(Boolean)) return "Choose one, and the cells that it needs are marked as you type.";
  const held = symmetriesOf(shape, givens).map((each) => SYMMETRY_NAMES[each].toLowerCase());
  return held.length > 0 ? `The givens are symmetric: ${listOf(held)}.` : "The givens have no symmetry.";
}

export function PlayLink({ editor, draft, diagnosis: { status }, origin }: EditorView): Child {
  const puzzle = status === "none" || status === "empty" ? undefined : puzzleOf(draft);
  return (
    <div id="play-link-field">
      {puzzle && (
        <LinkField
          id="play-link"
          label="Link to play it"
          url={origin + withCredits(playPath(puzzle), editor.credits)}
        />
      )}
    </div>
  );
}
