// Runs work that waits for the server, in order, and tells the user how it went.
import { byId } from "./dom.js";

const message = byId("message", HTMLElement);

/** @param {string} text */
export function say(text, isError = false) {
  message.textContent = text;
  message.title = text;
  message.classList.toggle("error", isError);
}

// An error floats over the panes, so the user's next move puts it away.
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(
    type,
    () => {
      if (message.classList.contains("error")) say("");
    },
    { capture: true },
  );
}

/** @param {Promise<unknown>} work work that nobody waits for, whose failure the user must see */
export function run(work) {
  work.catch((/** @type {unknown} */ failure) => {
    say(failure instanceof Error ? failure.message : String(failure), true);
  });
}

/**
 * Makes a function that asks for `load` to run. Only one load runs at a time, so an old answer
 * cannot arrive after a new one, and a burst of requests costs the server two calls.
 * @param {(isStale: () => boolean) => Promise<void>} load
 * @returns {() => void}
 */
export function loader(load) {
  let running = false;
  let wanted = false;
  function request() {
    wanted = running;
    if (running) return;
    running = true;
    run(
      load(() => wanted).finally(() => {
        running = false;
        if (wanted) request();
      }),
    );
  }
  return request;
}

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/**
 * Runs changes in the order in which the user made them.
 * @template T
 * @param {() => Promise<T>} work
 */
export function inTurn(work) {
  const result = last.then(work, work);
  last = result;
  return result;
}
