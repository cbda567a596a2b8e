// What differs from an earlier version, or from the other file.
import { call } from "./api.js";
import { byId, element, onClick, setChildren, showText } from "./dom.js";
import { counted } from "./numbers.js";
import { PlaceList } from "./place-list.js";
import { change, state } from "./state.js";
import { showTab } from "./tabs.js";
import { loader, run, say } from "./tasks.js";

const list = new PlaceList("changes");
const versions = byId("against", HTMLSelectElement);

const load = loader(async (isStale) => {
  const isComparing = state.value.against !== undefined;
  const { changes, more } = isComparing ? await call("changes", {}) : { changes: [], more: false };
  if (isStale()) return;
  list.show(changes, more, ({ path, before, after }) => [
    element("span", { class: "label", title: path }, path),
    element(
      "span",
      { class: "value", title: `${before} → ${after}` },
      element("del", {}, before),
      " → ",
      element("ins", {}, after),
    ),
  ]);
  const whyEmpty = isComparing
    ? "Nothing differs."
    : "When a program saves this file again, what changed is listed here.";
  const whyShort = more
    ? `Only the first ${counted(changes.length, "change")} are listed.`
    : undefined;
  showText("changes-note", changes.length === 0 ? whyEmpty : whyShort);
  for (const id of ["previous-change", "next-change"])
    byId(id, HTMLButtonElement).disabled = changes.length === 0;
});

/** @param {1 | -1} step */
export function stepThroughChanges(step) {
  showTab("changes");
  list.step(step);
}

state.listen((now, before) => {
  byId("compare", HTMLElement).hidden = now.versions.length === 0;
  setChildren(
    versions,
    [{ id: "", label: "Nothing" }, ...now.versions].map(({ id, label }) =>
      element("option", { value: id }, label),
    ),
  );
  versions.value = String(now.against ?? "");
  if (now.changedAt !== before.changedAt && !now.conflict) {
    showTab("changes");
    say("The file changed on disk. Step through the changes with ] and [.");
  }
  load();
});
versions.addEventListener("change", () => {
  run(change("compare", { against: versions.value ? Number(versions.value) : undefined }));
});
onClick("previous-change", () => {
  stepThroughChanges(-1);
});
onClick("next-change", () => {
  stepThroughChanges(1);
});
