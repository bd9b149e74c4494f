// The book's puzzles in their sections, to be put in order by buttons or by dragging.

import { el, fill, icon } from "../../../playable/static/dom.js";
import { same } from "../../../playable/static/grid.js";
import { ICONS } from "../icons.js";
import { Card } from "./card.js";

export class Cards {
  element = el("div", { class: "sections" });
  /** Cards outlive a new state of the book, and so keep their pictures and what is being typed. @type {Map<string, Card>} */
  #cards = new Map();
  /** The entries of each section. @type {string[][]} */ #order = [];
  /** @type {unknown} */ #arranged = null;
  /** @type {string | null} */ #dragged = null;
  #studio;
  #edit;
  #invitation;

  /**
   * @param {import("../start.js").Studio} studio
   * @param {import("./view.js").Edit} edit
   * @param {HTMLElement} picker
   */
  constructor(studio, edit, picker) {
    this.#studio = studio;
    this.#edit = edit;
    const advice =
      "Each becomes a puzzle with one solution. Bold shapes on a plain background work best. Puzzle files are welcome too.";
    this.#invitation = el(
      "div",
      { class: "empty invitation" },
      icon(ICONS.picture),
      el("h2", {}, "Drop your pictures here"),
      el("p", {}, advice),
      picker,
    );
  }

  /** @param {import("./view.js").Book} book */
  show({ sections, settings }) {
    const all = sections.flatMap((section) => section.cards);
    this.#cards = new Map(all.map((data) => [data.entry, this.#cards.get(data.entry) ?? this.#newCard(data)]));
    for (const data of all) this.#card(data.entry).show(data);
    this.#order = sections.map(({ cards }) => cards.map((card) => card.entry));
    for (const [entry, card] of this.#cards) {
      card.earlier.disabled = entry === this.#order[0][0];
      card.later.disabled = entry === this.#order.at(-1)?.at(-1);
    }
    const arrangement = [this.#order, sections.map(({ title }) => title), !settings];
    if (same(arrangement, this.#arranged)) return;
    this.#arranged = arrangement;
    const focused = document.activeElement;
    const lists = all.length
      ? sections.map(({ title }, at) => this.#section(title, at))
      : [settings && this.#invitation];
    fill(this.element, ...lists);
    if (focused instanceof HTMLElement && this.element.contains(focused)) focused.focus();
  }

  /** @param {string} entry */
  #card(entry) {
    return /** @type {Card} */ (this.#cards.get(entry));
  }

  /** @type {(title: string, section: number) => HTMLElement} */
  #section(title, section) {
    const list = el("ol", { class: "cards" }, ...this.#order[section].map((entry) => this.#card(entry).element));
    this.#acceptCard(list, (dragged) => [section, this.#order[section].filter((entry) => entry !== dragged).length]);
    return el("section", {}, title && el("h2", {}, title), list);
  }

  /** @param {import("./card.js").CardData} data */
  #newCard(data) {
    const card = new Card(data, this.#studio, this.#edit, (by) => this.#shift(data.entry, by));
    card.element.addEventListener("dragstart", (event) => {
      if (event.target instanceof Element && event.target.matches(".pair")) this.#dragged = data.entry;
    });
    card.element.addEventListener("dragend", () => (this.#dragged = null));
    this.#acceptCard(card.element, () => this.#placeOf(data.entry));
    return card;
  }

  /**
   * @param {HTMLElement} target
   * @param {(dragged: string) => number[]} place The section, and the place in it, of a card that is dropped here.
   */
  #acceptCard(target, place) {
    target.addEventListener("dragover", (event) => {
      if (this.#dragged === null) return;
      event.preventDefault();
      target.classList.add("target");
    });
    target.addEventListener("dragleave", () => target.classList.remove("target"));
    target.addEventListener("drop", () => {
      target.classList.remove("target");
      if (this.#dragged !== null) this.#move(this.#dragged, place(this.#dragged));
      this.#dragged = null;
    });
  }

  /** @param {string} entry */
  #placeOf(entry) {
    const section = this.#order.findIndex((entries) => entries.includes(entry));
    return [section, this.#order[section].indexOf(entry)];
  }

  /** Move a card one place. From the end of its section, it steps into the next. @type {(entry: string, by: number) => void} */
  #shift(entry, by) {
    const [section, at] = this.#placeOf(entry);
    if (at + by in this.#order[section]) this.#move(entry, [section, at + by]);
    else if (section + by in this.#order) {
      this.#move(entry, [section + by, by > 0 ? 0 : this.#order[section + by].length]);
    }
  }

  /** @type {(entry: string, place: number[]) => void} */
  #move(entry, [section, position]) {
    if (same(this.#placeOf(entry), [section, position])) return;
    // A second click may come before the server's reply, and counts from where the first one led.
    this.#order = this.#order.map((entries) => entries.filter((each) => each !== entry));
    this.#order[section].splice(position, 0, entry);
    this.#edit("move", { entry, section, position });
  }
}
