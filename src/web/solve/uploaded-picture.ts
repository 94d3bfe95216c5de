/** Script takes a picture out of the form and reads it on the device. One that is uploaded anyway leads to the editor. */
import { isFailure } from "../../engine/failure.ts";
import { createDecoder, SNIFF_LENGTH } from "../../formats/decode.ts";
import type { SiteContext } from "../host.ts";
import { tooLarge } from "../http/form.ts";
import { GRID_PATH } from "../intake/solve-paths.ts";
import { MAX_POST_BYTES } from "../intake/submission.ts";

export const PICTURE_PATH = `${GRID_PATH}?picture`;

/** How much of a form that is too large to read is looked at. */
const PEEK_BYTES = 4096;
const PICTURE_PART = /\r\nContent-Type: image\/(?!svg)/i;
const LARGEST_PHOTO = 24 * 1024 * 1024;

export async function isPicture(file: File): Promise<boolean> {
  const decoder = createDecoder(new Uint8Array(await file.slice(0, SNIFF_LENGTH).arrayBuffer()));
  return isFailure(decoder) && decoder.code === "file-picture";
}

/**
 * Most photographs are larger than any form may be, so they are known by the heading of their part of it. Any
 * other form of that size is refused.
 */
export async function isLargePicture(c: SiteContext): Promise<boolean> {
  const { body } = c.req.raw;
  if (!body || !(Number(c.req.header("Content-Length")) > MAX_POST_BYTES)) return false;
  let start = "";
  let size = 0;
  // A browser that is answered while it is still sending may show a broken connection in place of the answer.
  for await (const chunk of body.values({ preventCancel: true })) {
    if (size < PEEK_BYTES) start += String.fromCharCode(...chunk.subarray(0, PEEK_BYTES));
    size += chunk.length;
    if (size >= PEEK_BYTES && (size > LARGEST_PHOTO || !PICTURE_PART.test(start))) break;
  }
  if (PICTURE_PART.test(start)) return true;
  throw tooLarge();
}
