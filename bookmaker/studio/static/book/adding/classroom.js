// Puzzles for a class: each pupil's name, or one picture in many tiles. In a new book, either starts a worksheet pack.

import { el } from "../../../../playable/static/dom.js";
import { abreast, field, filePicker, menu, onceButton, openDialog } from "../../controls.js";
import { ask } from "../../server.js";
import { addFiles } from "./files.js";
import { addToPack, chooseColumn, listSuffixes, offerList } from "./lists.js";

/** @import { Model } from "../model.js" */

const TILES = ["2x2", "3x3", "4x3", "4x4", "5x4", "5x5", "6x5", "6x6"];

let unsent = "";

/** @param {Model} model */
export function openWords(model) {
  const names = el("textarea", { rows: 9, placeholder: "Oliver\nZoë\nAmara" });
  const add = async (/** @type {string} */ column) => {
    await addToPack(model, (batch) => model.edit("words", { words: names.value.split("\n"), column, batch }));
    unsent = "";
    dialog.close();
  };
  const fromTyped = async () => {
    /** @type {import("./lists.js").ListPreview} */
    const preview = await ask("list/preview", model.upload(new File([names.value], "list.txt"), { is_list: true }));
    const isPlain = !preview.columns.length || (!preview.columns[1] && !preview.usual.doubt);
    return isPlain ? add("") : chooseColumn("Your list", preview, add);
  };
  const fromFile = (/** @type {File[]} */ [file]) => offerList(model, file, true).then(dialog.close);
  const dialog = openDialog(
    "Names or words",
    "",
    el(
      "p",
      { class: "help" },
      "Each becomes a puzzle that spells it. Paste a class list, or choose its Excel, CSV or text file.",
    ),
    field("One on each line", names),
    abreast(
      filePicker("Choose a file", fromFile, { accept: listSuffixes(model) }),
      onceButton("Make the puzzles", fromTyped, { kind: "primary" }),
    ),
  );
  // A list that was typed is not lost to a click beside the dialog.
  names.value = unsent;
  names.addEventListener("input", () => (unsent = names.value));
  names.focus();
}

/** @param {Model} model */
export function openMosaic(model) {
  const label = (/** @type {number[]} */ [across, down]) => `${across * down} tiles: ${across} across, ${down} down`;
  const tiles = menu(Object.fromEntries(TILES.map((each) => [each, label(each.split("x").map(Number))])));
  tiles.value = "5x5";
  const add = (/** @type {File[]} */ files) => {
    dialog.close();
    return addToPack(model, (batch) => addFiles(model, files, { batch, mosaic: tiles.value }));
  };
  const dialog = openDialog(
    "A mosaic",
    "",
    el(
      "p",
      { class: "help" },
      "One picture is cut into tiles, and each pupil solves one. Together they show the whole. A bold shape that fills the frame works best.",
    ),
    field("Tiles", tiles),
    el("p", { class: "help" }, "A plain tile needs no solving, so choose a few more tiles than you have pupils."),
    filePicker("Choose the picture", add, { accept: model.studio.setup.pictureSuffixes, kind: "primary" }),
  );
}
