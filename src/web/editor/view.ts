import type { Symbols } from "../../engine/symbols.ts";
import type { Draft } from "../drafts/draft.ts";
import type { Editor } from "../drafts/editor.ts";
import { makeState } from "../drafts/state.ts";
import { GRID_PATH } from "../intake/solve-paths.ts";
import type { Diagnosis } from "./diagnosis.ts";
import type { PasteReply } from "./paste.ts";

export interface EditorView {
  readonly editor: Editor;
  readonly draft: Draft;
  readonly state: string;
  readonly symbols: Symbols;
  readonly origin: string;
  readonly diagnosis: Diagnosis;
  readonly reply?: PasteReply;
}

/** The address of an editor, with its history. */
export function draftPath(editor: Editor): string {
  return `${GRID_PATH}?s=${makeState(editor)}`;
}
