// The boxes with which the user picks some bits of the selected bytes.
import { byId, element } from "./dom.js";

const MOST_BYTES = 8;
const BITS = [7, 6, 5, 4, 3, 2, 1, 0];
const grid = byId("name-bits", HTMLElement);

/** @type {HTMLInputElement[][]} */
let boxes = [];

/** @param {number} size how many bytes are selected */
export function resetBits(size) {
  boxes = Array.from({ length: size <= MOST_BYTES ? size : 0 }, (_, byte) =>
    BITS.map((bit) =>
      element("input", {
        type: "checkbox",
        value: 1 << bit,
        "data-byte": byte,
        "data-bit": bit,
        tabindex: byte === 0 && bit === BITS[0] ? 0 : -1,
        "aria-label": `Bit ${bit} of byte ${byte}`,
      }),
    ),
  );
  grid.hidden = boxes.length === 0;
  grid.replaceChildren("Only bits", ...boxes.map((byte) => element("span", {}, ...byte)));
}

/** A mask for each byte, or nothing if whole bytes are meant. */
export function chosenBits() {
  const masks = boxes.map((byte) =>
    byte.reduce((mask, box) => mask + (box.checked ? Number(box.value) : 0), 0),
  );
  return masks.some((mask) => mask !== 0) ? masks : undefined;
}

// The grid is one stop for the Tab key, and the arrow keys move within it.
grid.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const all = boxes.flat();
  all[all.findIndex((box) => box === event.target) + step]?.focus();
});
