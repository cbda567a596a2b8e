// Selecting by typing: an offset or a path, or an offset and a length.
import { byId, onSubmit } from "./dom.js";
import { counted, parseNumber } from "./numbers.js";
import { select, selection, selectPath } from "./selection.js";
import { state } from "./state.js";
import { run, say } from "./tasks.js";

const target = byId("goto", HTMLInputElement);
const offsetField = byId("selection-offset", HTMLInputElement);
const sizeField = byId("selection-size", HTMLInputElement);

/** @param {number | undefined} offset @param {number | undefined} size */
function selectRange(offset, size) {
  const fileSize = state.value.file.size;
  if (offset === undefined || !size) {
    say("Give an offset and a length of 1 or more, such as 4096 or 0x1000.", true);
  } else if (offset + size > fileSize) {
    say(`That is past the end of the file, which has ${counted(fileSize, "byte")}.`, true);
  } else {
    say("");
    select({ offset, size });
    byId("hex", HTMLElement).focus();
  }
}

/** @param {string} path */
async function goToPath(path) {
  say("");
  await selectPath(path);
  if (document.activeElement === target) byId("hex", HTMLElement).focus();
}

onSubmit("goto-form", () => {
  const offset = parseNumber(target.value);
  if (offset === undefined) run(goToPath(target.value.trim()));
  else selectRange(offset, 1);
});
onSubmit("range-form", () => {
  selectRange(parseNumber(offsetField.value), parseNumber(sizeField.value));
});
selection.listen(({ offset, size }) => {
  offsetField.value = String(offset);
  sizeField.value = String(size);
});
