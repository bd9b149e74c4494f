// The studio's small parts: fields, panels, notes, and ways to hand it a file.

import { button, el, fill } from "../../playable/static/dom.js";
import { ICONS } from "./icons.js";

/** @import { Child } from "../../playable/static/dom.js" */
/** @typedef {"plain" | "good" | "warning" | "bad"} Tone */

const DOUBLE_CLICK_MILLISECONDS = 500;

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) => el("label", { class: "field" }, el("span", {}, label), control);

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export const panel = (title, ...children) => el("section", { class: "sheet panel" }, el("h2", {}, title), ...children);

/** Controls side by side, sharing the width. @type {(...children: Child[]) => HTMLElement} */
export const abreast = (...children) => el("div", { class: "abreast" }, ...children);

/** @type {(tone: Tone, ...children: Child[]) => HTMLElement} */
export const note = (tone, ...children) => el("div", { class: `note ${tone}` }, ...children);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(text: string) => string} */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A paragraph for each line of a message from the server. @type {(message: string) => HTMLElement[]} */
export const paragraphs = (message) =>
  message.split("\n").map((line) => el("p", {}, /^[^:]*\.\w+:/.test(line) ? line : capitalised(line)));

/** Which way a key press asks to go in history, if it does. @param {KeyboardEvent} event */
export function wayOf({ key, ctrlKey, metaKey, shiftKey }) {
  /** @type {Record<string, "undo" | "redo" | undefined>} */
  const ways = ctrlKey || metaKey ? { z: shiftKey ? "redo" : "undo", y: "redo" } : {};
  return ways[key.toLowerCase()];
}

/** Show a picture that the server may be slow to draw, and mark it until then. @type {(image: HTMLImageElement, address: string) => HTMLImageElement} */
export function loadInto(image, address) {
  if (image.getAttribute("src") === address) return image;
  image.onload = image.onerror = () => image.classList.remove("loading");
  image.src = address;
  image.classList.add("loading");
  return image;
}

/** @param {Record<string, string>} labels By value. */
export function menu(labels) {
  return el("select", {}, ...Object.entries(labels).map(([value, label]) => el("option", { value }, label)));
}

/** What the page has to say about the last action. It stays in sight wherever the page is scrolled. */
export const toast = el("div", { class: "toast", role: "alert" });

export const dismiss = () => fill(toast);

/** A dialog would hide it, so it goes inside the uppermost. */
function showToast() {
  ([...document.querySelectorAll("dialog.large[open]")].at(-1) ?? document.querySelector("main"))?.append(toast);
}

/**
 * Good news goes by itself, and the rest stays until it is dismissed.
 * @param {Tone} tone
 * @param {string} message
 * @param {Child} [action] A button.
 */
export function announce(tone, message, action) {
  const close = button("Dismiss", () => shown.remove(), { icon: ICONS.close, kind: "bare" });
  const shown = note(tone, el("div", {}, ...paragraphs(message)), action, close);
  fill(toast, shown);
  showToast();
  if (tone === "good") setTimeout(() => shown.remove(), action ? 10_000 : 5000);
  return shown;
}

/**
 * A button that asks for files.
 * @param {string} label
 * @param {(files: File[]) => unknown} receive
 * @param {{accept?: string[], multiple?: boolean, folder?: boolean, icon?: string, kind?: "primary" | "quiet"}} [options]
 */
export function filePicker(label, receive, { accept = [], multiple = false, folder = false, ...look } = {}) {
  const input = el("input", { type: "file", hidden: true, accept: accept.join(), multiple, webkitdirectory: folder });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) receive(files);
  });
  return el(
    "span",
    { class: "picker" },
    button(label, () => input.click(), look),
    input,
  );
}

/**
 * Take the files that are dropped anywhere on the page.
 * @param {HTMLElement} view It is outlined meanwhile.
 * @param {(files: File[]) => unknown} receive
 */
export function acceptDrops(view, receive) {
  const carriesFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files") ?? false;
  document.addEventListener("dragover", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    view.classList.add("dropping");
  });
  document.addEventListener("dragleave", (event) => event.relatedTarget || view.classList.remove("dropping"));
  document.addEventListener("drop", async (event) => {
    if (!carriesFiles(event)) return;
    // Otherwise the browser would leave the page to show the file.
    event.preventDefault();
    view.classList.remove("dropping");
    const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
    receive((await Promise.all(items.map(filesOf))).flat());
  });
}

/** @type {(item: DataTransferItem) => Promise<File[]>} */
async function filesOf(item) {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  return entry?.isDirectory ? filesIn(entry) : file ? [file] : [];
}

/** Each file gets its `webkitRelativePath`, as when a folder is chosen. @type {(entry: FileSystemEntry) => Promise<File[]>} */
async function filesIn(entry) {
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    return [Object.defineProperty(file, "webkitRelativePath", { value: entry.fullPath.slice(1) })];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  // A folder is handed over a hundred entries at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) return files;
    files.push(...(await Promise.all(entries.map(filesIn))).flat());
  }
}

/**
 * Ask a question in a dialog.
 * @param {string} question
 * @param {string} agree The label of the button that says yes.
 * @param {Child[]} details
 * @returns {Promise<boolean>}
 */
export async function confirmed(question, agree, ...details) {
  return (await answered(question, { yes: agree }, ...details)) === "yes";
}

/**
 * The same with several answers. It gives the value of the one that is pressed, or "".
 * @type {(question: string, labels: Record<string, string>, ...details: Child[]) => Promise<string>}
 */
export function answered(question, labels, ...details) {
  /** @type {HTMLElement[]} */
  const answers = Object.entries(labels).map(([value, label]) =>
    button(label, () => dialog.close(value), { kind: "primary" }),
  );
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "sheet panel", "aria-label": question },
    el("h2", {}, question),
    ...details,
    abreast(
      button("Cancel", () => dialog.close()),
      ...answers,
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => (dialog.remove(), resolve(dialog.returnValue))),
  );
}

/**
 * Show a large dialog that has a heading and closes by its X, by Escape, or by a click beside it.
 * @param {string} title
 * @param {string} kind Its class.
 * @param {Child[]} children
 * @returns {{element: HTMLElement, heading: HTMLElement, close: () => void, closed: AbortSignal}}
 */
export function openDialog(title, kind, ...children) {
  const close = button("Close", () => dialog.close(), { icon: ICONS.close, kind: "bare" });
  const heading = el("h2", {}, title);
  const dialog = el(
    "dialog",
    { class: `large ${kind}`, "aria-label": title, tabindex: -1 },
    el("header", {}, heading, close),
    el("div", { class: "body" }, ...children),
  );
  const [closed, opened] = [new AbortController(), performance.now()];
  dialog.addEventListener("pointerdown", (event) => {
    // The second half of a double click would close what the first has opened.
    if (event.target === dialog && event.timeStamp > opened + DOUBLE_CLICK_MILLISECONDS) dialog.close();
  });
  ignoreSecondHalf(dialog);
  dialog.addEventListener("close", () => {
    // What was being typed is saved, as it would be by a click elsewhere.
    dialog.querySelector("[data-typed]")?.dispatchEvent(new Event("change"));
    if (dialog.contains(toast)) showToast();
    dialog.remove();
    closed.abort();
  });
  document.body.append(dialog);
  dialog.showModal();
  dialog.focus();
  return { element: dialog, heading, close: () => dialog.close(), closed: closed.signal };
}

/** A double click that opens a dialog must not also work the control that comes to lie under it. @param {HTMLElement} dialog */
function ignoreSecondHalf(dialog) {
  let wasPressed = false;
  const ignore = (/** @type {MouseEvent} */ event) => {
    wasPressed ||= event.detail < 2;
    if (wasPressed) return;
    event.preventDefault();
    if (event.type === "click") event.stopPropagation();
  };
  dialog.addEventListener("mousedown", ignore, { capture: true });
  dialog.addEventListener("click", ignore, { capture: true });
}

/**
 * A button whose action is not repeated by a double click, whatever comes to lie under the pointer meanwhile.
 * @type {typeof button}
 */
export function onceButton(label, action, look) {
  const element = button(label, () => {}, look);
  element.addEventListener("click", (event) => event.detail > 1 || action());
  return element;
}
