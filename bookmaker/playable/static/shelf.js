// A whole book: the list of its puzzles, and the way from one to the next.

import { miniature } from "./colours.js";
import { el, fill, icon } from "./dom.js";
import { fitsClues, same, startingGrid } from "./grid.js";
import { ICONS } from "./icons.js";
import { Player } from "./player.js";
import { storedGrid } from "./progress.js";
import { speaker } from "./words.js";

/** @typedef {{key: string, width: number, height: number, level: string, packed: string}} Card */
/**
 * @typedef {object} Playable
 * @property {string} title
 * @property {string} language
 * @property {Record<string, string>} phrases
 * @property {Card[]} cards
 * @property {string[]} credits A heading and its paragraphs, or nothing.
 */

export class Shelf {
  element = el("div", { class: "shelf" });
  #visit = new AbortController();
  #book;
  #say;
  #link;

  /**
   * @param {Playable} book
   * @param {string} link A puzzle's address is this and its number. Alone, it is the list's.
   */
  constructor(book, link) {
    this.#book = book;
    this.#say = speaker(book.phrases);
    this.#link = link;
    this.element.lang = book.language;
  }

  /** @param {number} number From 1. One that is no puzzle's shows the list, if there is more than one. */
  async open(number) {
    this.close();
    const { signal } = (this.#visit = new AbortController());
    const { cards } = this.#book;
    const chosen = cards.length === 1 ? 1 : number;
    const parts = await (cards[chosen - 1] ? this.#puzzle(chosen, signal) : this.#list());
    if (!signal.aborted) fill(this.element, ...parts, this.#credits(cards.length === 1 || !cards[chosen - 1]));
  }

  /** @param {boolean} open They are, on the file's first page. */
  #credits(open) {
    const [heading, ...texts] = this.#book.credits;
    const paragraphs = texts.map((text) => el("p", {}, text));
    return heading && el("details", { class: "credits", open }, el("summary", {}, heading), ...paragraphs);
  }

  close() {
    this.#visit.abort();
  }

  async #list() {
    const tiles = await Promise.all(this.#book.cards.map((card, at) => this.#tile(card, at + 1)));
    const count = tiles.filter((tile) => tile.matches(".solved")).length;
    const tally = el("p", {}, this.#say("tally", { count, total: tiles.length }));
    return [
      el("header", { class: "heading" }, el("div", {}, el("h1", {}, this.#book.title), tally)),
      el("ol", { class: "tiles" }, ...tiles.map((tile) => el("li", {}, tile))),
    ];
  }

  /**
   * @param {Card} card
   * @param {number} number
   */
  async #tile(card, number) {
    const stored = storedGrid(card);
    const game = stored && (await unpack(card));
    const grid = game && !same(stored, startingGrid(game)) ? stored : null;
    const solved = grid && game && fitsClues(grid, game);
    const name = this.#say("puzzle", { number });
    return el(
      "a",
      { class: solved ? "tile solved" : "tile", href: this.#link + number },
      el("div", { class: "face", "aria-hidden": "true" }, grid && game ? miniature(grid, game.colors) : String(number)),
      el("strong", {}, solved && game.title ? `${number}. ${game.title}` : name),
      el("p", {}, ...(solved ? [this.#say("solved")] : factsOf(card)).map((fact) => el("span", {}, fact))),
    );
  }

  /**
   * @param {number} number
   * @param {AbortSignal} closed
   */
  async #puzzle(number, closed) {
    const { cards, title } = this.#book;
    const card = cards[number - 1];
    const turn = (/** @type {number} */ to, /** @type {string} */ word, /** @type {string} */ outline) => {
      const [href, label] = [to in cards && this.#link + (to + 1), this.#say(word)];
      return el("a", { class: "button bare", href, title: label, "aria-label": label }, icon(outline));
    };
    const name = el("h1", {}, this.#say("puzzle", { number }));
    const all = el(
      "a",
      { class: "button quiet all", href: this.#link },
      icon(ICONS.grid),
      el("span", {}, this.#say("all")),
    );
    const turns = [turn(number - 2, "previous", ICONS.back), all, turn(number, "next", ICONS.forward)];
    return [
      el(
        "header",
        { class: "heading" },
        el("div", {}, name, el("p", {}, [...factsOf(card), title].filter(Boolean).join(" · "))),
        cards.length > 1 && el("nav", { class: "group" }, ...turns),
      ),
      new Player(card, await unpack(card), this.#say, closed).element,
    ];
  }
}

/** @type {(card: Card) => string[]} */
const factsOf = ({ width, height, level }) => [`${width} × ${height}`, level];

/**
 * @param {Card} card
 * @returns {Promise<import("./game.js").Game>}
 */
function unpack(card) {
  const bytes = Uint8Array.from(atob(card.packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}
