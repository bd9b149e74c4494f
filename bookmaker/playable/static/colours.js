// Colours on the page: their names, palettes to choose from, and small pictures of a grid.

import { el } from "./dom.js";

/** @import { Palette } from "./grid.js" */

/**
 * Black or white, for text on this colour: the twin of `readable_on` in colours.py, so that screen and page agree.
 * @param {string} colour As `#rrggbb`.
 */
export function readableOn(colour) {
  const parts = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  const isVivid = Math.max(...parts) - Math.min(...parts) > 100;
  const [red, green, blue] = parts
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > (isVivid ? 0.26 : 0.18) ? "#000000" : "#ffffff";
}

/**
 * Make an element a patch of colour on which its text can be read.
 * @template {HTMLElement} Patch
 * @param {Patch} element
 * @param {string} colour
 */
export function paint(element, colour) {
  Object.assign(element.style, { backgroundColor: colour, color: readableOn(colour) });
  return element;
}

/** @type {(palette: Palette, value: number, say: import("./words.js").Say) => string} */
export const colourName = (palette, value, say) => palette.colourNames?.[value - 1] ?? say("colour", { number: value });

/**
 * What a colour's swatch bears: its letter if the clues have letters, or else the key that picks it.
 * @type {(palette: Palette, value: number) => string}
 */
export const swatchSign = (palette, value) => palette.letters?.[value - 1] || (value < 10 ? String(value) : "");

/** A colour as its swatch shows it, with its name. @type {(colour: string, sign: string, name: string) => HTMLElement} */
export const chip = (colour, sign, name) => el("span", { class: "chip" }, paint(el("b", {}, sign), colour), name);

/**
 * A button for each colour.
 * @param {Palette} palette
 * @param {import("./words.js").Say} say
 * @param {(value: number) => void} choose Takes the colour's value, from 1.
 */
export function swatches(palette, say, choose) {
  return palette.colors.map((colour, at) => {
    const name = colourName(palette, at + 1, say);
    const attributes = { type: "button", class: "swatch", title: name, "aria-label": name };
    const swatch = paint(el("button", attributes, swatchSign(palette, at + 1)), colour);
    swatch.addEventListener("click", () => choose(at + 1));
    return swatch;
  });
}

/**
 * Shortcuts by which the keys 1 to 9 press a palette's swatches.
 * @param {HTMLElement} palette
 */
export function swatchKeys(palette) {
  const pick = (/** @type {number} */ at) => () => palette.querySelectorAll("button")[at]?.click();
  // A French keyboard has its digits on Shift.
  return Object.fromEntries(
    [..."123456789"].flatMap((key, at) => [key, `shift+${key}`].map((keys) => [keys, pick(at)])),
  );
}

/**
 * @param {import("./grid.js").Grid} grid
 * @param {string[]} colours
 */
export function miniature(grid, colours) {
  const canvas = el("canvas", {
    class: "miniature",
    width: grid[0].length,
    height: grid.length,
    "aria-hidden": "true",
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  grid.forEach((line, row) =>
    line.forEach((value, column) => {
      if (value < 1) return;
      pen.fillStyle = colours[value - 1];
      pen.fillRect(column, row, 1, 1);
    }),
  );
  return canvas;
}
