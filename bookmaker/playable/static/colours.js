// Colours on the page: palettes to choose from, and small pictures of a grid.

import { el, press } from "./dom.js";

/**
 * Black or white, whichever has more contrast with the colour by WCAG 2.
 * @param {string} colour As `#rrggbb`.
 */
export function readableOn(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => (parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? "#000000" : "#ffffff";
}

/**
 * A button for each colour, numbered like the key that picks it.
 * @param {string[]} colours
 * @param {string[]} names
 * @param {number} chosen From 1, like a cell's value.
 * @param {(value: number) => void} choose
 */
export function swatches(colours, names, chosen, choose) {
  const buttons = colours.map((colour, at) => {
    const attributes = { type: "button", class: "swatch", title: names[at], "aria-label": names[at] };
    const swatch = el("button", attributes, at < 9 && String(at + 1));
    Object.assign(swatch.style, { background: colour, color: readableOn(colour) });
    swatch.addEventListener("click", () => {
      press(buttons, at);
      choose(at + 1);
    });
    return swatch;
  });
  press(buttons, chosen - 1);
  return buttons;
}

/**
 * Shortcuts by which the keys 1 to 9 press a palette's swatches.
 * @param {HTMLElement} palette
 */
export function swatchKeys(palette) {
  const pick = (/** @type {number} */ at) => () => palette.querySelectorAll("button")[at]?.click();
  return Object.fromEntries([..."123456789"].map((key, at) => [key, pick(at)]));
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
