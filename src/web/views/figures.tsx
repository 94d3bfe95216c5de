import type { Child } from "hono/jsx";

export type Figure = readonly [name: string, value: string];

/** A few values side by side, each under its name. */
export function Figures({ figures }: { figures: readonly Figure[] }): Child {
  if (!figures.length) return null;
  return (
    <dl class="scores">
      {figures.map(([name, value]) => (
        <div>
          <dt>{name}</dt> <dd>{value}</dd>{" "}
        </div>
      ))}
    </dl>
  );
}

/** Values one below another, each beside its name. */
export function Facts({
  id,
  facts,
}: {
  id?: string;
  facts: readonly (readonly [name: string, value: Child])[];
}): Child {
  return (
    <dl class="keys" id={id}>
      {facts.map(([name, value]) => (
        <>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </>
      ))}
    </dl>
  );
}
