/** The script of every page that has no script of its own. */
import { installWorker, reloadOnReturn } from "./install.ts";
import { sendLeftovers } from "./waiting.ts";

installWorker();
void sendLeftovers();
const fields = [...document.querySelectorAll<HTMLInputElement>("textarea, [type=text], [type=file]")];
// A reload would lose what has been typed.
reloadOnReturn(() => fields.every(({ value, defaultValue }) => value === defaultValue));
