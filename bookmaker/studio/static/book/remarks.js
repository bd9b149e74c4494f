// Warnings and mistakes, each with the buttons that may mend it.

import { el, fill } from "../../../playable/static/dom.js";
import { note, onceButton, paragraphs } from "../controls.js";

/** @import { Model, Scope } from "./model.js" */
/** It asks for an edit, or else opens a field. @typedef {{label: string, edit?: string, body?: object, scope?: Scope, field?: string}} Action */
/** @typedef {{text: string, actions: Action[]}} Remark */
/** @typedef {(scope: Scope, field?: string) => void} Open */
/** @typedef {Remark & {tone: import("../controls.js").Tone, heading?: string, dismissal?: string}} Toned */

/** The warnings that the user has waved away, until the page is loaded again. @type {Set<string>} */
const dismissed = new Set();

export class Remarks {
  element = el("div", { class: "remarks" });
  #shown = "";
  #about = "";
  #model;
  #open;

  /**
   * @param {Model} model
   * @param {Open} open
   */
  constructor(model, open) {
    this.#model = model;
    this.#open = open;
  }

  /** @param {Toned[]} remarks */
  show(remarks) {
    remarks = remarks.filter(({ text }) => !dismissed.has(this.#about + text));
    // A button that was replaced between the press and the release would not be clicked.
    if (this.#shown === (this.#shown = JSON.stringify(remarks))) return;
    fill(this.element, ...remarks.map((remark) => this.#note(remark)));
  }

  /** @param {import("./model.js").Puzzle} puzzle */
  showFor({ entry, rejected, warnings, apart }) {
    this.#about = entry;
    /** @type {Toned[]} */
    const remarks = warnings.map((each) => ({ ...each, tone: "warning" }));
    this.show(
      rejected
        ? [apart ? { ...rejected, tone: "plain" } : { ...rejected, tone: "bad", heading: "Left out" }, ...remarks]
        : remarks,
    );
  }

  /** @param {Toned} remark */
  #note({ tone, heading, text, actions, dismissal = tone === "warning" ? "Leave it" : "" }) {
    const buttons = actions.map(({ label, edit, body, scope, field }) =>
      onceButton(label, () => (edit ? this.#model.edit(edit, body) : scope && this.#open(scope, field))),
    );
    const dismiss = () => (dismissed.add(this.#about + text), element.remove());
    if (dismissal) buttons.push(onceButton(dismissal, dismiss, { kind: "quiet" }));
    const element = note(
      tone,
      heading && el("strong", {}, heading),
      ...paragraphs(text),
      buttons.length > 0 && el("div", { class: "remedies" }, ...buttons),
    );
    return element;
  }
}
