// Finds where the versions at hand hold values that the user knows.
/** @import {Match} from "./types.js" */
import { call, orRefusal, Refusal } from "./api.js";
import { byId, element, onClick, onSubmit, setChildren, showText, update } from "./dom.js";
import { counted } from "./numbers.js";
import { PlaceList } from "./place-list.js";
import { select } from "./selection.js";
import { state } from "./state.js";
import { SuggestionForm } from "./suggestion-form.js";
import { showTab } from "./tabs.js";
import { loader } from "./tasks.js";

const HINT =
  "Type a number or a text as the program shows it. Each further version narrows the matches.";
const CUT_SHORT = " The layout has too many values to compare them all by path.";

const known = byId("known", HTMLElement);
const readings = byId("matches-reading", HTMLSelectElement);
const list = new PlaceList("matches");
const form = new SuggestionForm("matches");

/** @type {Map<string, HTMLInputElement>} a field for each version, by its id */
let fields = new Map();
/** @type {Record<string, string>} the values of the last search, by the id of their version */
let searched = {};
/** @type {Match[]} */
let matches = [];

/** @param {number} places @param {number} versions */
function summary(places, versions) {
  if (versions === 0) return HINT;
  const where = versions === 1 ? "the value" : `the values of ${versions} versions`;
  if (places === 0) return `No place holds ${where}, in any reading that is tried.`;
  const found = `${counted(places, "place")} ${places === 1 ? "holds" : "hold"} ${where}.`;
  return places === 1
    ? found
    : `${found} To narrow that, change it in the program, save, and type the new one.`;
}

const find = loader(async (isStale) => {
  const values = Object.fromEntries(Object.entries(searched).filter(([id]) => fields.has(id)));
  const versions = Object.keys(values).length;
  const none = { matches: [], places: 0, sawAllValues: true };
  if (versions > 0) showText("matches-note", "Finding…");
  const answer = versions > 0 ? await orRefusal(call("find", { values })) : none;
  if (isStale()) return;
  const isRefused = answer instanceof Refusal;
  update(
    byId("matches-note", HTMLElement),
    isRefused
      ? answer.message
      : summary(answer.places, versions) + (answer.sawAllValues ? "" : CUT_SHORT),
    {
      class: isRefused ? "error" : "dim",
    },
  );
  const found = isRefused ? none : answer;
  ({ matches } = found);
  list.show(matches, found.places > matches.length, ({ place, reading, mayBeChance }) => [
    element("span", { class: "place", title: place }, place),
    element(
      "span",
      { class: "sentence" },
      reading,
      element("i", { class: "dim" }, mayBeChance ? " (may be chance)" : ""),
    ),
  ]);
});

/** A field moves with its version, and keeps what is typed in it. */
function drawFields() {
  const focused = document.activeElement;
  const { samples } = state.value;
  const before = fields;
  fields = new Map();
  known.replaceChildren(
    ...samples.map(({ id, label }, index) => {
      const field =
        before.get(id) ??
        element("input", { class: "mono", autocomplete: "off", spellcheck: "false" });
      field.placeholder = index === 0 ? "its value now" : "its value, if known";
      fields.set(id, field);
      return element("label", {}, element("span", { title: label }, label), field);
    }),
  );
  if (!(focused instanceof HTMLInputElement) || ![...before.values()].includes(focused)) return;
  // After a save, the next value to type is the new version's, unless one is half typed.
  const isSearched = Object.values(searched).includes(focused.value.trim());
  (isSearched && !before.has(samples[0]?.id ?? "")
    ? known.querySelector("input")
    : focused
  )?.focus();
}

function search() {
  searched = {};
  for (const [id, { value }] of fields) if (value.trim()) searched[id] = value.trim();
  find();
}

export function startFinding() {
  showTab("matches");
  known.querySelector("input")?.select();
  known.querySelector("input")?.focus();
}

function readingsOfMarked() {
  return matches[list.marked.value]?.readings ?? [];
}

list.marked.listen(() => {
  const all = readingsOfMarked();
  setChildren(
    readings,
    all.map(({ reading, offset }) => element("option", {}, `${reading}, at ${offset}`)),
  );
  readings.selectedIndex = 0;
  readings.disabled = all.length < 2;
  form.show(all[0]);
});
readings.addEventListener("change", () => {
  const chosen = readingsOfMarked()[readings.selectedIndex];
  form.show(chosen);
  if (chosen) select(chosen);
});
onSubmit("find-form", search);
onClick("find-clear", () => {
  for (const field of fields.values()) field.value = "";
  search();
  startFinding();
});
state.listen((now, before) => {
  if (now.survey === before.survey) return;
  drawFields();
  find();
});
