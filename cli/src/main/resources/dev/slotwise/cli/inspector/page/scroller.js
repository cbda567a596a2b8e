// Scrolls by rows, with a scrollbar of its own: no element can be as tall as a large file's rows.
import { element } from "./dom.js";
import { clamp } from "./numbers.js";

const SMALLEST_THUMB = 24;

export class Scroller {
  /** The first row in view. */
  top = 0;
  total = 0;
  #rowHeight = 20;
  #viewport;
  #moved;
  #thumb = element("div", { class: "thumb" });
  #track;
  /** The part of a row that the wheel has turned but that is not scrolled yet. */
  #turned = 0;

  /**
   * @param {HTMLElement} viewport
   * @param {() => void} moved called when other rows come into view
   */
  constructor(viewport, moved) {
    this.#viewport = viewport;
    this.#moved = moved;
    this.#track = element(
      "div",
      { id: `${viewport.id}-scrollbar`, class: "track", "aria-hidden": true },
      this.#thumb,
    );
    viewport.closest(".scroller")?.append(this.#track);
    viewport.addEventListener(
      "wheel",
      (event) => {
        this.#wheel(event);
      },
      { passive: true },
    );
    this.#track.addEventListener("pointerdown", (event) => {
      this.#drag(event);
    });
    new ResizeObserver(() => {
      if (viewport.clientHeight === 0) return;
      this.resize(this.total);
      moved();
    }).observe(viewport);
  }

  /** How many whole rows are in view. */
  get page() {
    return Math.max(1, Math.floor(this.#viewport.clientHeight / this.#rowHeight));
  }

  get #lastTop() {
    return Math.max(0, this.total - this.page);
  }

  get #thumbHeight() {
    return Math.max(
      SMALLEST_THUMB,
      (this.#track.clientHeight * this.page) / Math.max(1, this.total),
    );
  }

  /** @param {number} total */
  resize(total, rowHeight = this.#rowHeight) {
    this.total = total;
    this.#rowHeight = rowHeight;
    this.#viewport.style.setProperty("--row", `${rowHeight}px`);
    this.scrollTo(this.top);
  }

  /** @param {number} row */
  scrollTo(row) {
    const before = this.top;
    this.top = clamp(Math.round(row), 0, this.#lastTop);
    const travel = this.#track.clientHeight - this.#thumbHeight;
    this.#thumb.hidden = this.#lastTop === 0;
    this.#thumb.style.height = `${this.#thumbHeight}px`;
    this.#thumb.style.top = `${(travel * this.top) / Math.max(1, this.#lastTop)}px`;
    if (this.top !== before) this.#moved();
  }

  /** @param {number} row a row to bring into view; one from afar gets some rows above it */
  show(row) {
    const bottom = this.top + this.page - 1;
    if (row < this.top - 1 || row > bottom + 1) this.scrollTo(row - Math.floor(this.page / 3));
    else if (row < this.top) this.scrollTo(row);
    else if (row > bottom) this.scrollTo(this.top + 1);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (event.ctrlKey || event.shiftKey) return;
    const rowsInUnit = [1 / this.#rowHeight, 1, this.page][event.deltaMode] ?? 1;
    this.#turned += event.deltaY * rowsInUnit;
    const rows = Math.trunc(this.#turned);
    this.#turned -= rows;
    this.scrollTo(this.top + rows);
  }

  /** @param {PointerEvent} press */
  #drag(press) {
    press.preventDefault();
    const onThumb = press.target === this.#thumb;
    const grip = onThumb ? press.offsetY : this.#thumbHeight / 2;
    const move = (/** @type {PointerEvent} */ event) => {
      const { top, height } = this.#track.getBoundingClientRect();
      this.scrollTo(
        ((event.clientY - top - grip) / Math.max(1, height - this.#thumbHeight)) * this.#lastTop,
      );
    };
    this.#track.setPointerCapture(press.pointerId);
    this.#track.onpointermove = move;
    this.#track.onlostpointercapture = () => (this.#track.onpointermove = null);
    if (!onThumb) move(press);
  }
}

/**
 * The row to which a key moves in a list, if it is such a key.
 * @param {string} key
 * @param {number} row
 * @param {number} page
 * @param {number} total
 */
export function rowAfterKey(key, row, page, total) {
  const step = {
    ArrowUp: -1,
    ArrowDown: 1,
    PageUp: -page,
    PageDown: page,
    Home: -total,
    End: total,
  }[key];
  return step === undefined || total === 0 ? undefined : clamp(row + step, 0, total - 1);
}
