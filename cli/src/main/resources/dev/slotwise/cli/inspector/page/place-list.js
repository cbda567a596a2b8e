// A list whose entries lead to their bytes: changes, findings, search results, matches or drafts.
/** @import {Place} from "./types.js" */
import { byId, element, numberAt, showText } from "./dom.js";
import { rowAfterKey } from "./scroller.js";
import { select } from "./selection.js";
import { Signal } from "./signal.js";

const PAGE = 6;

export class PlaceList {
  #list;
  /** @type {Place[]} */
  #places = [];
  #index = -1;
  #shown = "";
  /** The index of the marked entry, or -1. */
  marked = new Signal(-1);

  /** @param {string} id */
  constructor(id) {
    this.#list = byId(id, HTMLElement);
    this.#list.addEventListener("click", (event) => {
      this.#choose(numberAt(event, "index"));
    });
    this.#list.addEventListener("keydown", (event) => {
      const index =
        event.key === "Enter"
          ? Math.max(0, this.#index)
          : rowAfterKey(event.key, this.#index, PAGE, this.#places.length);
      if (index !== undefined) event.preventDefault();
      this.#choose(index);
    });
  }

  /**
   * @template {Place} T
   * @param {T[]} places
   * @param {boolean} hasMore
   * @param {(place: T) => HTMLElement[]} draw
   */
  show(places, hasMore, draw) {
    const { id } = this.#list;
    showText(
      `${id}-count`,
      places.length === 0 ? undefined : `${places.length}${hasMore ? "+" : ""}`,
    );
    this.#list.hidden = places.length === 0;
    const shown = JSON.stringify(places);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const current = this.#places[this.#index];
    this.#places = places;
    this.#list.replaceChildren(
      ...places.map((place, index) =>
        element(
          "div",
          {
            id: `${id}-${index}`,
            class: "row",
            role: "option",
            "data-index": index,
            "data-id": place.id,
          },
          ...draw(place),
          element("span", { class: "offset" }, String(place.offset)),
        ),
      ),
    );
    this.#mark(
      places.findIndex((place) => place.offset === current?.offset && place.id === current.id),
    );
  }

  /** @param {1 | -1} step a step through the list, which goes round at its ends */
  step(step) {
    const count = this.#places.length;
    const from = this.#index < 0 && step < 0 ? 0 : this.#index;
    this.#choose((from + step + count) % count);
  }

  /** @param {number | undefined} index */
  #choose(index = -1) {
    const place = this.#places[index];
    if (!place) return;
    this.point(index);
    select(place);
  }

  /** @param {number} index an entry to mark and bring into view, which leaves the selection */
  point(index) {
    this.#mark(index)?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} index */
  #mark(index) {
    this.#list.children[this.#index]?.removeAttribute("aria-selected");
    this.#index = index;
    const entry = this.#list.children[index];
    entry?.setAttribute("aria-selected", "true");
    this.#list.setAttribute("aria-activedescendant", entry?.id ?? "");
    this.marked.set(index);
    return entry;
  }
}
