// Searches names, values and text.
import { call, orRefusal, Refusal } from "./api.js";
import { byId, element, onSubmit, showText } from "./dom.js";
import { PlaceList } from "./place-list.js";
import { showTab } from "./tabs.js";
import { loader } from "./tasks.js";

const field = byId("search", HTMLInputElement);
const list = new PlaceList("hits");

const search = loader(async (isStale) => {
  const query = field.value;
  if (!query.trim()) return;
  showTab("hits");
  showText("hits-note", "Searching…");
  const answer = await orRefusal(call("search", { query }));
  if (isStale()) return;
  const { hits, complete } = answer instanceof Refusal ? { hits: [], complete: true } : answer;
  list.show(hits, !complete, ({ id, kind, text }) => [
    element("span", { class: "tag" }, kind),
    element("span", { class: "label", title: id }, id ?? ""),
    element("span", { class: "value", title: text }, text === id ? "" : text),
  ]);
  if (answer instanceof Refusal) showText("hits-note", answer.message);
  else if (!complete) showText("hits-note", "The search stopped early, so there may be more.");
  else showText("hits-note", hits.length === 0 ? `Nothing matches “${query}”.` : undefined);
  if (document.activeElement === field && field.value === query) byId("hits", HTMLElement).focus();
});

onSubmit("search-form", search);
