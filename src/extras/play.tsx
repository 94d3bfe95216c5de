/** The two requests that every side game makes. */
import { raw } from "hono/html";
import type { Child } from "hono/jsx";
import type { SiteContext } from "../web/context.ts";
import { actionsOf, readForm, textOf, textsOf } from "../web/form.ts";
import { fragment, type Regions, Status, wantsFragment } from "../web/fragment.tsx";
import { Problem, quoted, type Way } from "../web/problem.ts";
import { page, titleOf } from "../web/views/layout.tsx";
import { idAfter, keep, newSave, openToken, resume, type Save, tokenOf } from "./saves.ts";
import { type Report, type SideGame, trouble } from "./side-game.ts";

export async function showGame<State, Action>(c: SiteContext, game: SideGame<State, Action>): Promise<Response> {
  const found = (await resume<State>(c, game)) ?? (game.start && newSave(game.start));
  if (!found) return c.redirect(game.afresh.href);
  const now = Date.now();
  const save = { ...found, ...game.catchUp?.(found.state, now) };
  const { title, description } = game;
  const regions = regionsOf(game, save, await tokenOf(c, game, save), now);
  const status = <Status>{statusOf(save.report)}</Status>;
  const head = game.head?.(save.state, now);
  return page(
    c,
    { title, description, news: save.report.text, styles: ["extras"], script: "extras", holdsGame: true, head },
    <form id="side-game" method="post" action={game.path} autocomplete="off" tabindex={-1}>
      {raw(regions.state)}
      {game.view(save.state, { regions, status, focus: save.lastAction })}
    </form>,
  );
}

export async function playGame<State, Action>(c: SiteContext, game: SideGame<State, Action>): Promise<Response> {
  const form = await readForm(c);
  const postedToken = textOf(form, "state");
  const posted = await openToken<State>(c, game, postedToken);
  const ways = [{ href: `${game.path}?s=${postedToken}`, text: "Back to your game" }];
  const actions = batchOf(form, game, posted.state, ways);

  const now = Date.now();
  let { state } = posted;
  const reports = actions.map((action) => {
    const played = game.act(state, action, now);
    state = played.state;
    return played.report;
  });
  const save: Save<State> = {
    id: await idAfter(c, game, posted),
    revision: posted.revision + actions.length,
    state,
    report: reportOfBatch(reports),
    lastAction: textOf(form, "action"),
  };
  const token = await keep(c, game, save);
  if (!wantsFragment(c)) return c.redirect(`${game.path}?s=${token}`, 303);
  return fragment(c, {
    before: regionsOf(game, posted, postedToken ?? "", now),
    after: regionsOf(game, save, token, now),
    status: statusOf(save.report),
    title: titleOf({ title: game.title, news: save.report.text }),
  });
}

/** Every action of a form, or none: one that cannot be read refuses the request. */
function batchOf<State, Action>(form: FormData, game: SideGame<State, Action>, posted: State, ways: Way[]): Action[] {
  const refuse = (fault: string): never => {
    throw new Problem(400, "That move could not be read", fault, ways);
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
  { id, revision, state }: Save<State>,
  token: string,
  now: number,
): Regions {
  const field = <input id="state" type="hidden" name="state" value={token} data-game={id} data-revision={revision} />;
  return { state: String(field), ...game.regions(state, now, revision) };
}

function statusOf({ text, isTrouble }: Report): Child {
  return <span class={isTrouble ? "trouble" : undefined}>{text}</span>;
}
