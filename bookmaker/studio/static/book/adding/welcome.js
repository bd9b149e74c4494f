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

const COLOURS = 6;
const COUNTS = {
  12: "12 puzzles",
  24: "24 puzzles",
  40: "40 puzzles",
  60: "60 puzzles",
  "": "All the good ones, up to 100",
};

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
    const inColour = el("input", { type: "checkbox" });
    inColour.addEventListener("change", () =>
      model.edit("settings", { scope: { kind: "defaults" }, values: { colors: inColour.checked ? COLOURS : null } }),
    );
    model.listen(({ settings }) => {
      inColour.checked = Number(settings.defaults.colors) > 1;
      if (settings.book.extends) this.#series.hidden = true;
    });
    this.element = el(
      "div",
      { class: "welcome", hidden: true },
      Object.assign(this.#series, { hidden: true }),
      way(
        ICONS.picture,
        "Your own pictures",
        "Drop pictures or a folder anywhere on this page. Each becomes a puzzle with one solution.",
        el("label", { class: "tick" }, inColour, "In colour, best for photos"),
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
        "A theme",
        "A whole book from the library, from easy to expert, with hints and a cover.",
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

  /** These few decide which puzzles fit, so they are asked first. @param {Theme} theme */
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
    const counts = Object.entries(COUNTS).filter(([count]) => Number(count) <= theme.count);
    const [count, colours] = [menu(Object.fromEntries(counts)), menu({ 1: "Black", 8: "In colour" })];
    count.value = "";
    const make = async () => {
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
