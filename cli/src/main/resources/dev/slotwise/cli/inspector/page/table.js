// An array of records as a sortable table.
/** @import {Place, TableRow} from "./types.js" */
import { call, orRefusal, Refusal } from "./api.js";
import { byId, element, numberAt, setChildren, showText } from "./dom.js";
import { counted, indicesIn } from "./numbers.js";
import { details, select, selection } from "./selection.js";
import { state } from "./state.js";
import { isShown, onShown } from "./tabs.js";
import { loader } from "./tasks.js";
import { VirtualList } from "./virtual-list.js";

const WIDEST_COLUMN = 32;
const table = byId("table", HTMLElement);
const head = byId("table-head", HTMLElement);

/** @type {{id: string, sort?: number, descending: boolean} | undefined} */
let query;
/** @type {number[]} each column's width in letters, which only grows, so that scrolling is steady */
let widths = [];

/** @param {string[]} columns @param {TableRow[]} rows */
function drawHead(columns, rows) {
  const lines = [
    ["", ...columns.map((title) => `${title} ^`)],
    ...rows.map((row) => [row.label, ...row.cells]),
  ];
  for (const line of lines) {
    line.forEach((text, column) => (widths[column] = Math.max(widths[column] ?? 0, text.length)));
  }
  table.style.setProperty(
    "--columns",
    widths.map((width) => `${Math.min(width, WIDEST_COLUMN) + 2}ch`).join(" "),
  );
  const focused = [...head.children].findIndex((cell) => cell.contains(document.activeElement));
  const order = query?.descending ? "descending" : "ascending";
  setChildren(head, [
    element("span", { role: "columnheader" }, "#"),
    ...columns.map((title, column) =>
      element(
        "span",
        { role: "columnheader", "aria-sort": query?.sort === column ? order : undefined },
        element(
          "button",
          {
            "data-column": column,
            tabindex: column === (query?.sort ?? 0) ? 0 : -1,
            title: `Sort by ${title}`,
          },
          title,
        ),
      ),
    ),
  ]);
  head.children[focused]?.querySelector("button")?.focus();
}

/** @param {number} from @param {number} count */
async function fetchRows(from, count) {
  const asked = query;
  const answer = asked && (await orRefusal(call("table", { ...asked, from, count })));
  if (!answer || answer instanceof Refusal) {
    showText(
      "table-title",
      answer?.message ?? "Select an array of records, or anything in one, to see it as a table.",
    );
    head.replaceChildren();
    return { total: 0, rows: [] };
  }
  showText("table-title", `${asked.id}: ${counted(answer.total, "row")}`);
  if (asked === query) drawHead(answer.columns, answer.rows);
  return answer;
}

const list = new VirtualList(table, byId("table-rows", HTMLElement), {
  fetch: fetchRows,
  draw: (/** @type {TableRow} */ row) =>
    element(
      "div",
      { class: "row", role: "row", "data-id": row.id },
      element("span", { role: "rowheader" }, row.label),
      ...row.cells.map((cell) => element("span", { role: "gridcell" }, cell)),
    ),
  isSelected(row) {
    const id = selection.value.origin === "table" ? selection.value.id : details.value?.row.id;
    return `${id ?? ""}.`.startsWith(`${row.id}.`);
  },
  choose: (row) => {
    select(row, "table");
  },
});

head.addEventListener("click", (event) => {
  const sort = numberAt(event, "column");
  if (sort === undefined || !query) return;
  const { id } = query;
  if (query.sort !== sort) query = { id, sort, descending: false };
  else query = query.descending ? { id, descending: false } : { id, sort, descending: true };
  list.reveal(0);
});

head.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const column = numberAt(event, "column");
  if (step === undefined || column === undefined) return;
  event.preventDefault();
  head.querySelectorAll("button")[column + step]?.focus();
});

/** Scrolls to the selection. A sorted table stays where it is. */
const follow = loader(async (isStale) => {
  if (!query || query.sort !== undefined || !isShown("table")) return;
  const { id } = query;
  const indices = indicesIn(id, details.value?.row.id ?? "");
  if (indices.length === 0) return;
  // The last row's indices tell the length of each dimension.
  const { rows } = await call("table", { id, from: 0, count: 1, descending: true });
  const last = indicesIn(id, rows[0]?.id ?? "");
  if (isStale()) return;
  list.reveal(last.reduce((row, most, axis) => row * (most + 1) + (indices[axis] ?? 0), 0));
});

/** @type {Place | undefined} the selection that the table last followed */
let followed;

details.listen((node) => {
  const isNew = selection.value.origin !== "table" && followed !== selection.value;
  if (isNew && node?.table !== undefined) {
    followed = selection.value;
    if (node.table !== query?.id) {
      query = { id: node.table, descending: false };
      widths = [];
      list.reveal(0);
    }
    follow();
  }
  list.draw();
});
state.listen(list.reload);
onShown("table", follow);
