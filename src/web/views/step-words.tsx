import type { Child } from "hono/jsx";
import type { CellStyle } from "../../words/en/hints/words.ts";

interface Props {
  /** Gives the same words in either style of naming cells. */
  readonly say: (style: CellStyle) => string;
  /** The style on screen. */
  readonly style?: CellStyle;
  /** Whether the words make a paragraph of their own, and are not part of one. */
  readonly isParagraph?: boolean;
}

/** Shows text that names cells. A screen reader cannot make sense of "r7c3", so it is always given the long form. */
export function StepWords({ say, style = "short", isParagraph }: Props): Child {
  const [seen, heard] = [say(style), say("long")];
  if (seen === heard) return isParagraph ? <p>{seen}</p> : <span>{seen}</span>;
  const Part = isParagraph ? "p" : "span";
  return (
    <>
      <Part class="unseen">{heard}</Part>
      <Part aria-hidden="true">{seen}</Part>
    </>
  );
}
