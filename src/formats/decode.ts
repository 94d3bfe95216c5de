/** Turns the bytes of a file into text. It is UTF-8, unless a byte order mark says UTF-16, as Windows writes it. */
import { isFailure, type OldFailure, oldFail } from "../engine/failure.ts";
import { wrongType } from "../engine/values.ts";

export type Decoded = { readonly text: string } | { readonly refusal: string };

const SIGNATURES: readonly (readonly [start: RegExp, refusal: string])[] = [
  [
    /^PK[^ -~]{2}/,
    "this is a zip archive, or an .xlsx, .ods or .docx file; unzip it, save it as CSV, or copy its cells",
  ],
  [/^ÐÏ.à/s, "this is an .xls or .doc file; save it as CSV, or copy its cells"],
  [/^%PDF-/, "this is a PDF; copy the puzzle out of it as text, or type it in"],
  [
    /^(?:\x89PNG|ÿØÿ|GIF8[79]a|RIFF....WEBP|....ftyp|BM....\0\0|II\*\0|MM\0\*)/s,
    "this is a picture; read it with pencilmark scan, or type the puzzle in",
  ],
  [/^(?:.\x8b[^ -~]|BZh\d1AY|ý7zXZ|\(µ\/ý|7z¼¯)/s, "this file is compressed; unpack it first"],
  [/^\{\\rtf/, "this is a rich text file; save it as plain text"],
  [/^(?:ÿþ\0\0|\0\0þÿ)/, "this text is in UTF-32; save it as UTF-8"],
];

/** The bytes that `createDecoder` needs to see, unless the file is shorter. */
export const SNIFF_LENGTH = 16;

/** Turns the pieces of a file into text, in order. Call it with no bytes at the end. */
export type Decoder = (bytes?: Uint8Array) => string;

const ENCODINGS_OF_MARKS: Readonly<Record<string, string>> = { ÿþ: "utf-16le", þÿ: "utf-16be" };

/** The decoder for a file that starts with these bytes, or the reason why it is not text. */
export function createDecoder(start: Uint8Array): Decoder | OldFailure {
  const head = String.fromCharCode(...start.subarray(0, 512));
  const signature = SIGNATURES.find(([pattern]) => pattern.test(head));
  if (signature) return oldFail(signature[1]);
  const encoding = ENCODINGS_OF_MARKS[head.slice(0, 2)] ?? "utf-8";
  if (encoding === "utf-8" && head.split("\0").length > 2) {
    return oldFail("this is not a text file, or it is UTF-16 with no byte order mark; save it as UTF-8");
  }
  const decoder = new TextDecoder(encoding);
  return (bytes) => decoder.decode(bytes, { stream: bytes !== undefined });
}

function bytesOf(file: unknown): Uint8Array {
  if (ArrayBuffer.isView(file)) return new Uint8Array(file.buffer, file.byteOffset, file.byteLength);
  // `instanceof` would miss a buffer from another frame or context.
  if (Object.prototype.toString.call(file).endsWith("ArrayBuffer]")) return new Uint8Array(file as ArrayBuffer);
  if (Array.isArray(file) && file.every((byte) => byte === (Number.isInteger(byte) && byte & 255)))
    return Uint8Array.from(file);
  throw wrongType("the file to decode", "a Uint8Array or an ArrayBuffer", file);
}

/** The text of a whole file. A byte that is not valid becomes U+FFFD, and spoils nothing else. */
export function decodeText(file: Uint8Array | ArrayBuffer): Decoded {
  const bytes = bytesOf(file);
  const decoder = createDecoder(bytes);
  if (isFailure(decoder)) return { refusal: decoder.reason };
  return { text: decoder(bytes) + decoder() };
}
