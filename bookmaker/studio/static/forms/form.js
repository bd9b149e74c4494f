// A form for any part of the spec, made from the fields that the server describes. Each change is saved at once.

import { button, el, fill } from "../../../playable/static/dom.js";
import { same } from "../../../playable/static/grid.js";
import { announce, capitalised } from "../controls.js";
import { ICONS } from "../icons.js";
import { Refusal } from "../server.js";
import { INPUTS } from "./inputs.js";
import { LISTS } from "./lists.js";

/** @import { Field, Value, Values } from "./inputs.js" */
/**
 * @typedef {object} Saver
 * @property {(values: Values) => Promise<unknown>} set
 * @property {(name: string, file: File) => Promise<unknown>} send
 */
/**
 * One of the things that a form sets.
 * @typedef {object} Subject
 * @property {Values} own
 * @property {Values} [inherited] What holds where it says nothing.
 * @property {string[]} [kinds] For the fields that are `only` for some.
 */

const TYPED = ["text", "number", "prose", "lines"];
let rowsMade = 0;

class Row {
  #error = el("p", { class: "error", role: "status" });
  /** While a value is on its way, or was refused, the control keeps it. */
  #holds = 0;
  /** @type {Subject[]} */ #subjects = [];
  #input;
  #reset;

  /**
   * @param {Field} field
   * @param {Saver} saver
   */
  constructor(field, saver) {
    this.field = field;
    const set = (/** @type {Value} */ value) => this.#save(() => saver.set({ [field.name]: value }));
    const make = INPUTS[field.control] ?? LISTS[field.control] ?? INPUTS.text;
    this.#input = make(field, set, (file) => this.#save(() => saver.send(field.name, file)));
    this.#reset = button(`Reset ${field.label.toLowerCase()}`, () => set(null), { icon: ICONS.reset, kind: "bare" });
    const { element } = this.#input;
    const isList = field.control in LISTS;
    const control = element.matches("div") && !isList ? (element.querySelector("select, input") ?? element) : element;
    control.id = `field-${++rowsMade}`;
    if (isList) Object.assign(element, { role: "group", ariaLabel: field.label });
    this.element = el(
      "div",
      { class: "setting", "data-control": field.control, "data-name": field.name },
      el(
        "div",
        { class: "label" },
        el(isList ? "span" : "label", { for: !isList && control.id }, field.label),
        this.#reset,
      ),
      element,
      this.#error,
      field.help && el("p", { class: "help" }, field.help),
    );
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.#error.textContent) return;
      event.preventDefault();
      fill(this.#error);
      this.show(this.#subjects);
    });
  }

  /** @param {Subject[]} subjects */
  show(subjects) {
    const { name, only, control } = this.field;
    this.#subjects = subjects;
    const isSet = subjects.some(({ own }) => name in own);
    const applies = subjects.some(({ kinds }) => !kinds || !only.length || only.some((kind) => kinds.includes(kind)));
    this.element.hidden = !applies && !isSet;
    const isLayered =
      subjects.some(({ inherited }) => inherited) && !TYPED.includes(control) && !control.startsWith("file");
    this.#reset.hidden = !isSet || !(isLayered || control === "slider" || control === "colour");
    if (this.#holds || (this.#error.textContent && TYPED.includes(control))) return;
    const [first, ...others] = subjects.map(
      ({ own, inherited }) => own[name] ?? inherited?.[name] ?? this.field.default,
    );
    const hasFallback = subjects.some(({ inherited }) => inherited?.[name] !== undefined) || this.field.default;
    if (others.some((value) => !same(value, first))) this.#input.show(undefined, "Various");
    else this.#input.show(first, hasFallback ? "" : this.field.unset);
  }

  /** @param {() => Promise<unknown>} save */
  async #save(save) {
    this.#holds += 1;
    fill(this.#error);
    try {
      await save();
      fill(this.#error);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(this.#error, `Not saved. ${capitalised(error.message.replace(`${this.field.label}: `, ""))}`);
      if (!this.element.offsetParent) this.#announceRefusal();
      else this.element.closest("dialog")?.addEventListener("close", () => this.#announceRefusal());
    } finally {
      this.#holds -= 1;
      this.element.classList.toggle("refused", this.#error.textContent !== "");
      this.show(this.#subjects);
    }
  }

  /** For a field that has gone out of sight, with its message. */
  #announceRefusal() {
    const why = this.#error.textContent;
    if (why) announce("bad", why.replace("Not saved", `“${this.field.label}” was not saved`));
  }
}

export class Form {
  element = el("div", { class: "form" });
  #rows;

  /**
   * @param {Field[]} fields
   * @param {Saver} saver
   * @param {string[]} [open] Groups that stand open from the start.
   */
  constructor(fields, saver, open = []) {
    this.#rows = fields.map((field) => new Row(field, saver));
    const groups = [...new Set(["", ...fields.map(({ group }) => group)])].sort(
      (one, other) => +(one === "More") - +(other === "More"),
    );
    for (const group of groups) {
      const rows = el(
        "div",
        { class: "rows" },
        ...this.#rows.flatMap((row) => (row.field.group === group ? [row.element] : [])),
      );
      this.element.append(group ? el("details", { open: open.includes(group) }, el("summary", {}, group), rows) : rows);
    }
  }

  /** @param {Subject[]} subjects Where they differ, a field says so. */
  show(...subjects) {
    for (const row of this.#rows) row.show(subjects);
    for (const group of this.element.querySelectorAll("details")) {
      group.hidden = !group.querySelector(".setting:not([hidden])");
    }
  }

  /** @param {string} name */
  has(name) {
    return this.#rows.some(({ field }) => field.name === name);
  }

  /** Bring a field into sight. @param {string} name */
  reveal(name) {
    const row = this.#rows.find(({ field }) => field.name === name)?.element;
    row?.closest("details")?.toggleAttribute("open", true);
    (row ?? this.element).scrollIntoView({ block: row ? "center" : "nearest" });
    /** @type {HTMLElement | null | undefined} */ (row?.querySelector("select, input, textarea"))?.focus({
      preventScroll: true,
    });
  }
}
