// One puzzle of the book, beside the picture that it came from.

import { miniature } from "../../../playable/static/colours.js";
import { button, el, fill } from "../../../playable/static/dom.js";
import { same } from "../../../playable/static/grid.js";
import { abreast, capitalised, confirmed, counted, field, menu, note, paragraphs, showValue } from "../controls.js";
import { ICONS } from "../icons.js";

/**
 * @typedef {object} CardData
 * @property {string} entry Names the puzzle, wherever it is moved in the spec.
 * @property {string} title
 * @property {string} source
 * @property {boolean} inline Whether it is written in the spec, and has no file.
 * @property {{address: string, size: string, colors: string} | null} picture
 * @property {number | null} number
 * @property {import("../start.js").Drawing | null} drawing None until it is made, or if it cannot be.
 * @property {string} level
 * @property {number} changed How many cells repair changed.
 * @property {string[]} warnings
 * @property {string} rejected Why it is left out, if it is.
 */

const SIZES = ["10", "15", "20", "25", "30", "35", "40"];
const COLOURS = ["2", "3", "4", "5", "6", "8"];

export class Card {
  #pair = el("div", { class: "pair", draggable: "true" });
  #number = el("span", { class: "number" });
  #title = el("input", { type: "text", maxlength: 200, "aria-label": "Puzzle’s title" });
  #facts = el("p", { class: "facts" });
  #remarks = el("div", { class: "remarks" });
  #size = el("select", {}, ...menu({ auto: "Best size" }).options, ...menu(labelled(SIZES, "cells")).options);
  #colours = menu({ 1: "Black only", ...labelled(COLOURS, "colours") });
  #settings = abreast(field("Size", this.#size), field("Colours", this.#colours));
  #touchUp;

  /**
   * @param {CardData} data
   * @param {import("../start.js").Studio} studio
   * @param {import("./view.js").Edit} edit
   * @param {(by: number) => void} shift
   */
  constructor(data, studio, edit, shift) {
    this.data = data;
    const { entry } = data;
    for (const [name, control] of Object.entries({ title: this.#title, size: this.#size, colors: this.#colours })) {
      control.addEventListener("change", () => edit("entry", { entry, name, value: control.value }));
    }
    const touchUp = () =>
      this.data.drawing && studio.touchUp({ ...this.data.drawing, title: this.#title.value }, entry);
    const takeOut = async () => {
      const warning = el("p", {}, "It is written in the spec itself, and has no file that would stay.");
      if (!this.data.inline || (await confirmed("Delete this puzzle?", "Delete", warning))) {
        await edit("remove", { entry });
      }
    };
    this.#touchUp = button("Touch up", touchUp, { icon: ICONS.pencil, kind: "quiet" });
    this.earlier = button("Move earlier", () => shift(-1), { icon: ICONS.back, kind: "bare" });
    this.later = button("Move later", () => shift(1), { icon: ICONS.forward, kind: "bare" });
    const remove = button("Take out of the book", takeOut, { icon: ICONS.close, kind: "bare" });
    this.element = el(
      "li",
      { class: "sheet card" },
      this.#pair,
      el("div", { class: "name" }, this.#number, this.#title),
      this.#facts,
      this.#remarks,
      this.#settings,
      el("div", { class: "group" }, this.#touchUp, this.earlier, this.later, remove),
    );
    this.#draw();
  }

  /** @param {CardData} data */
  show(data) {
    const changed = !same(data, this.data);
    this.data = data;
    if (changed) this.#draw();
    showValue(this.#title, data.title);
    showValue(this.#size, data.picture?.size ?? "auto");
    showValue(this.#colours, data.picture?.colors ?? "1");
  }

  #draw() {
    const { source, picture, number, drawing, level, changed, warnings, rejected } = this.data;
    const original =
      picture && el("img", { src: picture.address, alt: source, title: source, loading: "lazy", draggable: "false" });
    const made = drawing
      ? miniature(drawing.cells, drawing.colors)
      : el("span", {}, rejected ? "No puzzle" : "Not made yet");
    fill(this.#pair, original && el("div", {}, original), el("div", {}, made));
    this.element.classList.toggle("rejected", rejected !== "");
    this.#number.textContent = String(number ?? "–");
    const facts = [
      drawing && `${drawing.cells[0].length} × ${drawing.cells.length}`,
      changed && `${counted(changed, "cell")} repaired`,
      !picture && source,
    ];
    fill(
      this.#facts,
      level && el("span", { class: `level ${level}` }, capitalised(level)),
      facts.filter(Boolean).join(" · "),
    );
    fill(
      this.#remarks,
      rejected && note("bad", el("strong", {}, "Left out"), ...paragraphs(rejected)),
      warnings.length > 0 && note("warning", ...paragraphs(warnings.join("\n"))),
    );
    this.#settings.hidden = !picture;
    this.#touchUp.disabled = !drawing;
  }
}

/** @type {(values: string[], unit: string) => Record<string, string>} */
const labelled = (values, unit) => Object.fromEntries(values.map((value) => [value, `${value} ${unit}`]));
