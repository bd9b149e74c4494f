// How large a board's parts are, in pixels.

/** `fitting` is the most that a cell takes unasked. Under `fine`, every fifth line is no thicker than the rest. */
export const CELL_PIXELS = { least: 9, fine: 16, fitting: 46, most: 64 };
/** A clue number's room: its share of a cell, the least that holds two digits, and the most that zooming gives it. */
const SLOT = { share: 0.78, least: 11, zoomed: 20 };
/** Clues stay in sight while the grid scrolls, unless they would hide more of it than this. */
const MOST_PINNED_SHARE = 0.6;

/**
 * @param {[number, number]} size The grid's width and height, in cells.
 * @param {{row: number, column: number}} depth The most numbers in a clue.
 * @param {[number, number]} room Across and down.
 * @param {number} zoom At 1, the whole board fits the room if it can.
 */
export function measures([width, height], depth, [across, down], zoom) {
  const slotBeside = (/** @type {number} */ cell) => Math.max(SLOT.least, Math.round(cell * SLOT.share));
  const overflows = (/** @type {number} */ cell) =>
    cell * width + slotBeside(cell) * depth.row > across || cell * height + slotBeside(cell) * depth.column > down;
  let fitting = CELL_PIXELS.fitting;
  while (fitting > CELL_PIXELS.least && overflows(fitting)) fitting -= 1;
  const side = Math.min(CELL_PIXELS.most, Math.round(fitting * zoom));
  const pinnable = { row: (MOST_PINNED_SHARE * across) / depth.row, column: (MOST_PINNED_SHARE * down) / depth.column };
  const zoomed = Math.floor(Math.min(slotBeside(side), SLOT.zoomed, pinnable.row, pinnable.column));
  const slot = Math.max(slotBeside(fitting), zoomed);
  return { side, slot, pinned: { row: slot <= pinnable.row, column: slot <= pinnable.column } };
}
