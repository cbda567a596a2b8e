// Undo, redo, and what becomes of unsaved edits.
import { orRefusal, Refusal } from "./api.js";
import { ask, byId, onClick, showText } from "./dom.js";
import { applyTyped, isDirty } from "./editor.js";
import { counted } from "./numbers.js";
import { change, state } from "./state.js";
import { inTurn, run, say } from "./tasks.js";

/** @param {string} [refusal] why the last try failed */
async function resolveConflict(refusal) {
  showText("conflict-edits", state.value.edits.join("\n"));
  showText("conflict-error", refusal);
  const choice = await ask("conflict-dialog");
  if (choice !== "rebase" && choice !== "discard") return;
  const result = await orRefusal(change(choice, {}));
  if (result instanceof Refusal) await resolveConflict(result.message);
  else if (choice === "rebase")
    say("Your edits now apply to the new version. They are not saved yet.");
}

export async function save(force = false) {
  if (!(await applyTyped())) return;
  // An edit may still be on its way to the server.
  await inTurn(() => Promise.resolve());
  if (state.value.edits.length === 0) return;
  const result = await orRefusal(change("save", { force }));
  if (!(result instanceof Refusal)) {
    say(`Saved ${state.value.file.name}.`);
  } else if (result.code === "conflict") {
    await resolveConflict();
  } else if (result.code === "errors") {
    showText("errors-text", result.message);
    if (await ask("errors-dialog")) await save(true);
  } else {
    throw result;
  }
}

/** @param {"undo" | "redo"} direction */
export async function stepHistory(direction) {
  const label = state.value[direction];
  if (label === undefined) return;
  await change(direction, {});
  say(`${direction === "undo" ? "Undone" : "Redone"}: ${label}`);
}

async function discard() {
  showText("discard-edits", state.value.edits.join("\n"));
  if (await ask("discard-dialog")) await change("discard", {});
}

function enableSave() {
  byId("save", HTMLButtonElement).disabled = state.value.edits.length === 0 && !isDirty.value;
}

for (const direction of /** @type {const} */ (["undo", "redo"])) {
  const button = byId(direction, HTMLButtonElement);
  onClick(direction, () => {
    run(stepHistory(direction));
  });
  state.listen((now) => {
    button.disabled = now[direction] === undefined;
    button.title = now[direction] ?? "";
  });
}
state.listen(({ edits, conflict }) => {
  byId("discard", HTMLElement).hidden = edits.length === 0;
  byId("conflict", HTMLElement).hidden = !conflict;
  showText("edits", edits.length === 0 ? undefined : counted(edits.length, "unsaved edit"));
  byId("edits", HTMLElement).title = edits.join("\n");
});
state.listen(enableSave);
isDirty.listen(enableSave);
onClick("save", () => {
  run(save());
});
onClick("discard", () => {
  run(discard());
});
onClick("resolve", () => {
  run(resolveConflict());
});
addEventListener("beforeunload", (event) => {
  if (state.value.edits.length > 0) event.preventDefault();
});
