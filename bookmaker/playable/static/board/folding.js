// Clues too long for the screen. A folded band shows some runs of each line, and a strip shows two lines in full.

import { el, fill } from "../dom.js";
import { EMS, numbersOf, packedWidths } from "./clues.js";

/** @import { Clues } from "../grid.js" */
/** @typedef {"row" | "column"} Side */

/**
 * The runs that a band has room for: the first ones at the grid's start, and the last ones at its end.
 * @param {number[]} sizes Of each run.
 * @param {number} room
 * @param {number} dots The size of the mark that stands for the runs left out.
 * @param {number} progress How far the grid is scrolled, from 0 to 1.
 * @returns {[number, number]} The first run, and the one after the last.
 */
function runsInSight(sizes, room, dots, progress) {
  /** @type {(start: number, end: number) => boolean} */
  const fits = (start, end) =>
    sizes.slice(start, end).reduce((sum, size) => sum + size, 0) +
      dots * (Number(start > 0) + Number(end < sizes.length)) <=
    room;
  let lastStart = 0;
  while (lastStart < sizes.length - 1 && !fits(lastStart, sizes.length)) lastStart += 1;
  const start = Math.round(progress * lastStart);
  let end = sizes.length;
  while (end > start + 1 && !fits(start, end)) end -= 1;
  return [start, end];
}

/**
 * @param {HTMLElement[]} headers
 * @param {Side} side
 * @param {Clues} clues
 * @param {import("./viewport.js").Fold} fold
 */
export function foldBand(headers, side, clues, { pixels, folded, progress }) {
  headers.forEach((header, index) => {
    const widths = packedWidths(clues[`${side}s`][index], clues.letters);
    const sizes = widths.map((ems) => (side === "row" ? ems * pixels.font : pixels.tier));
    const room = folded[side] ? (side === "row" ? pixels.left : pixels.top) - 2 : Infinity;
    const [start, end] = runsInSight(sizes, room, EMS.dots * pixels.font, progress[side]);
    [...header.children].forEach((number, at) => number.toggleAttribute("hidden", at < start || at >= end));
    header.classList.toggle("more-before", start > 0);
    header.classList.toggle("more-after", end < sizes.length);
  });
}

/** One row's clue and one column's, whole. A screen reader has them from the headers. */
export class Strip {
  element = el("div", { class: "strip", "aria-hidden": "true", hidden: true });
  lines = { row: 0, column: 0 };

  /**
   * @param {Clues} clues
   * @param {Record<Side, HTMLElement[]>} headers
   * @param {import("../words.js").Say} say
   */
  show(clues, headers, say) {
    const parts = /** @type {Side[]} */ (["row", "column"]).map((side) => {
      const index = Math.min(this.lines[side], headers[side].length - 1);
      headers[side].forEach((header, at) => header.classList.toggle("in-strip", at === index && !this.element.hidden));
      const finished = [...headers[side][index].children].map((number) => number.matches(".finished"));
      const name = el("b", {}, say(side, { number: index + 1, clue: "" }));
      return el("p", {}, name, ...numbersOf(clues[`${side}s`][index], clues, finished));
    });
    fill(this.element, ...(this.element.hidden ? [] : parts));
  }
}
