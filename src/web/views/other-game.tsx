import type { Child } from "hono/jsx";
import type { Lineage } from "../../game/line.ts";
import { type Loss, lineAddress, type Resumed } from "../player/saves.ts";

const LOSSES: Record<Loss, string> = {
  unreadable: "The game saved on this device could not be opened, so this is a new one.",
  gone: "The game that you had here is no longer saved on this device, so this is a new one.",
  solved: "You have solved this daily. Its finished board is no longer kept, so this is a fresh one.",
};

interface Props<Game> {
  readonly resumed: Resumed<Game>;
  readonly path: string;
  /** How far a game has come, to tell the two apart. */
  readonly progressOf?: (game: Game) => string;
}

/** Tells the player of another game that is saved on this path, or of a saved game that could not be shown. */
export function OtherGame<Game extends Lineage>({ resumed: { other, loss }, path, progressOf }: Props<Game>): Child {
  return (
    <div id="other-game">
      {loss && <p class="notice">{LOSSES[loss]}</p>}
      {other && (
        <p class="notice">
          Another game is saved here{progressOf && `, ${progressOf(other.game)}`}.{" "}
          <a href={lineAddress(path, other.game)}>Open the other game</a>
        </p>
      )}
    </div>
  );
}
