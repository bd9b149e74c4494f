// The tools and the palette above the drawing, and their shortcuts.

import { swatchKeys, swatches } from "../../../playable/static/colours.js";
import { button, el, fill, press, shortcuts } from "../../../playable/static/dom.js";
import { announce } from "../controls.js";
import { ICONS } from "../icons.js";
import { flipped, mirrored, recoloured, whole } from "./edits.js";

/** @import { Canvas, ToolName } from "./canvas.js" */

/** @type {[ToolName, string, string][]} */
const TOOLS = [
  ["paint", "Paint", ICONS.pencil],
  ["erase", "Erase", ICONS.erase],
  ["fill", "Fill an area", ICONS.fill],
  ["select", "Select and move", ICONS.select],
];
/** Offered in turn as new colours. They stay apart in print. */
const NEW_COLOURS = ["#d1352b", "#2a6fc9", "#f2b824", "#3a9a4a", "#8a5a2e", "#f08a24", "#8347ad", "#f2a1be", "#8fcdee"];

/** @type {(label: string, outline: string, action: () => unknown) => HTMLButtonElement} */
const tool = (label, outline, action) => button(label, action, { icon: outline, kind: "bare" });

/**
 * @param {Canvas} canvas
 * @param {number} mostColours
 */
export function toolbar(canvas, mostColours) {
  const tools = TOOLS.map(([name, label, outline]) => tool(label, outline, () => canvas.use(name)));
  const paste = tool("Paste", ICONS.paste, () => canvas.paste());
  const undo = tool("Undo", ICONS.undo, () => canvas.travel("undo"));
  const redo = tool("Redo", ICONS.redo, () => canvas.travel("redo"));
  const invert = () => canvas.transform((piece) => recoloured(piece, (value) => (value ? 0 : canvas.colour)));
  const groups = [
    tools,
    [undo, redo],
    [tool("Copy", ICONS.copy, () => canvas.copy()), paste],
    [
      tool("Mirror left to right", ICONS.mirror, () => canvas.transform(mirrored)),
      tool("Mirror top to bottom", ICONS.flip, () => canvas.transform(flipped)),
      tool("Invert", ICONS.invert, invert),
    ],
  ].map((group) => el("div", { class: "group" }, ...group));
  const colours = el("div", { class: "palette", role: "group", "aria-label": "Colours" });
  const element = el(
    "div",
    { class: "toolbar tools" },
    ...groups,
    palette(canvas, colours, mostColours),
    canvas.board.zoomButtons,
  );

  canvas.addEventListener("change", () => {
    press(
      tools,
      TOOLS.findIndex(([name]) => name === canvas.tool),
    );
    paste.disabled = !canvas.clipboard;
    undo.disabled = !canvas.timeline.canUndo;
    redo.disabled = !canvas.timeline.canRedo;
  });
  shortcuts(element, {
    ...Object.fromEntries(TOOLS.map(([name]) => [name[0], () => canvas.use(name)])),
    ...swatchKeys(colours),
    "ctrl+z": () => undo.click(),
    "ctrl+y": () => redo.click(),
    "ctrl+shift+z": () => redo.click(),
    "ctrl+c": () => canvas.copy(),
    "ctrl+v": () => canvas.paste(),
    "ctrl+x": () => {
      canvas.copy();
      canvas.clear();
    },
    "ctrl+a": () => {
      canvas.use("select");
      canvas.select(whole(canvas.picture.cells));
    },
    delete: () => canvas.clear(),
    backspace: () => canvas.clear(),
    escape: () => canvas.select(null),
  });
  return element;
}

/**
 * @param {Canvas} canvas
 * @param {HTMLElement} row Takes the swatches.
 * @param {number} mostColours
 */
function palette(canvas, row, mostColours) {
  const picker = el("input", { type: "color", title: "Change this colour", "aria-label": "Change this colour" });
  picker.addEventListener("change", () => {
    const { colors } = canvas.picture;
    if (picker.value === "#ffffff" || colors.includes(picker.value)) {
      picker.value = colors[canvas.colour - 1];
      return announce("warning", "Choose a colour that differs from the paper and from the other colours.");
    }
    canvas.record({ colors: colors.map((colour, at) => (at + 1 === canvas.colour ? picker.value : colour)) });
  });
  const add = button(
    "Add a colour",
    () => {
      const { colors } = canvas.picture;
      const greys = Array.from({ length: mostColours }, (_, at) => `#${(64 + 4 * at).toString(16).repeat(3)}`);
      canvas.colour = colors.length + 1;
      canvas.record({
        colors: [...colors, ...[...NEW_COLOURS, ...greys].filter((one) => !colors.includes(one)).slice(0, 1)],
      });
    },
    { kind: "quiet" },
  );
  const remove = button(
    "Remove",
    () => {
      const [{ cells, colors }, gone] = [canvas.picture, canvas.colour];
      const renumbered = recoloured(cells, (value) => (value === gone ? 0 : value - Number(value > gone)));
      canvas.record({ cells: renumbered, colors: colors.filter((_, at) => at + 1 !== gone) });
    },
    { kind: "quiet" },
  );
  remove.title = "Remove this colour and its cells";

  let shown = "";
  canvas.addEventListener("change", () => {
    const { colors } = canvas.picture;
    const choose = (/** @type {number} */ value) => {
      canvas.colour = value;
      if (canvas.tool === "erase") canvas.use("paint");
      picker.value = colors[value - 1];
    };
    if (shown !== colors.join()) {
      fill(
        row,
        ...swatches(
          colors,
          colors.map((_, at) => `Colour ${at + 1}`),
          canvas.colour,
          choose,
        ),
      );
    }
    shown = colors.join();
    picker.value = colors[canvas.colour - 1];
    add.disabled = colors.length >= mostColours;
    remove.hidden = colors.length < 2;
  });
  const change = el("label", { class: "button quiet recolour" }, "Change", picker);
  return el("div", { class: "colours" }, row, el("div", { class: "group" }, change, add, remove));
}
