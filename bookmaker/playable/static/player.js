// One puzzle being played: the board, its palette and buttons, and what the page has to say.

import { Board } from "./board.js";
import { swatchKeys, swatches } from "./colours.js";
import { button, el, fill, shortcuts } from "./dom.js";
import { afterClick, afterDrag, mistakes, nextStep } from "./game.js";
import { BLANK, blankGrid, fitsClues, same, withCells } from "./grid.js";
import { Timeline } from "./history.js";
import { ICONS } from "./icons.js";
import { loadProgress, saveProgress } from "./progress.js";

/** @import { Grid } from "./grid.js" */

export class Player {
  #message = el("div", { class: "message", role: "status" });
  #colour = 1;
  #card;
  #game;
  #say;
  #timeline;
  #board;
  #undo;
  #reset;
  #hint;

  /**
   * @param {import("./progress.js").Keyed} card
   * @param {import("./game.js").Game} game
   * @param {import("./words.js").Say} say
   * @param {AbortSignal} closed Ends its keyboard shortcuts.
   */
  constructor(card, game, say, closed) {
    this.#card = card;
    this.#game = game;
    this.#say = say;
    const timeline = (this.#timeline = new Timeline(loadProgress(card) ?? blankGrid(game)));
    const travel = (/** @type {"undo" | "redo"} */ way) => () => {
      timeline[way]();
      this.#settle();
    };
    this.#board = new Board(say, { tool: (cell, secondary) => this.#stroke(cell, secondary) });
    this.#undo = button(say("undo"), travel("undo"), { icon: ICONS.undo });
    this.#reset = button(say("reset"), () => this.#record(blankGrid(game)), { icon: ICONS.reset });
    this.#hint = button(say("hint"), () => this.#giveHint(), { icon: ICONS.hint });
    const check = button(say("check"), () => this.#check(), { icon: ICONS.check, kind: "primary" });
    const palette = el("div", { class: "palette", role: "group", "aria-label": say("palette") });
    if (game.colors.length > 1) {
      fill(palette, ...swatches(game.colors, game.colourNames, 1, (value) => (this.#colour = value)));
    }
    const help = [say("help.click"), say("help.zoom"), say("help.keys")].map((text) => el("p", {}, text));
    this.element = el(
      "div",
      { class: "player" },
      el(
        "div",
        { class: "sheet" },
        el("div", { class: "toolbar" }, palette, this.#board.zoomButtons),
        this.#board.element,
      ),
      el(
        "div",
        { class: "side" },
        el("div", { class: "moves" }, this.#undo, this.#reset, this.#hint, check),
        this.#message,
        el("div", { class: "help" }, el("p", {}, say(game.colors.length > 1 ? "rules.colour" : "rules")), ...help),
      ),
    );
    const keys = { "ctrl+z": travel("undo"), "ctrl+shift+z": travel("redo"), "ctrl+y": travel("redo") };
    shortcuts(this.element, { ...keys, ...swatchKeys(palette) }, closed);
    this.#show();
  }

  get #solved() {
    return fitsClues(this.#timeline.now, this.#game);
  }

  /** @type {import("./strokes.js").Tool} */
  #stroke(from, secondary) {
    if (this.#solved) return null;
    const before = this.#timeline.now;
    const value = afterClick(before[from[0]][from[1]], this.#colour, secondary);
    let after = before;
    return {
      move: (to) => this.#board.show(this.#game, (after = afterDrag(before, from, to, value))),
      end: () => this.#record(after),
      cancel: () => this.#show(),
    };
  }

  /** @param {Grid} grid */
  #record(grid) {
    if (!same(grid, this.#timeline.now)) this.#timeline.record(grid);
    this.#settle();
  }

  #settle() {
    this.#show();
    if (!saveProgress(this.#card, this.#timeline.now) && !this.#solved) this.#tell("warning", this.#say("unsaved"));
  }

  #show() {
    const solved = this.#solved;
    this.#board.show(this.#game, this.#timeline.now);
    this.#board.mark("wrong", []);
    this.#board.mark("suggested", []);
    this.#board.highlight({});
    this.#board.element.classList.toggle("solved", solved);
    this.#undo.disabled = !this.#timeline.canUndo;
    this.#reset.disabled = this.#timeline.now.flat().every((value) => value === BLANK);
    this.#hint.disabled = solved;
    if (solved) this.#tell("good", this.#say("solved"), el("strong", { class: "revealed" }, this.#game.title));
    else fill(this.#message);
  }

  #check() {
    this.#show();
    if (!this.#solved && !this.#pointOutMistakes()) this.#tell("plain", this.#say("unfinished"));
  }

  #pointOutMistakes() {
    const wrong = mistakes(this.#game, this.#timeline.now);
    this.#board.mark("wrong", wrong);
    if (wrong.length) this.#tell("bad", this.#say(wrong.length > 1 ? "mistakes" : "mistake", { count: wrong.length }));
    return wrong.length > 0;
  }

  #giveHint() {
    this.#show();
    if (this.#pointOutMistakes()) return;
    const step = nextStep(this.#game, this.#timeline.now);
    if (!step) return this.#tell("plain", this.#say("no-hint"));
    this.#board.highlight(step);
    this.#board.mark("suggested", step.cells);
    const apply = () => {
      this.#record(withCells(this.#timeline.now, step.cells));
      this.#hint.focus({ preventScroll: true });
    };
    this.#tell("plain", step.reason, button(this.#say("apply"), apply));
  }

  /**
   * @param {"plain" | "good" | "warning" | "bad"} tone
   * @param {string} text
   * @param {Node} [extra]
   */
  #tell(tone, text, extra) {
    fill(this.#message, el("div", { class: `note ${tone}` }, el("p", {}, text), extra));
    // A warning comes with every stroke, and must not pull the board from under the finger.
    if (tone !== "warning") this.#message.scrollIntoView({ block: "nearest" });
  }
}
