// The one board: a grid with its clues. It shows what it is given, and hands each stroke to its owner's tool.

import { colourName, readableOn } from "../colours.js";
import { el, fill } from "../dom.js";
import { BLANK, clueOf, columnsOf, finishedRuns, same } from "../grid.js";
import { shapeOf, showClue } from "./clues.js";
import { foldBand, Strip } from "./folding.js";
import { LEAST } from "./measures.js";
import { followKeyboard, followPointer } from "./strokes.js";
import { clamp, Viewport } from "./viewport.js";

/** @import { Cell, Clues, Grid } from "../grid.js" */
/** @import { Stroke, Tool } from "./strokes.js" */
/** @typedef {"doubtful" | "fresh" | "ruled-out" | "selected" | "starter" | "suggested" | "wrong"} Mark */
/** @typedef {{row?: number | null, column?: number | null}} Line */

/** From this many cells, rows that are out of sight are not laid out. */
const HUGE = 5000;
const NUMBERED_EVERY = 5;

export class Board {
  #grid = el("div", { class: "grid", role: "grid" });
  /** @type {HTMLElement[][]} */ #cells = [];
  /** @type {{row: HTMLElement[], column: HTMLElement[]}} */ #headers = { row: [], column: [] };
  /** What each cell and header shows now, so that only changes are drawn. @type {WeakMap<Element, unknown>} */
  #shown = new WeakMap();
  /** @type {Map<Mark, HTMLElement[]>} */ #marked = new Map();
  /** @type {Clues} */ #clues = { rows: [], columns: [], colors: [] };
  /** @type {Cell} */ #cursor = [0, 0];
  #depth = { row: 0, column: 0 };
  #strip = new Strip();
  #say;
  #drawing;
  #viewport;

  /**
   * @param {import("../words.js").Say} say
   * @param {{tool?: Tool, drawing?: boolean}} [use] When drawing, the clues follow the cells and nothing is crossed.
   */
  constructor(say, { tool, drawing = false } = {}) {
    this.#say = say;
    this.#drawing = drawing;
    const byFinger = tool && matchMedia("(pointer: coarse)").matches;
    const least = LEAST[drawing ? "drawing" : byFinger ? "finger" : "mouse"];
    this.#viewport = new Viewport(this.#grid, say, least, (fold) => this.#fold(fold));
    this.element = this.#viewport.element;
    this.element.append(this.#strip.element);
    this.element.classList.toggle("drawing", drawing);
    this.element.classList.toggle("live", Boolean(tool));
    this.zoomButtons = this.#viewport.buttons;
    this.#grid.setAttribute("aria-readonly", String(!tool));

    /** @type {import("./strokes.js").Surface} */
    const surface = {
      start: (cell, secondary) => this.#steadily(cell, tool?.(cell, secondary) ?? null),
      cellAt: (x, y) => this.#within(this.#viewport.cellAt(x, y)),
      has: ([row, column]) => Boolean(this.#cells[row]?.[column]),
      isLetter: (key) => !drawing && Boolean(this.#clues.letters?.includes(key)),
      cursor: () => this.#cursor,
      moveCursor: (cell, scroll) => this.#moveCursor(cell, scroll),
    };
    followPointer(this.#grid, surface);
    followKeyboard(this.#grid, surface);
    this.#grid.addEventListener("pointerover", ({ target }) => this.#point(target));
    this.#grid.addEventListener("focusin", ({ target }) => this.#point(target));
    this.#grid.addEventListener("pointerleave", () => this.#point(null));
    this.#grid.addEventListener("click", ({ target }) => {
      const header = /** @type {HTMLElement} */ (/** @type {Element} */ (target).closest(".clue"));
      this.#read({ row: this.#headers.row.indexOf(header), column: this.#headers.column.indexOf(header) });
    });
  }

  get cursor() {
    return this.#cursor;
  }

  /** Give the keyboard to this cell. @param {number[]} cell */
  focus([row, column]) {
    this.#moveCursor([row, column], false);
  }

  /**
   * @param {Clues} clues
   * @param {Grid} grid
   * @param {number[][]} [ruledOut] Values to strike out in blank cells: each a row, a column and a value.
   */
  show(clues, grid, ruledOut = []) {
    if (grid.length !== this.#cells.length || grid[0].length !== this.#cells[0].length) this.#build(grid);
    const palette = (/** @type {Clues} */ { colors, colourNames, letters }) => [colors, colourNames, letters];
    if (!same(palette(clues), palette(this.#clues))) this.#shown = new WeakMap();
    this.#clues = clues;
    this.element.classList.toggle("in-colour", clues.colors.length > 1);
    this.element.classList.toggle("lettered", Boolean(clues.letters?.length));

    /** @type {Map<HTMLElement, number[]>} */
    const struck = new Map();
    for (const [row, column, value] of ruledOut) {
      const cell = this.#cells[row][column];
      if (grid[row][column] === BLANK) struck.set(cell, [...(struck.get(cell) ?? []), value]);
    }
    grid.forEach((line, row) =>
      line.forEach((value, column) => this.#showCell(row, column, value, struck.get(this.#cells[row][column]))),
    );
    grid.forEach((line, row) => this.#showClue("row", row, line));
    columnsOf(grid).forEach((line, column) => this.#showClue("column", column, line));
    this.mark("starter", clues.starters ?? []);
    this.#viewport.fit(this.#shape());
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

  /** Show in small what these cells should become. @param {number[][]} changes Each a row, a column and a value. */
  suggest(changes) {
    this.mark("suggested", changes);
    for (const [row, column, value] of changes) {
      const cell = this.#cells[row][column];
      cell.dataset.to = value ? "filled" : "crossed";
      cell.style.setProperty("--suggested", this.#clues.colors[value - 1] ?? "");
      cell.setAttribute("aria-description", `${this.#say("mark.suggested")}: ${this.#nameOf(value)}`);
    }
  }

  /** @param {Line} line With neither row nor column, no line is lit. */
  highlight({ row, column }) {
    this.#grid.querySelectorAll(".lit").forEach((element) => element.classList.remove("lit"));
    const across = typeof row === "number" ? [this.#headers.row[row], ...this.#cells[row]] : [];
    const down = typeof column === "number" ? [this.#headers.column[column], ...this.#cells.map((r) => r[column])] : [];
    for (const element of [...across, ...down]) element.classList.add("lit");
    this.#read({ row, column });
  }

  /**
   * Scroll the frame, and then the page, until the first of these cells is in sight: with the rest, and the clues, if they fit.
   * @param {number[][]} cells
   * @param {{page?: boolean}} [options] Whether the page may move too.
   */
  reveal(cells, { page = true } = {}) {
    if (!cells.length || !this.element.offsetParent) return;
    this.#viewport.reveal(cells);
    if (!page) return;
    const { bottom, height } = this.#cells[cells[0][0]][cells[0][1]].getBoundingClientRect();
    const toClues = Math.min(0, this.element.getBoundingClientRect().top);
    scrollBy(0, Math.max(toClues, bottom + height - innerHeight));
  }

  /** @param {Grid} grid */
  #build(grid) {
    const [width, height] = [grid[0].length, grid.length];
    const number = (/** @type {number} */ at) => ((at + 1) % NUMBERED_EVERY ? "" : String(at + 1));
    this.#cells = grid.map((line) => line.map(() => el("div", { class: "cell", role: "gridcell" })));
    this.#headers = {
      row: grid.map(() => el("div", { class: "clue", role: "rowheader" })),
      column: grid[0].map(() => el("div", { class: "clue", role: "columnheader" })),
    };
    const corner = el("div", { class: "corner", role: "gridcell" });
    const rows = this.#cells.map((line, row) =>
      el("div", { class: "row", role: "row", "data-number": number(row) }, this.#headers.row[row], ...line),
    );
    const numbers = grid[0].map((_, column) => el("div", {}, number(column)));
    fill(
      this.#grid,
      el("div", { class: "top", role: "row" }, corner, ...this.#headers.column),
      ...rows,
      el("div", { class: "foot", "aria-hidden": "true" }, el("div"), ...numbers),
    );
    this.#grid.setAttribute("aria-label", this.#say("grid", { width, height }));
    this.#cells[0][0].tabIndex = 0;
    this.#cursor = [0, 0];
    this.#depth = { row: 0, column: 0 };
    this.#grid.classList.toggle("huge", width * height >= HUGE);
  }

  /**
   * @param {number} row
   * @param {number} column
   * @param {number} value
   * @param {number[]} [struck]
   */
  #showCell(row, column, value, struck) {
    const [cell, content] = [this.#cells[row][column], struck ? `not ${struck}` : value];
    if (this.#shown.get(cell) === content) return;
    this.#shown.set(cell, content);
    const { colors, letters } = this.#clues;
    cell.dataset.state = value > 0 ? "filled" : value === BLANK || this.#drawing ? "blank" : "crossed";
    cell.style.backgroundColor = colors[value - 1] ?? "";
    cell.style.color = value > 0 ? readableOn(colors[value - 1]) : "";
    fill(cell, letters?.[value - 1], ...(struck ?? []).map((each) => this.#struckDot(each)));
    const not = struck && this.#say("not", { names: struck.map((each) => this.#nameOf(each)).join(", ") });
    const state = not ?? this.#nameOf(value);
    cell.setAttribute("aria-label", this.#say("cell", { row: row + 1, column: column + 1, state }));
    if (not) cell.title = not;
    else cell.removeAttribute("title");
  }

  /** @param {number} value */
  #struckDot(value) {
    const dot = el("i");
    dot.style.backgroundColor = this.#clues.colors[value - 1] ?? "#ffffff";
    return dot;
  }

  /** @param {number} value */
  #nameOf(value) {
    if (value > 0) {
      return this.#clues.colors.length > 1 ? colourName(this.#clues, value, this.#say) : this.#say("filled");
    }
    return this.#say(value === BLANK || this.#drawing ? "blank" : "crossed");
  }

  /**
   * @param {"row" | "column"} side
   * @param {number} index
   * @param {number[]} line
   */
  #showClue(side, index, line) {
    const [header, clue] = [this.#headers[side][index], this.#clues[`${side}s`][index]];
    const finished = this.#drawing ? [] : clue.length ? finishedRuns(clue, line) : [clueOf(line).length === 0];
    if (same(this.#shown.get(header), [clue, finished])) return;
    this.#shown.set(header, [clue, finished]);
    showClue(header, side, index, this.#clues, finished, this.#say);
  }

  /** @param {import("./viewport.js").Fold} fold */
  #fold(fold) {
    const isFolded = fold.folded.row || fold.folded.column;
    if (!isFolded && this.#strip.element.hidden) return;
    this.#strip.element.hidden = !isFolded;
    foldBand(this.#headers.row, "row", this.#clues, fold);
    foldBand(this.#headers.column, "column", this.#clues, fold);
    this.#strip.show(this.#clues, this.#headers, this.#say);
  }

  /** Put a row's clue in the strip, or a column's, or both. @param {Line} line */
  #read({ row, column }) {
    if (typeof row === "number" && row >= 0) this.#strip.lines.row = row;
    if (typeof column === "number" && column >= 0) this.#strip.lines.column = column;
    if (!this.#strip.element.hidden) this.#strip.show(this.#clues, this.#headers, this.#say);
  }

  /** A drawing's bands of clues have room to spare and never shrink, so that its grid seldom shifts. */
  #shape() {
    const shape = shapeOf(this.#clues);
    if (!this.#drawing) return shape;
    /** @type {(side: "row" | "column", length: number) => number} */
    const spare = (side, length) => Math.max(shape.depth[side], this.#depth[side], Math.min(8, Math.ceil(length / 4)));
    this.#depth = { row: spare("row", shape.width), column: spare("column", shape.height) };
    return { ...shape, depth: this.#depth, packed: undefined };
  }

  /**
   * The same stroke, begun, during which the grid holds still.
   * @param {Cell} cell
   * @param {Stroke | null} stroke
   */
  #steadily(cell, stroke) {
    if (!stroke) return null;
    this.#viewport.held = true;
    stroke.move(cell);
    const finish = (/** @type {"end" | "cancel"} */ how) => () => {
      this.#viewport.held = false;
      stroke[how]();
      this.#viewport.fit();
    };
    return { move: stroke.move, end: finish("end"), cancel: finish("cancel") };
  }

  /** @type {(cell: Cell) => Cell} */
  #within([row, column]) {
    return [clamp(row, 0, this.#cells.length - 1), clamp(column, 0, this.#cells[0].length - 1)];
  }

  /** @type {(cell: Cell, scroll: boolean) => void} */
  #moveCursor(cell, scroll) {
    const left = this.#cells[this.#cursor[0]][this.#cursor[1]];
    this.#cursor = this.#within(cell);
    const reached = this.#cells[this.#cursor[0]][this.#cursor[1]];
    reached.tabIndex = 0;
    reached.focus({ preventScroll: !scroll });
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
    if (column >= 0) this.#read({ row, column });
  }
}
