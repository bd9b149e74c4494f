// The library: search it or browse it, and add a drawing or swap one in.

import { button, el, fill } from "../../../../playable/static/dom.js";
import { capitalised, menu, onceButton, openDialog } from "../../controls.js";
import { asText } from "../../forms/inputs.js";
import { ask, LatestOnly, pause } from "../../server.js";
import { sizeOf, tile } from "../miniature.js";

/** @import { Model } from "../model.js" */
/** @import { Miniature } from "../miniature.js" */
/** @typedef {{id: string, version: number, title: string, level: string, grid: Miniature, used?: boolean}} Offer */

const LEVELS = { "": "Any level", easy: "Easy", medium: "Medium", hard: "Hard", expert: "Expert" };
const TYPING_MILLISECONDS = 150;
const FROM_A_THEME = 10;

/** @type {<Control extends HTMLElement>(label: string, control: Control) => Control} */
const named = (label, control) => Object.assign(control, { ariaLabel: label });

class Browser {
  words = el("input", {
    type: "text",
    placeholder: "Search: owl, castle, Weihnachten…",
    "aria-label": "Search the library",
  });
  level = named("Level", menu(LEVELS));
  colour = named("Colours", menu({ "": "Black", colour: "In colour" }));
  #results = el("div", { class: "thumbs" });
  #status = el("p", { class: "help", role: "status" });
  #more = button("Show more", () => this.search(this.#results.children.length));
  #latest = new LatestOnly();
  #choose;
  #fresh;

  /**
   * @param {Model} model
   * @param {(offer: Offer) => Promise<unknown>} choose
   * @param {boolean} fresh Whether to offer only drawings that the book lacks.
   */
  constructor(model, choose, fresh) {
    this.#choose = choose;
    this.#fresh = fresh;
    const themes = model.studio.setup.forms.entry.find(({ name }) => name === "theme")?.options;
    this.theme = named("Theme", menu({ "": "All themes", ...themes }));
    this.filters = el("div", { class: "filters" }, this.words, this.theme, this.level, this.colour);
    this.filters.addEventListener("input", () => this.search(0, TYPING_MILLISECONDS));
    this.#more.hidden = true;
    this.parts = [this.filters, this.#results, this.#status, this.#more];
  }

  async search(skip = 0, delay = 0) {
    const signal = this.#latest.next();
    await pause(delay, signal);
    const asked = {
      words: this.words.value,
      theme: this.theme.value,
      level: this.level.value || null,
      colour: Boolean(this.colour.value),
    };
    /** @type {{drawings: Offer[], more: boolean, hint: string}} */
    const found = await ask("library/search", { ...asked, fresh: this.#fresh, skip }, signal);
    fill(
      this.#results,
      ...[...this.#results.children].slice(0, skip),
      ...found.drawings.map((offer) => this.#tile(offer)),
    );
    fill(
      this.#status,
      !this.#results.firstChild &&
        `Nothing that fits this book’s page matches. ${found.hint || "Try another theme or level."}`,
    );
    this.#more.hidden = !found.more;
    return found.drawings.length;
  }

  /** @param {Offer} offer */
  #tile(offer) {
    const choose = () => this.#choose(offer).then(() => element.classList.add("used"));
    const element = tile(offer.grid, offer.title, `${capitalised(offer.level)} · ${sizeOf(offer.grid)}`, choose);
    element.classList.toggle("used", offer.used);
    return element;
  }
}

/** @param {Model} model */
export function openLibrary(model) {
  const sections = model.book?.sections ?? [];
  const names = sections.map(({ settings }, at) => [at, `Add to ${asText(settings.title) || `section ${at + 1}`}`]);
  const into = named("Section", menu(Object.fromEntries(names)));
  Object.assign(into, { selectedIndex: sections.length - 1, hidden: sections.length < 2 });
  const scopes = sections.map((_, at) => model.sectionAt(at));
  const section = () => [model.findSection(scopes[into.selectedIndex])].find((at) => at >= 0);
  const browser = new Browser(
    model,
    ({ id, version }) => model.edit("library", { id, version, section: section() }),
    false,
  );
  const addSome = async () => {
    const values = { difficulty: browser.level.value, colors: browser.colour.value ? 8 : 1 };
    await model.edit("theme", { theme: browser.theme.value, count: FROM_A_THEME, section: section(), values });
    dialog.close();
  };
  const some = onceButton(`Add the best ${FROM_A_THEME}`, addSome);
  some.hidden = true;
  browser.theme.addEventListener("change", () => (some.hidden = !browser.theme.value));
  browser.filters.append(into, some);
  const dialog = openDialog("Add from the library", "wide tall", ...browser.parts);
  browser.search();
}

/** @type {(model: Model, entry: string) => Promise<void>} */
export async function openSwap(model, entry) {
  const puzzle = model.find(entry)?.puzzle;
  if (!puzzle) return;
  const swap = (/** @type {Offer} */ { id, version }) => (
    dialog.close(),
    model.edit("library", { id, version, entry })
  );
  const browser = new Browser(model, swap, true);
  const dialog = openDialog(`Swap “${puzzle.title}” for…`, "wide tall", ...browser.parts);
  browser.level.value = puzzle.level;
  browser.colour.value = (puzzle.grid?.colors.length ?? 1) > 1 ? "colour" : "";
  const { theme } = await ask(`library/versions/${entry}`);
  const own = asText(puzzle.settings.theme) || theme;
  if (![...browser.theme.options].some(({ value }) => value === own)) {
    browser.theme.add(new Option(capitalised(own), own));
  }
  browser.theme.value = own;
  if (await browser.search()) return;
  const none = `${browser.theme.selectedOptions[0]?.text} has no more of this level, so these are from all themes.`;
  const remark = el("p", { class: "help" }, none);
  browser.theme.value = "";
  if (await browser.search()) browser.filters.after(remark);
  browser.filters.addEventListener("input", () => remark.remove());
}
