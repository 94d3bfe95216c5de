import { localDate } from "../../calendar/dates.ts";
import type { Symbols } from "../../engine/names.ts";
import { SYMBOL_SETS, symbolsOf } from "../../engine/symbols.ts";
import type { HostContext, SiteContext } from "../host.ts";

/** The values that each setting can take. The first is its default. */
export const CHOICES = {
  tools: ["simple", "full"],
  clashes: ["refuse", "allow"],
  mistakes: ["hide", "show"],
  candidates: ["manual", "auto"],
  entry: ["cell", "digit"],
  marks: ["slots", "compact"],
  cells: ["short", "long"],
  coordinates: ["hint", "on", "off"],
  combinations: ["show", "hide"],
  highlight: ["on", "off"],
  timer: ["on", "off"],
  theme: ["auto", "light", "dark"],
  symbols: SYMBOL_SETS,
} as const;

export type Choice = keyof typeof CHOICES;
export const CHOICE_NAMES = Object.keys(CHOICES) as Choice[];

export type Settings = { readonly [Name in Choice]: (typeof CHOICES)[Name][number] } & {
  /** An IANA time zone, or empty for wherever the request comes from. */
  readonly zone: string;
};

const COOKIE = "settings";
const VERSION = "1";

/** Settings from named values. Any that is missing or unknown takes its default. */
export function settingsFrom(lookUp: (name: keyof Settings) => string | undefined): Settings {
  const chosen = CHOICE_NAMES.map((name) => {
    const values: readonly string[] = CHOICES[name];
    return [name, values.find((value) => value === lookUp(name)) ?? values[0]];
  });
  const zone = lookUp("zone") ?? "";
  return { ...Object.fromEntries(chosen), zone: /^[\w/+-]{1,64}$/.test(zone) ? zone : "" };
}

/** The version, then each setting that differs from its default: `1~theme.dark~zone.Asia/Tokyo`. */
export function makeSettings(settings: Settings): string {
  const changed: (keyof Settings)[] = CHOICE_NAMES.filter((name) => settings[name] !== CHOICES[name][0]);
  if (settings.zone) changed.push("zone");
  return [VERSION, ...changed.map((name) => `${name}.${settings[name]}`)].join("~");
}

export function settingsOf(c: HostContext): Settings {
  return parseSettings(c.env.cookies.get(COOKIE) ?? "");
}

/** A request asks for its settings many times, and most visitors have the same ones. */
let lastParsed: { text: string; settings: Settings } | undefined;

export function parseSettings(text: string): Settings {
  if (lastParsed?.text === text) return lastParsed.settings;
  const [version, ...pairs] = text.split("~");
  const values = new Map(version === VERSION ? pairs.map((pair) => pair.split(".") as [string, string]) : []);
  lastParsed = { text, settings: settingsFrom((name) => values.get(name)) };
  return lastParsed.settings;
}

/** Stores the settings, and returns whether the cookie was set. */
export function keepSettings(c: SiteContext, settings: Settings): boolean {
  return c.env.cookies.set(COOKIE, makeSettings(settings));
}

/** Gives the visitor's date in their chosen time zone, or else in the zone that they connect from, or else in UTC. */
export function todayFor(c: HostContext): string {
  return localDate(Date.now(), settingsOf(c).zone || c.env.timeZone);
}

/** How this visitor writes digits. Grids up to 9×9 always use 1 to 9. */
export function symbolsFor({ symbols }: Pick<Settings, "symbols">, side: number): Symbols {
  return symbolsOf(symbols, side);
}
