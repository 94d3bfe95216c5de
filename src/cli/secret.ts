import { randomBytes } from "node:crypto";

/** A new signing secret: 256 random bits, in characters that never include the list's comma. */
export function makeSecret(): string {
  return randomBytes(32).toString("base64url");
}
