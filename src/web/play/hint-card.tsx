import type { Child } from "hono/jsx";
import type { Step } from "../../engine/techniques/step.ts";
import { canPassOver, type Hint, REASON_RUNG, WHOLE_CHAIN_RUNG } from "../../game/hint.ts";
import { stepName } from "../../words/en/hints/tell.ts";
import { type CellStyle, wordsOf } from "../../words/en/hints/words.ts";
import { techniquePath } from "../paths.ts";
import { StepWords } from "../views/step-words.tsx";
import { ActionButton, CardWords } from "./card.tsx";
import { chainOf, hasMoreLinks, hintWords } from "./hint-words.ts";
import type { View } from "./view.ts";

export function HintCard({ view, hint }: { view: View; hint: Hint }): Child {
  const { settings, otherMoves = [] } = view;
  const { rung } = view.game.screen;
  const { heading, next } = hintWords(view, hint);
  const step = hint.kind === "step" ? hint.step : undefined;
  const chain = step && chainOf(view, step);
  const [part, skip] =
    step?.technique === "case-analysis" ? ["case", "Skip to the end"] : ["link", "Show it all at once"];
  const progress = chain
    ? `${part} ${chain.shown} of ${chain.parts.length}`
    : `${Math.min(rung, REASON_RUNG)} of ${REASON_RUNG + 1}`;
  return (
    <section class="card offer" id="hint">
      <CardWords id={`rung-${rung}`}>
        <h2 id="card-name">
          {heading} {step && <small>· {progress}</small>}
        </h2>
        <p>
          <StepWords say={(style) => hintWords(view, hint, style).text} style={settings.cells} />
        </p>
        {chain && rung < WHOLE_CHAIN_RUNG && <ActionButton action="all-links" label={skip} />}
        {step && rung > 1 && <a href={techniquePath(step.technique)}>Learn this technique</a>}
        {rung === REASON_RUNG && Boolean(step?.evidence.links.length) && (
          <details>
            <summary>What the lines mean</summary>
            Solid lines: if one end is false, the other is true. Dashed: if one is true, the other is false.
          </details>
        )}
        {otherMoves.length > 0 && (
          <details>
            <summary>Other moves here</summary>
            <ul>
              {otherMoves.map((other) => (
                <li>
                  {stepName(other)}: <StepWords say={(style) => effectOf(view, other, style)} style={settings.cells} />
                </li>
              ))}
            </ul>
          </details>
        )}
      </CardWords>
      <p class="actions">
        {hasMoreLinks(view) ? (
          <ActionButton action="link" label={`Next ${part}`} isPrimary />
        ) : (
          next && <ActionButton action="hint" label={next} isPrimary />
        )}
        {canPassOver(hint) && <ActionButton action="know" label="I know that" />}
        <ActionButton action="close" label="Close" />
      </p>
    </section>
  );
}

function effectOf({ shape, symbols }: View, { place, eliminate }: Step, style: CellStyle): string {
  const words = wordsOf(shape, symbols, style);
  return place.length ? `${words.cell(place[0][0])} is ${words.digit(place[0][1])}` : words.ruledOut(eliminate);
}
