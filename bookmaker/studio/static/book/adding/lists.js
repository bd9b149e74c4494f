// A class list or a workbook: its first rows, and the column that holds the names.

import { el, fill } from "../../../../playable/static/dom.js";
import { counted, note, onceButton, openDialog, paragraphs } from "../../controls.js";
import { ask } from "../../server.js";
import { newBatch } from "../model.js";

/** @import { Model } from "../model.js" */
/** The words that a list gives and the headings that they stand under, or else why it gives none. @typedef {{words: string[], headings: string[], doubt: string}} Reading */
/** @typedef {{usual: Reading, columns: (Reading & {key: string, heading: string, cells: string[]})[]}} ListPreview */

/** In a new book, it starts a worksheet pack. @type {(model: Model, add: (batch: string) => Promise<unknown>) => Promise<void>} */
export async function addToPack(model, add) {
  const [batch, isNew] = [newBatch(), !model.puzzles.length && !model.book?.settings.book.layout];
  if ((await add(batch)) === false || !isNew) return;
  await model.edit("settings", { scope: { kind: "book" }, values: { layout: "worksheet", cover: false }, batch });
}

/** @type {(model: Model) => string[]} */
export const listSuffixes = (model) =>
  model.studio.setup.forms.entry.find(({ name }) => name === "words")?.suffixes ?? [];

/**
 * Offer each list among some files, and give back the others. What lies in a folder is never taken for one.
 * @param {Model} model
 * @param {File[]} files
 */
export async function withoutLists(model, files) {
  const others = [];
  for (const file of files) {
    const mayBeOne =
      !file.webkitRelativePath && listSuffixes(model).some((end) => file.name.toLowerCase().endsWith(end));
    if (!(mayBeOne && (await offerList(model, file, false)))) others.push(file);
  }
  return others;
}

/** Says whether it is a list at all. @type {(model: Model, file: File, isSure: boolean) => Promise<boolean>} */
export async function offerList(model, file, isSure) {
  /** @type {ListPreview | null} */
  const preview = await ask("list/preview", model.upload(file, { is_list: isSure }));
  if (!preview) return false;
  location.hash = "book";
  chooseColumn(file.name, preview, (column) =>
    addToPack(model, (batch) => model.edit("word-list", model.upload(file, { batch, column }))),
  );
  return true;
}

/** @type {(title: string, preview: ListPreview, add: (column: string) => Promise<unknown>) => void} */
export function chooseColumn(title, { usual, columns }, add) {
  let chosen = "";
  const outcome = el("div", { role: "status" });
  const make = onceButton("Make the puzzles", () => add(chosen).then(dialog.close), { kind: "primary" });
  const show = () => {
    const { words, headings, doubt } = columns.find(({ key }) => key === chosen) ?? usual;
    columns.forEach(({ key, heading }, at) => {
      const isUsed = chosen ? key === chosen : !doubt && (!columns[1] || headings.includes(heading || key));
      parts[at].ariaPressed = String(isUsed);
    });
    make.disabled = !words.length;
    const found = [el("strong", {}, counted(words.length, "puzzle")), el("p", {}, words.join(", "))];
    fill(outcome, doubt ? note("warning", ...paragraphs(doubt)) : note("plain", ...found));
  };
  const parts = columns.map(({ key, heading, cells }, at) => {
    const name = heading || `Column ${at + 1}`;
    const rows = cells.map((cell) => el("span", {}, cell || "\u00a0"));
    const part = el(
      "button",
      { type: "button", class: "list-column", "aria-label": name },
      el("strong", {}, name),
      ...rows,
    );
    // A second click goes back to the usual reading, which may draw on two columns.
    part.addEventListener("click", () => ((chosen = chosen === key && !usual.doubt ? "" : key), show()));
    return part;
  });
  const help = el(
    "p",
    { class: "help" },
    columns[1] ? "Click the column that the puzzles are to spell." : "Each line becomes a puzzle that spells it.",
  );
  const dialog = openDialog(
    title,
    columns[2] ? "wide" : "",
    help,
    el("div", { class: "list-columns" }, ...parts),
    outcome,
    make,
  );
  show();
}
