// The numbers beside a line, and the room that they need.

import { colourName, paint } from "../colours.js";
import { el, fill } from "../dom.js";

/** @import { Clue, Clues } from "../grid.js" */

/** Widths in ems, which hold for the widest of the usual fonts. `gap` parts numbers that have no slots, and `dots` ends a folded clue. */
export const EMS = { digit: 0.64, letter: 0.66, gap: 0.5, dots: 0.7 };

/**
 * @param {HTMLElement} header
 * @param {"row" | "column"} side
 * @param {number} index
 * @param {Clues} clues
 * @param {boolean[]} finished For each run.
 * @param {import("../words.js").Say} say
 */
export function showClue(header, side, index, clues, finished, say) {
  const inColour = clues.colors.length > 1;
  const runs = withZero(clues[`${side}s`][index]);
  const spoken = runs.map(([length, value]) =>
    inColour && value ? `${length} ${colourName(clues, value, say)}` : length,
  );
  const label = say(side, { number: index + 1, clue: spoken.join(", ") });
  header.setAttribute("aria-label", finished.length && finished.every(Boolean) ? say("done", { label }) : label);
  fill(header, ...numbersOf(runs, clues, finished));
}

/** @type {(clue: Clue, clues: Clues, finished: boolean[]) => HTMLElement[]} */
export function numbersOf(clue, { colors, letters }, finished) {
  return withZero(clue).map(([length, value], at) => {
    const letter = letters?.[value - 1];
    const number = el("span", { class: finished[at] && "finished" }, String(length), letter && el("small", {}, letter));
    return colors.length > 1 && value ? paint(number, colors[value - 1]) : number;
  });
}

/**
 * @param {Clues} clues
 * @returns {import("./measures.js").Shape}
 */
export function shapeOf({ rows, columns, letters }) {
  const deepest = (/** @type {Clue[]} */ side) => Math.max(1, ...side.map((clue) => clue.length));
  return {
    width: columns.length,
    height: rows.length,
    depth: { row: deepest(rows), column: deepest(columns) },
    label: [...rows, ...columns].flat().reduce((widest, run) => Math.max(widest, emsOf(run, letters)), 2 * EMS.digit),
    packed: Math.max(...rows.map((clue) => packedWidths(clue, letters).reduce((sum, ems) => sum + ems))),
  };
}

/** The ems of each number, where it takes only its own room. @type {(clue: Clue, letters?: string[]) => number[]} */
export const packedWidths = (clue, letters) => withZero(clue).map((run) => emsOf(run, letters) + EMS.gap);

/** @type {(run: number[], letters?: string[]) => number} */
const emsOf = ([length, value], letters) => String(length).length * EMS.digit + (letters?.[value - 1] ? EMS.letter : 0);

/** @type {(clue: Clue) => Clue} */
const withZero = (clue) => (clue.length ? clue : [[0, 0]]);
