/** The course's progress, which is a set of numbered items in the player's record. */
import type { Game } from "../../game/game.ts";
import { withCourseItem } from "../../game/record.ts";
import type { Content, Topic } from "../content.ts";
import type { SiteContext } from "../host.ts";
import { pathOf } from "../paths.ts";
import { keepRecord, recordOf } from "./record.ts";

/** The other items are numbered in syllabus.ts. */
export const FIRST_LESSON_ITEM = 0;
export const DRILLS_TO_PASS = 3;

export function topicsOf({ course }: Content): Topic[] {
  return course.flatMap(({ topics }) => topics);
}

export function keepFinished(c: SiteContext, item: number): void {
  keepRecord(c, withCourseItem(recordOf(c), item));
}

/** The topic whose puzzle a game is. A win must go through even on a device that has lost its copy of the content. */
export async function topicOf(c: SiteContext, game: Game): Promise<Topic | undefined> {
  const topics = game.label.kind === "puzzle" ? await c.env.content().then(topicsOf, () => []) : [];
  const path = pathOf(game);
  return topics.find(({ puzzle }) => puzzle === path);
}

/** Ticks off a won game, if it is one of the course's puzzles. */
export async function keepCourseWin(c: SiteContext, game: Game): Promise<void> {
  const topic = await topicOf(c, game);
  if (topic) keepFinished(c, topic.item + 2);
}
