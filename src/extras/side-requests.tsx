/** The two handlers that all side games share: a GET shows the game, and a POST plays a batch of actions. */
import { raw } from "hono/html";
import { actionsOf, readForm, textOf, textsOf } from "../web/http/form.ts";
import type { Report } from "../web/http/fragment.tsx";
import { fragment, type Regions, Status, wantsFragment } from "../web/http/fragment.tsx";
import { Problem, type Way } from "../web/http/problem.ts";
import { keep, resume, type Saved } from "../web/player/saves.ts";
import type { ServerContext } from "../web/server/server-site.ts";
import { OtherGame } from "../web/views/other-game.tsx";
import { page, titleOf } from "../web/views/page.tsx";
import { quoted } from "../words/en/grammar.ts";
import { keepProgress, type Progress, readProgress } from "./progress.ts";
import { type SideGame, trouble } from "./side-game.tsx";
import { newRound, type Round, tokensFor } from "./side-token.ts";

export async function showGame<State, Action>(c: ServerContext, game: SideGame<State, Action>): Promise<Response> {
  const tokens = tokensFor<State>(c, game);
  const resumed = await resume(c, tokens);
  const found = resumed.save?.game ?? (game.start && newRound(game.start));
  // A link with `?saved` promised a saved game, so the setup page has to explain why there is none.
  if (!found) return c.redirect(game.afresh.href + (c.req.query("saved") === undefined ? "" : "?gone"));
  const now = Date.now();
  const round = { ...found, ...game.catchUp?.(found.state, now) };
  const { title, description } = game;
  const regions = regionsOf(game, await tokens.write(round), now, readProgress(c));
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

export async function playGame<State, Action>(c: ServerContext, game: SideGame<State, Action>): Promise<Response> {
  const form = await readForm(c);
  const tokens = tokensFor<State>(c, game);
  const posted = await tokens.open(textOf(form, "state"));
  const ways = [{ href: `${game.path}?s=${posted.token}`, text: "Back to your game" }];
  const actions = batchOf(form, game, posted.game.state, ways);

  const now = Date.now();
  const progressBefore = readProgress(c);
  let { state } = posted.game;
  // Every state counts, so a level stays solved even if the same batch undoes the win.
  let progress = advanced(game, progressBefore, state);
  const reports = actions.map((action) => {
    const played = game.act(state, action, now);
    state = played.state;
    progress = advanced(game, progress, state);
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
  keepProgress(c, progress);
  if (!wantsFragment(c)) return c.redirect(`${game.path}?s=${save.token}`, 303);
  return fragment(c, {
    before: regionsOf(game, posted, now, progressBefore),
    after: regionsOf(game, save, now, progress),
    report: round.report,
    title: titleOf({ title: game.title, news: round.report.text }),
  });
}

function advanced<State, Action>(game: SideGame<State, Action>, progress: Progress, state: State): Progress {
  return game.advance?.(progress, state) ?? progress;
}

/** Parses all the actions of a form. If any of them cannot be read, the whole request is refused. */
function batchOf<State, Action>(form: FormData, game: SideGame<State, Action>, posted: State, ways: Way[]): Action[] {
  const refuse = (fault: string): never => {
    throw new Problem(400, "That move was not understood", fault, ways);
  };
  const seen = textsOf(form, "seen").map((text) =>
    /^\d{1,9}$/.test(text) ? Number(text) : refuse(`The field named seen holds a whole number, not ${quoted(text)}.`),
  );
  const isTimely = Boolean(textOf(form, "timely"));
  const actions = actionsOf(form, ways);
  const rule = `An action is ${game.expected}.`;
  if (actions.length === 0) refuse(`The field named action is missing. ${rule}`);
  return actions.map(
    (action, index) =>
      game.read({ action, seen: seen[index], isTimely }, posted) ??
      refuse(`This game has no action ${quoted(action)}. ${rule}`),
  );
}

/** Reports the last action. If an earlier action was refused, the latest such refusal is reported first. */
function reportOfBatch(reports: readonly Report[]): Report {
  const last = reports[reports.length - 1];
  const refusal = reports.findLast((report) => report.isTrouble);
  return refusal && refusal !== last ? trouble(`${refusal.text} ${last.text}`) : last;
}

function regionsOf<State, Action>(
  game: SideGame<State, Action>,
  { game: { id, revision, state }, token }: Saved<Round<State>>,
  now: number,
  progress: Progress,
): Regions {
  const field = <input id="state" type="hidden" name="state" value={token} data-game={id} data-revision={revision} />;
  const surroundings = { now, revision, progress: advanced(game, progress, state) };
  return { state: String(field), ...game.regions(state, surroundings) };
}
