import type { Child } from "hono/jsx";
import type { SiteContext } from "../host.ts";
import { settingsOf } from "../player/settings.ts";
import { type PageOptions, page } from "../views/page.tsx";

/** A page of Learn. Its explanations name cells in both styles, and learn.css shows the one that the visitor has chosen. */
export function learnPage(c: SiteContext, options: PageOptions, content: Child): Response | Promise<Response> {
  return page(c, { ...options, styles: ["learn"] }, <div data-cells={settingsOf(c).cells}>{content}</div>);
}

export function Paragraphs({ text }: { text: readonly string[] }): Child {
  return text.map((paragraph) => <p>{paragraph}</p>);
}
