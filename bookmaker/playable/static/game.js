// The rules of play. All reasoning comes from the solver's steps, which arrive as data.

import { BLANK, cellsBetween, clueOf, columnsOf, same, withCells } from "./grid.js";

/** @import { Cell, Clues, Grid } from "./grid.js" */
/**
 * @typedef {object} Step
 * @property {number | null} row
 * @property {number | null} column
 * @property {number[][]} cells Each is a row, a column and its value.
 * @property {string} reason
 * @property {number[][]} [ruledOut] Each is a row, a column and a colour that it cannot have.
 */
/** @typedef {Clues & {colourNames: string[], title: string, steps: Step[]}} Game */

/**
 * What a click makes of a cell: the left button goes round filled, crossed and blank, and the right one crosses.
 * @param {number} value
 * @param {number} colour
 * @param {boolean} secondary
 */
export function afterClick(value, colour, secondary) {
  if (secondary) return value === 0 ? BLANK : 0;
  if (value === colour) return 0;
  return value === 0 ? BLANK : colour;
}

/**
 * The grid after a drag, which keeps to one line. It changes only blank cells and those like its first,
 * so that a run can be dragged across earlier work.
 * @param {Grid} grid
 * @param {Cell} from
 * @param {Cell} to
 * @param {number} value
 */
export function afterDrag(grid, from, to, value) {
  const across = Math.abs(to[1] - from[1]) >= Math.abs(to[0] - from[0]);
  const run = cellsBetween(from, across ? [from[0], to[1]] : [to[0], from[1]]);
  const open = run.filter(([row, column]) => [BLANK, grid[from[0]][from[1]]].includes(grid[row][column]));
  return withCells(
    grid,
    open.map((cell) => [...cell, value]),
  );
}

/**
 * The player's marks that the solver proved wrong. Where solutions differ, no mark is.
 * @param {Game} game
 * @param {Grid} grid
 */
export function mistakes(game, grid) {
  const proved = game.steps.flatMap((step) => step.cells);
  return proved.filter(([row, column, value]) => ![BLANK, value].includes(grid[row][column]));
}

/**
 * The solver's first step that the player has not made, with only its missing cells. Since all earlier steps
 * are on the board, its reason holds there. The rest of a finished line counts as crossed, as many never cross it.
 * @param {Game} game
 * @param {Grid} grid
 * @returns {Step | null}
 */
export function nextStep(game, grid) {
  const rowDone = grid.map((line, row) => same(clueOf(line), game.rows[row]));
  const columnDone = columnsOf(grid).map((line, column) => same(clueOf(line), game.columns[column]));
  for (const step of game.steps) {
    const cells = step.cells.filter(
      ([row, column, value]) => grid[row][column] === BLANK && (value > 0 || !(rowDone[row] || columnDone[column])),
    );
    if (cells.length) return { ...step, cells };
  }
  return null;
}
