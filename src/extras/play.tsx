/** The two requests that every side game makes. */
import { raw } from "hono/html";
import type { SiteContext } from "../web/context.ts";
import { actionsOf, readForm, textOf, textsOf } from "../web/form.ts";
import type { Report } from "../web/fragment.tsx";
import { fragment, type Regions, Status, wantsFragment } from "../web/fragment.tsx";
import { Problem, quoted, type Way } from "../web/problem.ts";
import { keep, resume, type Saved } from "../web/saves.ts";
import { page, titleOf } from "../web/views/layout.tsx";
import { OtherGame } from "../web/views/other-game.tsx";
import { type SideGame, trouble } from "./side-game.ts";
import { newRound, type Round, tokensFor } from "./token.ts";

export async function showGame<State, Action>(c: SiteContext, game: SideGame<State, Action>): Promise<Response> {
  const tokens = tokensFor<State>(c, game);
  const resumed = await resume(c, tokens);
  const found = resumed.save?.game ?? (game.start && newRound(game.start));
  if (!found) return c.redirect(game.afresh.href);
  const now = Date.now();
  const round = { ...found, ...game.catchUp?.(found.state, now) };
  const { title, description } = game;
  const regions = regionsOf(game, await tokens.write(round), now);
  const status = <Status report={round.report} />;
  const head = game.head?.(round.state, now);
  return page(
    c,
    { title, description, news: round.report.text, styles: ["extras"], script: "extras", holdsGame: true, head },
    <form id="side-game" method="post" action={game.path} autocomplete="off" tabindex={-1}>
      {raw(regions.state)}
      {game.view(round.state, { regions, status, focus: round.lastAction })}
      <OtherGame resumed={resumed} path={game.path} />
    </form>,
  );
}

export async function playGame<State, Action>(c: SiteContext, game: SideGame<State, Action>): Promise<Response> {
  const form = await readForm(c);
  const tokens = tokensFor<State>(c, game);
  const posted = await tokens.open(textOf(form, "state"));
  const ways = [{ href: `${game.path}?s=${posted.token}`, text: "Back to your game" }];
  const actions = batchOf(form, game, posted.game.state, ways);

  const now = Date.now();
  let { state } = posted.game;
  const reports = actions.map((action) => {
    const played = game.act(state, action, now);
    state = played.state;
    return played.report;
  });
  const round: Round<State> = {
    id: posted.game.id,
    revision: posted.game.revision + actions.length,
    state,
    report: reportOfBatch(reports),
    lastAction: textOf(form, "action"),
  };
  const save = await keep(c, tokens, round, posted);
  if (!wantsFragment(c)) return c.redirect(`${game.path}?s=${save.token}`, 303);
  return fragment(c, {
    before: regionsOf(game, posted, now),
    after: regionsOf(game, save, now),
    report: round.report,
    title: titleOf({ title: game.title, news: round.report.text }),
  });
}

/** Every action of a form, or none: one that cannot be read refuses the request. */
function batchOf<State, Action>(form: FormData, game: SideGame<State, Action>, posted: State, ways: Way[]): Action[] {
  const refuse = (fault: string): never => {
    throw new Problem(400, "That move was not understood", fault, ways);
  };
  const seen = textsOf(form, "seen").map((text) =>
    /^\d{1,9}$/.test(text) ? Number(text) : refuse(`The field named seen holds a whole number, not ${quoted(text)}.`),
  );
  const actions = actionsOf(form, ways);
  const rule = `An action is ${game.expected}.`;
  if (actions.length === 0) refuse(`The field named action is missing. ${rule}`);
  return actions.map(
    (action, index) =>
      game.read({ action, seen: seen[index] }, posted) ?? refuse(`This game has no action ${quoted(action)}. ${rule}`),
  );
}

/** The last result, after the latest refusal if that would otherwise pass unsaid. */
function reportOfBatch(reports: readonly Report[]): Report {
  const last = reports[reports.length - 1];
  const refusal = reports.findLast((report) => report.isTrouble);
  return refusal && refusal !== last ? trouble(`${refusal.text} ${last.text}`) : last;
}

function regionsOf<State, Action>(
  game: SideGame<State, Action>,
  { game: { id, revision, state }, token }: Saved<Round<State>>,
  now: number,
): Regions {
  const field = <input id="state" type="hidden" name="state" value={token} data-game={id} data-revision={revision} />;
  return { state: String(field), ...game.regions(state, now, revision) };
}
