import type { Child } from "hono/jsx";

export function ErrorNotice({ title, children }: { title: string; children: Child }): Child {
  return (
    <section id="trouble" class="notice">
      <h2 class="trouble">{title}</h2>
      {children}
    </section>
  );
}
