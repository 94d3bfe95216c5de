import type { Child } from "hono/jsx";

const KEYS = [
  ["Arrows", "Move, wrapping round the row or column"],
  ["Home, End", "Start or end of the row; with Ctrl, of the board"],
  ["1 to 9", "Enter a digit. Large grids also take letters or two digits"],
  ["Shift + digit", "Pencil mark"],
  ["Space or N", "Switch between digits and pencil marks"],
  ["Backspace, Delete", "Erase"],
  ["Ctrl + Z, Ctrl + Y", "Undo, redo. Cmd on a Mac"],
  ["Shift + arrows", "Select several cells; or drag, or Ctrl + click"],
  ["Escape", "Select one cell again"],
  ["T or H", "Hint"],
  ["R, V, X", "Read out the row, column or box"],
  ["W", "Pause or resume"],
  ["?", "This list"],
];

export function KeyList(): Child {
  return (
    <>
      <dl class="keys">
        {KEYS.map(([key, effect]) => (
          <>
            <dt>{key}</dt>
            <dd>{effect}</dd>
          </>
        ))}
      </dl>
      <p class="soft">On grids so large that N or H is a digit, use Space and T.</p>
    </>
  );
}
