// What a player has done, kept in the browser under a puzzle's key. Play goes on where storage is refused.

/** @import { Grid } from "./grid.js" */
/** @typedef {{key: string, width: number, height: number}} Keyed */

/**
 * @param {Keyed} puzzle
 * @returns {Grid | null}
 */
export function loadProgress({ key, width, height }) {
  try {
    /** @type {Grid} */
    const grid = JSON.parse(localStorage.getItem(`bookmaker:${key}`) ?? "[]");
    const whole = grid.length === height && grid.every((row) => row.length === width && row.every(Number.isInteger));
    return whole ? grid : null;
  } catch {
    return null;
  }
}

/**
 * @param {Keyed} puzzle
 * @param {Grid} grid
 * @returns {boolean} Whether it was kept.
 */
export function saveProgress({ key }, grid) {
  try {
    localStorage.setItem(`bookmaker:${key}`, JSON.stringify(grid));
    return true;
  } catch {
    return false;
  }
}
