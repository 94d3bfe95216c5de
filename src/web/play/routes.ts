import { Hono } from "hono";
import { offeredLevels } from "../../bank/catalogue.ts";
import { readDaily } from "../../bank/dailies.ts";
import { drawPuzzle } from "../../bank/draw.ts";
import { seededRandom } from "../../engine/random.ts";
import { standingOf } from "../../game/answer.ts";
import type { Site } from "../context.ts";
import { BUDGETS, withinBudget } from "../limits.ts";
import { offerName } from "../offered.ts";
import { boxFrom, dailyUnavailable, dateFrom, levelFrom, puzzleFrom } from "../params.ts";
import { dailyPath, newPath, playPath } from "../paths.ts";
import { Problem } from "../problem.ts";
import { newGameId } from "../saves.ts";
import { todayFor } from "../settings.ts";
import { serveGame } from "./play.ts";

export const playRoutes = new Hono<Site>()
  .get("/daily", (c) => c.redirect(dailyPath(todayFor(c), "medium")))
  .get("/daily/:date", (c) => c.redirect(dailyPath(dateFrom(c.req.param("date")), "medium")))
  .on(["GET", "POST"], "/daily/:date/:level", (c) => {
    const date = dateFrom(c.req.param("date"));
    const level = levelFrom(c.req.param("level"), 404);
    return serveGame(c, dailyPath(date, level), async () => {
      const daily = await readDaily(c.env.PUZZLES, date, level);
      if (daily.kind === "unavailable") throw dailyUnavailable(level);
      return { puzzle: daily.puzzle, label: { kind: "daily", date, standing: level } };
    });
  })
  .on(["GET", "POST"], "/play/:box/:givens", (c) => {
    const puzzle = puzzleFrom(c.req.param("box"), c.req.param("givens"));
    return serveGame(c, playPath(puzzle), async () => {
      const standing = await withinBudget(c, BUDGETS.start, (budget) => standingOf(puzzle, budget));
      return { puzzle, label: { kind: "puzzle", standing } };
    });
  })
  .get("/new", async (c) => {
    const box = boxFrom(c.req.query("box") || "3x3");
    const offered = offeredLevels(box);
    const level = levelFrom(c.req.query("level") || (offered.includes("medium") ? "medium" : "easy"));
    const seed = newGameId();
    const drawn = await withinBudget(c, BUDGETS.make, (budget) =>
      drawPuzzle(c.env.PUZZLES, box, level, seededRandom(seed), budget),
    );
    if (typeof drawn !== "string") return c.redirect(playPath(drawn));

    const wanted = `${offerName({ box, level })} puzzle`;
    const ways = offered.map((other) => ({
      href: newPath(box, other),
      text: offerName({ box, level: other }),
    }));
    ways.push({ href: "/choose", text: "Choose another size" });
    if (drawn === "no-such-level")
      throw new Problem(404, `There is no ${wanted}`, "That size has no such level.", ways);
    const advice = "That shape is made on request. The command pencilmark generate can try for longer.";
    throw new Problem(422, `The search for a ${wanted} gave up`, advice, ways);
  });
