// The book as the server last told it, and the changes on their way there. It follows the spec on disk.

import { announce, onceButton } from "../controls.js";
import { asText } from "../forms/inputs.js";
import { ask, connection, LatestOnly, pause, Refusal, upload } from "../server.js";

/** @import { Values } from "../forms/inputs.js" */
/** @import { Remark } from "./remarks.js" */
/**
 * @typedef {object} Puzzle
 * @property {string} entry Its identity, which stays wherever it is moved and whatever takes its place.
 * @property {string} afterRestart The identity that a studio started afresh would give it.
 * @property {"picture" | "mosaic" | "file" | "inline" | "word" | "library" | "plan" | "mistake"} kind
 * @property {string} title
 * @property {string} source
 * @property {string} word What it spells, if anything.
 * @property {string} place Of its entry in the spec, which others may share.
 * @property {string} recipe Changes with anything that its grid is made from.
 * @property {Values} settings Those of its entry, which others may share.
 * @property {Values} own Those that are written for it alone.
 * @property {Values} shared Those that it has from an entry that gives others too.
 * @property {boolean} apart It is a picture that its folder leaves out.
 * @property {string} picture Its path under /api/, if it is made from one.
 * @property {boolean} hasScenes Its drawing can be set in a scene.
 * @property {boolean} touchedUp
 * @property {[number, number] | null} numbers The first and the last, which differ for a mosaic.
 * @property {import("./miniature.js").Miniature | null} grid None until it is made, or if it cannot be.
 * @property {string} level
 * @property {string[]} facts
 * @property {Remark[]} warnings
 * @property {Remark | null} rejected
 */
/**
 * @typedef {object} Section
 * @property {Values} settings
 * @property {{entry: string, name: string, count: number}[]} groups Its entries that give many puzzles.
 * @property {Puzzle[]} cards In printed order.
 */
/** @typedef {{stage: string, done: number, total: number}} Progress */
/**
 * Its stamp differs whenever anything else does.
 * @typedef {object} Book
 * @property {string} stamp
 * @property {string} spec The spec's file name.
 * @property {boolean} readable
 * @property {Record<string, Values>} settings Of the book, its cover and its defaults.
 * @property {Section[]} sections
 * @property {Puzzle[]} aside Those that were passed over, and so have no place in a section.
 * @property {Progress | null} progress
 * @property {Remark[]} problems What stops the book.
 * @property {Remark[]} warnings
 * @property {string[]} declarations What a shop asks its sellers to say of the book.
 * @property {string[]} notes Such as what it costs to print.
 * @property {Record<string, {pages: number, stamp: string}>} files The PDFs, by their part in the book.
 * @property {boolean} facing Whether pages face each other.
 * @property {string} designs Changes whenever the pictures of the cover’s designs may. Empty while there are none.
 * @property {string} undo What would be undone, if anything.
 * @property {string} redo
 * @property {string} step Names the studio's own last change.
 */
/**
 * What a change of settings is for. A section is known by its first puzzle and its title too, as its number may shift.
 * @typedef {{kind: string, section?: number, title?: string, entries?: string[]}} Scope
 */

const ADDING = ["add", "words", "word-list"];
const POLL_MILLISECONDS = { working: 200, resting: 1000 };

export class Model {
  /** @type {Book | null} */ book = null;
  /** Why the server cannot be asked, if it cannot. */ failure = "";
  /** Of files on their way. @type {Progress | null} */ sending = null;
  /** How many changes have not yet been answered. */ waiting = 0;
  /** Whether the user has added puzzles that the page has not yet brought into sight. */ hasAdded = false;
  /** Changes go one after another, in the order in which they were made. @type {Promise<unknown>} */
  saved = Promise.resolve();
  /** @type {Set<(book: Book) => void>} */ #listeners = new Set();
  /** Those who wait to see the book as it is now. @type {(() => void)[]} */ #eager = [];
  #latest = new LatestOnly();
  /** What each identity has become, if the server has stopped. @type {Map<string, string>} */ #renamed = new Map();
  #stamp = "";
  #isFollowing = false;

  /** @param {import("../start.js").Studio} studio */
  constructor(studio) {
    this.studio = studio;
    connection.addEventListener("stopped", () => {
      this.#renamed = new Map(this.puzzles.map(({ entry, afterRestart }) => [entry, afterRestart]));
    });
  }

  get puzzles() {
    return this.book?.sections.flatMap((section) => section.cards) ?? [];
  }

  get isBusy() {
    return Boolean(this.waiting || !this.#stamp || this.book?.progress);
  }

  /** @param {string} entry */
  find(entry) {
    const section = this.book?.sections.findIndex(({ cards }) => cards.some((card) => card.entry === entry)) ?? -1;
    const puzzle = this.book?.sections[section]?.cards.find((card) => card.entry === entry);
    return puzzle && { puzzle, section };
  }

  /** The scope of a section, as it is now. @type {(section: number) => Scope} */
  sectionAt(section) {
    const { settings, cards = [] } = this.book?.sections[section] ?? {};
    return {
      kind: "section",
      section,
      title: asText(settings?.title),
      entries: cards.slice(0, 1).map(({ entry }) => entry),
    };
  }

  /** Where a section has got to, or -1. The server's `find_section` goes by the same signs. @param {Scope} scope */
  findSection({ section, title, entries = [] }) {
    const scores = (this.book?.sections ?? []).map(({ settings, cards }, at) => {
      const signs = 4 * +cards.some(({ entry }) => entry === entries[0]) + 2 * +(asText(settings.title) === title);
      return signs + +(at === section && (signs > 0 || cards.length + entries.length === 0));
    });
    return scores.indexOf(Math.max(1, ...scores));
  }

  /** @type {(listener: (book: Book) => void, until?: AbortSignal) => void} */
  listen(listener, until) {
    this.#listeners.add(listener);
    until?.addEventListener("abort", () => this.#listeners.delete(listener));
    if (this.book) listener(this.book);
  }

  tell() {
    for (const listener of this.#listeners) if (this.book) listener(this.book);
  }

  async follow() {
    this.#isFollowing = true;
    const signal = this.#latest.next();
    for (; ; await pause(POLL_MILLISECONDS[this.book?.progress && !this.failure ? "working" : "resting"], signal)) {
      if (this.waiting || (document.hidden && !this.isBusy)) continue;
      try {
        /** @type {Book | null} */
        const book = await ask(`book?stamp=${this.#stamp}`, undefined, signal);
        if (!book) continue;
        [this.book, this.#stamp, this.failure] = [book, book.stamp, ""];
        this.#renamed.clear();
        // A message's Undo lasts until the studio's next change.
        document.querySelector(`.toast [data-step]:not([data-step="${book.step}"])`)?.remove();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        [this.#stamp, this.failure] = ["", error.message];
      }
      this.tell();
      for (const resume of this.#eager.splice(0)) resume();
    }
  }

  rest() {
    this.#isFollowing = false;
    this.#latest.next();
    this.#stamp = "";
    for (const resume of this.#eager.splice(0)) resume();
  }

  /**
   * Ask for a change. It settles once the server has answered.
   * @param {string} what
   * @param {object} body
   * @returns {Promise<{remark: string, step: string}>} What the user should know about it, and its name for Undo.
   */
  async send(what, body) {
    // A reply that is on its way describes the book before this change.
    this.#latest.next();
    this.#stamp = "";
    this.waiting += 1;
    document.querySelector(".book")?.setAttribute("aria-busy", "true");
    const done = this.saved.then(() => ask(`book/${what}`, () => this.#withPresentIdentities(body)));
    this.saved = done.catch(() => {});
    try {
      /** @type {{remark: string, step: string, titles?: Record<string, string>, undone?: string[]}} */
      const { remark, step, titles = {}, undone = [] } = await done;
      for (const name of undone) dispatchEvent(new CustomEvent("fileundone", { detail: name }));
      this.hasAdded = ADDING.includes(what);
      for (const puzzle of this.puzzles) puzzle.title = titles[puzzle.entry] ?? puzzle.title;
      return { remark, step };
    } finally {
      this.waiting -= 1;
      if (this.#isFollowing) this.follow();
    }
  }

  /** The same, but it tells the user. @type {(what: string, body: object) => Promise<void>} */
  async save(what, body) {
    const { remark, step } = await this.send(what, body);
    const undo = !["undo", "redo"].includes(what) && onceButton("Undo", () => this.edit("undo", { step }));
    if (remark) announce("good", remark, undo).dataset.step = step;
  }

  /** The same, but it settles once the page shows the change. @type {(what: string, body?: object) => Promise<void>} */
  async edit(what, body = {}) {
    await this.save(what, body);
    if (this.#isFollowing) await new Promise((resume) => this.#eager.push(() => resume(null)));
  }

  /** @param {object} body */
  #withPresentIdentities(body) {
    const renamed = (/** @type {string} */ json) => json.replace(/\w+/g, (word) => this.#renamed.get(word) ?? word);
    if (!(body instanceof FormData)) return JSON.parse(renamed(JSON.stringify(body)));
    return this.upload(/** @type {File} */ (body.get("file")), JSON.parse(renamed(String(body.get("settings")))));
  }

  /** @type {(file: File, settings: object) => FormData} */
  upload(file, settings) {
    return upload(file, this.studio.setup.most.megabytes, settings);
  }

  /** @type {(scope: () => Scope) => import("../forms/form.js").Saver} */
  saverFor(scope) {
    return {
      set: (values) => this.edit("settings", { scope: scope(), values }),
      send: async (name, file) => this.edit("setting-file", this.upload(file, { scope: scope(), name })),
    };
  }
}

/** Changes that carry the same one are undone together. */
export const newBatch = () => crypto.randomUUID();
