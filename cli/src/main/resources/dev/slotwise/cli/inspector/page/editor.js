// Edits the selected value in its own terms.
/** @import {Editor} from "./types.js" */
import { orRefusal, Refusal } from "./api.js";
import { byId, element, onSubmit, setChildren, showText } from "./dom.js";
import { details } from "./selection.js";
import { Signal } from "./signal.js";
import { change } from "./state.js";
import { run } from "./tasks.js";

const form = byId("editor", HTMLFormElement);

/**
 * @typedef {object} Control
 * @property {HTMLElement[]} parts
 * @property {(editor: Editor) => void} show
 * @property {() => string} read
 */

/** @type {Record<Editor["kind"], (options: string[]) => Control>} */
const CONTROLS = {
  text() {
    const input = element("input", {
      id: "edit-value",
      class: "mono",
      autocomplete: "off",
      spellcheck: false,
    });
    return {
      parts: [
        element("label", { for: input.id }, "Value"),
        input,
        element("button", { id: "edit-apply" }, "Set"),
      ],
      show: ({ text }) => (input.value = text),
      read: () => input.value,
    };
  },
  boolean() {
    const box = element("input", { id: "edit-value", type: "checkbox" });
    return {
      parts: [element("label", { for: box.id }, "Value"), box],
      show: ({ text }) => (box.checked = text === "true"),
      read: () => String(box.checked),
    };
  },
  enum(options) {
    const list = element("select", { id: "edit-value" });
    return {
      parts: [element("label", { for: list.id }, "Value"), list],
      show({ text }) {
        // The file may hold a number that the enum has no name for.
        const names = options.includes(text) ? options : [text, ...options];
        setChildren(
          list,
          names.map((value) => element("option", { value }, value)),
        );
        list.value = text;
      },
      read: () => list.value,
    };
  },
  flags(options) {
    const boxes = options.map((value) => element("input", { type: "checkbox", value }));
    return {
      parts: boxes.map((box) => element("label", { class: "mono" }, box, box.value)),
      show({ chosen }) {
        for (const box of boxes) box.checked = chosen.includes(box.value);
      },
      read: () =>
        boxes
          .filter((box) => box.checked)
          .map((box) => box.value)
          .join(","),
    };
  },
};

/** @type {{id: string, shape: string, editor: Editor, control: Control} | undefined} */
let current;
/** Whether the control holds something that the server has not taken yet. */
export const isDirty = new Signal(false);

async function apply() {
  const edited = current;
  if (!edited) return;
  const value = edited.control.read();
  const result = await orRefusal(change("set", { id: edited.id, value }));
  if (current !== edited) {
    // The field that would show the refusal has made way for another.
    if (result instanceof Refusal) throw result;
    return;
  }
  showText("edit-error", result instanceof Refusal ? result.message : undefined);
  if (!(result instanceof Refusal)) {
    // Escape may have put the old value back in the meantime, and that is not an edit.
    isDirty.set(isDirty.value && edited.control.read() !== value);
  } else if (edited.editor.kind !== "text") {
    isDirty.set(false);
    edited.control.show(edited.editor);
  }
}

export function focusEditor() {
  const first = form.querySelector("input, select");
  if (first instanceof HTMLElement) first.focus();
  if (first instanceof HTMLInputElement) first.select();
}

details.listen((node) => {
  form.hidden = !node?.editor;
  if (!node?.editor) {
    current = undefined;
    isDirty.set(false);
    form.replaceChildren();
    showText("edit-error", undefined);
    return;
  }
  const { editor, row } = node;
  const shape = JSON.stringify([editor.kind, editor.options]);
  if (current?.id !== row.id || current.shape !== shape) {
    current = { id: row.id, shape, editor, control: CONTROLS[editor.kind](editor.options) };
    isDirty.set(false);
    form.replaceChildren(...current.control.parts);
    showText("edit-error", undefined);
  }
  current.editor = editor;
  if (!isDirty.value) current.control.show(editor);
});

form.addEventListener("input", () => {
  isDirty.set(true);
});
// A text field reports a change when it is left, so a typed value is taken then too.
form.addEventListener("change", () => {
  if (isDirty.value || current?.editor.kind !== "text") run(apply());
});
form.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !current) return;
  isDirty.set(false);
  current.control.show(current.editor);
  showText("edit-error", undefined);
});
onSubmit("editor", () => {
  run(apply());
});

/** Takes a value that was typed but not yet set, and says whether none is left. */
export async function applyTyped() {
  if (isDirty.value) await apply();
  return !isDirty.value;
}
