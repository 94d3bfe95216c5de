/**
 * Tells what a file is by its first bytes, and turns those of a text into characters. A text is UTF-8, unless a byte
 * order mark says UTF-16, as Windows writes it.
 */

import { type Coded, type Failure, fail, isFailure } from "../engine/failure.ts";
import type { fileFaults } from "../words/en/reading.ts";

type FileFailure = Failure<typeof fileFaults>;

const JPEG_OR_PNG = /^(?:\x89PNG|ÿØÿ)/;

const SIGNATURES: readonly (readonly [start: RegExp, refusal: Coded<typeof fileFaults>])[] = [
  [/^PK[^ -~]{2}/, { code: "file-zip" }],
  [/^ÐÏ.à/s, { code: "file-office" }],
  [/^%PDF-/, { code: "file-pdf" }],
  [JPEG_OR_PNG, { code: "file-picture" }],
  [/^(?:GIF8[79]a|RIFF....WEBP|....ftyp|BM....\0\0|II\*\0|MM\0\*)/s, { code: "file-picture" }],
  [/^(?:.\x8b[^ -~]|BZh\d1AY|ý7zXZ|\(µ\/ý|7z¼¯)/s, { code: "file-compressed" }],
  [/^\{\\rtf/, { code: "file-rich-text" }],
  [/^(?:ÿþ\0\0|\0\0þÿ)/, { code: "file-utf-32" }],
];

/** The bytes that `createDecoder` needs to see, unless the file is shorter. */
export const SNIFF_LENGTH = 16;

/** Turns the pieces of a file into text, in order. Call it with no bytes at the end. */
export type Decoder = (bytes?: Uint8Array) => string;

const ENCODINGS_OF_MARKS: Readonly<Record<string, string>> = { ÿþ: "utf-16le", þÿ: "utf-16be" };

function headOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 512));
}

export function isJpegOrPng(bytes: Uint8Array): boolean {
  return JPEG_OR_PNG.test(headOf(bytes));
}

/** The decoder for a file that starts with these bytes, or the reason why it is not text. */
export function createDecoder(start: Uint8Array): Decoder | FileFailure {
  const head = headOf(start);
  const signature = SIGNATURES.find(([pattern]) => pattern.test(head));
  if (signature) return fail(signature[1]);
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
