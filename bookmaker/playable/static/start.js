// The playable file's entry: `FILE#7` opens puzzle 7.

import { Shelf } from "./shelf.js";

const shelf = new Shelf(JSON.parse(document.getElementById("book")?.textContent ?? ""), "#");

async function followAddress() {
  await shelf.open(Number(location.hash.slice(1)));
  scrollTo(0, 0);
}

// A browser that cannot unpack the puzzles keeps the page's own text, which says so.
if ("DecompressionStream" in window) {
  document.querySelector("main")?.replaceChildren(shelf.element);
  addEventListener("hashchange", followAddress);
  followAddress();
}
