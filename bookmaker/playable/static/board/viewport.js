// The window on a board: how large its cells are, which of them can be seen, and scrolling to others.

import { button, el } from "../dom.js";
import { ICONS } from "../icons.js";
import { CELL_PIXELS, measures, NUMBERS_PIXELS } from "./measures.js";

/** @import { Cell } from "../grid.js" */
/** @import { Least, Shape } from "./measures.js" */
/**
 * @typedef {Pick<ReturnType<typeof measures>, "pixels" | "folded"> & {progress: {row: number, column: number}}} Fold
 * `progress` is how far the grid is scrolled along its rows and along its columns, from 0 to 1.
 */

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

export class Viewport {
  /** While a stroke lasts, the grid holds still under the pointer however its clues grow. */
  held = false;
  /** @type {Shape | null} */ #shape = null;
  /** @type {ReturnType<typeof measures> | null} */ #sizes = null;
  #zoom = 0;
  #grid;
  #frame;
  #least;
  #smaller;
  #larger;
  #swipe;
  #onFold;

  /**
   * @param {HTMLElement} grid
   * @param {import("../words.js").Say} say
   * @param {Least} least
   * @param {(fold: Fold) => void} onFold Hears of each new size and place.
   */
  constructor(grid, say, least, onFold) {
    this.#onFold = onFold;
    this.#grid = grid;
    this.#least = least;
    this.#frame = el("div", { class: "frame" }, grid);
    this.element = el("div", { class: "board" }, this.#frame);
    this.#smaller = button(say("zoom-out"), () => this.#zoomBy(-1), { icon: ICONS.minus, kind: "bare" });
    this.#larger = button(say("zoom-in"), () => this.#zoomBy(1), { icon: ICONS.plus, kind: "bare" });
    const toggleSwiping = () => this.#swipe.setAttribute("aria-pressed", String(grid.classList.toggle("swiping")));
    this.#swipe = button(say("swipe"), toggleSwiping, { icon: ICONS.move, kind: "bare" });
    this.#swipe.classList.add("swipe");
    this.#swipe.setAttribute("aria-pressed", "false");
    this.buttons = el("div", { class: "group zoom" }, this.#swipe, this.#smaller, this.#larger);
    this.#frame.addEventListener("scroll", () => this.#fold());
    new ResizeObserver(() => requestAnimationFrame(() => this.fit())).observe(this.element);
  }

  /** Size the cells to the room that the page gives the board. */
  fit(shape = this.#shape) {
    if (shape?.width !== this.#shape?.width || shape?.height !== this.#shape?.height) this.#zoom = 0;
    this.#shape = shape;
    if (this.held) return this.#fold();
    if (!shape || !this.element.clientWidth) return;
    const [across, down] = [this.element.clientWidth - 2, parseFloat(getComputedStyle(this.#frame).maxHeight) - 2];
    const sizes = (this.#sizes = measures(shape, [across, down], this.#zoom, this.#least));
    this.#smaller.disabled = sizes.isSmallest;
    this.#larger.disabled = sizes.pixels.cell >= CELL_PIXELS.most;
    this.#swipe.hidden = !sizes.scrolls;
    const { classList, style } = this.#grid;
    classList.toggle("fine", sizes.pixels.cell < CELL_PIXELS.fine);
    classList.toggle("packed", sizes.isPacked);
    classList.toggle("scrolls", sizes.scrolls);
    classList.toggle("rows-pinned", sizes.pinned.rows);
    classList.toggle("columns-pinned", sizes.pinned.columns);
    for (const [name, pixels] of Object.entries({ ...sizes.pixels, numbers: NUMBERS_PIXELS })) {
      style.setProperty(`--${name}`, `${pixels}px`);
    }
    this.#fold();
  }

  #fold() {
    if (!this.#sizes) return;
    const { pixels, folded } = this.#sizes;
    const frame = this.#frame;
    const share = (/** @type {number} */ done, /** @type {number} */ all) => (all > 0 ? clamp(done / all, 0, 1) : 0);
    const progress = {
      row: folded.row ? share(frame.scrollLeft, frame.scrollWidth - frame.clientWidth) : 0,
      column: folded.column ? share(frame.scrollTop, frame.scrollHeight - frame.clientHeight) : 0,
    };
    this.#onFold({ pixels, folded, progress });
  }

  /**
   * The cell at a point of the window. For a point over the clues or beyond the frame, the nearest that can be seen.
   * @param {number} x
   * @param {number} y
   * @returns {Cell}
   */
  cellAt(x, y) {
    const { side, across, down } = this.#spans();
    /** @type {(at: number, span: typeof across) => number} */
    const place = (at, { origin, start, end }) =>
      Math.floor(((at >= start && at < end ? at : clamp(at, start + side / 2, end - side / 2)) - origin) / side);
    return [place(y, down), place(x, across)];
  }

  /**
   * Scroll the frame so that these cells can be seen, or else the first of them.
   * @param {number[][]} cells Each starts with its row and column.
   */
  reveal(cells) {
    if (!cells.length) return;
    const { side, across, down } = this.#spans();
    /** @type {(places: number[], span: typeof across) => number} */
    const distance = (places, { origin, start, end }) => {
      const fits = (Math.max(...places) - Math.min(...places) + 1) * side <= end - start;
      const wanted = fits ? places : places.slice(0, 1);
      const [near, far] = [origin + Math.min(...wanted) * side, origin + (Math.max(...wanted) + 1) * side];
      return near >= start && far <= end ? 0 : (near + far - start - end) / 2;
    };
    const [rows, columns] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
    this.#frame.scrollBy(distance(columns, across), distance(rows, down));
  }

  /** For each direction, in the window: where the first cell is, and where the cells in sight start and end. */
  #spans() {
    const { pixels, pinned } = /** @type {ReturnType<typeof measures>} */ (this.#sizes);
    const [grid, frame] = [this.#grid.getBoundingClientRect(), this.#frame.getBoundingClientRect()];
    /** @type {(edge: "left" | "top", isPinned: boolean, length: number) => Record<string, number>} */
    const span = (edge, isPinned, length) => ({
      origin: grid[edge] + pixels[edge],
      start: Math.max(grid[edge] + pixels[edge], frame[edge] + (isPinned ? pixels[edge] : 0)),
      end: frame[edge] + length - NUMBERS_PIXELS,
    });
    return {
      side: pixels.cell,
      across: span("left", pinned.rows, this.#frame.clientWidth),
      down: span("top", pinned.columns, this.#frame.clientHeight),
    };
  }

  /** The cell in the middle stays there. @param {number} steps */
  #zoomBy(steps) {
    const middle = (/** @type {Record<string, number>} */ { origin, start, end }) => (start + end) / 2 - origin;
    const before = this.#spans();
    this.#zoom += steps;
    this.fit();
    const after = this.#spans();
    const shift = (/** @type {"across" | "down"} */ way) =>
      (middle(before[way]) * after.side) / before.side - middle(after[way]);
    this.#frame.scrollBy(shift("across"), shift("down"));
  }
}
