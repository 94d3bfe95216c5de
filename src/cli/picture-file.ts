/** Decodes JPEG and PNG files. The decoder is large, so it is loaded only when a picture is opened. */

import { fail, isFailure } from "../engine/failure.ts";
import { isJpegOrPng } from "../formats/decode.ts";
import { checkFileLength, checkSize, MOST_BYTES, workingSize } from "../scan/limits.ts";
import type { Picture } from "../scan/plane.ts";
import { bytesOf, type InputFailure } from "./files.ts";

/** The picture in a file or on standard input, at the size for scanning. */
export async function readPicture(path: string): Promise<Picture | InputFailure> {
  const pieces: Buffer[] = [];
  let length = 0;
  for await (const piece of bytesOf(path)) {
    if (isFailure(piece)) return piece;
    pieces.push(piece);
    length += piece.length;
    if (length > MOST_BYTES) break;
  }
  return checkFileLength(length) ?? decodePicture(Buffer.concat(pieces));
}

async function decodePicture(bytes: Buffer): Promise<Picture | InputFailure> {
  // The decoder knows many more formats, and is shown none of them.
  if (!isJpegOrPng(bytes)) return fail({ code: "not-jpeg-or-png" });
  const { default: sharp } = await import("sharp");
  try {
    // Cameras write files that draw harmless warnings. The size is checked here, from the header alone.
    const image = sharp(bytes, { failOn: "error", limitInputPixels: false, autoOrient: true });
    const size = (await image.metadata()).autoOrient;
    const refusal = checkSize(size);
    if (refusal) return refusal;
    const { data, info } = await image
      .resize({ ...workingSize(size), fit: "fill" })
      .toColourspace("srgb")
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    return { width: info.width, height: info.height, data };
  } catch {
    return fail({ code: "damaged" });
  }
}
