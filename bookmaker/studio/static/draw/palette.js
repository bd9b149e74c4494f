// The drawing's colours: choosing and changing them, and a warning of one that would not print.

import { chip, swatchKeys, swatches, swatchSign } from "../../../playable/static/colours.js";
import { button, el, fill, press, shortcuts } from "../../../playable/static/dom.js";
import { same } from "../../../playable/static/grid.js";
import { announce, note } from "../controls.js";
import { ask, LatestOnly } from "../server.js";
import { recoloured } from "./edits.js";

/** @import { Canvas } from "./canvas.js" */

/** Offered in turn as new colours. They stay apart in print. */
const NEW_COLOURS = ["#d1352b", "#2a6fc9", "#f2b824", "#3a9a4a", "#8a5a2e", "#f08a24", "#8347ad", "#f2a1be", "#8fcdee"];

export class PaletteControls {
  warning = el("div", { class: "message", role: "status", "aria-label": "Colour warnings" });
  #row = el("div", { class: "palette", role: "group", "aria-label": "Colours" });
  #picker = el("input", { type: "color", title: "Change this colour", "aria-label": "Change this colour" });
  #add = button("Add a colour", () => this.#canvas.whenReady(() => this.#addColour()), { kind: "quiet" });
  #remove = button("Remove", () => this.#canvas.whenReady(() => this.#removeColour()), { kind: "quiet" });
  #latest = new LatestOnly();
  /** @type {unknown} */ #shown = null;
  /** @type {unknown} */ #asked = null;
  #canvas;
  #say;

  /**
   * @param {Canvas} canvas
   * @param {import("../../../playable/static/words.js").Say} say
   */
  constructor(canvas, say) {
    this.#canvas = canvas;
    this.#say = say;
    this.#remove.title = "Remove this colour and its cells";
    this.#picker.addEventListener("change", () => this.#recolour(canvas.colour, this.#picker.value));
    const change = el("label", { class: "button quiet recolour" }, "Change", this.#picker);
    const actions = el("div", { class: "group" }, change, this.#add, this.#remove);
    this.element = el("div", { class: "colours" }, this.#row, actions);
    canvas.addEventListener("change", () => this.#show());
    canvas.addEventListener("picture", () => this.#describe());
    shortcuts(this.element, swatchKeys(this.#row));
  }

  #show() {
    const { palette, colour, most } = this.#canvas;
    const choose = (/** @type {number} */ value) => {
      this.#canvas.colour = value;
      if (this.#canvas.tool === "erase") this.#canvas.use("paint");
      this.#show();
    };
    if (!same(palette, this.#shown)) fill(this.#row, ...swatches(palette, this.#say, choose));
    this.#shown = palette;
    press(this.#row.children, colour - 1);
    this.#picker.value = palette.colors[colour - 1];
    this.#add.disabled = palette.colors.length >= most.colours;
    this.#remove.hidden = palette.colors.length < 2;
  }

  /** Ask the server what the book would make of the colours. */
  async #describe() {
    const { cells, colors } = this.#canvas.picture;
    const values = new Set(cells.flat());
    const asked = { colors, used: colors.filter((_, at) => values.has(at + 1)) };
    if (same(asked, this.#asked)) return;
    this.#asked = asked;
    const signal = this.#latest.next();
    /** @type {import("../../../playable/static/grid.js").Palette & {darker: Record<string, string>}} */
    const { darker, ...palette } = await ask("palette", asked, signal);
    this.#canvas.describe(palette);
    const warnings = Object.entries(darker).map(([pale, better]) => {
      const value = colors.indexOf(pale) + 1;
      return note(
        "warning",
        chip(pale, swatchSign(palette, value), "Too pale to print"),
        el("p", {}, "This colour cannot be told from the paper."),
        button("Darken it", () => this.#recolour(value, better)),
      );
    });
    fill(this.warning, ...warnings);
  }

  /** @type {(value: number, colour: string) => void} */
  #recolour(value, colour) {
    this.#canvas.whenReady(() => {
      const { colors } = this.#canvas.picture;
      if (colour === "#ffffff" || colors.includes(colour)) {
        this.#show();
        return announce("warning", "Choose a colour that differs from the paper and from the other colours.");
      }
      this.#canvas.record({ colors: colors.map((old, at) => (at + 1 === value ? colour : old)) });
    });
  }

  #addColour() {
    const { picture, most } = this.#canvas;
    const greys = Array.from({ length: most.colours }, (_, at) => `#${(64 + 4 * at).toString(16).repeat(3)}`);
    const unused = [...NEW_COLOURS, ...greys].filter((colour) => !picture.colors.includes(colour));
    this.#canvas.colour = picture.colors.length + 1;
    this.#canvas.record({ colors: [...picture.colors, unused[0]] });
  }

  #removeColour() {
    const [{ cells, colors, starters }, gone] = [this.#canvas.picture, this.#canvas.colour];
    if (colors.length < 2) return;
    const renumbered = (/** @type {number} */ value) => (value === gone ? 0 : value - Number(value > gone));
    this.#canvas.record({
      cells: recoloured(cells, renumbered),
      colors: colors.filter((_, at) => at + 1 !== gone),
      starters: starters.flatMap(([row, column, value]) => (value === gone ? [] : [[row, column, renumbered(value)]])),
    });
  }
}
