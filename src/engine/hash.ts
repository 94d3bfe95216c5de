/** The 32-bit FNV-1a hash. It finds accidents, and is no defence against someone who means to change the text. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

const CHECKSUM_LENGTH = 4;

/**
 * Returns the text, a space, and the text's checksum. Stored lines need one because a puzzle with one corrupted given
 * can look fine and yet have two solutions.
 */
export function withChecksum(text: string): string {
  return `${text} ${hashOf(text).toString(36).padStart(CHECKSUM_LENGTH, "0").slice(-CHECKSUM_LENGTH)}`;
}

export function hasValidChecksum(line: string): boolean {
  return line === withChecksum(line.slice(0, -CHECKSUM_LENGTH - 1));
}
