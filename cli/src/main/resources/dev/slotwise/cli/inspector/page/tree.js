// The tree of values.
/** @import {Row} from "./types.js" */
import { call } from "./api.js";
import { byId, element } from "./dom.js";
import { focusEditor } from "./editor.js";
import { colourClass } from "./numbers.js";
import { details, opened, revealed, select, selection, selectPath } from "./selection.js";
import { state } from "./state.js";
import { run } from "./tasks.js";
import { VirtualList } from "./virtual-list.js";

const INDENT = 14;
const tree = byId("tree", HTMLElement);

/** @param {Row} row */
function draw(row) {
  const swatch =
    row.kind === "gap" || row.kind === "magic" ? row.kind : `slot ${colourClass(row.colour)}`;
  const label = element(
    "span",
    { class: "label" },
    element("span", { class: "twisty", "aria-hidden": true }),
    element("i", { class: `swatch ${swatch}` }),
    row.label,
  );
  label.style.paddingLeft = `${row.depth * INDENT}px`;
  return element(
    "div",
    {
      class: row.wrong ? "row wrong" : "row",
      role: "treeitem",
      "aria-level": row.depth + 1,
      "aria-expanded": row.expandable ? row.open : undefined,
      "data-id": row.id,
      "data-kind": row.kind,
    },
    label,
    element("span", { class: "value", title: row.value }, row.value || row.type),
    element("span", { class: "doc", title: row.doc }, row.remarks[0] ?? row.doc),
    element("span", { class: "offset" }, String(row.offset)),
  );
}

const list = new VirtualList(tree, tree, {
  fetch: (from, count) => call("tree", { open: opened.value, from, count }),
  draw,
  isSelected: (row) =>
    row.id === (selection.value.origin === "tree" ? selection.value.id : details.value?.row.id),
  choose: (row) => {
    select(row, "tree");
  },
});

/** @param {Row} row */
function isOpen(row) {
  return opened.value.includes(row.id);
}

/** @param {Row} row */
function toggle(row) {
  opened.set(isOpen(row) ? opened.value.filter((id) => id !== row.id) : [...opened.value, row.id]);
}

/** @param {Row} row */
function selectParent(row) {
  const parent = row.id.replace(/(\[\d+]|\.?[^.[\]]*)$/, "");
  if (parent) run(selectPath(parent));
}

tree.addEventListener("click", (event) => {
  const onTwisty = event.target instanceof Element && event.target.matches(".twisty");
  if (list.current?.expandable && (onTwisty || event.detail === 2)) toggle(list.current);
});
tree.addEventListener("keydown", (event) => {
  const row = list.current;
  if (!row || event.altKey) return;
  if (event.key === "ArrowRight" && row.expandable) {
    if (isOpen(row)) list.move(1);
    else toggle(row);
  } else if (event.key === "ArrowLeft") {
    if (row.expandable && isOpen(row)) toggle(row);
    else selectParent(row);
  } else if (event.key === "Enter") {
    if (row.expandable) toggle(row);
    else focusEditor();
  } else return;
  event.preventDefault();
});

state.listen(list.reload);
opened.listen(list.reload);
revealed.listen((index) => {
  list.reveal(index);
});
selection.listen(() => {
  list.draw();
});
details.listen(() => {
  list.draw();
});
