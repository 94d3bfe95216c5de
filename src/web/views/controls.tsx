/** Buttons and links that stand in a row. The space after each is for text browsers, which would run them together. */
import type { Child, JSX } from "hono/jsx";

/** A button that posts one action. */
export function Button({ action, ...rest }: { action: string } & JSX.IntrinsicElements["button"]): Child {
  return (
    <>
      <button type="submit" name="action" value={action} {...rest} />{" "}
    </>
  );
}

export function Link(props: JSX.IntrinsicElements["a"]): Child {
  return (
    <>
      <a {...props} />{" "}
    </>
  );
}

/** A link that looks like a button. Such links lead to endless pages, so crawlers are asked not to follow them. */
export function LinkButton({ label, ...rest }: { label: Child } & JSX.IntrinsicElements["a"]): Child {
  return (
    <Link class="button" rel="nofollow" {...rest}>
      {label}
    </Link>
  );
}
