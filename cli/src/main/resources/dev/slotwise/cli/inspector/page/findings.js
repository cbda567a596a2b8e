// What `slotwise check` finds in the file.
import { call } from "./api.js";
import { element, showText } from "./dom.js";
import { PlaceList } from "./place-list.js";
import { state } from "./state.js";
import { loader } from "./tasks.js";

const list = new PlaceList("findings");

state.listen(
  loader(async (isStale) => {
    const { findings, more, pending } = await call("findings", {});
    if (isStale()) return;
    const whenDone = findings.length === 0 ? "The check finds nothing wrong." : undefined;
    showText("findings-note", pending ? "Checking…" : whenDone);
    // The last findings stay while the check runs again, so that the user's place in them is kept.
    if (pending) return;
    list.show(findings, more, ({ isError, text }) => [
      element("span", { class: isError ? "tag error" : "tag" }, isError ? "error" : "note"),
      element("span", { class: "sentence" }, text),
    ]);
  }),
);
