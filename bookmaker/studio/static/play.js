// Play: the book as its playable file shows it, or the drawing alone.

import { el, fill } from "../../playable/static/dom.js";
import { Shelf } from "../../playable/static/shelf.js";
import { ask, LatestOnly } from "./server.js";

/** @import { Playable } from "../../playable/static/shelf.js" */

export class PlayView {
  element = el("div", { class: "play" });
  /** What Draw last sent here. @type {Playable | null} */
  drawing = null;
  /** @type {Shelf | null} */ #shelf = null;
  /** @type {Playable | null} */ #book = null;
  #latest = new LatestOnly();

  /** @param {string} place A puzzle's number, "drawing", or nothing for the list. */
  async enter(place) {
    const signal = this.#latest.next();
    this.#shelf?.close();
    const playable = (place === "drawing" && this.drawing) || (await this.#loadBook(signal));
    signal.throwIfAborted();
    if (!playable.cards.length) {
      const ways = [
        el("a", { href: "#book" }, "Add pictures"),
        " to the book, or ",
        el("a", { href: "#draw" }, "draw a puzzle"),
        ".",
      ];
      return this.#showEmpty("Nothing to play yet", ...ways);
    }
    this.#shelf = new Shelf(playable, "#play/");
    await this.#shelf.open(Number(place));
    signal.throwIfAborted();
    fill(this.element, this.#shelf.element);
  }

  leave() {
    this.#latest.next();
    this.#shelf?.close();
    this.#book = null;
  }

  /**
   * @param {AbortSignal} signal
   * @returns {Promise<Playable>}
   */
  async #loadBook(signal) {
    if (this.#book) return this.#book;
    this.#showEmpty("Getting the puzzles ready…");
    try {
      return (this.#book = await ask("book/play", undefined, signal));
    } catch (error) {
      if (!signal.aborted) {
        this.#showEmpty("The book cannot be played", el("a", { href: "#book" }, "See what is wrong with it."));
      }
      throw error;
    }
  }

  /**
   * @param {string} heading
   * @param {(string | Node)[]} text
   */
  #showEmpty(heading, ...text) {
    fill(this.element, el("div", { class: "empty" }, el("h2", {}, heading), el("p", {}, ...text)));
  }
}
