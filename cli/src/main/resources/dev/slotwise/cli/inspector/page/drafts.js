// Lists the slots that are guessed for the gaps, to be accepted with a click.
/** @import {Draft} from "./types.js" */
import { call } from "./api.js";
import { byId, element, numberAt, onClick, setChildren, showText } from "./dom.js";
import { marks, view } from "./hex-view.js";
import { counted } from "./numbers.js";
import { PlaceList } from "./place-list.js";
import { selection } from "./selection.js";
import { state } from "./state.js";
import { SuggestionForm } from "./suggestion-form.js";
import { isShown } from "./tabs.js";
import { loader } from "./tasks.js";

const box = byId("drafts", HTMLElement);
const list = new PlaceList("drafts");
const form = new SuggestionForm("drafts");

/** @type {Draft[]} */
let drafts = [];
/** The survey that the drafts come from. */
let listed = 0;

/** @param {boolean} hasMore */
function summary(hasMore) {
  const from = `from ${counted(state.value.samples.length, "version")}`;
  if (drafts.length === 0) return "No slots are drafted.";
  const found = `${hasMore ? "The first " : ""}${counted(drafts.length, "drafted slot")}`;
  return `${found} ${from}. Each is only a guess.`;
}

/** @param {Draft} draft */
function draw({ key, holder, name, evidence }) {
  const path = holder ? `${holder}.${name}` : name;
  return [
    // The keyboard reaches the form's button instead.
    element("button", { "data-key": key, tabindex: -1, "aria-hidden": true }, "Accept"),
    element("span", { class: "sentence" }, element("b", {}, path), ": ", evidence),
  ];
}

const load = loader(async (isStale) => {
  const { survey, analysis } = state.value;
  if (listed === survey) return;
  // The last drafts stay, dimmed, so that the user's place in them is kept.
  box.ariaBusy = "true";
  showText("drafts-note", "Drafting…");
  // The check comes first, so that drafting does not slow what is drawn at once.
  const answer = analysis && (await call("drafts", {}));
  if (!answer || answer.pending || isStale()) return;
  listed = survey;
  ({ drafts } = answer);
  box.ariaBusy = "false";
  showText("drafts-note", summary(answer.more));
  setChildren(
    byId("drafts-remarks", HTMLElement),
    answer.remarks.map((remark) => element("li", {}, remark)),
  );
  list.show(drafts, answer.more, draw);
  showGuess();
});

/** The index of the draft that is marked around the selection, or -1. */
function indexAtSelection() {
  const { offset, size } = selection.value;
  const mark = marks.value.find(({ start, end }) => start <= offset && offset + size <= end);
  return size === 0 ? -1 : drafts.findIndex(({ key }) => key === mark?.key);
}

function showGuess() {
  const draft = drafts[indexAtSelection()];
  byId("guess", HTMLElement).hidden = !draft;
  showText("guess-text", draft && `${draft.name}, a guess: ${draft.evidence}`);
}

/** @param {Draft | undefined} draft */
function acceptAsDrafted(draft) {
  if (draft) form.write(draft);
}

list.marked.listen((index) => {
  form.show(drafts[index]);
});
box.addEventListener("click", (event) => {
  // A button goes with its row, and would take the focus along.
  box.focus();
  acceptAsDrafted(drafts.find(({ key }) => key === numberAt(event, "key")));
});
onClick("guess-accept", () => {
  view.focus();
  acceptAsDrafted(drafts[indexAtSelection()]);
});
selection.listen(({ origin }) => {
  showGuess();
  if (origin === "hex" && isShown("drafts") && indexAtSelection() >= 0)
    list.point(indexAtSelection());
});
marks.listen(showGuess);
state.listen(load);
