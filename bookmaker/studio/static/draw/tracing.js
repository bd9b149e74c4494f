// An imported picture, and the sliders that turn it into the grid.

import { el, fill } from "../../../playable/static/dom.js";
import { capitalised, field, menu, note, panel, paragraphs } from "../controls.js";
import { ask, Refusal, request, upload } from "../server.js";

/** @import { Picture } from "./canvas.js" */
/** @typedef {Picture & {title: string, warnings: string[]}} Traced */

const FIRST = { brightness: 0, contrast: 0, colors: 1 };

export class Tracing {
  #source = el("img", { class: "source", alt: "The imported picture" });
  #remarks = el("div", { class: "message", role: "status" });
  #sliders = {
    size: slider("Size", 5, 80),
    brightness: slider("Brightness", -100, 100),
    contrast: slider("Contrast", -100, 100),
    colors: slider("Colours", 1, 8),
  };
  /** @type {File | null} */ #file = null;
  #stale = false;
  #busy = false;
  #style;
  #megabytes;
  #receive;

  /**
   * @param {import("../start.js").Setup} setup
   * @param {(picture: Picture) => void} receive Takes each grid that the sliders make.
   */
  constructor(setup, receive) {
    this.#megabytes = setup.most.megabytes;
    this.#receive = receive;
    this.#style = menu(Object.fromEntries(setup.styles.map((style) => [style, capitalised(style)])));
    const sliders = Object.values(this.#sliders).map(({ element }) => element);
    this.element = panel("Picture", this.#source, ...sliders, field("Style", this.#style), this.#remarks);
    this.element.hidden = true;
    this.element.addEventListener("input", () => this.#retrace());
  }

  /**
   * The grid that a picture gives before any slider is moved.
   * @param {File} file
   * @returns {Promise<Traced>}
   */
  first(file) {
    return ask("trace", upload(file, this.#megabytes, FIRST));
  }

  /**
   * @param {File} file
   * @param {Traced} traced What `first` made of it.
   */
  async open(file, { cells, colors, warnings }) {
    this.#file = file;
    const values = { ...FIRST, size: Math.max(cells.length, cells[0].length), colors: colors.length };
    for (const [name, { set }] of Object.entries(this.#sliders)) set(values[/** @type {keyof typeof values} */ (name)]);
    this.#style.selectedIndex = 0;
    this.#remark("warning", warnings.join("\n"));
    const thumbnail = await (await request("thumbnail", upload(file, this.#megabytes))).blob();
    if (file !== this.#file) return;
    URL.revokeObjectURL(this.#source.src);
    this.#source.src = URL.createObjectURL(thumbnail);
    this.element.hidden = false;
  }

  close() {
    this.#file = null;
    this.element.hidden = true;
  }

  /** One conversion runs at a time, and the next takes the sliders as they are by then. */
  async #retrace() {
    this.#stale = true;
    if (this.#busy) return;
    this.#busy = true;
    while (this.#stale && this.#file) {
      this.#stale = false;
      await this.#trace(this.#file);
    }
    this.#busy = false;
  }

  /** @param {File} file */
  async #trace(file) {
    const values = Object.entries(this.#sliders).map(([name, { input }]) => [name, input.valueAsNumber]);
    try {
      /** @type {Traced} */
      const traced = await ask(
        "trace",
        upload(file, this.#megabytes, { ...Object.fromEntries(values), style: this.#style.value }),
      );
      if (file !== this.#file) return;
      this.#receive({ cells: traced.cells, colors: traced.colors });
      this.#remark("warning", traced.warnings.join("\n"));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#remark("bad", error.message);
    }
  }

  /** @type {(tone: import("../controls.js").Tone, message: string) => void} */
  #remark(tone, message) {
    fill(this.#remarks, message && note(tone, ...paragraphs(message)));
  }
}

/**
 * @param {string} label
 * @param {number} min
 * @param {number} max
 */
function slider(label, min, max) {
  const input = el("input", { type: "range", min, max, "aria-label": label });
  const shown = el("span", { "aria-hidden": "true" });
  const set = (/** @type {number} */ value) => {
    input.valueAsNumber = value;
    shown.textContent = String(value);
  };
  input.addEventListener("input", () => set(input.valueAsNumber));
  return { element: el("label", { class: "slider" }, el("span", {}, label), input, shown), input, set };
}
