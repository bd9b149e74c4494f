// What a click puts in a cell: one of the puzzle's colours, or a cross.

import { swatches, swatchKeys } from "./colours.js";
import { el, icon, press } from "./dom.js";
import { ICONS } from "./icons.js";

export class Brushes {
  /** A colour, from 1, or 0 for a cross. */
  value = 1;
  #name = el("span", { class: "chosen", "aria-hidden": "true" });
  #buttons;

  /**
   * @param {import("./grid.js").Palette} palette
   * @param {import("./words.js").Say} say
   */
  constructor(palette, say) {
    const isPlain = palette.colors.length === 1;
    const named = isPlain ? { ...palette, colourNames: [say("fill")], letters: [" "] } : palette;
    const label = { title: say("cross"), "aria-label": say("cross") };
    const cross = el("button", { type: "button", class: "swatch cross", ...label }, icon(ICONS.cross));
    cross.addEventListener("click", () => this.choose(0));
    const colours = swatches(named, say, (value) => this.choose(value));
    this.#buttons = [cross, ...colours];
    this.element = el("div", { class: "palette", role: "group", "aria-label": say("palette") });
    this.element.append(...colours, cross, this.#name);
    this.choose(1);
    /** Shortcuts: a colour's number or its letter, and 0 for the cross. @type {Record<string, () => unknown>} */
    this.keys = { ...swatchKeys(this.element), 0: () => this.choose(0), "shift+0": () => this.choose(0) };
    palette.letters?.forEach((letter, at) => {
      const small = letter.toLowerCase();
      if (letter) this.keys[letter === small ? small : `shift+${small}`] = () => this.choose(at + 1);
    });
  }

  /** @param {number} value */
  choose(value) {
    this.value = value;
    press(this.#buttons, value);
    this.#name.textContent = this.#buttons[value].title;
  }
}
