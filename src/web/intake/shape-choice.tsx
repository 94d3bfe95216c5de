import type { Child } from "hono/jsx";
import { CATALOGUE } from "../../bank/catalogue.ts";
import { makeBox } from "../../engine/shape.ts";
import { sizeName } from "../../words/en/names.ts";
import { GRID_PATH } from "./solve-paths.ts";

/** The usual sizes as links, and a form for any other shape. */
export function ShapeChoice(): Child {
  const boxes = CATALOGUE.map(({ box }) => box).toSorted((a, b) => a[0] * a[1] - b[0] * b[1]);
  return (
    <>
      <p class="actions">
        {boxes.map((box) => (
          <>
            <a class="button" href={`${GRID_PATH}?box=${makeBox(box)}`}>
              {sizeName(box)}
            </a>{" "}
          </>
        ))}
      </p>
      <form class="field" action={GRID_PATH}>
        <label for="other-box">Another box shape, like 2x3</label>
        <div class="joined">
          <input id="other-box" name="box" type="text" spellcheck={false} required />
          <button type="submit">Open</button>
        </div>
      </form>
    </>
  );
}
