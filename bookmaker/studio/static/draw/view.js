// Draw: the canvas with its verdict, and the ways by which a puzzle comes in and goes out.

import { button, el, shortcuts } from "../../../playable/static/dom.js";
import { gridOf, same } from "../../../playable/static/grid.js";
import { abreast, announce, confirmed, dismiss, field, panel, paragraphs, wayOf } from "../controls.js";
import { ask, download, Refusal } from "../server.js";
import { Canvas } from "./canvas.js";
import { whole } from "./edits.js";
import { Fairness } from "./fairness.js";
import { filePanel, readPuzzle } from "./files.js";
import { PaletteControls } from "./palette.js";
import { toolbar } from "./toolbar.js";
import { Tracing } from "./tracing.js";

/** @import { Drawing, Studio } from "../start.js" */
/** @import { Picture } from "./canvas.js" */
/** @typedef {{entry: string, revision?: unknown}} Place Which puzzle of the book, and as of which change. */
/** @typedef {Place & {file: string, fair: boolean, remark: string, title?: string}} Saved */

const EMPTY = { cells: gridOf(15, 15, () => 0), colors: ["#000000"], starters: [], title: "" };
const NOWHERE = { entry: null, revision: null };
const CONFLICT = 409;

export class DrawView {
  #title = el("input", { type: "text", maxlength: 200, placeholder: "Untitled" });
  #width = el("input", { type: "number", min: 1, required: true });
  #height = el("input", { type: "number", min: 1, required: true });
  #state = el("p", { class: "help" });
  /** The drawing as it was last opened, saved or exported whole. @type {Drawing} */
  #kept = EMPTY;
  /** What saving replaces. @type {Place | null} */
  #place = null;
  /** The name of the file that it was saved in. Undo in Book can take that back. */
  #file = "";
  #isUndone = false;
  #save = button("Save in the book", () => this.#saveInBook(), { kind: "primary" });
  #setup;
  #canvas;
  #tracing;

  /** @param {Studio} studio */
  constructor(studio) {
    const setup = (this.#setup = studio.setup);
    const canvas = (this.#canvas = new Canvas(studio.say, EMPTY, setup.most));
    this.#tracing = new Tracing(canvas, setup.styles);
    const fairness = new Fairness(canvas);
    const palette = new PaletteControls(canvas, studio.say);
    const puzzle = panel(
      "Puzzle",
      field("Title", this.#title),
      abreast(field("Width", this.#width), field("Height", this.#height)),
      palette.warning,
      this.#save,
      this.#state,
      abreast(
        button("Solve these clues", () => canvas.whenReady(() => studio.solve(this.#drawing))),
        button("Play it", () => canvas.whenReady(() => studio.play(this.#drawing))),
      ),
    );
    const files = filePanel(setup, {
      clear: () => this.replace(EMPTY, null),
      trace: (file) => this.#trace(file),
      open: (file) => this.#open(file),
      write: (format, answer) => canvas.whenReady(() => this.#export(format, answer)),
    });
    this.element = el(
      "div",
      { class: "draw" },
      el("div", { class: "sheet" }, toolbar(canvas, palette.element), canvas.board.element),
      el("div", { class: "side" }, fairness.element, this.#tracing.element, puzzle, files),
    );
    for (const side of [this.#width, this.#height]) {
      side.max = String(setup.most.side);
      side.addEventListener("change", () => this.#resize());
      // The field's own Undo would bring back the number, and not the cells.
      side.addEventListener("beforeinput", (event) => event.inputType.startsWith("history") && event.preventDefault());
      side.addEventListener("keydown", (event) => this.#undoSize(event));
    }
    this.#title.addEventListener("input", () => this.#showState());
    canvas.addEventListener("picture", () => this.#showSize());
    canvas.addEventListener("change", () => this.#showState());
    shortcuts(this.element, { "ctrl+s": () => this.#saveByKey() });
    addEventListener("beforeunload", (event) => this.#unsaved && event.preventDefault());
    addEventListener("fileundone", (event) => {
      this.#isUndone ||= event instanceof CustomEvent && event.detail === this.#file;
      this.#showState();
    });
    canvas.load(EMPTY);
  }

  /** @param {File[]} files */
  receive([file]) {
    return file && (this.#isPicture(file) ? this.#trace(file) : this.#open(file));
  }

  /**
   * Put another puzzle on the canvas, unless the user would rather keep unsaved work.
   * @param {Drawing & Partial<Picture>} drawing
   * @param {Place | null} place
   */
  async replace({ trace, starters = [], ...rest }, place) {
    await this.#canvas.awaited;
    const warning = el("p", {}, "Its changes are not saved in the book, nor in a file that holds all of it.");
    // One picture after another can be tried with no question.
    const isTrial = trace && this.#canvas.picture.trace && !this.#canvas.timeline.canUndo;
    if (this.#unsaved && !isTrial && !(await confirmed("Discard this drawing?", "Discard", warning))) return false;
    const drawing = { ...rest, starters };
    this.#kept = trace ? EMPTY : drawing; // no file holds an imported picture's grid yet
    [this.#place, this.#file, this.#isUndone] = [place, "", false];
    this.#title.value = rest.title;
    this.#tracing.close();
    this.#canvas.load({ cells: rest.cells, colors: rest.colors, starters, trace });
    dismiss();
    return true;
  }

  /** @returns {Drawing & Picture} */
  get #drawing() {
    const { cells, colors, starters } = this.#canvas.picture;
    return { ...this.#kept, cells, colors, starters, title: this.#title.value };
  }

  get #unsaved() {
    return this.#isUndone || !same(this.#drawing, this.#kept);
  }

  #showSize() {
    const { cells } = this.#canvas.picture;
    this.#width.valueAsNumber = cells[0].length;
    this.#height.valueAsNumber = cells.length;
  }

  #showState() {
    const place = this.#place ? "This is a puzzle of the book." : "This puzzle is not in the book.";
    this.#state.textContent = this.#unsaved ? "There are unsaved changes." : place;
  }

  #resize() {
    const [width, height] = [this.#width.valueAsNumber, this.#height.valueAsNumber];
    if (this.#width.validity.valid && this.#height.validity.valid) {
      return this.#canvas.whenReady(() => this.#canvas.resize(width, height));
    }
    announce("warning", `A side has from 1 to ${this.#setup.most.side} cells.`);
    this.#showSize();
  }

  /** A size that is still being typed is dropped, and one that was entered is undone. @param {KeyboardEvent} event */
  #undoSize(event) {
    const way = wayOf(event);
    if (!way) return;
    event.preventDefault();
    const { width, height } = whole(this.#canvas.picture.cells);
    if (width !== this.#width.valueAsNumber || height !== this.#height.valueAsNumber) this.#showSize();
    else this.#canvas.whenReady(() => this.#canvas.travel(way));
  }

  /** @param {File} file */
  #isPicture(file) {
    return this.#setup.pictureSuffixes.some((suffix) => file.name.toLowerCase().endsWith(suffix));
  }

  /** @param {File} file */
  async #trace(file) {
    this.#canvas.board.element.setAttribute("data-awaited", "");
    const { picture, title } = await this.#tracing
      .first(file)
      .finally(() => this.#canvas.board.element.removeAttribute("data-awaited"));
    if (await this.replace({ ...picture, title }, null)) await this.#tracing.open(file);
  }

  /** @param {File} file */
  async #open(file) {
    const opened = await readPuzzle(file, this.#setup.most.megabytes);
    if (opened && (await this.replace(opened.drawing, null)) && opened.remark) announce("warning", opened.remark);
  }

  /** @type {(format: string, answer: boolean) => Promise<void>} */
  async #export(format, answer) {
    const [drawing, { timeline }] = [this.#drawing, this.#canvas];
    await download("export", { drawing, format, answer });
    const isWhole = this.#setup.wholeFormats.includes(format);
    if (timeline === this.#canvas.timeline && !this.#place && isWhole) this.#kept = drawing;
    this.#showState();
  }

  #saveByKey() {
    // A size that is still being typed counts only once its field is left.
    const typing = [this.#width, this.#height].find((side) => side === document.activeElement);
    typing?.blur();
    typing?.focus();
    this.#save.click();
  }

  async #saveInBook() {
    this.#save.disabled = true;
    try {
      await this.#canvas.whenReady(() => this.#send());
    } finally {
      this.#save.disabled = false;
    }
  }

  async #send() {
    const [drawing, { timeline }] = [this.#drawing, this.#canvas];
    /** @type {Saved | null} */
    const saved = await ask("book/save", { drawing, ...(this.#place ?? NOWHERE) }).catch(async (error) => {
      if (!(error instanceof Refusal) || error.status !== CONFLICT) throw error;
      const asNew = await confirmed("The book has changed", "Save as a new puzzle", ...paragraphs(error.message));
      return asNew ? ask("book/save", { drawing, ...NOWHERE }) : null;
    });
    if (!saved) return;
    const remarks = [
      `Saved in the book as ${saved.file}.`,
      !saved.fair && "It is left out of the pages until it is fair.",
      saved.remark,
    ];
    announce(saved.fair ? "good" : "warning", remarks.filter(Boolean).join("\n"));
    // Another puzzle may have been opened meanwhile, which must not take this one's place in the book.
    if (timeline !== this.#canvas.timeline) return;
    // The book's title wins if the puzzle was renamed there and not here.
    const title = saved.title ?? drawing.title;
    if (this.#title.value === drawing.title) this.#title.value = title;
    this.#kept = { ...drawing, title };
    this.#place = { entry: saved.entry, revision: saved.revision };
    [this.#file, this.#isUndone] = [saved.file.split("/").at(-1) ?? "", false];
    this.#showState();
  }
}
