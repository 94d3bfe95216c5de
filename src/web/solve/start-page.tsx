import type { Child } from "hono/jsx";
import { MAX_PLAY_SIDE, MAX_SOLVE_SIDE } from "../../engine/shape.ts";
import { Scanner } from "../intake/scanner.tsx";
import { ShapeChoice } from "../intake/shape-choice.tsx";
import type { Submission } from "../intake/submission.ts";
import { SourceForm } from "./source-form.tsx";

/** The ways to bring a puzzle. `children` say what was wrong with the last try. */
export function StartPage({ sent, children }: { sent: Submission; children?: Child }): Child {
  return (
    <>
      <h1>Check a puzzle</h1>
      {children ?? (
        <p class="prose">
          Bring a puzzle from anywhere to check it, rate it, play it or be walked through it. The solution stays hidden
          until you ask.
        </p>
      )}
      {!children && <OtherWays />}
      <div class="prose">
        <SourceForm sent={sent} button="Check the puzzle" />
        <p class="soft">
          Grids up to {MAX_SOLVE_SIDE}×{MAX_SOLVE_SIDE} can be solved. Typing, playing and rating stop at{" "}
          {MAX_PLAY_SIDE}×{MAX_PLAY_SIDE}.
        </p>
      </div>
      {children && <OtherWays />}
    </>
  );
}

/** These come first, unless a text has to be corrected. */
function OtherWays(): Child {
  return (
    <div class="columns ways">
      <section class="card">
        <h2>Scan a picture</h2>
        <Scanner />
      </section>
      <section class="card shapes">
        <h2>Type it into a grid</h2>
        <ShapeChoice />
      </section>
    </div>
  );
}
