import type { Child } from "hono/jsx";
import { keyWords } from "../../words/en/keys.ts";
import type { Settings } from "../player/settings.ts";
import { Facts } from "./figures.tsx";

export function KeyList({ tools }: Pick<Settings, "tools">): Child {
  return (
    <>
      <Facts facts={keyWords.all(tools)} />
      <p class="soft">{keyWords.largeGrids}</p>
    </>
  );
}

/** Only the keys that the full tools add or change. */
export function FullToolKeys(): Child {
  return <Facts facts={keyWords.full} />;
}
