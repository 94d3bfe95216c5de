/**
 * Actions wait here until the server has answered for them. An action is captured at the keypress and the token at
 * send time, one request is in flight at most, and whatever waits goes as one batch. htmx's own queue cannot do this:
 * it captures the token with the action, so a fast typist's moves overwrite each other.
 */
import htmx from "htmx.org";
import { rememberToken } from "./address.ts";
import { type Fields, storeWaiting, takeWaiting } from "./waiting.ts";

interface OutboxOptions {
  /** Fields that belong to the batch as a whole, read as it is sent. */
  readonly fields?: () => Fields;
  /** Called whenever the unanswered actions change. `answered` is true when the page has just been updated. */
  readonly onChange?: (waiting: readonly Fields[], answered: boolean) => void;
}

interface Outbox {
  send(action: Fields): void;
  /** Runs once everything sent so far has been answered. */
  whenEmpty(then: () => void): void;
}

type Reply = { kind: "answered"; reload: boolean } | { kind: "retry" | "failed"; message: string };

/** The server's MAX_ACTIONS. */
const MAX_BATCH = 64;
const FIRST_RETRY = 300;
const LONGEST_RETRY = 3000;
const TIMEOUT = 15_000;
const OFFLINE = "The connection is down. Your moves are kept, and will be sent when it is back.";
const BUSY = "The site is busy. Your moves are kept, and will be sent in a moment.";

Object.assign(htmx.config, { history: false, includeIndicatorCSS: false, defaultTimeout: TIMEOUT });

/** For a form that holds its token in `#state`, on a page with `#status`. Its hidden fields go with every batch. */
export function openOutbox(form: HTMLFormElement, { fields, onChange }: OutboxOptions = {}): Outbox {
  const state = form.querySelector("#state") as HTMLInputElement;
  const left = takeWaiting(state);
  const waiting = [...(left?.actions ?? [])];
  const reload = (): void => location.replace(`?s=${state.value}&exact`);
  let flushing = false;
  let afterwards: (() => void) | undefined;

  function changed(answered: boolean): void {
    storeWaiting(state, waiting);
    form.toggleAttribute("data-busy", waiting.length > 0);
    onChange?.(waiting, answered);
  }

  async function flush(): Promise<void> {
    if (flushing) return;
    flushing = true;
    for (let delay = FIRST_RETRY; waiting.length; ) {
      const batch = waiting.slice(0, MAX_BATCH);
      const reply = await post(form, [fields?.() ?? {}, ...batch]);
      if (reply.kind === "retry") {
        complain(reply.message);
        await pause(delay);
        delay = Math.min(2 * delay, LONGEST_RETRY);
        continue;
      }
      delay = FIRST_RETRY;
      waiting.splice(0, batch.length);
      if (reply.kind === "failed") complain(reply.message);
      else rememberToken(state.value);
      if (reply.kind === "answered" && reply.reload) afterwards ??= reload;
      changed(reply.kind === "answered");
    }
    flushing = false;
    const then = afterwards;
    afterwards = undefined;
    then?.();
  }

  if (left) {
    // They are played on their own token, which is safe even if they did arrive. The page may not be that token's.
    if (left.token !== state.value) afterwards = reload;
    state.value = left.token;
    queueMicrotask(() => changed(false));
    queueMicrotask(flush);
  }
  return {
    send(action) {
      waiting.push(action);
      changed(false);
      void flush();
    },
    whenEmpty(then) {
      afterwards = then;
      void flush();
    },
  };
}

async function post(form: HTMLFormElement, actions: readonly Fields[]): Promise<Reply> {
  let reply: Reply = { kind: "retry", message: OFFLINE };
  const listening = new AbortController();
  const { signal } = listening;
  form.addEventListener(
    "htmx:before:request",
    ({ detail: { ctx } }) => {
      const body = new URLSearchParams();
      for (const input of form.querySelectorAll<HTMLInputElement>("[type=hidden]"))
        body.append(input.name, input.value);
      for (const action of actions) for (const [name, value] of Object.entries(action)) body.append(name, value);
      ctx.request.body = body;
      // The address holds the token too, and once is enough.
      delete ctx.request.headers["HX-Current-URL"];
      Object.assign(ctx.request, { referrerPolicy: "origin" });
    },
    { signal },
  );
  form.addEventListener(
    "htmx:after:request",
    (event) => {
      const { response, text = "" } = event.detail.ctx;
      const status = response?.status ?? 0;
      if (status === 200 && text.startsWith("<hx-partial")) {
        reply = { kind: "answered", reload: response?.headers.has("Pencilmark-Reload") ?? false };
        return;
      }
      // Nothing else may be swapped in: an error, or a hotel's sign-in page, would wipe out the token.
      event.preventDefault();
      if (status === 429) reply = { kind: "retry", message: BUSY };
      if (status < 400 || status >= 500 || status === 408 || status === 429) return;
      const isOurs = response?.headers.get("Content-Type")?.startsWith("text/plain");
      reply = { kind: "failed", message: isOurs ? text : `That move was not accepted (error ${status}).` };
    },
    { signal },
  );
  // The form's `action` property would be its buttons of that name.
  await htmx.ajax("POST", form.getAttribute("action") as string, { source: form });
  listening.abort();
  return reply;
}

/** Waits, but no longer than until the browser finds a network again. */
function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      removeEventListener("online", done);
      resolve();
    };
    addEventListener("online", done);
    setTimeout(done, milliseconds);
  });
}

/** The next answer replaces this, since every answer carries the status. */
function complain(message: string): void {
  const status = document.getElementById("status") as HTMLElement;
  if (status.textContent === message) return;
  status.replaceChildren(Object.assign(document.createElement("span"), { className: "trouble", textContent: message }));
}
