/**
 * The board of a drill, as plain form controls over a diagram. Each cell is a radio. A candidate is far too small for a
 * finger, so learn.css shows the chosen cell's checkboxes as large keys below the board.
 */
import type { Child } from "hono/jsx";
import { digitsOf } from "../../engine/digits.ts";
import { candidatesAt, isSeenByEye } from "../../engine/position.ts";
import { shapeOf } from "../../engine/shape.ts";
import { cellName, unitName } from "../../words/en/names.ts";
import { Diagram } from "../views/diagram.tsx";
import type { Drill } from "./drill.ts";

export function DrillBoard({ position, step }: Drill): Child {
  const { puzzle, digits } = position;
  const shape = shapeOf(puzzle);
  const places = step.place.length > 0;
  const masks = isSeenByEye(step.technique) ? digits.map(() => 0) : candidatesAt(position);
  const cells = [...digits].map((digit, cell) => {
    const candidates = digitsOf(masks[cell]);
    const holds = digit || (candidates.length ? `candidates ${candidates.join(" ")}` : "empty");
    // Regions, diagonals and cages do not follow from the row and column.
    const groups = shape.isOrdinary ? [] : shape.groupsOf[cell].slice(2);
    const name = [holds, cellName(shape, cell), ...groups.map((group) => unitName(shape, group))].join(", ");
    return (
      <div>
        <input type="radio" name="cell" value={cell} aria-label={name} />
        <p>
          {candidates.map((each) =>
            places ? (
              <i class={`d${each}`} aria-hidden="true">
                {each}
              </i>
            ) : (
              <label class={`d${each}`}>
                <input
                  type="checkbox"
                  name="mark"
                  value={`${cell}.${each}`}
                  aria-label={`Rule out ${each} in ${cellName(shape, cell)}`}
                />
                <i aria-hidden="true">{each}</i>
                <b aria-hidden="true">{each}</b>
              </label>
            ),
          )}
        </p>
      </div>
    );
  });
  return (
    <fieldset class="drill-board" aria-label="Board" data-side={shape.side} data-cages={shape.cages.length}>
      <div aria-hidden="true">
        <Diagram puzzle={puzzle} symbols={String} label="" />
      </div>
      <div class="cells">{cells}</div>
      {places ? (
        <div class="tray digits">
          {shape.units[0].map((_, index) => (
            <button type="submit" name="digit" value={index + 1} aria-label={`Enter ${index + 1}`}>
              {index + 1}
            </button>
          ))}
        </div>
      ) : (
        <p class="tray soft">Choose a cell, then tap its candidates here.</p>
      )}
    </fieldset>
  );
}
