/** The memory of `pencilmark serve` while a thousand games are played without script, five at a time. */
import { megabytesOf } from "../served-site.ts";
import { playGame } from "./load.ts";
import { printTable } from "./measure.ts";
import { withSite } from "./site.ts";

const AT_ONCE = 5;
const MILESTONES = [50, 200, 500, 1000];
const TIME_LIMIT = 120_000;

export async function run(): Promise<void> {
  await withSite(async (url, site) => {
    const rows: number[][] = [];
    let most = 0;
    for (let games = AT_ONCE; rows.length < MILESTONES.length; games += AT_ONCE) {
      const signal = AbortSignal.timeout(TIME_LIMIT);
      await Promise.all(Array.from({ length: AT_ONCE }, (_, player) => playGame(url, games + player, false, signal)));
      const megabytes = Math.round(megabytesOf(site));
      most = Math.max(most, megabytes);
      if (MILESTONES.includes(games)) rows.push([games, megabytes, most]);
    }
    printTable(["Games won", "Memory, MB", "Most so far"], rows);
  });
}
