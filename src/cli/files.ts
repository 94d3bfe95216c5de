/** Files and standard input, as bytes or as text. */

import { createReadStream, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { type Coded, type Failure, fail, isFailure } from "../engine/failure.ts";
import { createDecoder, SNIFF_LENGTH } from "../formats/decode.ts";
import type { inputFaults } from "../words/en/files.ts";

export const STDIN = "-";

/** Node reads files and pipes in pieces of up to this many bytes. */
const BUFFER_LENGTH = 65_536;

export type InputFailure = Failure<typeof inputFaults>;

const FILE_FAULTS: Record<string, Coded<typeof inputFaults>> = {
  ENOENT: { code: "no-file" },
  ENAMETOOLONG: { code: "no-file" },
  EISDIR: { code: "folder" },
  EACCES: { code: "forbidden" },
};

/** The bytes of a file in pieces. If the system cannot read it, the last piece is a failure that says why. */
export async function* bytesOf(path: string): AsyncGenerator<Buffer | InputFailure> {
  try {
    yield* path === STDIN ? process.stdin : createReadStream(path);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    yield fail(FILE_FAULTS[code] ?? { code: "system", message });
  }
}

/** The text of a file in pieces. If the file cannot be read as text, the last piece is a failure that says why. */
export async function* textOf(
  path: string,
  countBytes: (count: number) => void,
): AsyncGenerator<string | InputFailure> {
  // The first bytes are held until there are enough of them to tell the encoding.
  let held = Buffer.alloc(0);
  let decode: ReturnType<typeof createDecoder> | undefined;
  for await (const bytes of bytesOf(path)) {
    if (isFailure(bytes)) return yield bytes.code === "no-file" ? fail({ code: "no-text-file" }) : bytes;
    countBytes(bytes.length);
    held = Buffer.concat([held, bytes]);
    if (!decode && held.length < SNIFF_LENGTH) continue;
    decode ??= createDecoder(held);
    if (isFailure(decode)) return yield decode;
    // A full buffer has more text behind it. Its last byte is kept back, so that the reader does not take the end of a
    // line for a pause, and give out a puzzle before it has seen a rule that is stated below.
    const end = held.length - (bytes.length >= BUFFER_LENGTH ? 1 : 0);
    yield decode(held.subarray(0, end));
    held = held.subarray(end);
  }
  decode ??= createDecoder(held);
  yield isFailure(decode) ? decode : decode(held) + decode();
}

/** The total size of the files in bytes. It is undefined if any of them is a pipe, or cannot be found. */
export function totalSize(paths: readonly string[]): number | undefined {
  try {
    const stats = paths.map((path) => statSync(path));
    return stats.every((stat) => stat.isFile()) ? stats.reduce((sum, { size }) => sum + size, 0) : undefined;
  } catch {
    return undefined;
  }
}

/** The path of one of the package's own files, whether the command runs from its source or from its bundle. */
export function packagePath(path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve("pencilmark/package.json")), path);
}
