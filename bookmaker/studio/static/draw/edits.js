// Changes to a picture. Each returns a new grid.

import { gridOf } from "../../../playable/static/grid.js";

/** @import { Cell, Grid } from "../../../playable/static/grid.js" */
/** @typedef {{top: number, left: number, width: number, height: number}} Block */

/** @type {(grid: Grid) => Block} */
export const whole = (grid) => ({ top: 0, left: 0, width: grid[0].length, height: grid.length });

/** @type {(one: Cell, other: Cell) => Block} */
export const blockBetween = (one, other) => ({
  top: Math.min(one[0], other[0]),
  left: Math.min(one[1], other[1]),
  width: Math.abs(one[1] - other[1]) + 1,
  height: Math.abs(one[0] - other[0]) + 1,
});

/** @type {(block: Block, cell: Cell) => boolean} */
export const holds = ({ top, left, width, height }, [row, column]) =>
  row >= top && row < top + height && column >= left && column < left + width;

/** @type {(block: Block) => Cell[]} */
export const cellsOf = ({ top, left, width, height }) =>
  Array.from({ length: width * height }, (_, at) => [top + Math.floor(at / width), left + (at % width)]);

/** The cells of a block, which are empty where it reaches past the grid. @type {(grid: Grid, block: Block) => Grid} */
export const cut = (grid, { top, left, width, height }) =>
  gridOf(width, height, (row, column) => grid[top + row]?.[left + column] ?? 0);

/** @type {(grid: Grid, piece: Grid, place: {top: number, left: number}) => Grid} */
export const pasted = (grid, piece, { top, left }) =>
  grid.map((line, row) => line.map((value, column) => piece[row - top]?.[column - left] ?? value));

/** @type {(grid: Grid) => Grid} */
export const mirrored = (grid) => grid.map((line) => [...line].reverse());

/** @type {(grid: Grid) => Grid} */
export const flipped = (grid) => [...grid].reverse();

/** @type {(grid: Grid, change: (value: number) => number) => Grid} */
export const recoloured = (grid, change) => grid.map((line) => line.map(change));

/**
 * Paint a cell and all that are joined to it, side to side, in its colour.
 * @param {Grid} grid
 * @param {Cell} start
 * @param {number} value
 */
export function flooded(grid, start, value) {
  const old = grid[start[0]][start[1]];
  const result = grid.map((line) => [...line]);
  const reached = old === value ? [] : [start];
  for (const [row, column] of reached) {
    if (result[row]?.[column] !== old) continue;
    result[row][column] = value;
    reached.push([row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]);
  }
  return result;
}
