// A section's heading: its name, what it draws on, and the buttons that move it.

import { el, fill } from "../../../playable/static/dom.js";
import { onceButton } from "../controls.js";
import { asText, typed } from "../forms/inputs.js";
import { ICONS } from "../icons.js";

/** @import { Model, Section } from "./model.js" */

export class SectionView {
  list = el("ol", { class: "cards" });
  #field = el("input", { type: "text", maxlength: 200, "aria-label": "Section’s name" });
  #groups = el("div", { class: "sources" });
  #groupsShown = "";
  #at;
  #open;
  #title;
  #buttons;
  #tools;

  /**
   * @param {number} at
   * @param {Model} model
   * @param {import("./remarks.js").Open} open
   */
  constructor(at, model, open) {
    this.#at = at;
    this.#open = open;
    // The sections may shift while a name is being typed.
    let named = model.sectionAt(at);
    this.#field.addEventListener(
      "beforeinput",
      () => this.#field.matches("[data-typed]") || (named = model.sectionAt(at)),
    );
    this.#title = typed(this.#field, (title) =>
      model.edit("settings", { scope: named, values: { title: title.trim() } }),
    );
    /** @type {(what: string, to?: number) => () => unknown} */
    const change = (what, to) => () => model.edit(`section/${what}`, { scope: model.sectionAt(at), to });
    this.#buttons = {
      settings: onceButton("Section’s settings", () => open(model.sectionAt(at)), {
        icon: ICONS.sliders,
        kind: "bare",
      }),
      up: onceButton("Move the section up", change("move", at - 1), { icon: ICONS.up, kind: "bare" }),
      down: onceButton("Move the section down", change("move", at + 1), { icon: ICONS.down, kind: "bare" }),
      remove: onceButton("Remove the section, and keep its puzzles", change("remove"), {
        icon: ICONS.close,
        kind: "bare",
      }),
    };
    this.#tools = el("div", { class: "group" }, ...Object.values(this.#buttons));
    this.element = el("section", {}, el("header", {}, this.#field, this.#groups, this.#tools), this.list);
  }

  /** @param {Section[]} sections */
  show(sections) {
    const { settings, groups } = sections[this.#at];
    this.#title.show(asText(settings.title), "No name");
    this.#field.hidden = this.#tools.hidden = sections.length === 1 && !Object.keys(settings).length;
    this.#buttons.up.disabled = this.#at === 0;
    this.#buttons.down.disabled = this.#at === sections.length - 1;
    if (this.#groupsShown === (this.#groupsShown = JSON.stringify(groups))) return;
    const chips = groups.map(({ entry, name, count }) =>
      onceButton(`${name} · ${count}`, () => this.#open({ kind: "group", entries: [entry] }), { icon: ICONS.folder }),
    );
    fill(this.#groups, ...chips);
  }

  rename() {
    this.#field.focus();
    this.#field.select();
  }
}
