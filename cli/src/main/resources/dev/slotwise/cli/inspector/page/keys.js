// The keys that work all over the page. The help dialog in index.html lists them.
import { stepThroughChanges } from "./changes.js";
import { ask, byId, onClick } from "./dom.js";
import { focusEditor } from "./editor.js";
import { startFinding } from "./find.js";
import { focusHeat } from "./heat.js";
import { startNaming } from "./naming.js";
import { save, stepHistory } from "./saving.js";
import { showTab } from "./tabs.js";
import { run } from "./tasks.js";

/** @param {string} id */
function focus(id) {
  const target = byId(id, HTMLElement);
  target.focus();
  if (target instanceof HTMLInputElement) target.select();
}

function help() {
  run(ask("help-dialog"));
}

/** @type {Record<string, () => void>} none is a hex digit, since those are typed over bytes */
const PLAIN = {
  g() {
    focus("goto");
  },
  "/"() {
    focus("search");
  },
  x() {
    focus("hex");
  },
  t() {
    showTab("tree");
    focus("tree");
  },
  r() {
    showTab("table");
    focus("table");
  },
  m() {
    showTab("heat");
    focusHeat();
  },
  n: startNaming,
  w: startFinding,
  s() {
    showTab("drafts");
    focus("drafts");
  },
  v: focusEditor,
  "["() {
    stepThroughChanges(-1);
  },
  "]"() {
    stepThroughChanges(1);
  },
  "?": help,
};

/** @param {KeyboardEvent} event */
function actionFor(event) {
  const isTyping =
    event.target instanceof Element &&
    event.target.matches("select, input:not([type=checkbox], [type=radio])");
  // AltGr, which some keyboards need for brackets, arrives as Ctrl with Alt.
  if ((event.ctrlKey && !event.altKey) || event.metaKey) {
    const key = event.key.toLowerCase();
    if (key === "s")
      return () => {
        run(save());
      };
    // A text field has an undo of its own.
    if ((isTyping && event.target instanceof HTMLInputElement) || (key !== "z" && key !== "y"))
      return undefined;
    return () => {
      run(stepHistory(key === "y" || event.shiftKey ? "redo" : "undo"));
    };
  }
  if (event.key === "Escape") return PLAIN.x;
  return isTyping ? undefined : PLAIN[event.key];
}

addEventListener("keydown", (event) => {
  if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
onClick("help", help);
