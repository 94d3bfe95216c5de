/** What the command and the browser both check before they decode a picture, and the size that they decode it to. */

import { type Failure, fail } from "../engine/failure.ts";
import type { scanFaults } from "../words/en/scanning.ts";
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

export type ScanFailure = Failure<typeof scanFaults>;

export function checkFileLength(bytes: number): ScanFailure | undefined {
  if (bytes === 0) return fail({ code: "empty" });
  return bytes > MOST_BYTES ? fail({ code: "too-many-bytes", limit: MOST_BYTES }) : undefined;
}

export function checkSize({ width, height }: Size): ScanFailure | undefined {
  if (Math.min(width, height) < LEAST_SIDE) return fail({ code: "too-few-pixels", width, height });
  return width * height > MOST_PIXELS
    ? fail({ code: "too-many-pixels", width, height, limit: MOST_PIXELS })
    : undefined;
}

export function workingSize({ width, height }: Size): Size {
  const scale = Math.min(1, Math.sqrt(WORKING_PIXELS / (width * height)));
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}
