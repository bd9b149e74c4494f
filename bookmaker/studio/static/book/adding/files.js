// Adding pictures and puzzle files, a few or a whole folder.

import { announce, answered } from "../../controls.js";
import { Refusal } from "../../server.js";
import { newBatch } from "../model.js";
import { withoutLists } from "./lists.js";

// What systems and photo programs leave in a folder.
const CLUTTER = /(^|\/)(\.|__MACOSX|thumbs\.db$|desktop\.ini$)|\.(xmp|aae)$/i;
const PHOTO = /\.(jpe?g|hei[cf]|avif|webp)$/i;

/** @type {(model: import("../model.js").Model, files: File[]) => Promise<void>} */
export async function addPages(model, files) {
  const name = await answered("Where do these pages go?", { front_pages: "At the front", back_pages: "At the back" });
  for (const file of name ? files : []) await model.saverFor(() => ({ kind: "book" })).send(name, file);
}

/** Files of any kind, class lists among them. @type {(model: import("../model.js").Model, files: File[]) => Promise<unknown>} */
export async function addAnything(model, files) {
  const others = await withoutLists(model, files);
  return (others.length > 0 || !files.length) && addFiles(model, others);
}

/**
 * All that is said of the files is told together, at the end.
 * @param {import("../model.js").Model} model
 * @param {File[]} files
 * @param {{batch?: string, mosaic?: string}} [settings]
 */
export async function addFiles(model, files, settings = {}) {
  const path = (/** @type {File} */ file) => file.webkitRelativePath || file.name;
  const wanted = files.filter((file) => !CLUTTER.test(file.webkitRelativePath));
  wanted.sort((one, other) => path(one).localeCompare(path(other), undefined, { numeric: true }));
  const [refusals, remarks] = [new Set(), new Set()];
  // The book lists a camera roll as one folder, and then leaves out the photos that make poor puzzles.
  const isRoll = !settings.mosaic && wanted.filter(({ name }) => PHOTO.test(name)).length > 1;
  const sent = {
    batch: newBatch(),
    folder: isRoll ? wanted[0].webkitRelativePath.split("/")[0] || "photos" : null,
    ...settings,
  };
  const progress = (model.sending ??= { stage: "Adding files", done: 0, total: 0 });
  progress.total += wanted.length;
  model.tell();
  const add = async (/** @type {File} */ file) => {
    try {
      remarks.add((await model.send("add", model.upload(file, sent))).remark);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.add(error.message);
    } finally {
      progress.done += 1;
      model.tell();
    }
  };
  await Promise.all(wanted.map(add));
  if (progress.done === progress.total) model.sending = null;
  model.tell();
  const said = wanted.length ? [...refusals, ...remarks].filter(Boolean) : ["That folder holds no files."];
  if (said.length) announce(refusals.size ? "bad" : "plain", said.join("\n"));
  return refusals.size === 0;
}
