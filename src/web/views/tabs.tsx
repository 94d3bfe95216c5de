import type { Child } from "hono/jsx";
import { Link } from "./controls.tsx";

export interface Tab {
  readonly href: string;
  readonly text: Child;
  readonly isCurrent: boolean;
}

/** A labelled row of links, each of which shows the same page for another choice. Styled in browse.css. */
export function Tabs({ label, tabs }: { label: string; tabs: readonly Tab[] }): Child {
  return (
    <nav class="tabs" aria-label={label}>
      <b aria-hidden="true">{label}</b>{" "}
      <div>
        {tabs.map(({ href, text, isCurrent }) => (
          <Link
            class={isCurrent ? "button primary" : "button"}
            href={href}
            aria-current={isCurrent ? "true" : undefined}
          >
            {text}
          </Link>
        ))}
      </div>
    </nav>
  );
}
