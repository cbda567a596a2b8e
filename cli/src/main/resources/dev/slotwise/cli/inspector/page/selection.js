// The selected bytes, and the node of the tree that they belong to.
/** @import {Details, Place} from "./types.js" */
import { call, orRefusal, Refusal } from "./api.js";
import { Signal } from "./signal.js";
import { state } from "./state.js";
import { loader } from "./tasks.js";

/** @typedef {Place & {origin?: "hex" | "tree" | "table" | "heat"}} Selection */

export const selection = new Signal(/** @type {Selection} */ ({ offset: 0, size: 0, id: "" }));
/** What the server says of the selection, if anything describes it. */
export const details = new Signal(/** @type {Details | undefined} */ (undefined));
/** The ids of the tree's open rows. */
export const opened = new Signal([""]);
/** The index of the tree's row to which a new selection leads. */
export const revealed = new Signal(0);

/** Only a new selection opens and scrolls the tree. A new revision leaves it as it is. */
let isNew = false;

/** @param {Place} place @param {Selection["origin"]} [origin] */
export function select({ id, offset, size }, origin) {
  isNew = origin !== "tree";
  selection.set({ id, offset, size, origin });
}

/** @param {string} path */
export async function selectPath(path) {
  const before = selection.value;
  const { row } = await call("reveal", { open: [], id: path });
  if (row && selection.value === before) select(row);
}

/** @param {Place} place */
async function locate({ id, offset }) {
  const open = opened.value;
  // An id is lost when its slot is, as after an undo. Its bytes are still there.
  const named = id === undefined ? undefined : await orRefusal(call("reveal", { open, id }));
  if (named && !(named instanceof Refusal)) return named;
  return offset < state.value.file.size ? call("reveal", { open, offset }) : undefined;
}

const describe = loader(async (isStale) => {
  const found = await locate(selection.value);
  // The root has no row in the tree.
  const id = selection.value.id === "" ? "" : found?.row?.id;
  const node = id === undefined ? undefined : await orRefusal(call("node", { id }));
  if (isStale()) return;
  if (isNew && found?.index !== undefined) {
    opened.set(found.open);
    revealed.set(found.index);
  }
  isNew = false;
  // A node is refused if it went between the two calls, and then a new revision follows.
  details.set(node instanceof Refusal ? undefined : node);
});

selection.listen(describe);
state.listen(describe);
