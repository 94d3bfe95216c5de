import type { Child } from "hono/jsx";

interface Props {
  readonly action: string;
  /** The action whose button takes the focus. */
  readonly focus?: string;
  /** The keys that the script binds to the button, written as for `aria-keyshortcuts`. */
  readonly keys?: string;
  readonly children?: Child;
}

export function ActionButton({ action, focus, keys, children }: Props): Child {
  const isFocused = action === focus;
  return (
    <>
      <button type="submit" name="action" value={action} aria-keyshortcuts={keys} autofocus={isFocused}>
        {children}
      </button>{" "}
    </>
  );
}
