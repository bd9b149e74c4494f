// The verdict that follows each stroke. Line logic answers at once; the search and the remedies follow when they can.

import { button, el, fill } from "../../../playable/static/dom.js";
import { cluesOf, withCells } from "../../../playable/static/grid.js";
import { counted, note, paragraphs } from "../controls.js";
import { ask, LatestOnly, pause, Refusal } from "../server.js";

/** @import { Canvas, Picture } from "./canvas.js" */
/** @import { Cell } from "../../../playable/static/grid.js" */
/** @typedef {{changes: number[][] | null, starters: number[][] | null}} Remedies */

/** Slow work waits this long, in case another stroke is coming. */
const REST_MILLISECONDS = 120;
/** @type {Record<string, [import("../controls.js").Tone, string, string]>} */
const VERDICTS = {
  empty: [
    "plain",
    "An empty grid",
    "Click or tap to paint, and clear with the eraser or a right click. The clues follow as you draw.",
  ],
  fair: ["good", "Fair", "It has one solution, and line logic finds it."],
  failed: ["plain", "No verdict", "The picture could not be judged."],
  open: ["warning", "Line logic is not enough", "It leaves the hatched cells open. Looking further…"],
  unique: ["warning", "Needs more than line logic", "It has one solution, but line logic stalls at the hatched cells."],
  multiple: ["bad", "Several solutions", "Another picture has the same clues. The hatched cells are in doubt."],
  unknown: [
    "warning",
    "Needs more than line logic",
    "The hatched cells stay open, and a search could not settle them.",
  ],
};

export class Fairness {
  element = el("div", { class: "fairness", role: "status", "aria-label": "Verdict" });
  #latest = new LatestOnly();
  #canvas;

  /** @param {Canvas} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    canvas.addEventListener("picture", () => this.#follow(this.#latest.next()));
  }

  /** @param {AbortSignal} signal */
  async #follow(signal) {
    // Advice on an older picture must not be taken for this one.
    this.element.querySelectorAll("button").forEach((each) => (each.disabled = true));
    this.#canvas.board.suggest([]);
    this.element.setAttribute("aria-busy", "true");
    this.element.toggleAttribute("data-stale", true);
    try {
      await this.#judge(signal);
    } catch (error) {
      if (!(error instanceof Refusal) || signal.aborted) throw error;
      this.#show("failed", [], ...paragraphs(error.message));
    }
    this.element.setAttribute("aria-busy", "false");
  }

  /** @param {AbortSignal} signal */
  async #judge(signal) {
    const { picture } = this.#canvas;
    const { cells, colors, starters } = picture;
    const clues = { ...cluesOf(cells, colors), starters };
    if (clues.rows.every((clue) => !clue.length)) return this.#show("empty", []);
    /** @type {{open: Cell[]}} */
    const { open } = await ask("judge", clues, signal);
    this.#show(open.length ? "open" : "fair", open);
    await pause(REST_MILLISECONDS, signal);
    /** @type {{verdict: string, level: string | null}} */
    const { verdict, level } = await ask("search", clues, signal);
    if (!open.length) return this.#showFair(picture, level);
    this.#show(verdict, open, el("p", {}, "Looking for a repair…"));
    /** @type {Remedies} */
    const remedies = await ask("repair", { cells, colors }, signal);
    this.#show(verdict, open, ...this.#offers(picture, remedies));
    this.#mark(open, remedies.changes ?? []);
  }

  /** @type {(picture: Picture, level: string | null) => void} */
  #showFair(picture, level) {
    const count = picture.starters.length;
    const facts = el("p", {}, `Level: ${level}${count ? `, with ${counted(count, "starter cell")}` : ""}.`);
    this.#show("fair", [], facts, count > 0 && this.#button("Remove starter cells", picture, { starters: [] }));
  }

  /** @type {(picture: Picture, remedies: Remedies) => HTMLElement[]} */
  #offers(picture, { changes, starters }) {
    const ways = [
      changes && `change the ${changes.length > 1 ? `${changes.length} framed cells` : "framed cell"}`,
      starters && `print ${counted(starters.length, "starter cell")} and keep the picture`,
    ].filter(Boolean);
    if (!ways.length) return [el("p", {}, "No small change mends it. Try thicker, joined-up shapes.")];
    const buttons = [
      changes && this.#button("Make it fair", picture, { cells: withCells(picture.cells, changes), starters: [] }),
      starters && this.#button("Add starter cells", picture, { starters }),
    ];
    return [el("p", {}, `To mend it, ${ways.join(", or ")}.`), el("div", { class: "choices" }, ...buttons)];
  }

  /** @type {(label: string, picture: Picture, change: Partial<Picture>) => HTMLElement} */
  #button(label, picture, change) {
    const canvas = this.#canvas;
    return button(label, () => canvas.whenReady(() => canvas.picture === picture && canvas.record(change)));
  }

  /**
   * @param {string} verdict
   * @param {Cell[]} open
   * @param {import("../../../playable/static/dom.js").Child[]} more
   */
  #show(verdict, open, ...more) {
    const [tone, heading, text] = VERDICTS[verdict];
    this.#mark(open, []);
    this.element.toggleAttribute("data-stale", false);
    fill(this.element, note(tone, el("strong", {}, heading), el("p", {}, text), ...more));
  }

  /** @type {(doubtful: number[][], suggested: number[][]) => void} */
  #mark(doubtful, suggested) {
    this.#canvas.board.mark("doubtful", doubtful);
    this.#canvas.board.suggest(suggested);
  }
}
