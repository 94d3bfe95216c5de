/** Turns the bytes of a file into text. It is UTF-8, unless a byte order mark says UTF-16, as Windows writes it. */

import { type Failure, fail, isFailure } from "../engine/failure.ts";
import type { fileFaults } from "../words/en/reading.ts";

type FileFailure = Failure<typeof fileFaults>;

const SIGNATURES: readonly (readonly [start: RegExp, code: FileFailure["code"]])[] = [
  [/^PK[^ -~]{2}/, "file-zip"],
  [/^ÐÏ.à/s, "file-office"],
  [/^%PDF-/, "file-pdf"],
  [/^(?:\x89PNG|ÿØÿ|GIF8[79]a|RIFF....WEBP|....ftyp|BM....\0\0|II\*\0|MM\0\*)/s, "file-picture"],
  [/^(?:.\x8b[^ -~]|BZh\d1AY|ý7zXZ|\(µ\/ý|7z¼¯)/s, "file-compressed"],
  [/^\{\\rtf/, "file-rich-text"],
  [/^(?:ÿþ\0\0|\0\0þÿ)/, "file-utf-32"],
];

/** The bytes that `createDecoder` needs to see, unless the file is shorter. */
export const SNIFF_LENGTH = 16;

/** Turns the pieces of a file into text, in order. Call it with no bytes at the end. */
export type Decoder = (bytes?: Uint8Array) => string;

const ENCODINGS_OF_MARKS: Readonly<Record<string, string>> = { ÿþ: "utf-16le", þÿ: "utf-16be" };

/** The decoder for a file that starts with these bytes, or the reason why it is not text. */
export function createDecoder(start: Uint8Array): Decoder | FileFailure {
  const head = String.fromCharCode(...start.subarray(0, 512));
  const signature = SIGNATURES.find(([pattern]) => pattern.test(head));
  if (signature) return fail({ code: signature[1] });
  const encoding = ENCODINGS_OF_MARKS[head.slice(0, 2)] ?? "utf-8";
  if (encoding === "utf-8" && head.split("\0").length > 2) return fail({ code: "file-binary" });
  const decoder = new TextDecoder(encoding);
  return (bytes) => decoder.decode(bytes, { stream: bytes !== undefined });
}

/** The text of a whole file. A byte that is not valid becomes U+FFFD, and spoils nothing else. */
export function decodeFile(bytes: Uint8Array): string | FileFailure {
  const decoder = createDecoder(bytes);
  return isFailure(decoder) ? decoder : decoder(bytes) + decoder();
}
