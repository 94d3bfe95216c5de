/** Tells a player's entries from the givens. The givens are printed, all in one colour, strength and size. */
import { type Cell, cutCell, paperOf } from "./cells.ts";
import { INPUT_SIDE, peakOf } from "./network.ts";
import { type Plane, quantile } from "./plane.ts";
import { LEAST_GIVENS } from "./type-styles.ts";

export interface Oddities {
  /** Cells whose digit is handwritten, or in another colour than the givens. */
  readonly entries: number[];
  /** Cells whose digit is unlike the givens, but less plainly so. */
  readonly unusual: number[];
}

/** How the digit in a cell looks. */
interface Look {
  readonly cell: number;
  readonly handwritten: number;
  /** How far the ink is from the paper in red, green and blue, and how far it could be at most. */
  readonly depth: number[];
  readonly room: number[];
  readonly strength: number;
  readonly height: number;
}

/**
 * In radians. A digit's colour is unusual beyond this angle from the givens', or beyond so many times their own scatter,
 * which is great in a photograph. It must be further off still to be an entry.
 */
const OTHER_COLOUR = 0.14;
const UNUSUAL_SCATTERS = 5;
const ENTRY_SCATTERS = 11;

/** A variant may have this few givens. */
const FEW_GIVENS = 4;

/** `channels` are the red, green and blue of the upright grid that the cells were read from. */
export function findOddities(cells: readonly Cell[], channels: readonly Plane[]): Oddities {
  const looks = cells.flatMap((read, cell) => (read.digits[0] < 0.5 ? [lookOf(read, cell, channels)] : []));
  const printed = looks.filter(({ handwritten }) => handwritten < 0.9);
  // A puzzle that was copied out by hand has no print to compare with. Its digits are kept, and all are in doubt.
  if (printed.length < LEAST_GIVENS) {
    return { entries: [], unusual: looks.filter(({ handwritten }) => handwritten > 0.1).map(({ cell }) => cell) };
  }
  const { model, scatter } = givensColour(printed);
  const isOffColour = (look: Look, scatters: number): boolean =>
    colourDifference(look, model) > Math.max(OTHER_COLOUR, scatters * scatter);
  const givens = printed.filter((look) => !isOffColour(look, ENTRY_SCATTERS));
  // Givens are in the more neutral of two inks. If that is the ink of too few digits, either may be the player's.
  const neutral = printed.filter((look) => !givens.includes(look) && tintOf(look) < tintOf(model) - OTHER_COLOUR);
  if (neutral.length >= FEW_GIVENS) return { entries: [], unusual: looks.map(({ cell }) => cell) };
  const usualHeight = quantile(
    givens.map(({ height }) => height),
    0.5,
  );
  const isUnusual = (look: Look): boolean =>
    look.handwritten > 0.4 ||
    isOffColour(look, UNUSUAL_SCATTERS) ||
    Math.abs(Math.log(look.height / usualHeight)) > 0.25 ||
    look.strength < 0.7 * strengthNear(look, givens);
  return {
    entries: looks.filter((look) => !givens.includes(look)).map(({ cell }) => cell),
    unusual: givens.filter(isUnusual).map(({ cell }) => cell),
  };
}

function lookOf({ ink, isLight, handwritten }: Cell, cell: number, channels: readonly Plane[]): Look {
  const strength = peakOf(ink.values);
  const isInner = (place: number): boolean => place >= 3 && place < INPUT_SIDE - 3;
  const strokes = [...ink.values.keys()].filter(
    (at) => ink.values[at] > strength / 2 && isInner(at % INPUT_SIDE) && isInner(Math.floor(at / INPUT_SIDE)),
  );
  const colours = channels.map((channel) => {
    const pixels = cutCell(channel, cell);
    const paper = paperOf(pixels);
    const depth = strokes.reduce((sum, at) => sum + paper - pixels.values[at], 0) / strokes.length;
    return { depth: isLight ? -depth : depth, room: 0.02 + (isLight ? 1 - paper : paper) };
  });
  const height = 1 + (quantile(strokes, 0.98) - quantile(strokes, 0.02)) / INPUT_SIDE;
  return {
    cell,
    handwritten,
    strength,
    height,
    depth: colours.map(({ depth }) => depth),
    room: colours.map(({ room }) => room),
  };
}

function angleBetween(a: number[], b: number[]): number {
  const product = a.reduce((sum, value, index) => sum + value * b[index], 0);
  return Math.acos(Math.min(1, product / (Math.hypot(...a) * Math.hypot(...b))));
}

/** How far a digit's colour is from black or white. */
function tintOf({ depth, room }: Look): number {
  return angleBetween(depth, room);
}

/** The angle between a digit's colour and the colour that the ink of `model` would have on the same paper. */
function colourDifference({ depth, room }: Look, model: Look): number {
  const expected = model.depth.map((value, channel) => (value * room[channel]) / model.room[channel]);
  // A channel that a highlight has used up, such as blue on yellow, tells nothing about the ink.
  const weighted = (colour: number[]): number[] => colour.map((value, channel) => value * room[channel]);
  return angleBetween(weighted(depth), weighted(expected));
}

/** A digit in the givens' ink: of the colours that enough digits share, the one nearest to black or white. */
function givensColour(looks: Look[]): { model: Look; scatter: number } {
  const colours = looks.map((model) => {
    const scatter = looks.map((look) => colourDifference(look, model)).sort((a, b) => a - b)[LEAST_GIVENS - 2];
    return { model, scatter, cost: 3 * scatter + tintOf(model) };
  });
  return colours.reduce((best, colour) => (colour.cost < best.cost ? colour : best));
}

/** The strength of the stronger digits near one. Focus and glare vary over a photograph, so far ones are no guide. */
function strengthNear({ cell }: Look, looks: Look[]): number {
  const distance = (other: Look): number =>
    Math.hypot((other.cell % 9) - (cell % 9), Math.floor(other.cell / 9) - Math.floor(cell / 9));
  const nearest = [...looks].sort((a, b) => distance(a) - distance(b)).slice(1, 9);
  return quantile(
    nearest.map(({ strength }) => strength),
    0.75,
  );
}
