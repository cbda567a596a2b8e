// What is known of the selection: its place, its value and its Javadoc.
import { byId, element, onClick, setChildren, showText } from "./dom.js";
import { focusHeat } from "./heat.js";
import { bothBases, counted } from "./numbers.js";
import { details, selection } from "./selection.js";
import { hasLayout, state } from "./state.js";
import { showTab } from "./tabs.js";

details.listen((node) => {
  const row = node?.row;
  const { offset, size } = row && row.id === selection.value.id ? row : selection.value;
  const rootName = state.value.layout.name ?? state.value.file.name;
  showText("node-path", row ? row.id || rootName : "Nothing describes these bytes");
  showText("node-type", row?.id ? row.type : undefined);
  showText("file-offset", bothBases(offset));
  showText(
    "node-size",
    row && size < row.size
      ? `${counted(size, "byte")} selected, of ${row.size.toLocaleString("en")}`
      : counted(size, "byte"),
  );
  byId("record", HTMLElement).hidden = !node?.record || !hasLayout();
  if (node?.record) {
    showText("record-name", `In ${node.record.layout}`);
    showText("record-offset", bothBases(offset - node.record.offset));
  }
  byId("bits", HTMLElement).hidden = !node?.bits?.length;
  showText("node-bits", node?.bits?.map((mask) => mask.toString(2).padStart(8, "0")).join(" "));
  // A gap's value is its first bytes, which would be mistaken for the selected ones.
  const isPartOfGap = row?.kind === "gap" && size !== row.size;
  const editorShowsIt = node?.editor?.text === row?.value;
  showText("node-value", editorShowsIt || isPartOfGap ? undefined : row?.value);
  setChildren(
    byId("node-remarks", HTMLElement),
    row?.remarks.map((remark) => element("li", { class: row.wrong ? "error" : "dim" }, remark)) ??
      [],
  );
  setChildren(
    byId("node-doc", HTMLElement),
    node?.doc.map(({ text, preformatted }) => element(preformatted ? "pre" : "p", {}, text)) ?? [],
  );
  byId("show-table", HTMLElement).hidden = node?.table === undefined;
  byId("show-heat", HTMLElement).hidden = node?.grid === undefined;
});

onClick("show-table", () => {
  showTab("table");
  byId("table", HTMLElement).focus();
});
onClick("show-heat", () => {
  showTab("heat");
  focusHeat();
});
