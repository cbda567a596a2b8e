// The file's and the layout's names, their troubles, and how much of the file has a name.
import { byId, showText } from "./dom.js";
import { counted } from "./numbers.js";
import { state } from "./state.js";

state.listen(({ file, layout, notice, edits, analysis }) => {
  document.title = `${edits.length > 0 ? "• " : ""}${file.name} – Slotwise`;
  showText("file-name", file.name);
  showText("file-size", counted(file.size, "byte"));
  showText("layout-name", layout.name ?? "no layout");
  byId("layout-name", HTMLElement).title = layout.source ?? "";
  byId("source-error", HTMLElement).hidden = layout.error === undefined;
  showText("source-error-text", layout.error);
  showText("mismatch", layout.mismatch && `The file does not fit its layout: ${layout.mismatch}`);
  byId("no-layout", HTMLElement).hidden = layout.name !== undefined;
  showText("notice", notice);
  const named = byId("named", HTMLElement);
  named.ariaBusy = String(!analysis);
  if (!analysis) return;
  const share = analysis.named / Math.max(1, file.size);
  // Rounded down, so that 100% means every byte.
  named.textContent = `${Math.floor(share * 1000) / 10}% named`;
  named.title = `${counted(analysis.named, "byte")} with a name`;
  byId("named-meter", HTMLMeterElement).value = share;
});
