// The studio's entry: four views, of which the address names one, as in `#play/7`.

import { speaker } from "../../playable/static/words.js";
import { BookView } from "./book/view.js";
import { acceptDrops, announce, dismiss, toast } from "./controls.js";
import { DrawView } from "./draw/view.js";
import { PlayView } from "./play.js";
import { ask, connection, Refusal } from "./server.js";
import { SolveView } from "./solve/view.js";

/**
 * What the server can do.
 * @typedef {object} Setup
 * @property {Record<string, string>} phrases
 * @property {Record<string, Record<string, string>>} exports Under each heading, labels by format.
 * @property {string[]} wholeFormats Those that keep all of a drawing.
 * @property {string[]} pictureSuffixes
 * @property {string[]} styles
 * @property {Record<string, import("./forms/inputs.js").Field[]>} forms By what they set, such as "cover".
 * @property {Record<string, string>} bookExports Labels by format.
 * @property {{side: number, colours: number, megabytes: number}} most
 */
/** @typedef {{cells: number[][], colors: string[], starters?: number[][], title: string, author?: string, copyright?: string}} Drawing */
/**
 * What a view may use of the others.
 * @typedef {object} Studio
 * @property {Setup} setup
 * @property {import("../../playable/static/words.js").Say} say
 * @property {(drawing: Drawing, place: {entry: string, revision: string}) => Promise<void>} touchUp
 * @property {(drawing: Drawing) => Promise<void>} solve
 * @property {(drawing: Drawing) => Promise<void>} play
 */
/** @typedef {{element: HTMLElement, enter?(place: string): unknown, leave?(): void, receive?(files: File[]): unknown}} View */

// Whatever the server refuses is told to the user here, so that no action needs a handler of its own.
addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Refusal) announce("bad", event.reason.message);
  if (event.reason instanceof Refusal || event.reason?.name === "AbortError") event.preventDefault();
});

// Bad news is out of date once something that the user did after it has succeeded.
for (const gesture of ["pointerdown", "keydown", "input", "drop"]) {
  addEventListener(gesture, () => toast.querySelector(".bad, .warning")?.classList.add("seen"), { capture: true });
}
connection.addEventListener("done", () => toast.querySelector(".seen")?.remove());
connection.addEventListener("back", () => toast.querySelector(".stopped")?.remove());
connection.addEventListener("stopped", (event) => {
  const { detail } = /** @type {CustomEvent<string>} */ (event);
  if (toast.querySelector(".stopped p")?.textContent !== detail) announce("bad", detail).classList.add("stopped");
});

/** @type {Setup} */
const setup = await ask("setup");
/** @type {Studio} */
const studio = {
  setup,
  say: speaker(setup.phrases),
  touchUp: async (drawing, place) => {
    if (await draw.replace(drawing, place)) location.hash = "draw";
  },
  solve: async (drawing) => {
    solve.type(await ask("clues", drawing));
    location.hash = "solve";
  },
  play: async (drawing) => {
    play.drawing = await ask("play", drawing);
    location.hash = "play/drawing";
  },
};
const draw = new DrawView(studio);
const solve = new SolveView(studio);
const play = new PlayView();
const book = new BookView(studio);
/** @type {Record<string, View>} */
const views = { book, draw, solve, play };

let onShow = "";

function followAddress() {
  const [asked, place = ""] = location.hash.slice(1).split("/");
  const chosen = Object.hasOwn(views, asked) ? asked : "book";
  for (const [name, view] of Object.entries(views)) {
    view.element.hidden = name !== chosen;
    document.querySelector(`.bar [href="#${name}"]`)?.setAttribute("aria-current", name === chosen ? "page" : "false");
    if (name !== chosen) view.leave?.();
  }
  if (chosen !== onShow) dismiss();
  onShow = chosen;
  views[chosen].enter?.(place);
  scrollTo(0, 0);
}

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
main.replaceChildren(...Object.values(views).map((view) => view.element), toast);
acceptDrops(main, async (files) => {
  const view = views[onShow];
  view.receive?.(view === book ? files : await book.withoutLists(files));
});
addEventListener("hashchange", followAddress);
followAddress();
