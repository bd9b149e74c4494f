// The controls for settings that hold several values.

import { button, el, fill } from "../../../playable/static/dom.js";
import { same } from "../../../playable/static/grid.js";
import { field as labelled, filePicker, onceButton } from "../controls.js";
import { ICONS } from "../icons.js";
import { ask } from "../server.js";
import { asText, filesFor, INPUTS, typed, uploader, whenSeen } from "./inputs.js";

/** @import { Input, Maker, Value, Values } from "./inputs.js" */

const PHRASES_SHOWN = 8;

/** @type {(value: Value) => string[]} */
const asList = (value) => (Array.isArray(value) ? value.map(String) : value ? [String(value)] : []);

/** @type {(labels: () => Record<string, string>, set: (value: Value) => void) => Input} */
function ticks(labels, set) {
  const element = el("div", { class: "ticks" });
  const boxes = () => [...element.querySelectorAll("input")];
  element.addEventListener("change", () => set(boxes().flatMap((box) => (box.checked ? [box.value] : []))));
  return {
    element,
    show(value) {
      const ticked = asList(value);
      const all = { ...Object.fromEntries(ticked.map((name) => [name, name])), ...labels() };
      if (
        !same(
          Object.keys(all).sort(),
          boxes()
            .map((box) => box.value)
            .sort(),
        )
      ) {
        const tick = (/** @type {string[]} */ [name, label]) =>
          el("label", { class: "tick" }, el("input", { type: "checkbox", value: name }), label);
        fill(element, ...Object.entries({ ...labels(), ...all }).map(tick));
      }
      for (const box of boxes()) box.checked = ticked.includes(box.value);
    },
  };
}

/** @type {Record<string, Maker>} */
export const LISTS = {
  choices: (field, set) => ticks(() => field.options, set),

  files(field, set, send) {
    /** @type {string[]} */ let files = [];
    /** @type {Value} */ let last = null;
    const list = ticks(() => Object.fromEntries(files.map((name) => [name, name])), set);
    const none = el("p", { class: "help" }, "The book’s folder holds none.");
    const element = el("div", { class: "stack" }, list.element, none, uploader(field, send));
    const show = (/** @type {Value} */ value) => {
      list.show((last = value), "");
      none.hidden = list.element.hasChildNodes();
    };
    whenSeen(element, async () => ((files = await filesFor(field)), show(last)));
    return { element, show };
  },

  /** A list of small forms, such as a book's extra pages. */
  items(field, set) {
    const list = el("div", { class: "stack" });
    /** @type {Values[]} */ let items = [];
    /** @type {Input[][]} */ let inputs = [];
    const change = (/** @type {Values[]} */ changed) => set((items = changed));
    const add = onceButton("Add one", () => change([...items, { [field.fields[0].name]: "New" }]), {
      icon: ICONS.plus,
    });
    /** @type {(at: number) => Input[]} */
    const inputsFor = (at) =>
      field.fields.map((inner) => {
        const setOne = (/** @type {Value} */ value) =>
          change(items.map((item, own) => (own === at ? { ...item, [inner.name]: value } : item)));
        return INPUTS[inner.control](inner, setOne, () => {});
      });
    /** @type {(own: Input[], at: number) => HTMLElement} */
    const row = (own, at) =>
      el(
        "div",
        { class: "item stack" },
        ...own.map((input, place) => labelled(field.fields[place].label, input.element)),
        onceButton("Remove", () => change(items.filter((_, other) => other !== at)), { kind: "quiet" }),
      );
    return {
      element: el("div", { class: "stack" }, list, add),
      show(value) {
        items = Array.isArray(value) ? /** @type {Values[]} */ (value) : [];
        if (inputs.length !== items.length) fill(list, ...(inputs = items.map((_, at) => inputsFor(at))).map(row));
        inputs.forEach((own, at) => own.forEach((input, place) => input.show(items[at][field.fields[place].name], "")));
      },
    };
  },

  /** A printed phrase is found by its words, and its own wording typed under it. */
  phrases(field, set) {
    const search = el("input", {
      type: "text",
      placeholder: "Words to look for",
      "aria-label": "Find a printed phrase",
    });
    const list = el("div", { class: "stack" });
    /** @type {Record<string, string>} */ let phrases = {};
    /** @type {Values} */ let own = {};
    /** @type {Map<string, Input>} */ let inputs = new Map();
    const draw = () => {
      const words = search.value.trim().toLowerCase();
      const found = Object.keys(phrases).filter((key) => words && phrases[key].toLowerCase().includes(words));
      found.sort((one, other) => phrases[one].length - phrases[other].length);
      const keys = [...new Set([...found.slice(0, PHRASES_SHOWN), ...Object.keys(own)])];
      if (!same(keys, [...inputs.keys()]) || !list.firstChild) {
        inputs = new Map(
          keys.map((key) => [key, typed(el("input", { type: "text" }), (text) => set({ [key]: text.trim() }))]),
        );
        fill(list, ...[...inputs].map(([key, input]) => labelled(phrases[key] ?? key, input.element)));
      }
      for (const [key, input] of inputs) input.show(own[key], "Your own words");
    };
    const element = el("div", { class: "stack" }, search, list);
    search.addEventListener("input", draw);
    whenSeen(element, async () => ((phrases = await ask("book/phrases")), fill(list), draw()));
    return { element, show: (value) => ((own = /** @type {Values} */ (value ?? {})), draw()) };
  },

  /** Files in the order of their pages. */
  pages(field, set, send) {
    const list = el("div", { class: "stack" });
    /** @type {string[]} */ let files = [];
    /** @type {(name: string, at: number) => HTMLElement} */
    const row = (name, at) => {
      const others = files.filter((_, own) => own !== at);
      const earlier = () => set([...others.slice(0, at - 1), name, ...others.slice(at - 1)]);
      return el(
        "div",
        { class: "own-page" },
        el("span", { title: name }, name.split("/").at(-1)),
        at > 0 && onceButton("Move up", earlier, { icon: ICONS.up, kind: "bare" }),
        onceButton(`Remove ${name}`, () => set(others), { icon: ICONS.close, kind: "bare" }),
      );
    };
    const look = { accept: field.suffixes, multiple: true, icon: ICONS.plus };
    return {
      element: el(
        "div",
        { class: "stack" },
        list,
        filePicker("Add a page", (chosen) => chosen.forEach(send), look),
      ),
      show: (value) => same(files, (files = asList(value))) || fill(list, ...files.map(row)),
    };
  },

  designs: pictured("design"),
  looks: pictured("look"),
};

/** Each option as a picture. Whoever shows the form gives them their addresses. @type {(kind: string) => Maker} */
function pictured(kind) {
  return (field, set) => {
    const buttons = Object.entries(field.options).map(([name, label]) => {
      const choice = button(label, () => set(name));
      choice.prepend(el("img", { alt: "", "data-pictured": `${kind}/${name}`, loading: "lazy" }));
      return Object.assign(choice, { value: name });
    });
    return {
      element: el("div", { class: `pictured of-${kind}s` }, ...buttons),
      show: (value) => buttons.forEach((each) => (each.ariaPressed = String(each.value === asText(value)))),
    };
  };
}
