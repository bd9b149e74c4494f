// Solve: type clues, and walk through the solver's steps.

import { button, el } from "../../../playable/static/dom.js";
import { ask, LatestOnly, pause, Refusal } from "../server.js";
import { ClueForm } from "./form.js";
import { Walk } from "./walk.js";

/** @import { Remark, Typed } from "./form.js" */
/** @import { Solved } from "./walk.js" */

const TYPING_MILLISECONDS = 400;
const EXAMPLE = { rows: "1\n2\n3 1\n4 2\n5 3\n1\n10\n8\n6", columns: "1 1\n2 2\n3 3\n4 3\n9\n3\n3 3\n2 3\n1 2\n1" };

export class SolveView {
  #form = new ClueForm((byTyping) => this.#read(byTyping ? TYPING_MILLISECONDS : 0));
  #latest = new LatestOnly();
  #isRead = false;
  #walk;

  /** @param {import("../start.js").Studio} studio */
  constructor(studio) {
    this.#walk = new Walk(studio.say);
    this.element = el("div", { class: "solve" }, this.#form.element, this.#walk.element);
  }

  /** @param {Typed} typed */
  type(typed) {
    this.#form.replace(typed);
  }

  /** Clues from an earlier visit are not solved until they are looked at. */
  enter() {
    if (!this.#isRead) this.#read(0);
  }

  leave() {
    this.#walk.stop();
  }

  /** @param {number} wait */
  #read(wait) {
    this.#isRead = true;
    this.#form.remark([]);
    this.#walk.follow(this.#solve(wait, this.#latest.next()));
  }

  /** @type {(wait: number, signal: AbortSignal) => Promise<Solved | null>} */
  async #solve(wait, signal) {
    await pause(wait, signal);
    try {
      return await this.#ask(this.#form.typed, signal);
    } catch (error) {
      if (!(error instanceof Refusal) || signal.aborted) throw error;
      const again = button("Try again", () => this.#read(0));
      this.#walk.showEmpty("These clues were not solved", error.message, again);
      return null;
    }
  }

  /** @type {(typed: Typed, signal: AbortSignal) => Promise<Solved | null>} */
  async #ask(typed, signal) {
    this.#form.explain(await ask("letters", typed, signal));
    if (!typed.rows.trim() || !typed.columns.trim()) {
      const example = button("Try an example", () => this.#form.replace(EXAMPLE));
      this.#walk.showEmpty(
        "Stuck on a puzzle?",
        "Type or paste its clues, and see it solved a step at a time.",
        example,
      );
      return null;
    }
    this.#walk.showBusy();
    /** @type {{solved: Solved | null, remarks: Remark[]}} */
    const { solved, remarks } = await ask("solve", typed, signal);
    this.#form.remark(remarks);
    if (!solved) this.#walk.showEmpty("These clues do not make a puzzle yet", "The note under them says why.");
    return solved;
  }
}
