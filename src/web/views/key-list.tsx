import type { Child } from "hono/jsx";
import { type Keys, keyWords } from "../../words/en/keys.ts";
import type { Settings } from "../player/settings.ts";

function List({ keys }: { keys: Keys }): Child {
  return (
    <dl class="keys">
      {keys.map(([key, effect]) => (
        <>
          <dt>{key}</dt>
          <dd>{effect}</dd>
        </>
      ))}
    </dl>
  );
}

export function KeyList({ tools }: Pick<Settings, "tools">): Child {
  return (
    <>
      <List keys={keyWords.all(tools)} />
      <p class="soft">{keyWords.largeGrids}</p>
    </>
  );
}

/** Only the keys that the full tools add or change. */
export function FullToolKeys(): Child {
  return <List keys={keyWords.full} />;
}
