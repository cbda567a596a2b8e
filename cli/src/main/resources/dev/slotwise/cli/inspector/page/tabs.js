// The two rows of tabs.
import { byId } from "./dom.js";

/** @param {string} name */
export function showTab(name) {
  const chosen = byId(`tab-${name}`, HTMLElement);
  for (const tab of chosen.parentElement?.querySelectorAll("button") ?? []) {
    tab.ariaSelected = String(tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    const panel = byId(tab.id.replace("tab-", "panel-"), HTMLElement);
    // The focus would be lost with a panel that is hidden.
    if (tab !== chosen && panel.contains(document.activeElement)) chosen.focus();
    panel.hidden = tab !== chosen;
  }
  chosen.dispatchEvent(new Event("shown"));
}

/** @param {string} name */
export function isShown(name) {
  return !byId(`panel-${name}`, HTMLElement).hidden;
}

/** @param {string} name @param {() => void} action */
export function onShown(name, action) {
  byId(`tab-${name}`, HTMLElement).addEventListener("shown", action);
}

for (const id of ["views", "lists"]) {
  const tabs = [...byId(id, HTMLElement).querySelectorAll("button")];
  tabs.forEach((tab, index) => {
    const name = tab.id.replace("tab-", "");
    if (index === 0) showTab(name);
    tab.addEventListener("click", () => {
      showTab(name);
    });
    tab.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const next = step === undefined ? undefined : tabs.at((index + step) % tabs.length);
      next?.focus();
      next?.click();
    });
  });
}
