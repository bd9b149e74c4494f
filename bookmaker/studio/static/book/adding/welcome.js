// What a book with no puzzles shows: the ways to start.

import { el, fill, icon } from "../../../../playable/static/dom.js";
import { abreast, counted, field, filePicker, menu, onceButton, openDialog } from "../../controls.js";
import { asText } from "../../forms/inputs.js";
import { ICONS } from "../../icons.js";
import { ask } from "../../server.js";
import { tile } from "../miniature.js";
import { openMosaic, openWords } from "./classroom.js";
import { addAnything } from "./files.js";

/** @import { Child } from "../../../../playable/static/dom.js" */
/** @import { Model } from "../model.js" */
/** @typedef {{id: string, title: string, count: number, grid: import("../miniature.js").Miniature}} Theme */

/** @type {(outline: string, heading: string, text: string, ...rest: Child[]) => HTMLElement} */
const way = (outline, heading, text, ...rest) =>
  el(
    "section",
    { class: "sheet way" },
    el("h2", {}, icon(outline), heading),
    el("p", { class: "help" }, text),
    ...rest,
  );

export class Welcome {
  #themes = el("div", { class: "thumbs small" });
  #examples = el("div", { class: "stack examples" });
  #volumes = el("div", { class: "remedies" });
  #series = way(
    ICONS.forward,
    "The next volume",
    "The look of a book in this folder, and none of its pictures.",
    this.#volumes,
  );
  #found = el("span", { class: "picker" });
  #model;

  /** @param {Model} model */
  constructor(model) {
    this.#model = model;
    const add = (/** @type {File[]} */ files) => addAnything(model, files);
    const subject = el("input", {
      type: "text",
      "aria-label": "Subject",
      placeholder: "Type one, such as owls and foxes",
    });
    const lookUp = async () =>
      subject.value.trim() ? this.#askAbout(await ask("library/subject", { name: subject.value })) : subject.focus();
    subject.addEventListener("keydown", ({ key }) => key === "Enter" && lookUp());
    model.listen(({ settings }) => {
      if (settings.book.extends) this.#series.hidden = true;
    });
    this.element = el(
      "div",
      { class: "welcome", hidden: true },
      Object.assign(this.#series, { hidden: true }),
      way(
        ICONS.picture,
        "Your own pictures",
        "Drop pictures, or a whole camera roll, anywhere on this page. The photos that make good puzzles are kept.",
        filePicker("Choose pictures", add, { multiple: true, kind: "primary" }),
        this.#found,
      ),
      way(
        ICONS.words,
        "For a class",
        "Worksheets that spell each pupil’s name, or one big picture that they solve together.",
        onceButton("Use a class list", () => openWords(model)),
        onceButton("Make a mosaic", () => openMosaic(model)),
      ),
      way(ICONS.copy, "An example", "A finished book to make your own.", this.#examples),
      way(
        ICONS.book,
        "Any subject",
        "A whole book from the library, from easy to expert, with hints and a cover.",
        el("div", { class: "with-button subject" }, subject, onceButton("Start", lookUp, { kind: "primary" })),
        this.#themes,
      ),
    );
  }

  /** @param {boolean} isWanted */
  async show(isWanted) {
    if (this.element.hidden !== isWanted) return;
    this.element.hidden = !isWanted;
    if (!isWanted) return;
    /** @type {[{examples: {name: string, about: string}[], books: string[], pictures: number}, Theme[]]} */
    const [{ examples, books, pictures }, themes] = await Promise.all([ask("book/starts"), ask("library/themes")]);
    const start = (/** @type {string} */ source, body = {}) => this.#model.edit(`start/${source}`, body);
    fill(
      this.#found,
      pictures > 0 && onceButton(`Use the ${counted(pictures, "picture")} here`, () => start("folder")),
    );
    fill(this.#volumes, ...books.map((name) => onceButton(`Follow ${name}`, () => start("volume", { name }))));
    this.#series.hidden = !books.length || Boolean(this.#model.book?.settings.book.extends);
    fill(this.#examples, ...examples.map(({ name, about }) => onceButton(about, () => start("example", { name }))));
    fill(
      this.#themes,
      ...themes.map((theme) =>
        tile(theme.grid, theme.title, counted(theme.count, "picture"), () => this.#askAbout(theme)),
      ),
    );
  }

  /** These few decide which puzzles fit, so they are asked first. @param {{id: string, title: string}} theme */
  #askAbout(theme) {
    const model = this.#model;
    const menus = ["layout", "page", "printer", "language"].flatMap((name) => {
      const own = model.studio.setup.forms.book.filter((each) => each.name === name);
      return own.map(({ label, options, unset, default: usual }) => {
        const control = menu({ ...(unset && { "": unset }), ...options });
        control.value = asText(model.book?.settings.book[name] ?? usual);
        return { name, control, before: control.value, element: field(label, control) };
      });
    });
    const count = el("input", { type: "number", min: 1, placeholder: "All the good ones, up to 100" });
    const colours = menu({ 1: "Black", 8: "In colour" });
    const make = async () => {
      if (!count.reportValidity()) return;
      const changed = menus.filter(({ control, before }) => control.value !== before);
      const values = Object.fromEntries(changed.map(({ name, control }) => [name, control.value]));
      if (colours.value !== "1" || model.book?.settings.defaults.colors) values.colors = colours.value;
      if (colours.value !== "1" && menus[2].control.value !== "none") values.ink = "premium-colour";
      go.classList.add("waiting");
      await model
        .edit("start/theme", { theme: theme.id, count: Number(count.value) || null, values })
        .finally(() => go.classList.remove("waiting"));
      dialog.close();
      scrollTo(0, 0);
    };
    const go = onceButton("Make the book", make, { kind: "primary" });
    const [layout, page, printer, language] = menus.map(({ element }) => element);
    const dialog = openDialog(
      theme.title,
      "",
      field("How many", count),
      abreast(field("Puzzles", colours), language),
      abreast(layout, page),
      printer,
      go,
    );
  }
}
