/** Reads version 1 of the holdings, which was a copy of the cookies by their names and paths. */
import { EMPTY, merge } from "../web/player/collection.ts";
import { parseChosen, parseSettings } from "../web/player/settings.ts";
import { linesIn } from "./device-host.ts";
import type { Holdings } from "./holdings.ts";

type Cookies = Record<string, string | undefined>;

export interface Version1 extends Pick<Holdings, "dailies" | "puzzles" | "timeZone" | "release"> {
  readonly cookies: Cookies;
  readonly hasNewSettings: boolean;
  readonly paths: Record<string, { readonly cookies: Cookies }>;
}

export async function fromVersion1({ cookies, hasNewSettings, paths, ...downloads }: Version1): Promise<Holdings> {
  const { settings: text = "", record = "", device } = cookies;
  // Settings that the server has not heard of are newer than those in its cookie, which count as chosen at time 0.
  const unsent = Object.entries(parseSettings(text)).map(([name, value]) => [name, [value, 1]]);
  const collection = merge(EMPTY, {
    lines: await linesIn(Object.values(paths).flatMap((path) => Object.values(path.cookies))),
    record,
    settings: hasNewSettings ? Object.fromEntries(unsent) : parseChosen(text),
    device: device ? Number(device.slice(2)) : undefined,
  });
  const { dailies, puzzles, timeZone, release } = downloads;
  return { collection, refused: [], dailies, puzzles, timeZone, release };
}
