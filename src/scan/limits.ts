/** What the command and the browser both check before they decode a picture, and the size that they decode it to. */
import { type OldFailure, oldFail } from "../engine/failure.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const MOST_BYTES = 50_000_000;
const MOST_PIXELS = 70_000_000;

/** More pixels than this make scanning slower and no better. */
const WORKING_PIXELS = 2_000_000;

/** In pixels. A smaller picture cannot hold 81 readable cells. */
const LEAST_SIDE = 90;

export const DAMAGED: OldFailure = oldFail("this picture is damaged or incomplete, and cannot be opened");

export function checkFileLength(bytes: number): OldFailure | undefined {
  if (bytes === 0) return oldFail("this file is empty");
  if (bytes > MOST_BYTES)
    return oldFail(`this file is over ${MOST_BYTES / 1e6} MB, which is too large to scan; use a smaller copy`);
  return undefined;
}

export function checkSize({ width, height }: Size): OldFailure | undefined {
  const start = `this picture is ${width}×${height} pixels`;
  if (Math.min(width, height) < LEAST_SIDE) return oldFail(`${start}, which is too small to read`);
  if (width * height > MOST_PIXELS)
    return oldFail(`${start}, and the limit is ${MOST_PIXELS / 1e6} megapixels; use a smaller copy`);
  return undefined;
}

export function workingSize({ width, height }: Size): Size {
  const scale = Math.min(1, Math.sqrt(WORKING_PIXELS / (width * height)));
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}
