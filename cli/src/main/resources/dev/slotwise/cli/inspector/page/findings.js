// What `slotwise check` finds in the file.
import { call } from "./api.js";
import { element, showText } from "./dom.js";
import { counted } from "./numbers.js";
import { PlaceList } from "./place-list.js";
import { hasLayout, state } from "./state.js";
import { loader } from "./tasks.js";

const list = new PlaceList("findings");

/** @param {number} listed @param {boolean} hasMore */
function summary(listed, hasMore) {
  if (!hasLayout()) return "There is nothing to check until a layout fits the file.";
  if (listed === 0) return "The check finds nothing wrong.";
  const { errors = 0, notes = 0 } = state.value.analysis ?? {};
  const rest = hasMore ? `, of which ${listed.toLocaleString("en")} are listed` : "";
  return `${counted(errors, "error")} and ${counted(notes, "note")}${rest}.`;
}

state.listen(
  loader(async (isStale) => {
    const { findings, more, pending } = await call("findings", {});
    if (isStale()) return;
    showText("findings-note", pending ? "Checking…" : summary(findings.length, more));
    // The last findings stay while the check runs again, so that the user's place in them is kept.
    if (pending) return;
    list.show(findings, more, ({ isError, text }) => [
      element("span", { class: isError ? "tag error" : "tag" }, isError ? "error" : "note"),
      element("span", { class: "sentence" }, text),
    ]);
    // Notes are too common to raise a count on the tab.
    const errors = state.value.analysis?.errors ?? 0;
    showText("findings-count", errors === 0 ? undefined : errors.toLocaleString("en"));
  }),
);
