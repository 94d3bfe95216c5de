/** Writes a command's output to a file, so that a failure at any point leaves the file that was there as it was. */
import { randomUUID } from "node:crypto";
import {
  accessSync,
  chmodSync,
  constants,
  lstatSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type OldFailure, oldFail } from "../engine/failure.ts";

const NO_FOLDER = "its folder does not exist";
const NOT_ALLOWED = "you may not write there";

const WRITE_FAULTS: Record<string, string> = {
  ENOENT: NO_FOLDER,
  ENOTDIR: NO_FOLDER,
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EROFS: NOT_ALLOWED,
  ENOSPC: "the disk is full",
};

/** Why a file could not be written, if that can be told already. Call it before the work. It changes nothing. */
export function checkOutputFile(path: string): OldFailure | undefined {
  return attempt(path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory() || /(?:^|[/\\])$/.test(path))
      throw new Error("give the name of a file, not of a folder");
    if (existing) accessSync(path, constants.W_OK);
    if (existing && !existing.isFile()) return;
    withDraftBeside(targetOf(path), "", () => {});
  });
}

/** Replaces a file in one step, keeping its permissions and any symbolic link to it. */
export function writeOutputFile(path: string, bytes: Uint8Array): OldFailure | undefined {
  return attempt(path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A pipe or a device, such as /dev/stdout, holds nothing to lose, and must not be replaced by a file.
    if (existing && !existing.isFile()) return writeFileSync(path, bytes);
    const target = targetOf(path);
    withDraftBeside(target, bytes, (draft) => {
      if (existing) chmodSync(draft, existing.mode);
      renameSync(draft, target);
    });
  });
}

/** Where symbolic links lead. Unlike realpathSync, this also follows one whose file does not exist yet. */
function targetOf(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}

/** The draft is in the target's own folder, because a file can be renamed in one step only within one disk. */
function withDraftBeside(target: string, content: string | Uint8Array, use: (draft: string) => void): void {
  const draft = join(dirname(target), `.pencilmark-${randomUUID()}.tmp`);
  try {
    writeFileSync(draft, content, { flag: "wx", flush: true });
    use(draft);
  } finally {
    rmSync(draft, { force: true });
  }
}

function attempt(path: string, action: () => void): OldFailure | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    return oldFail(`cannot write ${path}: ${WRITE_FAULTS[code] ?? message}`);
  }
}
