// The Add button, and all that it offers.

import { button, el, icon } from "../../../../playable/static/dom.js";
import { filePicker } from "../../controls.js";
import { ICONS } from "../../icons.js";
import { openMosaic, openWords } from "./classroom.js";
import { addAnything } from "./files.js";
import { openLibrary } from "./library.js";

/** @type {(model: import("../model.js").Model, chosen: () => void) => HTMLElement} */
export function addMenu(model, chosen) {
  const add = (/** @type {File[]} */ files) => addAnything(model, files);
  const choices = el(
    "div",
    { class: "sheet choices" },
    filePicker("Pictures or puzzle files", add, { multiple: true, icon: ICONS.picture, kind: "quiet" }),
    filePicker("A whole folder", add, { folder: true, icon: ICONS.folder, kind: "quiet" }),
    button("From the library", () => openLibrary(model), { icon: ICONS.book, kind: "quiet" }),
    button("Names or words", () => openWords(model), { icon: ICONS.words, kind: "quiet" }),
    button("A mosaic", () => openMosaic(model), { icon: ICONS.grid, kind: "quiet" }),
  );
  const summary = el("summary", { class: "button", role: "button" }, icon(ICONS.plus), "Add");
  const element = el("details", { class: "add" }, summary, choices);
  choices.addEventListener("click", chosen);
  document.addEventListener(
    "click",
    ({ target }) => summary.contains(/** @type {Node} */ (target)) || (element.open = false),
  );
  element.addEventListener("keydown", ({ key }) => key === "Escape" && (element.open = false));
  return element;
}
