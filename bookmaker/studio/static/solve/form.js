// The typed clues, which outlive a reload, and what is said about them.

import { chip } from "../../../playable/static/colours.js";
import { button, el, fill } from "../../../playable/static/dom.js";
import { same } from "../../../playable/static/grid.js";
import { abreast, field, note, panel, paragraphs } from "../controls.js";
import { ICONS } from "../icons.js";
import { ClueLines } from "./lines.js";

/** @typedef {{rows: string, columns: string, palette: string, starters: string}} Typed */
/** @typedef {{text: string, row: number | null, column: number | null, mend?: string, mended?: Typed}} Remark With a button’s label, and the clues after it. */
/** @typedef {{letter: string, colour: string, name: string}} Letter */
/**
 * @typedef {object} Kept
 * @property {Typed} now
 * @property {boolean} isOwn Whether the user has typed in them.
 * @property {Typed | null} earlier The user's own, if others have taken their place.
 */

const STORE = "bookmaker-studio:clues";
/** @type {Typed} */
const NOTHING = { rows: "", columns: "", palette: "", starters: "" };

export class ClueForm {
  #rows = new ClueLines("3 1\n2 2\n0\n…");
  #columns = new ClueLines("2\n2\n1\n…");
  #inputs = {
    rows: this.#rows.input,
    columns: this.#columns.input,
    palette: el("input", { type: "text", spellcheck: "false", placeholder: "r=#cc2222 s=skyblue" }),
    starters: el("input", { type: "text", spellcheck: "false", placeholder: "3,4  5,1=0  2,6=r" }),
  };
  #remarks = el("div", { class: "message", role: "status" });
  #legend = el("div", { class: "message chips", role: "group", "aria-label": "Letters in use" });
  #allLetters = el("div", { class: "chips" });
  #restore = button("Bring back my clues", () => this.#bringBack(), { icon: ICONS.undo });
  #kept = recalled();
  #changed;

  /** @param {(byTyping: boolean) => void} changed */
  constructor(changed) {
    this.#changed = changed;
    const help = (/** @type {string} */ text) => el("p", { class: "help" }, text);
    this.element = panel(
      "Clues",
      abreast(field("Rows, top to bottom", this.#rows.element), field("Columns, left to right", this.#columns.element)),
      this.#remarks,
      this.#legend,
      this.#restore,
      help("One line for each clue, with 0 for an empty one. In colour, put a letter after each number, as in 3r 1b."),
      folded("What the letters mean", this.#allLetters, field("Your own letters", this.#inputs.palette)),
      folded(
        "Starter cells",
        field("Cells that are printed with the puzzle", this.#inputs.starters),
        help("Give each as row,column. Add =0 for a cross, or = and its colour’s letter."),
      ),
    );
    this.element.addEventListener("input", () => {
      this.#keep({ ...this.#kept, now: this.typed, isOwn: true });
      changed(true);
    });
    this.#put(this.#kept);
  }

  /** @returns {Typed} */
  get typed() {
    const { rows, columns, palette, starters } = this.#inputs;
    return { rows: rows.value, columns: columns.value, palette: palette.value, starters: starters.value };
  }

  /** Put other clues in. Those that the user typed can be brought back. @param {Partial<Typed>} typed */
  replace(typed, isOwn = false) {
    const { now, earlier } = this.#kept;
    const wasTyped = this.#kept.isOwn && !same(now, NOTHING);
    this.#put({ now: { ...NOTHING, ...typed }, isOwn, earlier: wasTyped ? now : earlier });
    this.#changed(false);
  }

  /** Say what is wrong, and light the lines that it is about. @param {Remark[]} remarks */
  remark(remarks) {
    const parts = remarks.flatMap((each) => [
      ...paragraphs(each.text),
      each.mend && button(each.mend, () => this.replace({ ...each.mended }, true)),
    ]);
    fill(this.#remarks, parts.length > 0 && note("bad", ...parts));
    this.#rows.light(remarks.flatMap(({ row }) => row ?? []));
    this.#columns.light(remarks.flatMap(({ column }) => column ?? []));
  }

  /** @param {{used: Letter[], all: Letter[]}} letters */
  explain({ used, all }) {
    const chips = (/** @type {Letter[]} */ some) => some.map(({ letter, colour, name }) => chip(colour, letter, name));
    fill(this.#legend, ...chips(used));
    fill(this.#allLetters, ...chips(all));
  }

  #bringBack() {
    const { earlier } = this.#kept;
    this.#kept.earlier = null;
    this.replace(earlier ?? NOTHING, true);
  }

  /** @param {Kept} kept */
  #put(kept) {
    for (const [name, input] of Object.entries(this.#inputs)) input.value = kept.now[/** @type {keyof Typed} */ (name)];
    for (const input of Object.values(this.#inputs)) {
      input.closest("details")?.toggleAttribute("open", input.value !== "");
    }
    this.#keep(kept);
  }

  /** @param {Kept} kept */
  #keep(kept) {
    this.#kept = kept;
    this.#restore.hidden = !kept.earlier;
    try {
      for (const storage of [sessionStorage, localStorage]) storage.setItem(STORE, JSON.stringify(kept));
    } catch {
      // The browser keeps nothing for this page, and Solve works all the same.
    }
  }
}

/** @type {(summary: string, ...parts: HTMLElement[]) => HTMLElement} */
const folded = (summary, ...parts) => el("details", {}, el("summary", {}, summary), ...parts);

/** What this tab held before a reload, or else what any tab held last. @returns {Kept} */
function recalled() {
  try {
    const { now, isOwn, earlier } = JSON.parse(sessionStorage.getItem(STORE) ?? localStorage.getItem(STORE) ?? "");
    return { now: { ...NOTHING, ...now }, isOwn, earlier };
  } catch {
    return { now: NOTHING, isOwn: false, earlier: null };
  }
}
