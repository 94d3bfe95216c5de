/** Why the command cannot read a file, as text or as a picture. */
import { fileFaults } from "./reading.ts";
import { openingFaults, scanFaults } from "./scanning.ts";

export const inputFaults = {
  ...fileFaults,
  ...openingFaults,
  ...scanFaults,
  "no-file": "there is no such file",
  "no-text-file": "there is no such file; to give a puzzle itself, pipe it in",
  folder: "this is a folder; name the files in it",
  forbidden: "you may not read this file",
  system: ({ message }: { message: string }) => message,
};
