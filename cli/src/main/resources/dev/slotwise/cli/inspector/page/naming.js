// Shows the readings of the selection, and writes the chosen one into the source.
/** @import {Reading, Readings, Unnamed} from "./types.js" */
import { call, orRefusal, Refusal } from "./api.js";
import { chosenBits, resetBits } from "./bit-grid.js";
import { byId, element, onClick, onSubmit, setChildren, showText } from "./dom.js";
import { counted } from "./numbers.js";
import { selection, selectPath } from "./selection.js";
import { accept, hasLayout, state } from "./state.js";
import { isShown, onShown, showTab } from "./tabs.js";
import { inTurn, loader, run, say } from "./tasks.js";

const list = byId("readings", HTMLElement);
const shape = byId("name-shape", HTMLInputElement);
const name = byId("name", HTMLInputElement);
const doc = byId("name-doc", HTMLInputElement);
const submit = byId("name-submit", HTMLButtonElement);

/** @type {Readings | undefined} */
let offered;
/** @type {string | undefined} the key of the reading that the user last picked */
let picked;
/** The request that `offered` answers, as JSON. */
let answered = "";
let isWriting = false;
/** Whether the user pressed Enter before the readings had come. */
let writesOnceLoaded = false;

/** @returns {Unnamed} */
function unnamed() {
  const { offset, size } = selection.value;
  return { offset, size, bits: chosenBits(), shape: shape.value.trim() || undefined };
}

function isLoading() {
  return answered !== JSON.stringify(unnamed());
}

function chosen() {
  return offered?.readings.find(({ key }) => key === picked) ?? offered?.readings[0];
}

function drawChoice() {
  const reading = chosen();
  for (const radio of list.querySelectorAll("input")) radio.checked = radio.value === reading?.key;
  showText("name-declaration", reading?.declaration);
  // Readings of an earlier selection stay in view while new ones load, but cannot be written.
  submit.disabled = !reading || isWriting || isLoading();
  submit.textContent = isWriting ? "Compiling…" : "Write the slot";
}

/** @param {Reading} reading */
function drawReading({ key, label, values, summary }) {
  return element(
    "label",
    { class: "reading", "data-key": key },
    element("input", { type: "radio", name: "reading", value: key }),
    element("span", {}, label),
    element(
      "span",
      { class: "value" },
      element("b", {}, values[0] ?? ""),
      ["", ...values.slice(1)].join(", "),
    ),
    element("span", { class: "summary" }, summary ?? ""),
  );
}

const load = loader(async (isStale) => {
  if (!isShown("name")) return;
  const asked = unnamed();
  const answer = asked.size > 0 ? await orRefusal(call("readings", asked)) : undefined;
  if (isStale()) return;
  offered = answer instanceof Refusal ? undefined : answer;
  answered = JSON.stringify(asked);
  const amount = asked.bits ? "Bits" : counted(asked.size, "byte");
  const place =
    offered && hasLayout() ? `${offered.offset} of ${offered.layout}` : String(asked.offset);
  const across =
    offered && offered.records > 1 ? `, across ${counted(offered.records, "record")}` : "";
  const hint =
    state.value.file.size === 0
      ? "The file is empty."
      : "Select some bytes to see what they may mean.";
  showText("name-place", answer ? `${amount} at offset ${place}${across}` : hint);
  showText("readings-error", answer instanceof Refusal ? answer.message : undefined);
  showText("name-note", offered?.note);
  showText("name-target", offered?.target);
  setChildren(list, offered?.readings.map(drawReading) ?? []);
  setChildren(
    byId("name-shapes", HTMLElement),
    offered?.shapes.map((text) => element("button", { type: "button", value: text }, text)) ?? [],
  );
  drawChoice();
  if (writesOnceLoaded) run(write());
});

function reload() {
  writesOnceLoaded = false;
  showText("name-error", undefined);
  drawChoice();
  load();
}

async function write() {
  writesOnceLoaded = false;
  const key = chosen()?.key;
  if (key === undefined) return;
  const request = { ...unnamed(), key, name: name.value.trim(), doc: doc.value.trim() };
  isWriting = true;
  drawChoice();
  const answer = await orRefusal(inTurn(() => call("name", request))).finally(() => {
    isWriting = false;
    drawChoice();
  });
  showText("name-error", answer instanceof Refusal ? answer.message : undefined);
  if (answer instanceof Refusal) return;
  name.value = doc.value = "";
  picked = undefined;
  showTab("tree");
  byId("tree", HTMLElement).focus();
  accept(answer.state);
  say(`Wrote ${request.name} into the source.`);
  await selectPath(answer.id);
}

export function startNaming() {
  showTab("name");
  name.focus();
}

list.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement) picked = target.value;
  drawChoice();
});
byId("name-shapes", HTMLElement).addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  shape.value = target.value;
  reload();
});
shape.addEventListener("input", reload);
byId("name-bits", HTMLElement).addEventListener("change", reload);
onSubmit("name-form", () => {
  run(write());
});
for (const field of [name, doc]) {
  field.addEventListener("keydown", ({ key }) => {
    writesOnceLoaded = key === "Enter" && isLoading();
  });
}
onClick("name-selection", startNaming);
onShown("name", load);
state.listen((now, before) => {
  if (before.layout.error !== now.layout.error) showText("name-error", undefined);
  load();
});
selection.listen(({ size }, previous) => {
  if (size !== previous.size) shape.value = "";
  resetBits(size);
  reload();
});
resetBits(0);
