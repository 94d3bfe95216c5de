import { Hono } from "hono";
import { offeredLevels } from "../../bank/catalogue.ts";
import { isFailure, sentenceOf } from "../../engine/failure.ts";
import { levelsAt } from "../../engine/generate/order.ts";
import { seededRandom } from "../../engine/random.ts";
import { drawFaults } from "../../words/en/bank.ts";
import { capitalised } from "../../words/en/grammar.ts";
import { offerName } from "../../words/en/names.ts";
import type { Site } from "../host.ts";
import { BUDGETS, withinBudget } from "../http/limits.ts";
import { boxFrom, dailyKindFrom, dateFrom, levelFrom, puzzleFrom, variantFrom } from "../http/params.ts";
import { Problem } from "../http/problem.ts";
import { choosePath, dailyPath, newPath, playPath } from "../paths.ts";
import { newGameId } from "../player/saves.ts";
import { todayFor } from "../player/settings.ts";
import { dailyOpening, puzzleOpening } from "../saved-game/openings.ts";
import { serveGame } from "./requests.ts";

export const playRoutes = new Hono<Site>()
  .get("/daily", (c) => c.redirect(dailyPath(todayFor(c), "medium")))
  .get("/daily/:date", (c) => c.redirect(dailyPath(dateFrom(c.req.param("date")), "medium")))
  .on(["GET", "POST"], "/daily/:date/:kind", (c) => {
    const date = dateFrom(c.req.param("date"));
    const kind = dailyKindFrom(c.req.param("kind"), 404);
    return serveGame(c, dailyPath(date, kind), () => dailyOpening(c, date, kind));
  })
  .on(["GET", "POST"], "/play/:box/:givens", (c) => {
    const puzzle = puzzleFrom(c.req.param("box"), c.req.param("givens"));
    return serveGame(c, playPath(puzzle), () => puzzleOpening(c, puzzle));
  })
  .get("/new", async (c) => {
    const box = boxFrom(c.req.query("box") || "3x3");
    const variant = variantFrom(c.req.query("variant"));
    const offered = offeredLevels(box, variant);
    const level = levelFrom(c.req.query("level") || (offered.includes("medium") ? "medium" : "easy"));
    const wanted = `${offerName({ box, level, variant })} puzzle`;
    const ways = offered.map((other) => ({
      href: newPath(box, other, variant),
      text: offerName({ box, level: other, variant }),
    }));
    ways.push({ href: choosePath(variant), text: "Choose another size" });
    if (!levelsAt(box).includes(level)) {
      throw new Problem(404, `There is no ${wanted}`, "That size has no such level.", ways);
    }
    const seed = newGameId();
    const drawn = await withinBudget(c, BUDGETS.make, (budget) =>
      c.env.puzzles.draw(box, level, seededRandom(seed), budget, variant),
    );
    if (!isFailure(drawn)) return c.redirect(playPath(drawn));
    const advice = `${capitalised(sentenceOf(drawFaults, drawn))}. The command pencilmark generate can try for longer.`;
    throw new Problem(422, `The search for a ${wanted} gave up`, advice, ways);
  });
