import type { Child } from "hono/jsx";
import type { Resumed } from "../saves.ts";

interface Props<Game> {
  readonly resumed: Resumed<Game>;
  readonly path: string;
  /** How far a game has come, to tell the two apart. */
  readonly progressOf?: (game: Game) => string;
}

/** What a page has to say of the games saved on its path, when it is showing none of them or only one. */
export function OtherGame<Game>({ resumed: { other, unreadable }, path, progressOf }: Props<Game>): Child {
  if (unreadable) return <p class="notice">The game saved on this device could not be opened, so this is a new one.</p>;
  if (!other) return null;
  return (
    <p class="notice">
      Another game is saved here{progressOf && `, ${progressOf(other.game)}`}.{" "}
      <a href={`${path}?s=${other.token}&exact`}>Open the other game</a>
    </p>
  );
}
