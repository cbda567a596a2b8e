// The form under the matches or the drafts, which writes the chosen one into the source.
/** @import {Suggestion} from "./types.js" */
import { call, orRefusal, Refusal } from "./api.js";
import { byId, onSubmit, showText } from "./dom.js";
import { select } from "./selection.js";
import { accept } from "./state.js";
import { inTurn, loader, run, say } from "./tasks.js";

/** @typedef {Suggestion & {name?: string, doc?: string, isMagic?: boolean}} Choice */

export class SuggestionForm {
  #id;
  #name;
  #doc;
  #submit;
  #label;
  /** @type {Choice | undefined} */
  #chosen;
  #isWriting = false;

  /** @param {string} id that of the list above it */
  constructor(id) {
    this.#id = id;
    this.#name = byId(`${id}-name`, HTMLInputElement);
    this.#doc = byId(`${id}-doc`, HTMLInputElement);
    this.#submit = byId(`${id}-submit`, HTMLButtonElement);
    this.#label = this.#submit.textContent;
    onSubmit(`${id}-form`, () => {
      if (!this.#chosen) return;
      this.write({ ...this.#chosen, name: this.#name.value.trim(), doc: this.#doc.value.trim() });
    });
  }

  /** @param {Choice | undefined} choice */
  show(choice) {
    const before = this.#chosen;
    if (choice?.key === before?.key) return;
    this.#chosen = choice;
    byId(`${this.#id}-form`, HTMLElement).hidden = !choice;
    if (!choice) return;
    // What the user has typed stays when the same slot is listed anew, or has no name of its own.
    if (choice.name !== before?.name) {
      this.#name.value = choice.name ?? "";
      this.#doc.value = choice.doc ?? "";
    } else if (this.#doc.value === before?.doc) this.#doc.value = choice.doc ?? "";
    this.#name.disabled = choice.isMagic ?? false;
    this.#preview();
  }

  /** @param {Choice} choice */
  write(choice) {
    // The second click of a double click would be refused as out of date.
    if (this.#isWriting) return;
    this.#setWriting(true);
    say("Compiling…");
    run(
      this.#write(choice).finally(() => {
        this.#setWriting(false);
      }),
    );
  }

  /** @param {Choice} choice */
  async #write({ key, offset, size, name = "", doc = "" }) {
    const { state, id } = await inTurn(() => call("accept", { key, name, doc }));
    if (byId(`${this.#id}-form`, HTMLElement).contains(document.activeElement))
      byId(this.#id, HTMLElement).focus();
    this.show(undefined);
    this.#name.value = this.#doc.value = "";
    accept(state);
    say(`Wrote ${id} into the source.`);
    select({ id, offset, size });
  }

  /** @param {boolean} isWriting */
  #setWriting(isWriting) {
    this.#isWriting = isWriting;
    this.#submit.textContent = isWriting ? "Compiling…" : this.#label;
  }

  #preview = loader(async (isStale) => {
    if (!this.#chosen) return;
    const answer = await orRefusal(call("preview", { key: this.#chosen.key }));
    if (isStale()) return;
    const { declaration, target, note } =
      answer instanceof Refusal ? { declaration: "", target: "", note: answer.message } : answer;
    showText(`${this.#id}-declaration`, declaration);
    showText(`${this.#id}-target`, target);
    showText(`${this.#id}-remark`, note);
  });
}
