import type { Report } from "../../web/http/fragment.tsx";
import { capitalised, countOf } from "../../words/en/grammar.ts";
import { news, trouble } from "../side-game.tsx";
import { type Game, isOver, opponentOf, type Result, scoreOf, widthOf } from "./rules.ts";

/**
 * Names an edge, as in "top of row 1, column 2". It is named after the box below it or to its right, if there is one.
 */
export function edgeName(game: Game, edge: number): string {
  const down = Math.floor(edge / widthOf(game));
  const across = edge % widthOf(game);
  const row = Math.floor(down / 2) + 1;
  const column = Math.floor(across / 2) + 1;
  if (row > game.rows) return `bottom of row ${game.rows}, column ${column}`;
  if (column > game.columns) return `right of row ${row}, column ${game.columns}`;
  return `${down % 2 === 0 ? "top" : "left"} of row ${row}, column ${column}`;
}

export function verdictOf(game: Game): string {
  const [a, b] = [scoreOf(game, "A"), scoreOf(game, "B")];
  if (a === b) return `It is a draw, with ${countOf(a, "box", "boxes")} each.`;
  return `Player ${a > b ? "A" : "B"} wins by ${countOf(Math.max(a, b), "box", "boxes")} to ${Math.min(a, b)}.`;
}

function standingOf(game: Game): string {
  if (isOver(game)) return verdictOf(game);
  const turn = `Player ${game.player} to play.`;
  return game.wasMissed ? `${timeoutOf(game)} ${turn}` : turn;
}

function timeoutOf(game: Game): string {
  if (game.deadline === undefined) return "Both players ran out of time, so the clock waits for the next line.";
  return `Player ${opponentOf(game.player)} ran out of time and loses the turn.`;
}

export function reportOf({ game, outcome }: Result): Report {
  const standing = standingOf(game);
  switch (outcome.kind) {
    case "drawn": {
      const drew = `Player ${outcome.by} drew the ${edgeName(game, outcome.edge)}`;
      if (outcome.boxes === 0) return news(`${drew}. ${standing}`);
      const next = isOver(game) ? standing : `A has ${scoreOf(game, "A")}, B has ${scoreOf(game, "B")}. Go again.`;
      return news(`${drew} and took ${countOf(outcome.boxes, "box", "boxes")}. ${next}`);
    }
    case "taken":
      return trouble(`${capitalised(edgeName(game, outcome.edge))} is already drawn. ${standing}`);
    case "late":
      return trouble(`That line came too late, and was not drawn. ${standing}`);
    case "waited":
      return game.wasMissed ? trouble(standing) : news(standing);
  }
}
