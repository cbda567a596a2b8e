// Starts the page. Each module connects its part of index.html to the state and the selection.
import "./changes.js";
import "./details.js";
import "./drafts.js";
import "./editor.js";
import "./find.js";
import "./findings.js";
import "./go-to.js";
import "./heat.js";
import "./hex-input.js";
import "./keys.js";
import "./naming.js";
import "./saving.js";
import "./search.js";
import "./status.js";
import "./table.js";
import "./theme.js";
import "./tree.js";
import { follow } from "./state.js";
import { run } from "./tasks.js";

run(follow());
