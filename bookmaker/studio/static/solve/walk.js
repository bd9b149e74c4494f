// The board on which the solver's steps are shown, one at a time, with their reasons.

import { Board } from "../../../playable/static/board/board.js";
import { button, el, fill, icon } from "../../../playable/static/dom.js";
import { startingGrid, withCells } from "../../../playable/static/grid.js";
import { counted, note } from "../controls.js";
import { ICONS } from "../icons.js";
import { LatestOnly, pause } from "../server.js";

/** @import { Child } from "../../../playable/static/dom.js" */
/** @import { Cell, Grid } from "../../../playable/static/grid.js" */
/**
 * @typedef {object} Solved
 * @property {import("../../../playable/static/game.js").Game} game
 * @property {"unique" | "multiple" | "none" | "unknown"} verdict
 * @property {string | null} logic
 * @property {string | null} level
 * @property {Grid[]} solutions
 * @property {Cell[]} differing
 * @property {{row: number | null, column: number | null} | null} broken Where the steps end, if there is no solution.
 */

const STEP_MILLISECONDS = 700;

export class Walk {
  #reason = el("div", { class: "reason", role: "status" });
  #stage = el("div");
  #playing = new LatestOnly();
  #isPlaying = false;
  /** @type {Promise<Solved | null>} */ #solved = Promise.resolve(null);
  /** How many steps are on the board. One more than all of them shows the outcome. */
  #position = 0;
  #back = button("Step back", () => this.#goTo((position) => position - 1), { icon: ICONS.back });
  #next = button("Next step", () => this.#goTo((position) => position + 1), { icon: ICONS.forward, kind: "primary" });
  #play = button("Play through", () => this.#playThrough(), { icon: ICONS.play });
  #end = button("Show the answer", () => this.#goTo(() => Infinity), { icon: ICONS.check });
  #board;

  /** @param {import("../../../playable/static/words.js").Say} say */
  constructor(say) {
    this.#board = new Board(say);
    const steps = el("div", { class: "steps" }, this.#back, this.#next, this.#play, this.#end);
    const toolbar = el("div", { class: "toolbar" }, steps, this.#board.zoomButtons);
    this.element = el("div", { class: "sheet" }, toolbar, this.#reason, this.#stage);
  }

  /** Show a puzzle once it comes. A button that is pressed before then waits. @param {Promise<Solved | null>} coming */
  follow(coming) {
    this.stop();
    this.#enable(false, true, true);
    this.#solved = coming.then((solved) => {
      this.#enable(false, false, false);
      if (!solved) return null;
      const fails = solved.verdict === "none";
      this.#position = fails ? solved.game.steps.length + 1 : 0;
      this.#end.lastChild?.replaceWith(el("span", {}, fails ? "Show the break" : "Show the answer"));
      fill(this.#stage, this.#board.element);
      this.#show(solved);
      return solved;
    });
  }

  showBusy() {
    fill(this.#reason, note("plain", el("strong", {}, "Solving…")));
    this.#stage.querySelector(".empty")?.remove();
  }

  /** Words in place of the board. @type {(heading: string, text: string, action?: Child) => void} */
  showEmpty(heading, text, action) {
    fill(this.#reason);
    fill(this.#stage, el("div", { class: "empty" }, el("h2", {}, heading), el("p", {}, text), action));
  }

  stop() {
    this.#setPlaying(false);
  }

  /** @param {(position: number) => number} move */
  async #goTo(move) {
    this.stop();
    const solved = await this.#solved;
    if (!solved) return;
    this.#position = Math.max(0, Math.min(move(this.#position), solved.game.steps.length + 1));
    this.element.scrollIntoView({ block: "nearest" });
    this.#show(solved);
  }

  async #playThrough() {
    const signal = this.#setPlaying(!this.#isPlaying);
    const solved = await this.#solved;
    if (!solved || !this.#isPlaying) return;
    if (this.#position > solved.game.steps.length) this.#position = 0;
    while (this.#position <= solved.game.steps.length) {
      signal.throwIfAborted();
      this.#position += 1;
      this.#show(solved);
      await pause(STEP_MILLISECONDS, signal);
    }
    this.stop();
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.#isPlaying = playing;
    fill(this.#play, icon(playing ? ICONS.pause : ICONS.play), el("span", {}, playing ? "Pause" : "Play through"));
    return this.#playing.next();
  }

  /** @type {(back: boolean, forward: boolean, play: boolean) => void} */
  #enable(back, forward, play) {
    this.#back.disabled = !back;
    this.#next.disabled = this.#end.disabled = !forward;
    this.#play.disabled = !play;
  }

  /**
   * @param {Solved} solved
   * @param {number} [which] The solution to show, where there are two.
   */
  #show(solved, which = 0) {
    const { game, broken } = solved;
    const atEnd = this.#position > game.steps.length;
    const [made, step] = [game.steps.slice(0, this.#position), game.steps[this.#position - 1]];
    const settled = made.flatMap(({ cells }) => cells);
    const notes = made.flatMap(({ ruledOut }) => ruledOut ?? []);
    this.#board.show(game, (atEnd && solved.solutions[which]) || withCells(startingGrid(game), settled), notes);
    const line = (atEnd ? broken : step) ?? { row: null, column: null };
    this.#board.element.classList.toggle("broken", atEnd);
    this.#board.highlight(line);
    this.#board.mark("fresh", step?.cells ?? []);
    this.#board.mark("ruled-out", step?.ruledOut ?? []);
    this.#board.mark("doubtful", atEnd ? solved.differing : []);
    this.#enable(this.#position > 0, !atEnd, true);
    const changed = step ? [...step.cells, ...(step.ruledOut ?? [])] : [[line.row ?? 0, line.column ?? 0]];
    this.#board.reveal(changed, { page: false });
    if (atEnd) return fill(this.#reason, this.#outcome(solved, which));
    const heading = step
      ? `Step ${this.#position} of ${game.steps.length}`
      : `${game.columns.length} × ${game.rows.length}`;
    const text = step?.reason ?? "The clues add up. Go through the steps, or straight to the end.";
    fill(this.#reason, note("plain", el("strong", {}, heading), el("p", {}, text)));
  }

  /**
   * @param {Solved} solved
   * @param {number} which
   */
  #outcome(solved, which) {
    /** @type {(tone: import("../controls.js").Tone, heading: string, ...text: Child[]) => HTMLElement} */
    const say = (tone, heading, ...text) => note(tone, el("strong", {}, heading), el("p", {}, ...text));
    if (solved.broken) {
      const { row, column } = solved.broken;
      const line = row !== null ? `Row ${row + 1}` : column !== null && `Column ${column + 1}`;
      const why = line ? `${line}, in red, can no longer match its clue.` : "These clues do not go together.";
      return say("bad", "There is no solution", `${why} The note under the clues says where to look for the slip.`);
    }
    if (solved.verdict === "unknown") {
      return say("warning", "The solver ran out of time", "These clues may have one solution, several or none.");
    }
    if (solved.verdict === "multiple") {
      const other = button("Show the other", () => this.#show(solved, 1 - which), { kind: "quiet" });
      const where = `Another differs in the ${counted(solved.differing.length, "hatched cell")}. `;
      return say("warning", "This is not the only solution", where, other);
    }
    const means = solved.logic === "line" ? "Line logic is enough." : "It needs more than line logic.";
    return say("good", "This is the only solution", `${means} Level: ${solved.level}.`);
  }
}
