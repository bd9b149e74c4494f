// The book's own settings. Each is written to the spec as soon as it is changed.

import { el } from "../../../playable/static/dom.js";
import { abreast, capitalised, field, menu, panel, showValue } from "../controls.js";

const PAGES = {
  "": "As the layout has it",
  letter: "Letter, 8.5 × 11 in",
  "8x10in": "8 × 10 in",
  "7x10in": "7 × 10 in",
  "6x9in": "6 × 9 in",
  a4: "A4",
  a5: "A5",
};
const ANSWERS = { back: "At the back", separate: "Separate file", none: "None" };
const INKS = { "": "Automatic", black: "Black", colour: "Colour", "premium-colour": "Premium colour" };

export class Settings {
  #controls;
  #blurb;
  #spine;

  /**
   * @param {import("../start.js").Setup} setup
   * @param {import("./view.js").Edit} edit
   */
  constructor(setup, edit) {
    const text = () => el("input", { type: "text", maxlength: 200 });
    const tongue = (/** @type {string} */ code) => new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
    const controls = (this.#controls = {
      title: text(),
      subtitle: text(),
      author: text(),
      layout: menu(Object.fromEntries(setup.layouts.map((name) => [name, capitalised(name.replace("-", " "))]))),
      language: menu(Object.fromEntries(setup.languages.map((code) => [code, capitalised(tongue(code))]))),
      page: menu(PAGES),
      printer: menu({ none: "None: at home or on screen", ...setup.printers }),
      ink: menu(INKS),
      answers: menu(ANSWERS),
      hints: el("input", { type: "checkbox" }),
      cover: el("input", { type: "checkbox" }),
      blurb: el("textarea", { rows: 3 }),
      spine: el("input", { type: "text", placeholder: "0.31in" }),
    });
    for (const [name, control] of Object.entries(controls)) {
      control.addEventListener("change", () => {
        const value =
          control instanceof HTMLInputElement && control.type === "checkbox" ? control.checked : control.value;
        edit("setting", { name, value });
      });
    }
    this.#blurb = field("Text on the back", controls.blurb);
    this.#spine = field("Spine width, from the printer’s calculator", controls.spine);
    this.element = el(
      "fieldset",
      {},
      panel(
        "The book",
        field("Title", controls.title),
        field("Subtitle", controls.subtitle),
        field("Author", controls.author),
        abreast(field("Layout", controls.layout), field("Language", controls.language)),
        field("Page size", controls.page),
        field("Printer", controls.printer),
        abreast(field("Ink", controls.ink), field("Answers", controls.answers)),
        abreast(
          el("label", { class: "tick" }, controls.hints, "Hints"),
          el("label", { class: "tick" }, controls.cover, "Cover"),
        ),
        this.#blurb,
        this.#spine,
      ),
    );
  }

  /** @param {import("./view.js").Book["settings"]} settings */
  show(settings) {
    this.element.disabled = !settings;
    if (!settings) return;
    for (const [name, control] of Object.entries(this.#controls)) showValue(control, settings[name]);
    this.#blurb.hidden = !settings.cover;
    this.#spine.hidden = !settings.cover || !(settings.spine || settings.needsSpine);
  }
}
