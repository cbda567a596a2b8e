// Draws the bytes in view, in hex and as text.
/** @import {Bytes, Mark, Place} from "./types.js" */
import { call } from "./api.js";
import { byId, element, update } from "./dom.js";
import { colourClass, hex } from "./numbers.js";
import { Scroller } from "./scroller.js";
import { details, selection } from "./selection.js";
import { Signal } from "./signal.js";
import { state } from "./state.js";
import { loader } from "./tasks.js";

export const WIDTH = 16;
const MARGIN_ROWS = 32;
const MOST_BYTES = 16384;
const ROW_HEIGHT = 20;
/** Leaves room for the compared version's byte under each byte that differs. */
const COMPARING_ROW_HEIGHT = 30;

export const view = byId("hex", HTMLElement);
/** The byte at which the keys act, and the first digit typed over it, if any. */
export const caret = new Signal({ offset: 0, digit: "" });

/** The drafted slots among the bytes in view. */
export const marks = new Signal(/** @type {Mark[]} */ ([]));

/** @type {Bytes & {from: number}} */
let loaded = { from: 0, hex: "", text: "", runs: [], drafted: [] };

export const scroller = new Scroller(view, () => {
  if (byteIn(loaded.hex, scroller.top * WIDTH)) draw();
  load();
});

const load = loader(async () => {
  const from = Math.max(0, scroller.top - MARGIN_ROWS) * WIDTH;
  const count = Math.min(
    MOST_BYTES,
    (scroller.page + 2 * MARGIN_ROWS) * WIDTH,
    state.value.file.size - from,
  );
  const bytes =
    count > 0 ? await call("bytes", { from, count }) : { hex: "", text: "", runs: [], drafted: [] };
  loaded = { ...bytes, from };
  marks.set(bytes.drafted);
  draw();
});

function newRow() {
  const address = element("span", { class: "address", role: "rowheader" });
  const bytes = Array.from({ length: WIDTH }, () => element("span", { role: "gridcell" }));
  const letters = Array.from({ length: WIDTH }, () => element("span", {}));
  const line = element(
    "div",
    { class: "hex-row", role: "row" },
    address,
    element("span", { class: "bytes" }, ...bytes),
    element("span", { class: "letters", "aria-hidden": true }, ...letters),
  );
  return { line, address, bytes, letters };
}

/** @type {ReturnType<typeof newRow>[]} */
const rows = [];

/** @param {string | undefined} digits @param {number} offset */
function byteIn(digits, offset) {
  const at = 2 * (offset - loaded.from);
  return at < 0 ? "" : digits?.slice(at, at + 2);
}

/** @param {Place | undefined} place @param {number} offset */
function covers(place, offset) {
  // Marking the root would mark every byte, and so tell nothing.
  return (
    place !== undefined &&
    place.id !== "" &&
    offset >= place.offset &&
    offset < place.offset + place.size
  );
}

/** @param {number} offset @param {HTMLElement} cell @param {HTMLElement} letter */
function drawByte(offset, cell, letter) {
  const byte = byteIn(loaded.hex, offset) ?? "";
  const run = loaded.runs.find(({ start, end }) => start <= offset && offset < end);
  const mark = loaded.drafted.find(({ start, end }) => start <= offset && offset < end);
  const against = byteIn(loaded.against, offset) ?? byte;
  const hasCaret = offset === caret.value.offset;
  const isSelected = covers(selection.value, offset);
  const node = details.value?.row;
  const classes = [
    run?.kind ?? "undescribed",
    run?.kind === "slot" && colourClass(run.colour),
    run?.start === offset && "first",
    mark && "drafted",
    mark?.start === offset && "opens",
    mark?.end === offset + 1 && "closes",
    byte === "00" && "zero",
    against !== byte && "changed",
    (byteIn(loaded.saved, offset) ?? byte) !== byte && "edited",
    node?.kind === "value" && covers(node, offset) && "related",
    isSelected && "selected",
    hasCaret && "caret",
  ];
  const shared = {
    class: byte ? classes.filter(Boolean).join(" ") : undefined,
    "data-offset": offset,
  };
  update(letter, loaded.text[offset - loaded.from] ?? "", shared);
  update(cell, hasCaret && caret.value.digit ? `${caret.value.digit}_` : byte, {
    ...shared,
    id: `byte-${offset}`,
    title: run?.id,
    "data-against": byte && against !== byte ? against || "--" : undefined,
    "aria-selected": isSelected,
  });
  if (hasCaret) view.setAttribute("aria-activedescendant", cell.id);
}

function draw() {
  const count = Math.min(scroller.page + 1, scroller.total - scroller.top);
  while (rows.length > count) rows.pop()?.line.remove();
  while (rows.length < count) {
    const row = newRow();
    rows.push(row);
    view.append(row.line);
  }
  view.removeAttribute("aria-activedescendant");
  rows.forEach(({ line, address, bytes, letters }, index) => {
    const start = (scroller.top + index) * WIDTH;
    line.ariaRowIndex = String(scroller.top + index + 1);
    update(address, hex(start, Math.max(8, hex(state.value.file.size).length)), {});
    bytes.forEach((cell, column) => {
      const letter = letters[column];
      if (letter) drawByte(start + column, cell, letter);
    });
  });
}

const head = newRow();
head.bytes.forEach((cell, column) => (cell.textContent = hex(column)));
byId("hex-head", HTMLElement).append(...head.line.children);

state.listen(({ file, against }) => {
  const caretRow = Math.floor(caret.value.offset / WIDTH);
  const wasInView = caretRow >= scroller.top && caretRow < scroller.top + scroller.page;
  scroller.resize(
    Math.ceil(file.size / WIDTH),
    against === undefined ? ROW_HEIGHT : COMPARING_ROW_HEIGHT,
  );
  // Fewer rows fit once a comparison starts.
  if (wasInView) scroller.show(caretRow);
  view.ariaRowCount = String(scroller.total);
  load();
});
// A new selection always moves the caret, and so is drawn too.
caret.listen(draw);
details.listen(draw);
