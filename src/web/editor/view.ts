import type { Symbols } from "../../engine/symbols.ts";
import type { Draft } from "../drafts/draft.ts";
import type { Editor } from "../drafts/editor.ts";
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
