const CHECKSUM_LENGTH = 4;

/** The text, a space, and its checksum. One changed given can leave a puzzle that looks fine and has two solutions. */
export function sealed(text: string): string {
  // FNV-1a
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return `${text} ${(hash >>> 0).toString(36).padStart(CHECKSUM_LENGTH, "0").slice(-CHECKSUM_LENGTH)}`;
}

export function isSealed(line: string): boolean {
  return line === sealed(line.slice(0, -CHECKSUM_LENGTH - 1));
}
