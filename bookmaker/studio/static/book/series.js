// The other books of the folder, and the way on to the next volume. Each has its own address, so a tab stays with its book.

import { el, fill } from "../../../playable/static/dom.js";
import { onceButton, panel } from "../controls.js";
import { ask } from "../server.js";

/** @typedef {{name: string, title: string, volume: number | null}} OtherBook */

/** @param {string} name */
function pageOf(name) {
  const query = new URLSearchParams(location.search);
  query.set("book", name);
  return `?${query}`;
}

/** @param {import("./model.js").Model} model */
export function seriesPanel(model) {
  const links = el("div", { class: "stack" });
  const next = onceButton("Go on to the next volume", async () => {
    await model.saved;
    location.assign(pageOf((await ask("book/next-volume", {})).name));
  });
  const help = el("p", { class: "help" }, "It has the look of this book, and none of its pictures.");
  const element = Object.assign(panel("Other books", links, next, help), { hidden: true });
  const show = () => {
    [next.hidden, help.hidden] = [!model.puzzles.length, !model.puzzles.length];
    element.hidden = !model.puzzles.length && !links.children.length;
  };
  const list = async () => {
    /** @type {OtherBook[]} */
    const books = await ask("book/others");
    const label = (/** @type {OtherBook} */ { name, title, volume }) =>
      title ? `${title}${volume ? `, volume ${volume}` : ""} (${name})` : name;
    fill(links, ...books.map((book) => el("a", { href: pageOf(book.name) }, label(book))));
    show();
  };
  model.listen(show);
  return { element, list };
}
