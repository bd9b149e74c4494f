// The book's puzzles in their sections, to be put in order by buttons or by dragging.

import { el, fill } from "../../../playable/static/dom.js";
import { same } from "../../../playable/static/grid.js";
import { counted, onceButton } from "../controls.js";
import { ICONS } from "../icons.js";
import { Card } from "./card.js";
import { SectionView } from "./section.js";
import { Selection } from "./selection.js";

/** @import { Book, Model } from "./model.js" */

export class Cards {
  #lists = el("div", { class: "sections" });
  #apartHeading = el("h2");
  #apartList = el("ol", { class: "cards" });
  #apart = el(
    "section",
    { class: "apart", hidden: true },
    this.#apartHeading,
    el("p", { class: "help" }, "These are not in the book. Keep any that you want all the same."),
    this.#apartList,
  );
  /** Cards outlive a new state of the book, and so keep their pictures and what is being typed. @type {Map<string, Card>} */
  #cards = new Map();
  /** @type {SectionView[]} */ #sections = [];
  /** The entries of each section. @type {string[][]} */ #order = [];
  /** @type {string | null} */ #dragged = null;
  /** A double click moves one card twice, though another lies under the pointer by then. @type {(() => void) | null} */
  #lastShift = null;
  #model;
  #open;
  #selection;

  /**
   * @param {Model} model
   * @param {import("./remarks.js").Open} open
   */
  constructor(model, open) {
    this.#model = model;
    this.#open = open;
    this.#selection = new Selection(
      model,
      open,
      () => new Map([...this.#cards].filter(([entry]) => !this.#isApart(entry))),
    );
    const add = onceButton("Add a section", () => this.#addSection(), { icon: ICONS.plus, kind: "quiet" });
    this.element = el("div", { class: "puzzles" }, this.#lists, add, this.#apart, this.#selection.element);
    model.listen((book) => this.#show(book));
  }

  /** @param {Book} book */
  #show({ sections, aside }) {
    const all = [...this.#model.puzzles, ...aside];
    const apart = all.filter((puzzle) => puzzle.apart || aside.includes(puzzle));
    const added = this.#cards.size > 0 && all.find(({ entry }) => !this.#cards.has(entry));
    this.#cards = new Map(all.map(({ entry }) => [entry, this.#cards.get(entry) ?? this.#newCard(entry)]));
    this.#order = sections.map(({ cards }) => cards.map((card) => card.entry));
    for (const puzzle of all) {
      const card = this.#card(puzzle.entry);
      card.show(puzzle);
      card.element.classList.toggle("set-apart", apart.includes(puzzle));
      card.element.classList.toggle("passed-over", aside.includes(puzzle) && puzzle.picture !== "");
      card.earlier.disabled = puzzle.entry === this.#order[0][0];
      card.later.disabled = puzzle.entry === this.#order.at(-1)?.at(-1);
    }
    const focused = document.activeElement;
    this.#sections = sections.map((_, at) => this.#sections[at] ?? this.#newSection(at));
    arrange(
      this.#lists,
      this.#sections.map((section) => section.element),
    );
    this.#sections.forEach((view, at) => {
      view.show(sections);
      arrange(
        view.list,
        this.#order[at].flatMap((entry) => (this.#isApart(entry) ? [] : [this.#card(entry).element])),
      );
    });
    arrange(
      this.#apartList,
      apart.map(({ entry }) => this.#card(entry).element),
    );
    fill(this.#apartHeading, `Left out: ${counted(apart.length, "picture")}`);
    this.#apart.hidden = !apart.length;
    if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
    this.#selection.show();
    if (added && this.#model.hasAdded) {
      this.#model.hasAdded = false;
      this.#card(added.entry).element.scrollIntoView({ block: "center" });
    }
  }

  async #addSection() {
    await this.#model.edit("section/add", { title: "New section" });
    this.#sections.at(-1)?.rename();
  }

  /** @param {string} entry */
  #card(entry) {
    return /** @type {Card} */ (this.#cards.get(entry));
  }

  /** @param {string} entry */
  #isApart(entry) {
    return this.#card(entry).element.matches(".set-apart");
  }

  /** @param {number} at */
  #newSection(at) {
    const view = new SectionView(at, this.#model, this.#open);
    this.#acceptCard(view.list, (dragged) => [at, this.#order[at].filter((entry) => entry !== dragged).length]);
    return view;
  }

  /** @param {string} entry */
  #newCard(entry) {
    const card = new Card(entry, this.#model, this.#open);
    card.element.addEventListener("dragstart", (event) => {
      if (event.target instanceof Element && event.target.matches(":not(.set-apart) > .pair")) this.#dragged = entry;
    });
    card.element.addEventListener("dragend", () => (this.#dragged = null));
    [card.earlier, card.later].forEach((arrow, isLater) =>
      arrow.addEventListener("click", (event) => {
        if (event.detail < 2) this.#lastShift = () => this.#shift(entry, isLater ? 1 : -1);
        this.#lastShift?.();
      }),
    );
    card.tick.addEventListener("click", (event) => this.#selection.ticked(entry, event.shiftKey));
    this.#acceptCard(card.element, () => this.#placeOf(entry));
    return card;
  }

  /**
   * @param {HTMLElement} target
   * @param {(dragged: string) => number[]} place The section, and the place in it, of a card that is dropped here.
   */
  #acceptCard(target, place) {
    target.addEventListener("dragover", (event) => {
      if (this.#dragged === null || target.matches(".set-apart")) return;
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
    let to = at + by;
    while (to in this.#order[section] && this.#isApart(this.#order[section][to])) to += by;
    if (to in this.#order[section]) this.#move(entry, [section, to]);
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
    this.#model.edit("move", { entries: [entry], section, position });
  }
}

/** Give an element these children, and touch no other: the page then keeps its scroll. @type {(parent: Element, children: Element[]) => void} */
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach(
    (child, at) => parent.children[at] === child || parent.insertBefore(child, parent.children[at] ?? null),
  );
}
