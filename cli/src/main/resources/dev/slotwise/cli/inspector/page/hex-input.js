// Selecting bytes with the mouse and the keys, and typing over them.
import { numberAt } from "./dom.js";
import { caret, scroller, view, WIDTH } from "./hex-view.js";
import { clamp } from "./numbers.js";
import { details, select, selection } from "./selection.js";
import { change, state } from "./state.js";
import { run } from "./tasks.js";

const DRAG_SCROLL_MILLIS = 40;

/** The end of the selection that stays when it is extended. */
let anchor = 0;

/** @param {number} target @param {boolean} extend */
function moveTo(target, extend) {
  const { size } = state.value.file;
  if (size === 0) return;
  const offset = clamp(target, 0, size - 1);
  if (!extend) anchor = offset;
  select({ offset: Math.min(anchor, offset), size: Math.abs(offset - anchor) + 1 }, "hex");
  placeCaret(offset);
}

/** @param {number} offset */
function placeCaret(offset) {
  scroller.show(Math.floor(offset / WIDTH));
  caret.set({ offset, digit: "" });
}

function selectWholeValue() {
  if (details.value) select(details.value.row);
}

/** @param {string} typed */
function typeDigit(typed) {
  const { offset, digit } = caret.value;
  if (digit) {
    run(change("write", { offset, hex: digit + typed }));
    moveTo(offset + 1, false);
  } else {
    moveTo(offset, false);
    caret.set({ offset, digit: typed });
  }
}

function dropDigit() {
  if (caret.value.digit) caret.set({ ...caret.value, digit: "" });
}

view.addEventListener("keydown", (event) => {
  const { offset } = caret.value;
  const hasControl = event.ctrlKey || event.metaKey;
  const rowStart = offset - (offset % WIDTH);
  const target = {
    ArrowLeft: offset - 1,
    ArrowRight: offset + 1,
    ArrowUp: offset < WIDTH ? offset : offset - WIDTH,
    ArrowDown: offset + WIDTH,
    PageUp: offset - scroller.page * WIDTH,
    PageDown: offset + scroller.page * WIDTH,
    Home: hasControl ? 0 : rowStart,
    End: hasControl ? Infinity : rowStart + WIDTH - 1,
  }[event.key];
  if (event.altKey) return;
  if (target !== undefined) {
    if (event.key.startsWith("Page")) scroller.scrollTo(scroller.top + (target - offset) / WIDTH);
    moveTo(target, event.shiftKey);
  } else if (/^[\da-f]$/i.test(event.key) && !hasControl) typeDigit(event.key.toLowerCase());
  else if (event.key === "Enter") selectWholeValue();
  else if (event.key === "Escape" || event.key === "Backspace") dropDigit();
  else return;
  event.preventDefault();
});
view.addEventListener("blur", dropDigit);
view.addEventListener("dblclick", selectWholeValue);

view.addEventListener("mousedown", (press) => {
  const start = numberAt(press, "offset");
  if (start === undefined || press.button !== 0) return;
  moveTo(start, press.shiftKey);
  let rowsBeyond = 0;
  const timer = setInterval(() => {
    if (rowsBeyond !== 0) moveTo(caret.value.offset + rowsBeyond * WIDTH, true);
  }, DRAG_SCROLL_MILLIS);
  const drag = new AbortController();
  const { signal } = drag;
  addEventListener(
    "mousemove",
    (event) => {
      const { top, bottom } = view.getBoundingClientRect();
      rowsBeyond = Math.sign(event.clientY - clamp(event.clientY, top, bottom));
      const offset = numberAt(event, "offset");
      const isInside = event.target instanceof Node && view.contains(event.target);
      if (isInside && offset !== undefined && offset !== caret.value.offset) moveTo(offset, true);
    },
    { signal },
  );
  addEventListener(
    "mouseup",
    () => {
      clearInterval(timer);
      drag.abort();
    },
    { signal },
  );
});

selection.listen(({ offset, origin }) => {
  if (origin === "hex") return;
  anchor = offset;
  placeCaret(offset);
});
