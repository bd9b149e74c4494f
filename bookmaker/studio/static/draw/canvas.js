// The picture being drawn: its board, its past, its selection, and what each tool does to it.

import { Board } from "../../../playable/static/board.js";
import { cellsBetween, cluesOf, same, withCells } from "../../../playable/static/grid.js";
import { Timeline } from "../../../playable/static/history.js";
import { blockBetween, cellsOf, cut, flooded, holds, pasted, recoloured, whole } from "./edits.js";

/** @import { Cell, Grid } from "../../../playable/static/grid.js" */
/** @import { Stroke } from "../../../playable/static/strokes.js" */
/** @import { Block } from "./edits.js" */
/** @typedef {{cells: Grid, colors: string[]}} Picture */
/** @typedef {"paint" | "erase" | "fill" | "select"} ToolName */

/** Sends "picture" when the picture changes, and "change" when anything does that a toolbar shows. */
export class Canvas extends EventTarget {
  /** The value that is painted. */
  colour = 1;
  /** @type {ToolName} */ tool = "paint";
  /** @type {Block | null} */ selection = null;
  /** @type {Picture | null} */ clipboard = null;
  /** What lies under a block that was moved or pasted, so that it can be moved on without a trace. @type {Grid | null} */
  #under = null;
  /** @type {Picture | null} */ #shown = null;

  /**
   * @param {import("../../../playable/static/words.js").Say} say
   * @param {Picture} picture
   */
  constructor(say, picture) {
    super();
    this.board = new Board(say, { tool: (cell, secondary) => this.#stroke(cell, secondary), drawing: true });
    this.timeline = new Timeline(picture);
  }

  get picture() {
    return this.timeline.now;
  }

  /** Start afresh, with no past. @param {Picture} picture */
  load(picture) {
    this.timeline = new Timeline(picture);
    this.#changed(null);
  }

  /**
   * @param {Partial<Picture>} change
   * @param {Block | null} [selection]
   */
  record(change, selection = null) {
    const picture = { ...this.picture, ...change };
    if (same(picture, this.picture)) return this.select(selection);
    this.timeline.record(picture);
    this.#changed(selection);
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    this.timeline[way]();
    this.#changed(null);
  }

  /** @param {ToolName} tool */
  use(tool) {
    this.tool = tool;
    this.select(tool === "select" ? this.selection : null);
  }

  /** @param {Block | null} block */
  select(block) {
    this.selection = block;
    this.#under = null;
    this.#show(this.picture.cells, block);
    this.dispatchEvent(new Event("change"));
  }

  /** Change the selected block, or else the whole picture. @param {(piece: Grid) => Grid} change */
  transform(change) {
    const [{ cells }, under] = [this.picture, this.#under];
    const block = this.selection ?? whole(cells);
    this.record({ cells: pasted(cells, change(cut(cells, block)), block) }, this.selection);
    this.#under = under;
  }

  /** Rows and columns come and go at the bottom and on the right. @type {(width: number, height: number) => void} */
  resize(width, height) {
    this.record({ cells: cut(this.picture.cells, { top: 0, left: 0, width, height }) });
  }

  copy() {
    const { cells, colors } = this.picture;
    this.clipboard = { cells: cut(cells, this.selection ?? whole(cells)), colors };
    this.dispatchEvent(new Event("change"));
  }

  clear() {
    if (this.selection) this.record({ cells: this.#lifted(this.selection) });
  }

  /** Paste at the selection, or else at the cell last clicked. A colour that the palette lacks becomes the brush's. */
  paste() {
    if (!this.clipboard) return;
    const [{ cells, colors }, copied] = [this.picture, this.clipboard];
    const piece = recoloured(
      copied.cells,
      (value) => value && (colors.indexOf(copied.colors[value - 1]) + 1 || this.colour),
    );
    const [top, left] = this.selection ? [this.selection.top, this.selection.left] : this.board.cursor;
    const block = this.#inside({ ...whole(piece), top, left });
    this.tool = "select";
    this.record({ cells: pasted(cells, piece, block) }, block);
    this.#under = cells;
  }

  /** @type {import("../../../playable/static/strokes.js").Tool} */
  #stroke(cell, secondary) {
    const value = secondary || this.tool === "erase" ? 0 : this.colour;
    if (this.tool === "fill") return this.#previewed(() => [flooded(this.picture.cells, cell, value), null]);
    if (this.tool !== "select" || secondary) return this.#painting(cell, value);
    if (this.selection && holds(this.selection, cell)) return this.#moving(cell, this.selection);
    return this.#previewed((to) => [this.picture.cells, blockBetween(cell, to)]);
  }

  /** @type {(from: Cell, value: number) => Stroke} */
  #painting(from, value) {
    let [cells, last] = [this.picture.cells, from];
    return this.#previewed((to) => {
      cells = withCells(
        cells,
        cellsBetween(last, to).map((cell) => [...cell, value]),
      );
      last = to;
      return [cells, null];
    });
  }

  /** @type {(from: Cell, block: Block) => Stroke} */
  #moving(from, block) {
    const [piece, under] = [cut(this.picture.cells, block), this.#lifted(block)];
    const stroke = this.#previewed((to) => {
      const moved = this.#inside({ ...block, top: block.top + to[0] - from[0], left: block.left + to[1] - from[1] });
      return [pasted(under, piece, moved), moved];
    });
    const end = () => {
      stroke.end();
      this.#under = under;
    };
    return { ...stroke, end };
  }

  /**
   * A stroke that shows its result as it goes, and records it at its end.
   * @param {(to: Cell) => [Grid, Block | null]} resultAt
   * @returns {Stroke}
   */
  #previewed(resultAt) {
    let [cells, block] = [this.picture.cells, this.selection];
    return {
      move: (to) => {
        [cells, block] = resultAt(to);
        this.#show(cells, block);
      },
      end: () => this.record({ cells }, block),
      cancel: () => this.select(this.selection),
    };
  }

  /** The picture without a block. @param {Block} block */
  #lifted(block) {
    const { cells } = this.picture;
    return (
      this.#under ??
      pasted(
        cells,
        recoloured(cut(cells, block), () => 0),
        block,
      )
    );
  }

  /** @param {Block} block */
  #inside(block) {
    const { width, height } = whole(this.picture.cells);
    const top = Math.max(0, Math.min(block.top, height - block.height));
    return { ...block, top, left: Math.max(0, Math.min(block.left, width - block.width)) };
  }

  /** @param {Block | null} selection */
  #changed(selection) {
    this.colour = Math.min(this.colour, this.picture.colors.length);
    // The verdict is asked for first, so that the server works while the board is drawn.
    this.dispatchEvent(new Event("picture"));
    this.select(selection);
  }

  /** @type {(cells: Grid, selection: Block | null) => void} */
  #show(cells, selection) {
    const { colors } = this.picture;
    if (cells !== this.#shown?.cells || colors !== this.#shown.colors) this.board.show(cluesOf(cells, colors), cells);
    this.#shown = { cells, colors };
    this.board.mark("selected", selection ? cellsOf(selection) : []);
  }
}
