import type { Child, JSX } from "hono/jsx";

/**
 * A link that looks like a button. Such links lead to endless pages, so crawlers are asked not to follow them. The space
 * after it is for text browsers, which would run a row of them together.
 */
export function LinkButton({ label, ...rest }: { label: Child } & JSX.IntrinsicElements["a"]): Child {
  return (
    <>
      <a class="button" rel="nofollow" {...rest}>
        {label}
      </a>{" "}
    </>
  );
}
