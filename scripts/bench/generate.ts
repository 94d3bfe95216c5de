/** Puzzles made, graded and de-duplicated per CPU second on one thread, beside qqwing and Simon Tatham's Solo. */
import { spawnSync } from "node:child_process";
import { identityOf, isFirstSeen, type Seen } from "../../src/engine/generate/duplicates.ts";
import { puzzleInSeries } from "../../src/engine/generate/generate.ts";
import type { Order } from "../../src/engine/generate/order.ts";
import { figure, printTable, timed } from "./measure.ts";

interface Race {
  readonly name: string;
  readonly order: Partial<Order>;
  readonly count: number;
  /** The peer's command, with N for its count. */
  readonly peer: string;
  readonly peerCount: number;
}

// Solo's "basic" needs only singles, and its "advanced" needs subsets or fish. Its shapes are height by width.
const RACES: readonly Race[] = [
  { name: "9×9, any", order: {}, count: 1000, peer: "qqwing --generate N", peerCount: 200 },
  {
    name: "9×9, advanced",
    order: { advanced: true },
    count: 1000,
    peer: "qqwing --generate N --difficulty expert",
    peerCount: 100,
  },
  { name: "6×6, any", order: { box: [3, 2] }, count: 1000, peer: "sgt-solo --generate N 2x3db", peerCount: 1000 },
  {
    name: "6×6, Hard",
    order: { box: [3, 2], level: "hard" },
    count: 100,
    peer: "sgt-solo --generate N 2x3da",
    peerCount: 3,
  },
  { name: "12×12, any", order: { box: [4, 3] }, count: 300, peer: "sgt-solo --generate N 3x4db", peerCount: 100 },
  {
    name: "12×12, Hard",
    order: { box: [4, 3], level: "hard" },
    count: 50,
    peer: "sgt-solo --generate N 3x4da",
    peerCount: 10,
  },
  { name: "16×16, any", order: { box: [4, 4] }, count: 100, peer: "sgt-solo --generate N 4x4db", peerCount: 30 },
  {
    name: "16×16, Hard",
    order: { box: [4, 4], level: "hard" },
    count: 20,
    peer: "sgt-solo --generate N 4x4da",
    peerCount: 6,
  },
];

function makeDifferent({ order, count, name }: Race): void {
  const series = {
    order: { box: [3, 3], symmetry: "rotational", ...order },
    seed: name,
  } as const;
  const seen: Seen = new Map();
  for (let index = 0, made = 0; made < count; index++) {
    const puzzle = puzzleInSeries(series, index);
    if (puzzle && isFirstSeen(seen, identityOf(puzzle, puzzle.solution))) made++;
  }
}

/** The peer's CPU seconds, from the shell's `times`, or undefined when it is not installed. Debian keeps games off the PATH. */
function peerSeconds({ peer, peerCount }: Race): number | undefined {
  const script = `PATH="$PATH:/usr/games"; ${peer.replace("N", String(peerCount))} >/dev/null && times`;
  const { status, stdout } = spawnSync("sh", ["-c", script], { encoding: "utf8" });
  if (status !== 0) return undefined;
  return [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].reduce(
    (sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds),
    0,
  );
}

export async function run(_files: string[]): Promise<void> {
  const seconds = RACES.map((race) => timed(() => makeDifferent(race)).ms / 1000);
  const rows = RACES.map((race, index) => {
    const ours = race.count / seconds[index];
    const taken = peerSeconds(race);
    const theirs = taken && race.peerCount / taken;
    const peerCells = theirs ? [figure(theirs), `${figure(ours / theirs)}×`] : ["not installed", "-"];
    return [race.name, figure(ours), `\`${race.peer}\``, ...peerCells];
  });
  printTable(["Puzzles", "Pencilmark, a second", "Peer", "Peer, a second", "Ratio"], rows);
  console.log(`1,000 9×9 of any level and 1,000 advanced took ${figure(seconds[0] + seconds[1])} CPU seconds.\n`);
}
