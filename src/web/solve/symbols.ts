import type { Symbols } from "../../engine/names.ts";
import type { Box } from "../../engine/shape.ts";
import type { SiteContext } from "../context.ts";
import { settingsOf, symbolsFor } from "../settings.ts";
import { isPlayable } from "./paths.ts";

/** The visitor's own symbols, or numbers for a grid that has too many digits for letters. */
export function symbolsAt(c: SiteContext, box: Box): Symbols {
  return isPlayable({ box }) ? symbolsFor(settingsOf(c), box[0] * box[1]) : String;
}
