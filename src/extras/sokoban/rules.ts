/** Sokoban: walk about, and push one box at a time, until every box is on a goal. Squares count row by row from 0. */

export const DIRECTIONS = ["up", "left", "down", "right"] as const;
export type Direction = (typeof DIRECTIONS)[number];
export type Action = Direction | "undo" | "restart";

/** The most moves that can be undone. A token holds two trails after a restart, and both must fit. */
const LONGEST_TRAIL = 1000;

type Ground = "outside" | "wall" | "floor" | "goal";

export interface Level {
  readonly width: number;
  readonly ground: readonly Ground[];
  readonly start: Attempt;
}

export interface Attempt {
  readonly player: number;
  readonly boxes: readonly number[];
  readonly moves: number;
  readonly pushes: number;
  /** The latest moves, for undo: the first letter of each direction, as a capital for a push. */
  readonly trail: string;
}

export interface Game {
  readonly attempt: Attempt;
  /** The attempt that the last restart replaced, kept so that the restart can be undone. */
  readonly abandoned?: Attempt;
}

export type Outcome =
  | { readonly kind: "walked" | "pushed" | "wall" | "stuck"; readonly direction: Direction }
  | { readonly kind: "solved" | "undone" | "restarted" | "restored" | "nothing-to-undo" | "forgotten" };

interface Result {
  readonly game: Game;
  readonly outcome: Outcome;
}

export function levelOf(plan: string): Level {
  const lines = plan.split("\n").filter(Boolean);
  const width = Math.max(...lines.map((line) => line.length));
  const marks = [...lines.map((line) => line.padEnd(width)).join("")];
  const player = marks.indexOf("@");
  // This is a flood fill from the player's square: a loop over a Set also visits the items added during the loop.
  const inside = new Set([player]);
  for (const square of inside) {
    for (const direction of DIRECTIONS) {
      const next = square + stride(width, direction);
      if (marks[next] !== "#") inside.add(next);
    }
  }
  const ground = marks.map((mark, square): Ground => {
    if (mark === "#") return "wall";
    if (mark === ".") return "goal";
    return inside.has(square) ? "floor" : "outside";
  });
  const boxes = marks.flatMap((mark, square) => (mark === "$" ? [square] : []));
  return { width, ground, start: { player, boxes, moves: 0, pushes: 0, trail: "" } };
}

function stride(width: number, direction: Direction): number {
  return { up: -width, left: -1, down: width, right: 1 }[direction];
}

export function boxesHome({ ground }: Level, { boxes }: Attempt): number {
  return boxes.filter((box) => ground[box] === "goal").length;
}

export function isSolved(level: Level, attempt: Attempt): boolean {
  return boxesHome(level, attempt) === attempt.boxes.length;
}

export function act(level: Level, game: Game, action: Action): Result {
  if (action === "undo") return undo(level, game);
  if (action !== "restart") return move(level, game, action);
  const abandoned = game.attempt.moves > 0 ? game.attempt : game.abandoned;
  return { game: { attempt: level.start, abandoned }, outcome: { kind: "restarted" } };
}

function move(level: Level, game: Game, direction: Direction): Result {
  if (isSolved(level, game.attempt)) return { game, outcome: { kind: "solved" } };
  const { player, boxes, moves, pushes, trail } = game.attempt;
  const step = stride(level.width, direction);
  const next = player + step;
  const beyond = next + step;
  const isPush = boxes.includes(next);
  if (level.ground[next] === "wall") return { game, outcome: { kind: "wall", direction } };
  if (isPush && (level.ground[beyond] === "wall" || boxes.includes(beyond))) {
    return { game, outcome: { kind: "stuck", direction } };
  }
  const attempt = {
    player: next,
    boxes: boxes.map((box) => (box === next ? beyond : box)),
    moves: moves + 1,
    pushes: pushes + Number(isPush),
    trail: (trail + (isPush ? direction[0].toUpperCase() : direction[0])).slice(-LONGEST_TRAIL),
  };
  const outcome: Outcome = isSolved(level, attempt)
    ? { kind: "solved" }
    : { kind: isPush ? "pushed" : "walked", direction };
  return { game: { ...game, attempt }, outcome };
}

function undo(level: Level, game: Game): Result {
  const { player, boxes, moves, pushes, trail } = game.attempt;
  if (moves === 0 && game.abandoned) return { game: { attempt: game.abandoned }, outcome: { kind: "restored" } };
  const letter = trail.slice(-1);
  const direction = DIRECTIONS.find((name) => name[0] === letter.toLowerCase());
  if (!direction) return { game, outcome: { kind: moves === 0 ? "nothing-to-undo" : "forgotten" } };
  const step = stride(level.width, direction);
  const wasPush = letter !== direction[0];
  const attempt = {
    player: player - step,
    boxes: boxes.map((box) => (wasPush && box === player + step ? player : box)),
    moves: moves - 1,
    pushes: pushes - Number(wasPush),
    trail: trail.slice(0, -1),
  };
  return { game: { ...game, attempt }, outcome: { kind: "undone" } };
}
