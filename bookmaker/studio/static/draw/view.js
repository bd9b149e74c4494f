// Draw: the canvas with its verdict, and the ways by which a puzzle comes in and goes out.

import { button, el, shortcuts } from "../../../playable/static/dom.js";
import { gridOf, same } from "../../../playable/static/grid.js";
import { abreast, acceptDrops, announce, confirmed, field, filePicker, menu, panel } from "../controls.js";
import { ICONS } from "../icons.js";
import { ask, download, upload } from "../server.js";
import { Canvas } from "./canvas.js";
import { Fairness } from "./fairness.js";
import { toolbar } from "./toolbar.js";
import { Tracing } from "./tracing.js";

/** @import { Drawing, Studio } from "../start.js" */

/** @type {Drawing} */
const EMPTY = { cells: gridOf(15, 15, () => 0), colors: ["#000000"], title: "" };

export class DrawView {
  #title = el("input", { type: "text", maxlength: 200, placeholder: "Untitled" });
  #width = el("input", { type: "number", min: 1, required: true });
  #height = el("input", { type: "number", min: 1, required: true });
  #state = el("p", { class: "help" });
  /** The drawing as it was last opened, saved or exported. */
  #kept = EMPTY;
  /** The book's entry that saving replaces. @type {string | null} */
  #entry = null;
  #save = button("Save in the book", () => this.#saveInBook(), { kind: "primary" });
  #setup;
  #canvas;
  #tracing;

  /** @param {Studio} studio */
  constructor(studio) {
    this.#setup = studio.setup;
    const canvas = (this.#canvas = new Canvas(studio.say, EMPTY));
    this.#tracing = new Tracing(studio.setup, (picture) => canvas.record(picture));
    const puzzle = panel(
      "Puzzle",
      field("Title", this.#title),
      abreast(field("Width", this.#width), field("Height", this.#height)),
      this.#save,
      this.#state,
      abreast(
        button("Solve these clues", () => studio.solve(this.#drawing)),
        button("Play it", () => studio.play(this.#drawing)),
      ),
    );
    this.element = el(
      "div",
      { class: "draw" },
      el("div", { class: "sheet" }, toolbar(canvas, studio.setup.most.colours), canvas.board.element),
      el("div", { class: "side" }, new Fairness(canvas).element, this.#tracing.element, puzzle, this.#filePanel()),
    );
    for (const side of [this.#width, this.#height]) {
      side.max = String(studio.setup.most.side);
      side.addEventListener("change", () => this.#resize());
    }
    this.#title.addEventListener("input", () => this.#showState());
    canvas.addEventListener("change", () => this.#showState());
    acceptDrops(this.element, ([file]) => (this.#isPicture(file) ? this.#import(file) : this.#open(file)));
    shortcuts(this.element, { "ctrl+s": () => this.#save.click() });
    addEventListener("beforeunload", (event) => this.#unsaved && event.preventDefault());
    this.replace(EMPTY, null);
  }

  /**
   * Put another puzzle on the canvas, unless the user would rather keep unsaved work.
   * @param {Drawing} drawing
   * @param {string | null} entry
   */
  async replace(drawing, entry) {
    const warning = el("p", {}, "Its changes are not saved in the book, and have not been exported.");
    if (this.#unsaved && !(await confirmed("Discard this drawing?", "Discard", warning))) return false;
    this.#kept = drawing;
    this.#entry = entry;
    this.#title.value = drawing.title;
    this.#tracing.close();
    this.#canvas.load({ cells: drawing.cells, colors: drawing.colors });
    return true;
  }

  /** @returns {Drawing} */
  get #drawing() {
    return { ...this.#kept, ...this.#canvas.picture, title: this.#title.value };
  }

  get #unsaved() {
    return !same(this.#drawing, this.#kept);
  }

  #showState() {
    const { cells } = this.#canvas.picture;
    this.#width.valueAsNumber = cells[0].length;
    this.#height.valueAsNumber = cells.length;
    const place = this.#entry ? "This is a puzzle of the book." : "This puzzle is not in the book.";
    this.#state.textContent = this.#unsaved ? "There are unsaved changes." : place;
  }

  #resize() {
    if (this.#width.validity.valid && this.#height.validity.valid) {
      return this.#canvas.resize(this.#width.valueAsNumber, this.#height.valueAsNumber);
    }
    announce("warning", `A side has from 1 to ${this.#setup.most.side} cells.`);
    this.#showState();
  }

  #filePanel() {
    const groups = Object.entries(this.#setup.exports).map(([label, formats]) =>
      el("optgroup", { label }, ...menu(formats).options),
    );
    const format = el("select", { "aria-label": "Format" }, ...groups);
    format.selectedIndex = 0;
    const accept = this.#setup.pictureSuffixes;
    return panel(
      "Files",
      filePicker("Import a picture or photo", ([file]) => this.#import(file), { accept, icon: ICONS.picture }),
      abreast(
        button("New", () => this.replace(EMPTY, null)),
        filePicker("Open a puzzle", ([file]) => this.#open(file)),
      ),
      el(
        "div",
        { class: "export" },
        format,
        button("Export", () => this.#export(format.value)),
      ),
    );
  }

  /** @param {File} file */
  #isPicture(file) {
    return this.#setup.pictureSuffixes.some((suffix) => file.name.toLowerCase().endsWith(suffix));
  }

  /** @param {File} file */
  async #import(file) {
    const traced = await this.#tracing.first(file);
    if (await this.replace({ cells: traced.cells, colors: traced.colors, title: traced.title }, null)) {
      await this.#tracing.open(file, traced);
    }
  }

  /** @param {File} file */
  async #open(file) {
    /** @type {(index: number) => Promise<{titles: string[], drawing: Drawing | null, remark: string}>} */
    const read = (index) => ask("open", upload(file, this.#setup.most.megabytes, index < 0 ? {} : { index }));
    let opened = await read(-1);
    if (!opened.drawing) {
      const choice = menu({ .../** @type {{}} */ (opened.titles) });
      if (!(await confirmed("This file holds several puzzles", "Open", field("Puzzle to open", choice)))) return;
      opened = await read(choice.selectedIndex);
    }
    if (opened.drawing && (await this.replace(opened.drawing, null)) && opened.remark) {
      announce("warning", opened.remark);
    }
  }

  /** @param {string} choice A format's name, with " answer" after it for a picture of the answer. */
  async #export(choice) {
    const [[format, answer], drawing] = [choice.split(" "), this.#drawing];
    await download("export", { drawing, format, answer: Boolean(answer) });
    if (!this.#entry && choice in this.#setup.exports["Puzzle files"]) this.#kept = drawing;
    this.#showState();
  }

  async #saveInBook() {
    const [drawing, { timeline }] = [this.#drawing, this.#canvas];
    this.#save.disabled = true;
    /** @type {{entry: string, file: string, fair: boolean, remark: string}} */
    const saved = await ask("book/save", { drawing, entry: this.#entry }).finally(() => (this.#save.disabled = false));
    const remarks = [
      `Saved in the book as ${saved.file}.`,
      !saved.fair && "It is left out of the pages until it is fair.",
      saved.remark,
    ];
    announce(saved.fair ? "good" : "warning", remarks.filter(Boolean).join("\n"));
    // Another puzzle may have been opened meanwhile, which must not take this one's place in the book.
    if (timeline !== this.#canvas.timeline) return;
    this.#kept = drawing;
    this.#entry = saved.entry;
    this.#showState();
  }
}
