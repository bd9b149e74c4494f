// One puzzle of the book, beside the picture that it came from.

import { button, el, fill } from "../../../playable/static/dom.js";
import { same } from "../../../playable/static/grid.js";
import { onceButton } from "../controls.js";
import { typed } from "../forms/inputs.js";
import { ICONS } from "../icons.js";
import { addressOf, Refusal } from "../server.js";
import { openSwap } from "./adding/library.js";
import { badge, pictureOf } from "./miniature.js";
import { Remarks } from "./remarks.js";

/** @import { Model, Puzzle } from "./model.js" */

export class Card {
  tick = el("input", { type: "checkbox", "aria-label": "Select" });
  #original = el("div");
  #made = el("div");
  #number = el("span", { class: "number" });
  #facts = el("p", { class: "facts" });
  #error = el("p", { class: "error", role: "status" });
  /** @type {Puzzle | null} */ #shown = null;
  #renaming = 0;
  #savedTitle = "";
  #title;
  #remarks;
  #swap;
  #restage;

  /**
   * @param {string} entry
   * @param {Model} model
   * @param {import("./remarks.js").Open} open
   */
  constructor(entry, model, open) {
    const scope = { kind: "puzzles", entries: [entry] };
    const edit = () =>
      open(["plan", "mistake"].includes(this.#shown?.kind ?? "") ? { ...scope, kind: "group" } : scope);
    const field = el("input", { type: "text", maxlength: 200, "aria-label": "Puzzle’s title" });
    this.#title = typed(field, (title) => {
      // Whoever mends a pupil's name means the puzzle too, and not only its answer.
      const name = this.#shown?.word && this.#shown.word === this.#shown.title ? "text" : "title";
      this.#rename(model.save("settings", { scope, values: { [name]: title.trim() } }));
    });
    this.#remarks = new Remarks(model, open);
    this.#swap = onceButton("Swap for another of its level", () => openSwap(model, entry), {
      icon: ICONS.swap,
      kind: "bare",
    });
    this.#restage = onceButton("Another scene", () => model.edit("scene", { entry }), {
      icon: ICONS.scene,
      kind: "bare",
    });
    this.earlier = button("Move earlier", () => {}, { icon: ICONS.back, kind: "bare" });
    this.later = button("Move later", () => {}, { icon: ICONS.forward, kind: "bare" });
    const remove = onceButton("Take out of the book", () => model.edit("remove", { entries: [entry] }), {
      icon: ICONS.close,
      kind: "bare",
    });
    const pair = el("div", { class: "pair", draggable: "true" }, this.#original, this.#made);
    pair.addEventListener("click", (event) => event.detail > 1 || (model.find(entry) && edit()));
    this.element = el(
      "li",
      { class: "sheet card", "data-entry": entry },
      pair,
      el("div", { class: "restage" }, this.#restage),
      el("label", { class: "select" }, this.tick),
      el("div", { class: "name" }, this.#number, field),
      this.#error,
      this.#facts,
      this.#remarks.element,
      el(
        "div",
        { class: "group" },
        onceButton("Edit", edit, { icon: ICONS.sliders, kind: "quiet" }),
        this.#swap,
        this.earlier,
        this.later,
        remove,
      ),
    );
  }

  /** @param {Puzzle} puzzle */
  show(puzzle) {
    const { source, picture, numbers, grid, level, facts, rejected, kind } = puzzle;
    const before = this.#shown;
    this.#shown = puzzle;
    if (!this.#renaming && puzzle.title !== this.#savedTitle) fill(this.#error); // it was renamed in its editor
    this.#savedTitle = puzzle.title;
    if (!this.#renaming && !this.#error.textContent) this.#title.show(puzzle.title, "No title");
    if (same(before, puzzle)) return;
    if (picture !== before?.picture) {
      fill(
        this.#original,
        picture &&
          el("img", { src: addressOf(picture), alt: source, title: source, loading: "lazy", draggable: "false" }),
      );
      this.#original.hidden = !picture;
    }
    // The old grid stays, faded, until the new one is made.
    if (grid && !same(grid, before?.grid)) fill(this.#made, pictureOf(grid));
    else if (!grid && (rejected || !before)) {
      fill(this.#made, rejected ? "No puzzle" : kind === "plan" ? "Not chosen yet" : "Making…");
    }
    this.#made.classList.toggle("stale", !grid && !rejected);
    this.element.classList.toggle("rejected", rejected !== null);
    fill(this.#number, numbers ? [...new Set(numbers)].join("–") : "–");
    fill(this.#facts, badge(level), facts.join(" · "));
    this.#facts.title = facts.join(" · ");
    this.#remarks.showFor(puzzle);
    this.#swap.hidden = kind !== "library";
    this.#restage.hidden = !puzzle.hasScenes;
  }

  /** A title that is refused stays in its field, to be mended. @param {Promise<void>} saving */
  async #rename(saving) {
    this.#renaming += 1;
    fill(this.#error);
    try {
      await saving;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(this.#error, `Not saved: ${error.message}`);
    } finally {
      this.#renaming -= 1;
      if (this.#shown) this.show(this.#shown);
    }
  }
}
