// The one board: a grid with its clues. It shows what it is given, and hands each stroke to its owner's tool.

import { readableOn } from "./colours.js";
import { button, el, fill } from "./dom.js";
import { BLANK, clueOf, columnsOf, finishedRuns, same } from "./grid.js";
import { ICONS } from "./icons.js";
import { CELL_PIXELS, measures } from "./measures.js";
import { followKeyboard, followPointer } from "./strokes.js";

/** @import { Cell, Clue, Clues, Grid } from "./grid.js" */
/** @import { Tool } from "./strokes.js" */
/** @typedef {"doubtful" | "suggested" | "selected" | "fresh" | "wrong" | "ruled-out"} Mark */
/** @typedef {{row?: number | null, column?: number | null}} Line */

const ZOOM_STEP = 1.25;
/** From this many cells, rows that are out of sight are not laid out. */
const HUGE = 5000;

export class Board {
  #grid = el("div", { class: "grid", role: "grid" });
  #frame = el("div", { class: "frame" }, this.#grid);
  /** @type {HTMLElement[][]} */ #cells = [];
  /** @type {{row: HTMLElement[], column: HTMLElement[]}} */ #headers = { row: [], column: [] };
  /** What each cell and header shows now, so that only changes are drawn. @type {WeakMap<Element, unknown>} */
  #shown = new WeakMap();
  /** @type {Map<Mark, HTMLElement[]>} */ #marked = new Map();
  /** @type {Clues} */ #clues = { rows: [], columns: [], colors: [] };
  /** @type {Cell} */ #cursor = [0, 0];
  #depth = { row: 0, column: 0 };
  #zoom = 1;
  #stroking = false;
  #say;
  #drawing;

  /**
   * @param {import("./words.js").Say} say
   * @param {{tool?: Tool, drawing?: boolean}} [use] When drawing, the clues follow the cells and nothing is crossed.
   */
  constructor(say, { tool, drawing = false } = {}) {
    this.#say = say;
    this.#drawing = drawing;
    this.zoomOut = button(say("zoom-out"), () => this.#zoomBy(1 / ZOOM_STEP), { icon: ICONS.minus, kind: "bare" });
    this.zoomIn = button(say("zoom-in"), () => this.#zoomBy(ZOOM_STEP), { icon: ICONS.plus, kind: "bare" });
    this.zoomButtons = el("div", { class: "group zoom" }, this.zoomOut, this.zoomIn);
    this.element = el("div", { class: `board ${drawing ? "drawing" : ""} ${tool ? "live" : ""}` }, this.#frame);
    this.#grid.setAttribute("aria-readonly", String(!tool));

    /** @type {import("./strokes.js").Surface} */
    const surface = {
      start: (cell, secondary) => this.#steadily(tool?.(cell, secondary) ?? null),
      cellAt: (x, y) => this.#cellAt(x, y),
      cursor: () => this.#cursor,
      moveCursor: (cell) => this.#moveCursor(cell),
    };
    followPointer(this.#grid, surface);
    followKeyboard(this.#grid, surface);
    this.#grid.addEventListener("pointerover", ({ target }) => this.#point(target));
    this.#grid.addEventListener("focusin", ({ target }) => this.#point(target));
    this.#grid.addEventListener("pointerleave", () => this.#point(null));
    new ResizeObserver(() => requestAnimationFrame(() => this.#fit())).observe(this.element);
  }

  get cursor() {
    return this.#cursor;
  }

  /**
   * @param {Clues} clues
   * @param {Grid} grid
   */
  show(clues, grid) {
    if (grid.length !== this.#cells.length || grid[0].length !== this.#cells[0].length) this.#build(grid);
    if (!same(clues.colors, this.#clues.colors)) this.#shown = new WeakMap();
    this.#clues = clues;
    this.element.classList.toggle("in-colour", clues.colors.length > 1);
    grid.forEach((line, row) => line.forEach((value, column) => this.#showCell(row, column, value)));
    grid.forEach((line, row) => this.#showClue("row", row, clues.rows[row], line));
    columnsOf(grid).forEach((line, column) => this.#showClue("column", column, clues.columns[column], line));
    this.#fit();
  }

  /**
   * Put a mark on these cells, and take it off all others.
   * @param {Mark} mark
   * @param {number[][]} cells Each starts with its row and column.
   */
  mark(mark, cells) {
    for (const cell of this.#marked.get(mark) ?? []) {
      cell.classList.remove(mark);
      cell.removeAttribute("aria-description");
    }
    const marked = cells.flatMap(([row, column]) => this.#cells[row]?.[column] ?? []);
    for (const cell of marked) {
      cell.classList.add(mark);
      cell.setAttribute("aria-description", this.#say(`mark.${mark}`));
    }
    this.#marked.set(mark, marked);
  }

  /** @param {Line} line With neither row nor column, no line is lit. */
  highlight({ row, column }) {
    this.#grid.querySelectorAll(".lit").forEach((element) => element.classList.remove("lit"));
    const across = typeof row === "number" ? [this.#headers.row[row], ...this.#cells[row]] : [];
    const down = typeof column === "number" ? [this.#headers.column[column], ...this.#cells.map((r) => r[column])] : [];
    for (const element of [...across, ...down]) element.classList.add("lit");
    // The frame scrolls to the line, and the page stays where it is.
    if (across.length) this.#frame.scrollTop += this.#outOfSight(across[1], "top", "bottom");
    if (down.length) this.#frame.scrollLeft += this.#outOfSight(down[1], "left", "right");
  }

  /**
   * How far the frame must scroll to bring a cell out from under the clues, or in from beyond its edge.
   * @param {HTMLElement} cell
   * @param {"top" | "left"} near
   * @param {"bottom" | "right"} far
   */
  #outOfSight(cell, near, far) {
    const corner = this.#headers.column[0].previousElementSibling ?? cell;
    const [own, clues, frame] = [cell, corner, this.#frame].map((element) => element.getBoundingClientRect());
    return Math.min(0, own[near] - Math.max(clues[far], frame[near])) || Math.max(0, own[far] - frame[far]);
  }

  /** @param {Grid} grid */
  #build(grid) {
    const [width, height] = [grid[0].length, grid.length];
    this.#cells = grid.map((line) => line.map(() => el("div", { class: "cell", role: "gridcell" })));
    this.#headers = {
      row: grid.map(() => el("div", { class: "clue", role: "rowheader" })),
      column: grid[0].map(() => el("div", { class: "clue", role: "columnheader" })),
    };
    const corner = el("div", { class: "corner", role: "gridcell" });
    const rows = this.#cells.map((line, row) =>
      el("div", { class: "row", role: "row" }, this.#headers.row[row], ...line),
    );
    fill(this.#grid, el("div", { class: "top", role: "row" }, corner, ...this.#headers.column), ...rows);
    this.#grid.setAttribute("aria-label", this.#say("grid", { width, height }));
    this.#cells[0][0].tabIndex = 0;
    this.#cursor = [0, 0];
    this.#depth = { row: 0, column: 0 };
    this.#zoom = 1;
    this.#grid.classList.toggle("huge", width * height >= HUGE);
  }

  /**
   * @param {number} row
   * @param {number} column
   * @param {number} value
   */
  #showCell(row, column, value) {
    const cell = this.#cells[row][column];
    if (this.#shown.get(cell) === value) return;
    this.#shown.set(cell, value);
    const state = value > 0 ? "filled" : value === BLANK || this.#drawing ? "blank" : "crossed";
    const name = value > 0 && this.#clues.colors.length > 1 ? this.#colourName(value) : this.#say(state);
    cell.dataset.state = state;
    cell.style.backgroundColor = this.#clues.colors[value - 1] ?? "";
    cell.setAttribute("aria-label", this.#say("cell", { row: row + 1, column: column + 1, state: name }));
  }

  /**
   * @param {"row" | "column"} side
   * @param {number} index
   * @param {Clue} clue
   * @param {number[]} line
   */
  #showClue(side, index, clue, line) {
    const header = this.#headers[side][index];
    const finished = this.#drawing ? [] : clue.length ? finishedRuns(clue, line) : [clueOf(line).length === 0];
    if (same(this.#shown.get(header), [clue, finished])) return;
    this.#shown.set(header, [clue, finished]);
    const inColour = this.#clues.colors.length > 1;
    const runs = clue.length ? clue : [[0, 0]];
    const numbers = runs.map(([length, value], at) => {
      const number = el("span", { class: finished[at] ? "finished" : false }, String(length));
      const colour = this.#clues.colors[value - 1];
      if (inColour && colour) Object.assign(number.style, { backgroundColor: colour, color: readableOn(colour) });
      return number;
    });
    const spoken = runs.map(([length, value]) => (inColour && value ? `${length} ${this.#colourName(value)}` : length));
    const label = this.#say(side, { number: index + 1, clue: spoken.join(", ") });
    header.setAttribute(
      "aria-label",
      finished.length && finished.every(Boolean) ? this.#say("done", { label }) : label,
    );
    fill(header, ...numbers);
  }

  /** @param {number} value */
  #colourName(value) {
    return this.#clues.colourNames?.[value - 1] ?? this.#say("colour", { number: value });
  }

  /** Size the cells to the room that the page gives the board. */
  #fit() {
    const { rows, columns } = this.#clues;
    if (this.#stroking || !rows.length || !this.element.clientWidth) return;
    const depth = {
      row: this.#slots("row", rows, columns.length),
      column: this.#slots("column", columns, rows.length),
    };
    const [across, down] = [this.element.clientWidth - 4, parseFloat(getComputedStyle(this.#frame).maxHeight) - 4];
    const { side, slot, pinned } = measures([columns.length, rows.length], depth, [across, down], this.#zoom);
    this.zoomOut.disabled = this.#zoom <= 1;
    this.zoomIn.disabled = side >= CELL_PIXELS.most;
    this.#grid.classList.toggle("fine", side < CELL_PIXELS.fine);
    this.#grid.classList.toggle("rows-pinned", pinned.row);
    this.#grid.classList.toggle("columns-pinned", pinned.column);
    this.#depth = depth;
    const sizes = { cell: side, slot, left: slot * depth.row, top: slot * depth.column };
    for (const [name, pixels] of Object.entries(sizes)) this.#grid.style.setProperty(`--${name}`, `${pixels}px`);
  }

  /**
   * How many numbers a band of clues has room for. A drawing's never shrinks, so that the grid seldom shifts.
   * @param {"row" | "column"} side
   * @param {Clue[]} clues
   * @param {number} length
   */
  #slots(side, clues, length) {
    const needed = Math.max(1, ...clues.map((clue) => clue.length));
    return this.#drawing ? Math.max(needed, this.#depth[side], Math.min(8, Math.ceil(length / 4))) : needed;
  }

  /** @param {number} factor */
  #zoomBy(factor) {
    this.#zoom = this.#zoom * factor < 1.01 ? 1 : this.#zoom * factor;
    this.#fit();
  }

  /**
   * The same stroke, during which the grid holds still under the pointer however its clues grow.
   * @param {import("./strokes.js").Stroke | null} stroke
   */
  #steadily(stroke) {
    if (!stroke) return null;
    this.#stroking = true;
    stroke.move(this.#cursor);
    const finish = (/** @type {"end" | "cancel"} */ how) => () => {
      this.#stroking = false;
      stroke[how]();
      this.#fit();
    };
    return { move: stroke.move, end: finish("end"), cancel: finish("cancel") };
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  #cellAt(x, y) {
    const { left, top, width, height } = this.#cells[0][0].getBoundingClientRect();
    return this.#within([Math.floor((y - top) / height), Math.floor((x - left) / width)]);
  }

  /** @type {(cell: Cell) => Cell} */
  #within([row, column]) {
    const clamp = (/** @type {number} */ at, /** @type {number} */ count) => Math.max(0, Math.min(at, count - 1));
    return [clamp(row, this.#cells.length), clamp(column, this.#cells[0].length)];
  }

  /** @param {Cell} cell */
  #moveCursor(cell) {
    const left = this.#cells[this.#cursor[0]][this.#cursor[1]];
    this.#cursor = this.#within(cell);
    const reached = this.#cells[this.#cursor[0]][this.#cursor[1]];
    reached.tabIndex = 0;
    reached.focus();
    if (left !== reached) left.removeAttribute("tabindex");
  }

  /**
   * Tint the two clues of the cell that the pointer or the keyboard is on.
   * @param {EventTarget | null} target
   */
  #point(target) {
    const cell = /** @type {HTMLElement} */ (target);
    const row = this.#cells.findIndex((line) => line[0].parentElement === cell?.parentElement);
    const column = this.#cells[row]?.indexOf(cell) ?? -1;
    this.#headers.row.forEach((header, at) => header.classList.toggle("near", at === row && column >= 0));
    this.#headers.column.forEach((header, at) => header.classList.toggle("near", at === column));
  }
}
