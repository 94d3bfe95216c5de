import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import { UNIT_KINDS } from "../../engine/shape.ts";
import { MAX_CORNER_SIDE } from "../../game/board.ts";
import type { Filter } from "../../game/filter.ts";
import { capitalised } from "../../words/en/grammar.ts";
import type { Regions } from "../http/fragment.tsx";
import { Icon } from "../views/icon.tsx";
import { Button, CellKey, DigitKeys, digitsOfGrid, Tool } from "../views/keys.tsx";
import type { Mode } from "../views/mode.ts";
import { COLOUR_NAMES, INK_NAMES } from "./cell.ts";
import { hasMoreLinks } from "./hint-words.ts";
import type { View } from "./view.ts";

interface Props {
  readonly view: View;
  readonly regions: Regions;
  readonly mode: Mode;
}

/** The digit keys, with either a second row of keys for pencil marks or a switch for what the digits do. */
export function Keypad({ view, regions, mode }: Props): Child {
  const { settings, symbols } = view;
  const keypad = <DigitKeys view={view} regions={regions} mode={mode} />;
  if (settings.tools === "full") {
    // The keypad follows the radios as their sibling, so that every browser can style it by the mode without script.
    return (
      <fieldset class="modes" aria-label="What a digit does">
        <ModeSwitch view={view} mode={mode} />
        {keypad}
      </fieldset>
    );
  }
  return (
    <>
      {keypad}
      <fieldset class="notepad">
        <legend>Pencil marks</legend>{" "}
        {digitsOfGrid(view).map((digit) => (
          <CellKey view={view} mode={mode} action={`note:${digit}`} digit={digit}>
            <span class="unseen">Mark </span>
            {symbols(digit)}
          </CellKey>
        ))}
      </fieldset>
    </>
  );
}

function ModeSwitch({ view, mode }: Omit<Props, "regions">): Child {
  const hasCorners = view.shape.side <= MAX_CORNER_SIDE;
  const choice = (value: string, label: Child, look?: string): Child => (
    <>
      <input type="radio" name="mode" id={`mode-${value}`} value={value} checked={value === mode.entry} />
      <label for={`mode-${value}`} class={look}>
        {label}
      </label>{" "}
    </>
  );
  return (
    <>
      {choice("place", "Digit")}
      {hasCorners && choice("corner", "Corner")}
      {choice("note", "Centre")}
      {choice("shade", "Colour")}
      {hasCorners && <small aria-hidden="true">Colour a candidate</small>}
      {hasCorners &&
        INK_NAMES.map((name, colour) => {
          const label = <span class="unseen">Colour a candidate: {name}</span>;
          return colour > 0 && choice(`ink-${colour}`, label, `ink k${colour}`);
        })}
    </>
  );
}

/** The filter keys are a region of the page, because the chosen filter is stored with the game. */
export function Filters({ view }: { view: View }): Child {
  const key = (filter: Filter, label: Child): Child => (
    <>
      <button
        type="submit"
        name="action"
        value={`filter:${filter}`}
        aria-pressed={filter === view.game.screen.filter ? "true" : "false"}
      >
        {label}
      </button>{" "}
    </>
  );
  return (
    <fieldset id="filters" aria-label="Light up candidates">
      <small aria-hidden="true">Light</small> {key("pairs", "Pairs")}
      {digitsOfGrid(view).map((digit) => key(digit, view.symbols(digit)))}
    </fieldset>
  );
}

export function Toolbar({ view, regions, mode }: Props): Child {
  return (
    <div class="bar">
      <div class="tools">
        <Button action="undo">
          <Tool name="undo" />
        </Button>
        <Button action="redo">
          <Tool name="redo" />
        </Button>
        <CellKey view={view} mode={mode} action="erase">
          <Tool name="erase" />
        </CellKey>
        <Button action="check">
          <Tool name="check" />
        </Button>
        <button type="submit" name="action" value={hasMoreLinks(view) ? "link" : "hint"} aria-describedby="hint-cost">
          <Tool name="hint" />
        </button>
      </div>
      <Drawer view={view} regions={regions} mode={mode} />
      {view.settings.tools === "simple" && <Palette view={view} mode={mode} />}
    </div>
  );
}

/** The colours are on show while the drawer is open, and after it has closed if the checkbox is ticked. */
function Palette({ view, mode }: Omit<Props, "regions">): Child {
  return (
    <>
      <input type="checkbox" id="keep-colours" name="colours" checked={mode.colours} />
      <fieldset class="palette" aria-label="Colours">
        <label for="keep-colours">Keep open</label>{" "}
        {COLOUR_NAMES.map((name, colour) => (
          <CellKey view={view} mode={mode} action={`colour:${colour}`}>
            <span class={`swatch k${colour}`}>
              <span class={colour ? "unseen" : undefined}>{capitalised(name)}</span>
            </span>
          </CellKey>
        ))}
      </fieldset>
    </>
  );
}

/** The tools that most games never need. */
function Drawer({ view, regions, mode }: Props): Child {
  const key = (action: string, content: Child): Child => (
    <CellKey view={view} mode={mode} action={action}>
      {content}
    </CellKey>
  );
  return (
    <details class="drawer" open={mode.more}>
      <summary>
        <Icon name="more" />
        More tools
      </summary>
      <div>
        <fieldset>
          <legend>All marks</legend> <Button action="auto">Automatic candidates: {raw(regions.automatic)}</Button>
          <Button action="fill">Fill all</Button>
          <Button action="clear">Clear all</Button>
        </fieldset>
        <fieldset>
          <legend>Cells</legend> {key("check-cell", "Check cell")}
          {key("reveal", "Reveal cell")}
          <button
            type="submit"
            name="several"
            value={mode.several ? "off" : "on"}
            aria-pressed={mode.several ? "true" : "false"}
          >
            Select several
          </button>
        </fieldset>
        <fieldset>
          <legend>Read out</legend> {UNIT_KINDS.map((kind) => key(`read:${kind}`, `Read ${kind}`))}
        </fieldset>
        <fieldset>
          <legend>Game</legend> <Button action="restart">Restart</Button>
          <button type="submit" formmethod="get" formaction="/share">
            Share
          </button>{" "}
          <button type="submit" formmethod="get" formaction="/print">
            Print
          </button>{" "}
          <button type="button" class="scripted" popovertarget="keys">
            Keys
          </button>
        </fieldset>
      </div>
    </details>
  );
}
