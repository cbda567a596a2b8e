// A list of any length, of which only the rows around those in view are fetched.
import { element, numberAt, setChildren } from "./dom.js";
import { rowAfterKey, Scroller } from "./scroller.js";
import { loader } from "./tasks.js";

const MARGIN = 40;
const MOST_ROWS = 500;
const ROW_HEIGHT = 22;

/**
 * @template T
 * @typedef {object} Source
 * @property {(from: number, count: number) => Promise<{total: number, rows: T[]}>} fetch
 * @property {(row: T) => HTMLElement} draw
 * @property {(row: T) => boolean} isSelected
 * @property {(row: T) => void} choose
 */

/** @template T */
export class VirtualList {
  #control;
  #viewport;
  #source;
  #scroller;
  #from = 0;
  /** @type {T[]} */
  #rows = [];
  /** The row from which the arrow keys move. */
  #cursor = -1;
  /** @type {"show" | "choose" | undefined} what to do with that row once it has been fetched */
  #pending;

  /**
   * @param {HTMLElement} control the element that takes the focus
   * @param {HTMLElement} viewport the element that holds the rows
   * @param {Source<T>} source
   */
  constructor(control, viewport, source) {
    this.#control = control;
    this.#viewport = viewport;
    this.#source = source;
    this.#scroller = new Scroller(viewport, () => {
      this.#scrolled();
    });
    this.#scroller.resize(0, ROW_HEIGHT);
    viewport.addEventListener("click", (event) => {
      const index = numberAt(event, "index");
      if (index !== undefined) this.#choose(index);
    });
    control.addEventListener("keydown", (event) => {
      const index = rowAfterKey(event.key, this.#cursor, this.#scroller.page, this.#scroller.total);
      if (index === undefined) return;
      event.preventDefault();
      this.#choose(index);
    });
  }

  /** Fetches the rows in view again. A hidden list waits until it is shown. */
  reload = loader(async (isStale) => {
    if (this.#viewport.clientHeight === 0) return;
    const from = Math.max(0, this.#scroller.top - MARGIN);
    const count = Math.min(MOST_ROWS, this.#scroller.page + 2 * MARGIN);
    const { total, rows } = await this.#source.fetch(from, count);
    this.#from = from;
    this.#rows = rows;
    this.#scroller.resize(total);
    if (this.#pending && !isStale()) {
      const row = this.#rowAt(this.#cursor);
      if (row && this.#pending === "choose") this.#source.choose(row);
      if (this.#pending === "show") this.#scroller.show(this.#cursor);
      this.#pending = undefined;
    }
    this.draw();
  });

  /** The row that the user last moved to. */
  get current() {
    return this.#rowAt(this.#cursor);
  }

  /** @param {number} index a row to scroll to, in a list that may have grown */
  reveal(index) {
    this.#cursor = index;
    this.#pending = "show";
    this.reload();
  }

  /** @param {number} step */
  move(step) {
    this.#choose(this.#cursor + step);
  }

  draw() {
    const { top, page, total } = this.#scroller;
    const drawn = [];
    this.#control.removeAttribute("aria-activedescendant");
    for (let index = top; index < Math.min(total, top + page + 1); index++) {
      const row = this.#rowAt(index);
      const line = row ? this.#source.draw(row) : element("div", { class: "row" });
      const isSelected = row !== undefined && this.#source.isSelected(row);
      line.id = `${this.#control.id}-row-${index}`;
      line.dataset.index = String(index);
      line.ariaSelected = String(isSelected);
      // Rows shift when the file or its layout changes.
      if (isSelected && !this.#pending) this.#cursor = index;
      if (isSelected) this.#control.setAttribute("aria-activedescendant", line.id);
      drawn.push(line);
    }
    setChildren(this.#viewport, drawn);
  }

  /** @param {number} index */
  #rowAt(index) {
    return this.#rows[index - this.#from];
  }

  /** @param {number} index */
  #choose(index) {
    this.#cursor = index;
    const row = this.#rowAt(index);
    this.#pending = row ? undefined : "choose";
    this.#scroller.show(index);
    if (row) this.#source.choose(row);
  }

  #scrolled() {
    if (this.#rowAt(this.#scroller.top)) this.draw();
    this.reload();
  }
}
