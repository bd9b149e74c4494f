// The control for each kind of setting. Those that hold several values are in lists.js.

import { el, fill } from "../../../playable/static/dom.js";
import { filePicker, menu } from "../controls.js";
import { ask } from "../server.js";

/**
 * A setting, as the server describes it from the spec's models.
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string} control
 * @property {string} help
 * @property {string} group Those with none are shown first.
 * @property {string | number | boolean | null} default
 * @property {string} unset What it is called to have no value.
 * @property {Record<string, string>} options Labels by value.
 * @property {number | null} least
 * @property {number | null} most
 * @property {string[]} suffixes
 * @property {boolean} uploads
 * @property {string[]} only The kinds of puzzle that it is for, if not all.
 * @property {Field[]} fields Of each item, in a list of them.
 */
/** @typedef {string | number | boolean | null | undefined | unknown[] | Record<string, unknown>} Value */
/** @typedef {Record<string, Value>} Values */
/**
 * @typedef {object} Input
 * @property {HTMLElement} element
 * @property {(value: Value, unset: string) => void} show `unset` is what to call no value, if that can be chosen.
 */
/** @typedef {(field: Field, set: (value: Value) => void, send: (file: File) => void) => Input} Maker */

const OTHER = "\n";

/** @type {(value: Value) => string} */
export function asText(value) {
  if (Array.isArray(value)) return value.join(", ");
  if (value && typeof value === "object") {
    return Object.entries(value)
      .map((pair) => pair.join(": "))
      .join(", ");
  }
  return String(value ?? "");
}

/** `r: red, b: blue` names what letters stand for. @type {(field: Field, text: string) => Value} */
function fromText(field, text) {
  const pairs = text.split(",").map((part) => part.split(":").map((word) => word.trim()));
  if (field.name === "palette" && pairs.every((pair) => pair.length === 2)) return Object.fromEntries(pairs);
  return text.trim();
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} element
 * @param {(text: string) => void} set
 * @param {(value: Value) => string} [written]
 * @returns {Input}
 */
export function typed(element, set, written = asText) {
  element.addEventListener("input", () => element.toggleAttribute("data-typed", true));
  element.addEventListener("change", () => {
    element.removeAttribute("data-typed");
    set(element.value);
  });
  element.addEventListener("blur", () => element.removeAttribute("data-typed"));
  return {
    element,
    show(value, unset) {
      element.placeholder = unset;
      if (element.hasAttribute("data-typed") || element.value === written(value)) return;
      const isSelected = element === document.activeElement && element.selectionStart !== element.selectionEnd;
      element.value = written(value);
      if (isSelected) element.select(); // whoever has tabbed into it means to type over it
    },
  };
}

/** @type {(labels: () => Record<string, string>, set: (value: string) => void) => Input & {element: HTMLSelectElement}} */
function chosen(labels, set) {
  const element = menu({});
  let listed = "";
  element.addEventListener("change", () => set(element.value));
  return {
    element,
    show(value, unset) {
      const [text, known] = [asText(value), Object.entries(labels())];
      const extra = known.some(([key]) => key === text) || !text ? [] : [[text, text]];
      // An object lists its numbers first, and a menu wants them last.
      const words = known.filter(([key]) => !/^\d+$/.test(key) && key !== OTHER);
      const all = [
        ...(unset || !text ? [["", unset]] : []),
        ...words,
        ...extra,
        ...known.filter((each) => !words.includes(each)),
      ];
      if (listed !== (listed = JSON.stringify(all))) {
        fill(element, ...all.map(([key, label]) => el("option", { value: key }, label)));
      }
      if (element.value !== text) element.value = text;
    },
  };
}

/** @type {Maker} */
const text = (field, set) => typed(el("input", { type: "text" }), (words) => set(fromText(field, words)));

/** @type {Record<string, Maker>} */
export const INPUTS = {
  text,
  number: (field, set) => typed(el("input", { type: "text", inputmode: "decimal" }), (words) => set(words.trim())),
  prose: (field, set) => typed(el("textarea", { rows: 4, name: field.name }), (words) => set(words.trim())),
  lines: (field, set) =>
    typed(
      el("textarea", { rows: 5 }),
      (words) => set(words.trim() ? words.trim().split("\n") : null),
      (value) => (Array.isArray(value) ? value.join("\n") : asText(value)),
    ),
  choice: (field, set) => chosen(() => field.options, set),
  maybe: (field, set) => chosen(() => ({ true: "Yes", false: "No" }), set),

  /** The usual values, and a way to type any other. */
  menu(field, set, send) {
    const own = text(field, (value) => ((own.element.hidden = true), set(value)), send);
    own.element.hidden = true;
    own.element.setAttribute("aria-label", `${field.label}: your own`);
    const list = chosen(
      () => ({ ...field.options, [OTHER]: "Other…" }),
      (value) => {
        own.element.hidden = value !== OTHER;
        if (value === OTHER) own.element.focus();
        else set(value);
      },
    );
    return {
      element: el("div", { class: "stack" }, list.element, own.element),
      show(value, unset) {
        if (own.element.hidden) list.show(value, unset);
        own.show(value, "");
      },
    };
  },

  switch(field, set) {
    const element = el("input", { type: "checkbox" });
    element.addEventListener("change", () => set(element.checked));
    return {
      element,
      show: (value) => Object.assign(element, { checked: value === true, indeterminate: value === undefined }),
    };
  },

  colour(field, set) {
    const element = el("input", { type: "color" });
    element.addEventListener("input", () => element.toggleAttribute("data-typed", true));
    element.addEventListener("change", () => (element.removeAttribute("data-typed"), set(element.value)));
    const unsetLabel = el("span");
    return {
      element: el("div", { class: "swatch-field" }, element, unsetLabel),
      show(value, unset) {
        if (!element.hasAttribute("data-typed")) element.value = asText(value) || "#ffffff";
        fill(unsetLabel, !value && unset);
      },
    };
  },

  /** One drag is one change, and so one step to undo. */
  slider(field, set) {
    const [least, most] = [field.least ?? 0, field.most ?? 100];
    const [range, shown] = [el("input", { type: "range", min: least, max: most }), el("span", { class: "amount" })];
    range.addEventListener("input", () => (range.toggleAttribute("data-typed", true), fill(shown, range.value)));
    range.addEventListener("change", () => (range.removeAttribute("data-typed"), set(range.valueAsNumber)));
    return {
      element: el("div", { class: "sliding" }, range, shown),
      show(value, unset) {
        if (range.hasAttribute("data-typed")) return;
        range.value = asText(value) || String((least + most) / 2);
        fill(shown, asText(value) || unset);
      },
    };
  },

  /** Never typed: it is sent, or chosen from the book's folder. */
  file(field, set, send) {
    /** @type {Record<string, string>} */ let files = {};
    /** @type {[Value, string]} */ let last = [null, ""];
    const list = chosen(() => ({ ...field.options, ...files }), set);
    const show = () => list.show(last[0], last[1] || (field.default ? "" : "None"));
    whenSeen(list.element, async () => {
      files = Object.fromEntries((await filesFor(field)).map((name) => [name, name]));
      show();
    });
    return {
      element: el("div", { class: "with-button" }, list.element, uploader(field, send)),
      show: (...given) => ((last = given), show()),
    };
  },
};

/** @type {(field: Field) => Promise<string[]>} */
export const filesFor = (field) => ask(`book/files/${field.name}`).catch(() => []);

/** @type {(field: Field, send: (file: File) => void) => HTMLElement | false} */
export const uploader = (field, send) =>
  field.uploads && filePicker("Choose…", ([file]) => send(file), { accept: field.suffixes });

/** Each time that an element comes into sight. @type {(element: HTMLElement, action: () => unknown) => void} */
export function whenSeen(element, action) {
  new IntersectionObserver((changes) => changes.at(-1)?.isIntersecting && action()).observe(element);
}
