// One puzzle being played: the board, its brushes and buttons, and what the page has to say.

import { Board } from "./board/board.js";
import { Brushes } from "./brushes.js";
import { chip, miniature, swatchSign } from "./colours.js";
import { button, el, fill, shortcuts } from "./dom.js";
import { afterClick, afterDrag, isStarter, mistakes } from "./game.js";
import { differences, fitsClues, same, startingGrid } from "./grid.js";
import { nextHint, restOfHint } from "./hints.js";
import { ICONS } from "./icons.js";
import { Progress } from "./progress.js";

/** @import { Child } from "./dom.js" */
/** @import { Step } from "./game.js" */
/** @import { Grid } from "./grid.js" */

export class Player {
  #message = el("div", { class: "message", role: "status" });
  /** The hint on show, and the board for which it was given. @type {{step: Step, grid: Grid} | null} */
  #hint = null;
  /** The colours that hints have ruled out. @type {number[][]} */
  #notes = [];
  /** Whether Check was pressed since the last move. */
  #checked = false;
  /** The cells that were pointed out as wrong, and still are. @type {number[][]} */
  #wrong = [];
  #game;
  #say;
  #progress;
  #board;
  #brushes;
  #buttons;

  /**
   * @param {import("./progress.js").Keyed} card
   * @param {import("./game.js").Game} game
   * @param {import("./words.js").Say} say
   * @param {AbortSignal} closed Ends its keyboard shortcuts, and its watch on other tabs.
   */
  constructor(card, game, say, closed) {
    this.#game = game;
    this.#say = say;
    this.#progress = new Progress(card, startingGrid(game));
    this.#board = new Board(say, { tool: (cell, secondary) => this.#stroke(cell, secondary) });
    this.#brushes = new Brushes(game, say);
    const travel = (/** @type {"undo" | "redo"} */ way) => () => {
      this.#progress[way]();
      this.#moved();
    };
    this.#buttons = {
      undo: button(say("undo"), travel("undo"), { icon: ICONS.undo }),
      reset: button(say("reset"), () => this.#reset(), { icon: ICONS.reset }),
      hint: button(say("hint"), () => this.#advise(true), { icon: ICONS.hint }),
      check: button(say("check"), () => this.#advise(false), { icon: ICONS.check, kind: "primary" }),
    };
    const rules = [game.colors.length > 1 ? "rules.colour" : "rules", game.starters?.length ? "rules.starters" : ""];
    const ways = ["help.click", "help.zoom", "help.keys", game.colors.length > 1 ? "help.swatches" : ""];
    const help = [...rules, ...ways].map((key) => key && el("p", {}, say(key)));
    const toolbar = el("div", { class: "toolbar" }, this.#brushes.element, this.#board.zoomButtons);
    const moves = el("div", { class: "moves" }, ...Object.values(this.#buttons));
    this.element = el(
      "div",
      { class: "player" },
      el("div", { class: "sheet" }, toolbar, this.#board.element),
      el("div", { class: "side" }, moves, this.#message, el("div", { class: "help" }, ...help)),
    );
    const keys = { "ctrl+z": travel("undo"), "ctrl+shift+z": travel("redo"), "ctrl+y": travel("redo") };
    const hint = () => this.#buttons.hint.click();
    shortcuts(this.element, { ...keys, ...this.#brushes.keys, "?": hint, "shift+?": hint }, closed);
    // A page that the Back button brings back has missed the storage events.
    for (const event of ["storage", "pageshow", "focus"]) {
      addEventListener(event, () => this.#catchUp(), { signal: closed });
    }
    this.#show();
  }

  get #grid() {
    return this.#progress.grid;
  }

  get #solved() {
    return fitsClues(this.#grid, this.#game);
  }

  #catchUp() {
    if (this.#progress.catchUp()) this.#moved();
  }

  /** @type {import("./board/strokes.js").Tool} */
  #stroke(from, secondary) {
    this.#catchUp();
    if (this.#solved) return null;
    const [before, brush] = [this.#grid, this.#brushes.value];
    const crossing = secondary || !brush;
    // A starter never changes, but a run may be dragged from it.
    const own = isStarter(this.#game, from) ? null : afterClick(before[from[0]][from[1]], brush, crossing);
    let after = before;
    return {
      move: (to) => {
        after = afterDrag(this.#game, before, from, to, own ?? (crossing ? 0 : brush));
        this.#board.show(this.#game, after, this.#notes);
      },
      end: () => this.#move(differences(before, after)),
      cancel: () => this.#show(),
    };
  }

  #reset() {
    this.#catchUp();
    this.#notes = [];
    this.#hint = null;
    this.#move(differences(this.#grid, startingGrid(this.#game)));
  }

  /** @param {number[][]} changes */
  #move(changes) {
    this.#progress.move(changes);
    this.#moved();
  }

  #moved() {
    const stillWrong = new Set(mistakes(this.#game, this.#grid).map(String));
    this.#wrong = this.#wrong.filter((cell) => stillWrong.has(String(cell)));
    this.#checked = false;
    this.#show();
    if (this.#solved) this.#message.scrollIntoView({ block: "nearest" });
  }

  /** Point out the mistakes, if there are any. @param {boolean} withHint */
  #advise(withHint) {
    this.#catchUp();
    this.#wrong = this.#solved ? [] : mistakes(this.#game, this.#grid);
    this.#checked = !withHint;
    if (withHint && !this.#wrong.length) this.#takeHint();
    const hint = this.#show();
    if (withHint && !hint && !this.#wrong.length) this.#tell("plain", this.#say("no-hint"));
    this.#message.scrollIntoView({ block: "nearest" });
    const cells = hint ? [...hint.cells, ...(hint.ruledOut ?? [])] : this.#wrong;
    this.#board.reveal(cells);
    if (cells.length) this.#board.focus(cells[0]);
  }

  #takeHint() {
    const unfinished = this.#hint?.step.cells.length;
    const step = unfinished ? null : nextHint(this.#game, this.#grid, this.#notes, this.#say);
    if (!unfinished) this.#hint = step && { step, grid: this.#grid };
    this.#notes.push(...(step?.ruledOut ?? []));
    const filled = step?.cells.find(([, , value]) => value > 0);
    if (filled) this.#brushes.choose(filled[2]);
  }

  /** Returns what is on show of a hint. */
  #show() {
    const [game, grid, solved] = [this.#game, this.#grid, this.#solved];
    const rest = this.#hint && !solved ? restOfHint(this.#hint.step, this.#hint.grid, grid) : null;
    if (!rest) this.#hint = null;
    const hint = this.#wrong.length || this.#checked ? null : rest;
    this.#board.show(game, grid, this.#notes);
    this.#board.mark("wrong", this.#wrong);
    this.#board.mark("ruled-out", hint?.ruledOut ?? []);
    this.#board.suggest(hint?.cells ?? []);
    this.#board.highlight(hint ?? {});
    this.#board.element.classList.toggle("solved", solved);
    const isUntouched = same(grid, startingGrid(game));
    this.#buttons.undo.disabled = !this.#progress.canUndo;
    this.#buttons.reset.disabled = isUntouched;
    this.#buttons.hint.disabled = solved;

    const count = this.#wrong.length;
    if (solved) this.#tellSolved();
    else if (count) this.#tell("bad", this.#say(count > 1 ? "mistakes" : "mistake", { count }));
    else if (hint) this.#tellHint(hint);
    else if (this.#checked) this.#tell("plain", this.#say("unfinished"));
    else if (!this.#progress.isKept) this.#tell("warning", this.#say("unsaved"));
    else if (isUntouched && this.#progress.canUndo) this.#tell("plain", this.#say("cleared"));
    else fill(this.#message);
    return hint;
  }

  #tellSolved() {
    const { title, colors } = this.#game;
    this.#tell("good", this.#say("solved"), el("strong", { class: "revealed" }, title), miniature(this.#grid, colors));
  }

  /** @param {Step} hint */
  #tellHint({ reason, cells, ruledOut = [] }) {
    const game = this.#game;
    const values = new Set([...cells, ...ruledOut].map((cell) => cell[2]).filter((value) => value > 0));
    const chips = [...values].map((value) =>
      chip(game.colors[value - 1], swatchSign(game, value), game.colourNames[value - 1]),
    );
    const carryOut = () => {
      if (cells.length) this.#move(cells);
      else this.#advise(true);
      this.#buttons.hint.focus({ preventScroll: true });
    };
    this.#tell(
      "plain",
      reason,
      game.colors.length > 1 && chips.length > 0 && el("p", { class: "chips" }, ...chips),
      this.#board.element.querySelector(".cell.lit i, .ruled-out i") && el("p", { class: "help" }, this.#say("notes")),
      button(this.#say(cells.length ? "apply" : "next-hint"), carryOut),
    );
  }

  /**
   * @param {"plain" | "good" | "warning" | "bad"} tone
   * @param {string} text
   * @param {Child[]} more
   */
  #tell(tone, text, ...more) {
    fill(this.#message, el("div", { class: `note ${tone}` }, el("p", {}, text), ...more));
  }
}
