// One puzzle, large, with all that can make it better. Each change is made to the book at once.

import { button, el, fill } from "../../../../playable/static/dom.js";
import { same } from "../../../../playable/static/grid.js";
import { filePicker, onceButton, openDialog, wayOf } from "../../controls.js";
import { Form } from "../../forms/form.js";
import { ICONS } from "../../icons.js";
import { ask } from "../../server.js";
import { openSwap } from "../adding/library.js";
import { badge, pictureOf } from "../miniature.js";
import { Remarks } from "../remarks.js";
import { subjectOf } from "../settings.js";
import { Alternatives } from "./alternatives.js";
import { Framing } from "./framing.js";

/** @import { Model } from "../model.js" */

// These change a picture most, so they come before its title.
const FIRST = ["size", "colors", "style", "brightness", "contrast", "threshold", "invert"];
// An entry may list many words, but a puzzle spells one.
const WORD = { label: "Word", control: "text", help: "The puzzle spells it." };

/** @type {(model: Model, entry: string, open: import("../remarks.js").Open) => void} */
export function openEditor(model, entry, open) {
  const saver = model.saverFor(() => ({ kind: "puzzles", entries: [entry] }));
  const isMosaic = model.find(entry)?.puzzle.kind === "mosaic";
  const fields = model.studio.setup.forms.entry.map((field) => {
    if (field.name === "text") return { ...field, ...WORD };
    const isFirst = FIRST.includes(field.name) || ["title", ...(isMosaic ? ["mosaic"] : [])].includes(field.name);
    return { ...field, group: isFirst ? "" : field.group || "More" };
  });
  const form = new Form(fields, saver);
  const framing = new Framing(saver.set);
  const alternatives = new Alternatives(model, entry);
  const remarks = new Remarks(model, open);
  const [made, facts] = [el("div", { class: "mat" }), el("p", { class: "facts" })];

  const touchUp = async () => {
    const { drawing, place } = await model.saved.then(() => ask(`book/drawing/${entry}`));
    dialog.close();
    await model.studio.touchUp(drawing, place);
  };
  const tools = {
    touchUp: onceButton("Touch up", touchUp, { icon: ICONS.pencil }),
    original: onceButton("Back to the original", () => model.edit("original", { entry }), { icon: ICONS.reset }),
    replace: filePicker("Replace the file", async ([file]) => model.edit("replace", model.upload(file, { entry })), {
      icon: ICONS.picture,
    }),
    scene: onceButton("Another scene", () => model.edit("scene", { entry }), { icon: ICONS.scene }),
    swap: onceButton("Swap from the library", () => openSwap(model, entry), { icon: ICONS.swap }),
  };
  const dialog = openDialog(
    "Puzzle",
    "wide editor",
    el(
      "div",
      { class: "stack looks" },
      el("div", { class: "compare" }, framing.element, el("figure", {}, made, facts)),
      remarks.element,
      alternatives.element,
      el("div", { class: "ways" }, ...Object.values(tools)),
    ),
    form.element,
  );
  const undo = button("Undo", () => model.edit("undo"), { icon: ICONS.undo, kind: "bare" });
  const redo = button("Redo", () => model.edit("redo"), { icon: ICONS.redo, kind: "bare" });
  dialog.heading.after(undo, redo);
  dialog.element.addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.matches("textarea, [type=text]");
    const way = !isTyping && wayOf(event);
    if (way) (event.preventDefault(), { undo, redo }[way].click());
  });

  /** @type {unknown} */ let drawn;
  model.listen((book) => {
    const [puzzle, subject] = [model.find(entry)?.puzzle, subjectOf(model, entry, true)[0]];
    if (!puzzle) return dialog.close();
    const { grid, numbers, rejected } = puzzle;
    fill(
      dialog.heading,
      [numbers && `${[...new Set(numbers)].join("–")}.`, puzzle.title || "Puzzle"].filter(Boolean).join(" "),
    );
    if ((grid || rejected) && !same(drawn, grid)) {
      drawn = grid;
      fill(made, grid ? pictureOf(grid) : "No puzzle");
    }
    made.classList.toggle("stale", !grid && !rejected);
    fill(facts, badge(puzzle.level), puzzle.facts.join(" · ") || (!rejected && "Making…"));
    form.show(puzzle.word ? { ...subject, own: { ...subject.own, text: puzzle.word } } : subject);
    framing.show(puzzle.picture, { ...subject.inherited, ...subject.own });
    remarks.showFor(puzzle);
    alternatives.show(puzzle, subject.own);
    tools.touchUp.hidden = tools.swap.hidden = puzzle.kind === "mosaic";
    tools.touchUp.disabled = !grid;
    tools.scene.hidden = !puzzle.hasScenes;
    tools.original.hidden = !puzzle.touchedUp;
    [undo.disabled, redo.disabled] = [!book.undo, !book.redo];
  }, dialog.closed);
}
