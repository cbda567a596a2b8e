// The server's state, kept up to date.
/** @import {Calls, State} from "./types.js" */
import { call } from "./api.js";
import { byId } from "./dom.js";
import { Signal } from "./signal.js";
import { inTurn, say } from "./tasks.js";

const RETRY_MILLIS = 2000;

/** @type {Signal<State>} */
export const state = new Signal(
  /** @type {State} */ ({
    revision: -1,
    file: { name: "", size: 0 },
    layout: {},
    edits: [],
    conflict: false,
    versions: [],
    changedAt: 0,
    samples: [],
    survey: 0,
  }),
);

/** Whether a layout describes the file. Otherwise the server shows it as one gap. */
export function hasLayout() {
  const { name, mismatch } = state.value.layout;
  return name !== undefined && mismatch === undefined;
}

/** @param {State} next a state, which may have been overtaken on its way here */
export function accept(next) {
  if (next.revision > state.value.revision) state.set(next);
}

/**
 * @template {"compare" | "set" | "write" | "undo" | "redo" | "discard" | "rebase" | "save"} Name
 * @param {Name} name
 * @param {Calls[Name][0]} request
 */
export async function change(name, request) {
  say("");
  accept(await inTurn(() => call(name, request)));
}

/** Follows the server for as long as the page is open. */
export async function follow() {
  /** @type {State | undefined} */
  let last;
  for (;;) {
    // Without a revision, the server answers at once.
    last = await call("state", { since: last?.revision }).catch(() => undefined);
    byId("gone", HTMLElement).hidden = last !== undefined;
    if (last) accept(last);
    else await new Promise((resolve) => setTimeout(resolve, RETRY_MILLIS));
  }
}
