/**
 * A value that tells its listeners when it is set.
 * @template T
 */
export class Signal {
  /** @type {((value: T, previous: T) => void)[]} */
  #listeners = [];

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {T} value */
  set(value) {
    const previous = this.value;
    this.value = value;
    for (const listener of this.#listeners) listener(value, previous);
  }

  /** @param {(value: T, previous: T) => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }
}
