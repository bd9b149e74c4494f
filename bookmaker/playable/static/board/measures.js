// How large a board's parts are, in pixels.

/**
 * @typedef {object} Shape What a board must hold.
 * @property {number} width In cells.
 * @property {number} height
 * @property {{row: number, column: number}} depth The most numbers in a clue.
 * @property {number} label The width of the widest number, in ems.
 * @property {number} [packed] The width of the widest row clue, in ems, if each number may take only its own room.
 */
/** @typedef {{cell: number, font: number}} Least The smallest that a board opens at. One that needs more room scrolls. */

/** A finger needs larger cells than a mouse, and whoever draws wants the whole picture more than its clues. */
export const LEAST = { finger: { cell: 22, font: 12 }, mouse: { cell: 14, font: 10 }, drawing: { cell: 9, font: 0 } };
/** `fitting` is the most that a cell takes unasked. Under `fine`, every fifth line is no thicker than the rest. */
export const CELL_PIXELS = { least: 6, fine: 16, fitting: 46, most: 64 };
/** A clue's font: its share of a cell; a size easy to read; the most that zooming gives; the least, to stay pinned. */
const FONT = { share: 0.48, easy: 12, zoomed: 14, squeezed: 10 };
const ZOOM_STEP = 1.25;
/** Shares of the room. Row clues wider than `packed` close up, and a drawing's beyond `pinned` scroll away. */
const BAND = { packed: 0.25, pinned: 0.6, folded: 0.3 };
/** Clues that leave fewer than the `least` cells in sight are folded, to leave `enough`. */
const IN_SIGHT = { least: 9, enough: 12 };
/** A grid of up to so many cells a side opens whole, and has its clues folded only to keep its cells this large. */
const SMALL = { side: 15, cell: 14 };
/** The strips on the right and below, which hold the numbers of every fifth line. */
export const NUMBERS_PIXELS = 18;

/**
 * @param {Shape} shape
 * @param {[number, number]} room Across and down.
 * @param {number} zoom How many steps larger than at first.
 * @param {Least} least
 */
export function measures({ width, height, depth, label, packed }, [across, down], zoom, least) {
  const isSmall = Math.max(width, height) <= SMALL.side && packed !== undefined;
  /** @type {(band: number, room: number, cell: number, count: number) => number} */
  const foldedBand = (band, room, cell, count) => {
    const beside = (/** @type {number} */ cells) =>
      room - NUMBERS_PIXELS - cell * (isSmall && zoom <= 0 ? count : Math.min(count, cells));
    if (band <= beside(IN_SIGHT.least)) return band;
    return Math.min(band, Math.floor(Math.max(BAND.folded * room, beside(IN_SIGHT.enough))));
  };
  const withCell = (/** @type {number} */ cell, mostFont = Infinity, mayFold = false) => {
    const font = Math.min(Math.max(FONT.easy, cell * FONT.share), (cell - 1) / label, mostFont);
    const [slot, tier] = [Math.ceil(font * label) + 3, Math.ceil(font * 1.3)];
    const isPacked = packed !== undefined && slot * depth.row > BAND.packed * across;
    const [wide, deep] = [Math.ceil(isPacked ? font * packed : slot * depth.row) + 2, tier * depth.column + 2];
    const left = mayFold ? foldedBand(wide, across, cell, width) : wide;
    const top = mayFold ? foldedBand(deep, down, cell, height) : deep;
    const pinned = { rows: mayFold || left <= BAND.pinned * across, columns: mayFold || top <= BAND.pinned * down };
    const folded = { row: left < wide, column: top < deep };
    return { pixels: { cell, font, slot, tier, left, top }, isPacked, pinned, folded };
  };
  const overflows = (/** @type {{cell: number, left: number, top: number}} */ { cell, left, top }) =>
    left + cell * width + NUMBERS_PIXELS > across || top + cell * height + NUMBERS_PIXELS > down;

  let whole = CELL_PIXELS.fitting;
  while (whole > CELL_PIXELS.least && overflows(withCell(whole).pixels)) whole -= 1;
  let first = Math.max(whole, least.cell, Math.ceil(least.font * label) + 1);
  if (isSmall) {
    const sides = [across, down].map((room) => (1 - BAND.folded) * room - NUMBERS_PIXELS);
    const besideFolded = Math.floor(Math.min(sides[0] / width, sides[1] / height, first));
    first = whole >= SMALL.cell ? whole : Math.max(whole, besideFolded);
  }
  const cell = Math.max(whole, Math.min(Math.round(first * ZOOM_STEP ** zoom), CELL_PIXELS.most));
  // The numbers grow only a little, and not at all if they would then have to fold or to scroll away.
  const { font } = withCell(first).pixels;
  const mayFold = packed !== undefined && cell > whole;
  const squeezed = mayFold ? font : Math.min(font, FONT.squeezed);
  const choices = [Math.max(font, FONT.zoomed), font, squeezed].map((most) => withCell(cell, most, mayFold));
  const isPlain = (/** @type {ReturnType<typeof withCell>} */ { pixels, pinned, folded }) =>
    pinned.rows && pinned.columns && !folded.row && !folded.column && !(isSmall && zoom <= 0 && overflows(pixels));
  const chosen = choices.find(isPlain) ?? choices[1];
  return { ...chosen, isSmallest: cell === whole, scrolls: overflows(chosen.pixels) };
}
