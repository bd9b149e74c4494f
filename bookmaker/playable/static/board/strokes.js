// Turn the mouse, a finger and the keyboard into strokes across a board's cells.

/** @import { Cell } from "../grid.js" */
/** @typedef {{move(cell: Cell): void, end(): void, cancel(): void}} Stroke */
/** @typedef {(cell: Cell, secondary: boolean) => Stroke | null} Tool Starts a stroke, or declines to. */
/**
 * @typedef {object} Surface
 * @property {Tool} start
 * @property {(x: number, y: number) => Cell} cellAt The cell nearest to a point of the window.
 * @property {(cell: Cell) => boolean} has
 * @property {(key: string) => boolean} isLetter Whether the key is a colour's letter, and so is not the grid's.
 * @property {() => Cell} cursor
 * @property {(cell: Cell, scroll: boolean) => void} moveCursor
 */

/** @type {Record<string, Cell>} */
const MOVES = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-5, 0],
  PageDown: [5, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};
/** Whether each key acts like the right button. @type {Record<string, boolean>} */
const ACTS = { " ": false, Enter: false, x: true, X: true };

/**
 * @param {HTMLElement} grid
 * @param {Surface} surface
 */
export function followPointer(grid, surface) {
  /** @type {Stroke | null} */
  let stroke = null;
  const finish = (/** @type {"end" | "cancel"} */ how) => {
    stroke?.[how]();
    stroke = null;
  };
  grid.addEventListener("pointerdown", (event) => {
    // A second finger means a pinch, so what the first one drew was not meant.
    if (!event.isPrimary) return finish("cancel");
    if (event.button === 1 || !(event.target instanceof Element && event.target.matches(".cell"))) return;
    finish("end");
    const cell = surface.cellAt(event.clientX, event.clientY);
    // Leaving a field may resize the grid. The click then counts for the cell that was aimed at, and starts no drag.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    if (!surface.has(cell)) return;
    grid.classList.add("pointed");
    grid.setPointerCapture(event.pointerId);
    surface.moveCursor(cell, false);
    stroke = surface.start(cell, event.button === 2 || event.ctrlKey);
    if (!event.target.isConnected) finish("end");
  });
  grid.addEventListener("pointermove", (event) => stroke?.move(surface.cellAt(event.clientX, event.clientY)));
  grid.addEventListener("pointerup", () => finish("end"));
  grid.addEventListener("pointercancel", () => finish("cancel"));
  grid.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * Arrows move. Space and X are the left and right buttons: moving while one is held drags.
 * @param {HTMLElement} grid
 * @param {Surface} surface
 */
export function followKeyboard(grid, surface) {
  /** @type {Stroke | null} */
  let stroke = null;
  const finish = () => {
    stroke?.end();
    stroke = null;
  };
  grid.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !(event.key in MOVES || event.key in ACTS)) return;
    if (surface.isLetter(event.key)) return;
    event.preventDefault();
    grid.classList.remove("pointed");
    if (event.key in MOVES) {
      const [row, column] = surface.cursor();
      surface.moveCursor([row + MOVES[event.key][0], column + MOVES[event.key][1]], true);
      stroke?.move(surface.cursor());
    } else if (!stroke && !event.repeat) {
      stroke = surface.start(surface.cursor(), ACTS[event.key]);
    }
  });
  grid.addEventListener("keyup", (event) => event.key in ACTS && finish());
  grid.addEventListener("focusout", (event) => {
    if (grid.contains(/** @type {Node} */ (event.relatedTarget))) return;
    grid.classList.remove("pointed");
    finish();
  });
}
