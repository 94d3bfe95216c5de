/**
 * Dots and Boxes, with a time limit on each turn. Dots, edges and boxes are all spots of one lattice, counted row by
 * row from 0. Its width is odd, so the edges are exactly the odd spots. One row of two boxes:
 *
 *      0  1  2  3  4        + - + - +
 *      5  6  7  8  9        | A | B |
 *     10 11 12 13 14        + - + - +
 */

export const PLAYERS = ["A", "B"] as const;
type Player = (typeof PLAYERS)[number];

/** Milliseconds between a lost turn and the next, in which the screen flashes and the page catches up. */
export const HANDOVER = 1000;

const BLANK = ".";
const DRAWN = "-";

interface Setup {
  /** Rows and columns count boxes, not dots. */
  readonly rows: number;
  readonly columns: number;
  /** The time allowed for each turn, or 0 for no limit. */
  readonly seconds: number;
}

export interface Game extends Setup {
  /** One character for each spot: DRAWN for a drawn edge, the owner for a closed box, and otherwise BLANK. */
  readonly spots: string;
  readonly lastEdge?: number;
  readonly player: Player;
  /** When the turn is lost, in milliseconds since 1970. Absent while no clock runs. */
  readonly deadline?: number;
  /** Whether the previous turn was lost by running out of time. */
  readonly wasMissed: boolean;
  /** How many turns have been lost that way in the whole game. */
  readonly timeouts: number;
}

interface Draw {
  readonly kind: "draw";
  readonly edge: number;
  /** How many lost turns the player's page showed. This tells whose turn the line was meant for. */
  readonly timeouts: number;
  /** Whether the line is known to have been pressed in time, however long it then took to arrive. */
  readonly isTimely?: boolean;
}

export type Action = Draw | { readonly kind: "wait" };

type Outcome =
  | { readonly kind: "drawn"; readonly edge: number; readonly by: Player; readonly boxes: number }
  | { readonly kind: "taken"; readonly edge: number }
  | { readonly kind: "late" | "waited" };

interface Result {
  readonly game: Game;
  readonly outcome: Outcome;
}

export function newGame(setup: Setup, now: number): Game {
  const spots = BLANK.repeat(widthOf(setup) * (2 * setup.rows + 1));
  return { ...setup, spots, player: "A", deadline: deadlineFrom(setup, now), wasMissed: false, timeouts: 0 };
}

export function widthOf({ columns }: Setup): number {
  return 2 * columns + 1;
}

export function isEdge({ spots }: Game, spot: number): boolean {
  return spot % 2 === 1 && spot < spots.length;
}

export function isBox(game: Game, spot: number): boolean {
  const isInOddColumn = (spot % widthOf(game)) % 2 === 1;
  return spot % 2 === 0 && isInOddColumn && spot < game.spots.length;
}

export function isDrawn({ spots }: Game, edge: number): boolean {
  return spots[edge] === DRAWN;
}

export function ownerOf({ spots }: Game, box: number): Player | undefined {
  return PLAYERS.find((player) => player === spots[box]);
}

/** The edges round a box, or the boxes and dots round an edge. */
function around(game: Game, spot: number): number[] {
  return [spot - widthOf(game), spot - 1, spot + 1, spot + widthOf(game)];
}

export function sidesDrawn(game: Game, box: number): number {
  return around(game, box).filter((edge) => isDrawn(game, edge)).length;
}

export function scoreOf({ spots }: Game, player: Player): number {
  return [...spots].filter((spot) => spot === player).length;
}

export function isOver(game: Game): boolean {
  return scoreOf(game, "A") + scoreOf(game, "B") === game.rows * game.columns;
}

function opponentOf(player: Player): Player {
  return player === "A" ? "B" : "A";
}

function deadlineFrom({ seconds }: Setup, start: number): number | undefined {
  return seconds > 0 ? start + seconds * 1000 : undefined;
}

/**
 * Takes away every turn whose deadline has passed. The next deadline is counted from the missed one, not from the
 * request that noticed it, so reloading gains no time. Two lost turns in a row mean that nobody is playing, so the
 * clock then stops until the next line is drawn.
 */
function passTime(game: Game, now: number): Game {
  if (game.deadline === undefined || now < game.deadline) return game;
  const deadline = game.wasMissed ? undefined : deadlineFrom(game, game.deadline + HANDOVER);
  const player = opponentOf(game.player);
  return passTime({ ...game, player, deadline, wasMissed: true, timeouts: game.timeouts + 1 }, now);
}

/** Starts the turn's clock again if its deadline passed while a line that was pressed in time was on its way. */
function excuseDelay(game: Game, now: number): Game {
  return game.deadline === undefined || now < game.deadline ? game : { ...game, deadline: deadlineFrom(game, now) };
}

export function act(before: Game, action: Action, now: number): Result {
  const isInTime = action.kind === "draw" && action.isTimely && action.timeouts === before.timeouts;
  const game = isInTime ? excuseDelay(before, now) : passTime(before, now);
  if (action.kind === "wait") return { game, outcome: { kind: "waited" } };
  if (action.timeouts !== game.timeouts) return { game, outcome: { kind: "late" } };
  if (isDrawn(game, action.edge)) return { game, outcome: { kind: "taken", edge: action.edge } };
  return draw(game, action.edge, now);
}

function draw(before: Game, edge: number, now: number): Result {
  const by = before.player;
  const closed = around(before, edge).filter((spot) => isBox(before, spot) && sidesDrawn(before, spot) === 3);
  const spots = [...before.spots];
  spots[edge] = DRAWN;
  for (const box of closed) spots[box] = by;
  const player = closed.length > 0 ? by : opponentOf(by);
  const game = { ...before, spots: spots.join(""), lastEdge: edge, player, wasMissed: false };
  const deadline = isOver(game) ? undefined : deadlineFrom(game, now);
  return { game: { ...game, deadline }, outcome: { kind: "drawn", edge, by, boxes: closed.length } };
}
