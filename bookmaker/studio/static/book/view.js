// Book: the spec's puzzles and settings, and the pages that they make.

import { button, el, fill, press, shortcuts } from "../../../playable/static/dom.js";
import { counted } from "../controls.js";
import { asText } from "../forms/inputs.js";
import { ICONS } from "../icons.js";
import { addAnything, addPages } from "./adding/files.js";
import { withoutLists } from "./adding/lists.js";
import { addMenu } from "./adding/menu.js";
import { Welcome } from "./adding/welcome.js";
import { Cards } from "./cards.js";
import { Downloads } from "./downloads.js";
import { openEditor } from "./editor/editor.js";
import { Model } from "./model.js";
import { CoverView, Pages } from "./pages.js";
import { Remarks } from "./remarks.js";
import { openSettings, Settings } from "./settings.js";

/** @import { Book, Scope } from "./model.js" */
/** @import { Toned } from "./remarks.js" */

// On a wide screen the settings stand beside the rest, and need no tab.
const TABS = ["Puzzles", "Pages", "Cover", "Settings"];

export class BookView {
  #heading = el("h1");
  #summary = el("p", { role: "status" });
  #progress = el("progress", { "aria-label": "Progress" });
  #tabs = TABS.map((name) => button(name, () => this.#showTab(name), { kind: "quiet" }));
  #steps = {
    undo: button("Undo", () => this.#step("undo"), { icon: ICONS.undo, kind: "bare" }),
    redo: button("Redo", () => this.#step("redo"), { icon: ICONS.redo, kind: "bare" }),
  };
  #pages = new Pages();
  #model;
  #settings;
  #remarks;
  #cards;
  #welcome;

  /** @param {import("../start.js").Studio} studio */
  constructor(studio) {
    const model = (this.#model = new Model(studio));
    const open = this.#open.bind(this);
    this.#settings = new Settings(model);
    this.#remarks = new Remarks(model, open);
    this.#cards = new Cards(model, open);
    this.#welcome = new Welcome(model);
    const actions = el(
      "div",
      { class: "actions" },
      el("div", { class: "group tabs" }, ...this.#tabs),
      el("div", { class: "group" }, this.#steps.undo, this.#steps.redo),
      addMenu(model, () => this.#showTab("Puzzles")),
    );
    const header = el(
      "header",
      { class: "heading" },
      el("div", {}, this.#heading, this.#summary),
      actions,
      this.#progress,
    );
    const puzzles = el("div", { class: "listed" }, this.#welcome.element, this.#cards.element);
    this.element = el(
      "div",
      { class: "book" },
      el(
        "div",
        { class: "work" },
        header,
        this.#remarks.element,
        puzzles,
        this.#pages.element,
        new CoverView(model).element,
      ),
      el(
        "div",
        { class: "side" },
        new Downloads(model).element,
        this.#settings.pages,
        this.#settings.book,
        this.#settings.cover,
      ),
    );
    const [undo, redo] = [() => this.#step("undo"), () => this.#step("redo")];
    shortcuts(this.element, { "ctrl+z": undo, "ctrl+y": redo, "ctrl+shift+z": redo, "ctrl+s": saveTyping });
    addEventListener("beforeunload", (event) => {
      if (model.waiting || document.querySelector(":is(.book, dialog.large) [data-typed]")) event.preventDefault();
    });
    model.listen((book) => this.#show(book));
    this.#showTab("Puzzles");
  }

  enter() {
    this.element.setAttribute("aria-busy", "true");
    this.#settings.series.list();
    return this.#model.follow();
  }

  /** @param {File[]} files */
  receive(files) {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const arePages = files.length > 0 && files.every(({ name }) => /\.pdf$/i.test(name));
    this.#showTab(arePages ? "Pages" : "Puzzles");
    return (arePages ? addPages : addAnything)(this.#model, files);
  }

  /** For files that are dropped on another view. @param {File[]} files */
  withoutLists(files) {
    return withoutLists(this.#model, files);
  }

  leave() {
    this.#model.rest();
    for (const dialog of document.querySelectorAll("dialog")) if (dialog.matches(".large")) dialog.close();
  }

  /** @param {"undo" | "redo"} way */
  #step(way) {
    if (this.#model.book?.[way] || this.#model.isBusy) this.#model.edit(way);
  }

  /** @type {(scope: Scope, field?: string) => void} */
  #open(scope, field = "") {
    const kind = scope.kind === "book" && this.#settings.forms.pages.has(field) ? "pages" : scope.kind;
    const form = this.#settings.forms[kind];
    if (form) {
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      this.#showTab({ cover: "Cover", pages: "Pages" }[kind] ?? (this.#tabs[3].offsetParent ? "Settings" : "Puzzles"));
      form.reveal(field);
    } else if (scope.kind === "puzzles" && scope.entries?.length === 1) {
      const stage = document.querySelector("dialog.editor .stage");
      if (stage) stage.animate({ opacity: [1, 0.3, 1] }, 500);
      else openEditor(this.#model, scope.entries[0], this.#open.bind(this));
    } else {
      openSettings(this.#model, scope, field);
    }
  }

  /** @param {string} name */
  #showTab(name) {
    press(this.#tabs, TABS.indexOf(name));
    if (this.element.dataset.tab && this.element.dataset.tab !== name) scrollTo(0, 0);
    this.element.dataset.tab = name;
  }

  /** @param {Book} book */
  #show(book) {
    const { puzzles, failure, sending, isBusy } = this.#model;
    const progress = failure ? null : (sending ?? book.progress);
    const leftOut = puzzles.filter((puzzle) => puzzle.rejected).length + book.aside.length;
    const printed = puzzles.flatMap(({ numbers, rejected }) => (rejected ? [] : [numbers ?? [0, 0]]));
    const facts = [
      counted(
        printed.reduce((sum, [first, last]) => sum + last - first + 1, 0),
        "puzzle",
      ),
      leftOut && `${leftOut} left out`,
      book.files.book && counted(book.files.book.pages, "page"),
    ];
    this.element.setAttribute("aria-busy", String(isBusy || sending !== null));
    const [title, volume] = [book.settings.book.title, book.settings.book.volume].map(asText);
    fill(this.#heading, (title || "Your book") + (volume && `, volume ${volume}`));
    const doing = progress && progress.stage + (progress.total > 1 ? `: ${progress.done} of ${progress.total}` : "…");
    fill(this.#summary, doing ?? (puzzles.length ? facts.filter(Boolean).join(" · ") : "Choose how to start"));
    this.#summary.title = `Every change is saved in ${book.spec}`;
    this.#progress.hidden = !progress;
    if (progress && progress.total > 1) this.#progress.value = progress.done / progress.total;
    else this.#progress.removeAttribute("value");
    for (const way of /** @type {const} */ (["undo", "redo"])) {
      Object.assign(this.#steps[way], { disabled: !book[way], title: `${this.#steps[way].ariaLabel} ${book[way]}` });
    }
    this.#remarks.show(failure ? [{ tone: "bad", text: failure, actions: [] }] : remarksOn(book));
    const isEmpty = !puzzles.length && book.sections.length === 1 && !book.sections[0].settings.title;
    this.#cards.element.hidden = isEmpty;
    this.#welcome.show(!puzzles.length && book.readable);
    this.#pages.show(book);
  }
}

/** @type {(book: Book) => Toned[]} */
function remarksOn({ problems, warnings, declarations, undo, readable, spec }) {
  const heading = readable ? "The book cannot be made yet" : `There is a mistake in ${spec}`;
  const back = undo ? [{ label: `Undo ${undo}`, edit: "undo" }] : [];
  /** @type {Toned[]} */
  const stops = problems.map(({ text, actions }, at) => ({
    tone: "bad",
    heading: at ? "" : heading,
    text,
    actions: at ? actions : [...actions, ...back],
  }));
  return /** @type {Toned[]} */ ([
    ...stops,
    ...warnings.map((each) => ({ ...each, tone: "warning" })),
    ...declarations.map((text) => ({ text, actions: [], tone: "plain", dismissal: "Got it" })),
  ]);
}

/** Everything is saved as it is changed, so all that is left for Ctrl-S is the field being typed in. */
function saveTyping() {
  const field = document.activeElement;
  if (field instanceof HTMLElement && field.matches("[data-typed]")) (field.blur(), field.focus());
}
