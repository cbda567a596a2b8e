// A grid as a heat map of one of its fields.
/** @import {Heat} from "./types.js" */
import { call, orRefusal, Refusal } from "./api.js";
import { byId, element, setChildren, showText } from "./dom.js";
import { paint } from "./heat-colours.js";
import { clamp, indicesIn } from "./numbers.js";
import { details, select, selection } from "./selection.js";
import { state } from "./state.js";
import { isShown, onShown } from "./tabs.js";
import { loader } from "./tasks.js";

const LARGEST_CELL = 40;
const canvas = byId("heat", HTMLCanvasElement);
const room = byId("heat-room", HTMLElement);
const marker = byId("heat-cursor", HTMLElement);
const fields = byId("heat-field", HTMLSelectElement);
const swap = byId("heat-swap", HTMLInputElement);

/** @type {{id: string, field: number} | undefined} */
let query;
/** @type {(Heat & {id: string}) | undefined} */
let heat;
/** @type {[number, number] | undefined} the selected cell's row and column */
let cell;

/**
 * Turns a row and a column into y and x on the screen, and back.
 * @param {[number, number]} pair
 * @returns {[number, number]}
 */
function turned([first, second]) {
  return swap.checked ? [second, first] : [first, second];
}

/** @param {[number, number]} cell */
function valueAt([row, column]) {
  return heat?.values[row * heat.columns + column] ?? undefined;
}

/** @param {[number, number] | undefined} shown */
function describe(shown) {
  byId("heat-cell", HTMLElement).textContent = shown
    ? `[${shown[0]}][${shown[1]}] = ${valueAt(shown) ?? "no number"}`
    : "Click a cell, or use the arrow keys.";
}

function drawMarker() {
  marker.hidden = !cell;
  describe(cell);
  if (!cell) return;
  const [y, x] = turned(cell);
  marker.style.left = `${(100 * x) / canvas.width}%`;
  marker.style.top = `${(100 * y) / canvas.height}%`;
  marker.style.width = `${100 / canvas.width}%`;
  marker.style.height = `${100 / canvas.height}%`;
}

function fit() {
  const scale = Math.min(
    room.clientWidth / canvas.width,
    room.clientHeight / canvas.height,
    LARGEST_CELL,
  );
  canvas.style.width = `${canvas.width * scale}px`;
  canvas.style.height = `${canvas.height * scale}px`;
}

function draw() {
  if (!heat) return;
  const { min, max } = heat;
  [canvas.height, canvas.width] = turned([heat.rows, heat.columns]);
  paint(canvas, (x, y) => {
    const value = valueAt(turned([y, x]));
    return value === undefined ? undefined : (value - min) / (max - min || 1);
  });
  showText("heat-min", String(min));
  showText("heat-max", String(max));
  fit();
  drawMarker();
}

const load = loader(async (isStale) => {
  if (!isShown("heat")) return;
  const asked = query;
  const answer = asked && (await orRefusal(call("heat", asked)));
  if (isStale()) return;
  if (!answer || answer instanceof Refusal) {
    heat = undefined;
    showText(
      "heat-title",
      answer?.message ??
        "Select an array of two dimensions, or anything in one, to see it as a heat map.",
    );
  } else {
    heat = { ...answer, id: asked.id };
    showText("heat-title", `${heat.id}: ${heat.rows} × ${heat.columns}`);
    setChildren(
      fields,
      heat.fields.map(({ column, title }) => element("option", { value: column }, title)),
    );
    fields.value = String(heat.field);
  }
  byId("heat-body", HTMLElement).hidden = !heat;
  draw();
  if (document.activeElement?.id === "tab-heat" && wantsFocus) canvas.focus();
  wantsFocus = false;
});

let wantsFocus = false;

/** Gives the map the focus, as soon as it is there. */
export function focusHeat() {
  byId("tab-heat", HTMLElement).focus();
  wantsFocus = true;
  load();
}

const selectCell = loader(async (isStale) => {
  if (!heat || !cell) return;
  const before = selection.value;
  const { row } = await call("node", { id: `${heat.id}[${cell[0]}][${cell[1]}]` });
  if (!isStale() && selection.value === before) select(row, "heat");
});

/** @param {number} y @param {number} x */
function cellAt(y, x) {
  return turned([
    clamp(Math.floor(y), 0, canvas.height - 1),
    clamp(Math.floor(x), 0, canvas.width - 1),
  ]);
}

/** @param {MouseEvent} event */
function cellUnder({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return cellAt(
    ((clientY - top) / height) * canvas.height,
    ((clientX - left) / width) * canvas.width,
  );
}

/** @param {[number, number]} chosen */
function choose(chosen) {
  cell = chosen;
  drawMarker();
  selectCell();
}

canvas.addEventListener("click", (event) => {
  choose(cellUnder(event));
});
canvas.addEventListener("mousemove", (event) => {
  describe(cellUnder(event));
});
canvas.addEventListener("mouseleave", () => {
  describe(cell);
});
canvas.addEventListener("keydown", (event) => {
  const down = { ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0;
  const right = { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0;
  if (down === 0 && right === 0) return;
  event.preventDefault();
  const [y, x] = cell ? turned(cell) : [-down, -right];
  choose(cellAt(y + down, x + right));
});
fields.addEventListener("change", () => {
  query &&= { id: query.id, field: Number(fields.value) };
  load();
});
swap.addEventListener("change", draw);
new ResizeObserver(fit).observe(room);

details.listen((node) => {
  if (selection.value.origin === "heat") return;
  if (node?.grid !== undefined && node.grid !== query?.id) {
    query = { id: node.grid, field: 0 };
    load();
  }
  const [row, column] = node && query ? indicesIn(query.id, node.row.id) : [];
  cell = row === undefined || column === undefined ? undefined : [row, column];
  drawMarker();
});
state.listen(load);
onShown("heat", load);

const legend = byId("heat-legend", HTMLCanvasElement);
paint(legend, (x) => x / (legend.width - 1));
