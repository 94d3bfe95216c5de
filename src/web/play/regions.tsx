/** Everything on a game's page that an action can change. */
import type { Child } from "hono/jsx";
import { timeName } from "../../calendar/time-name.ts";
import { canSetBestTime } from "../../game/record.ts";
import type { Regions } from "../http/fragment.tsx";
import { Icon } from "../views/icon.tsx";
import { cellHtml } from "./cell.ts";
import { Filters } from "./controls.tsx";
import { hintOverlay, litOverlay } from "./overlay.ts";
import { Panel } from "./panel.tsx";
import { cageRegions } from "./rule-words.tsx";
import type { View } from "./view.ts";

export function regionsOf(view: View, origin: string): Regions {
  const { game, token, shape } = view;
  // The stylesheets arrange the rest of the form by these.
  const flags = (view.won ? " data-won" : game.clock.paused ? " data-paused" : "") + (view.hint ? " data-hint" : "");
  const isRacing = view.settings.timer === "on" && !view.won && canSetBestTime(game);
  const regions: Record<string, string> = {
    state: `<input id="state" type="hidden" name="state" value="${token}" data-game="${game.id}" data-revision="${game.revision}"${flags}>`,
    clock: String(<Timer view={view} />),
    panel: String(<Panel view={view} origin={origin} />),
    overlay: hintOverlay(view),
    automatic: `<span id="automatic">${game.board.automatic ? "on" : "off"}</span>`,
    "hint-cost": `<p id="hint-cost">${isRacing ? "A hint forfeits a best time" : ""}</p>`,
    ...cageRegions(view),
  };
  if (view.settings.tools === "full") {
    regions.filters = String(<Filters view={view} />);
    regions.lit = litOverlay(view);
  }
  const left = new Array<number>(shape.side + 1).fill(shape.side);
  for (let cell = 0; cell < shape.cellCount; cell++) {
    regions[`cell-${cell}`] = cellHtml(view, cell);
    left[game.board.digits[cell]]--;
  }
  for (let digit = 1; digit <= shape.side; digit++) {
    const count = Math.max(0, left[digit]);
    const label = `role="img" aria-label="(${count} left)"`;
    regions[`left-${digit}`] = `<sub id="left-${digit}" data-left="${count}" ${label}>${count}</sub>`;
  }
  return regions;
}

function Timer({ view: { game, settings, won } }: { view: View }): Child {
  const { elapsed, paused } = game.clock;
  const state = won ? "stopped" : paused ? "paused" : "running";
  return (
    <p id="clock" data-elapsed={elapsed} data-state={state}>
      {settings.timer === "on" && <span role="timer">{timeName(elapsed)}</span>}{" "}
      {settings.timer === "on" && !won && (
        <button type="submit" name="action" value={paused ? "resume" : "pause"}>
          <Icon name={paused ? "resume" : "pause"} />
          <span class="unseen">{paused ? "Resume" : "Pause"}</span>
        </button>
      )}
    </p>
  );
}
