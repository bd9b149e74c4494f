// Looking through the real PDFs, a page or a spread at a time.

import { button, el, fill } from "../../../playable/static/dom.js";
import { loadInto, menu } from "../controls.js";
import { ICONS } from "../icons.js";
import { addressOf } from "../server.js";

const PARTS = { book: "Inside", answers: "Answers" };
const WIDE = matchMedia("(min-width: 700px)");

export class Pages {
  #part = menu(PARTS);
  #slider = el("input", { type: "range", min: 1, value: 1, "aria-label": "Page" });
  #place = el("span", { class: "place", role: "status" });
  #spread = el("div", { class: "spread" });
  #back = button("Previous page", () => this.#turnTo(this.#numbers[0] - 1), { icon: ICONS.back, kind: "bare" });
  #on = button("Next page", () => this.#turnTo(Math.max(...this.#numbers) + 1), { icon: ICONS.forward, kind: "bare" });
  #turner = el("div", { class: "turner" }, this.#part, this.#back, this.#slider, this.#on, this.#place);
  element = el("div", { class: "pages" }, this.#turner, this.#spread);
  /** @type {import("./model.js").Book | null} */ #book = null;
  #page = 1;
  #shown = "";

  constructor() {
    this.#part.setAttribute("aria-label", "Part of the book");
    this.#part.addEventListener("change", () => this.#turnTo(1));
    this.#slider.addEventListener("input", () => this.#turnTo(this.#slider.valueAsNumber));
    WIDE.addEventListener("change", () => this.#turnTo(this.#page));
  }

  /** @param {import("./model.js").Book} book */
  show(book) {
    this.#book = book;
    for (const option of this.#part.options) option.disabled = option.hidden = !(option.value in book.files);
    this.#part.hidden = !book.files.answers;
    if (!(this.#part.value in book.files) && !book.progress) this.#part.value = "book";
    this.#turnTo(this.#page);
  }

  get #file() {
    return this.#book?.files[this.#part.value];
  }

  get #facing() {
    return Boolean(this.#book?.facing) && WIDE.matches && this.#part.value === "book";
  }

  /** The pages on show. In a bound book, odd ones are on the right. */
  get #numbers() {
    const left = this.#page - (this.#page % 2);
    return this.#facing
      ? [left, left + 1].filter((number) => number >= 1 && number <= (this.#file?.pages ?? 0))
      : [this.#page];
  }

  /** @param {number} page */
  #turnTo(page) {
    const file = this.#file;
    this.#turner.hidden = !file;
    if (!file) {
      this.#shown = "";
      const heading = this.#book?.progress ? "Making the pages…" : "No pages yet";
      return fill(this.#spread, el("div", { class: "empty" }, el("h2", {}, heading)));
    }
    this.#page = Math.max(1, Math.min(page, file.pages));
    const numbers = this.#numbers;
    Object.assign(this.#slider, { max: file.pages, value: this.#page, disabled: file.pages < 2 });
    this.#back.disabled = numbers.includes(1);
    this.#on.disabled = numbers.includes(file.pages);
    this.#place.textContent = `${numbers.join("–")} of ${file.pages}`;
    const sources = numbers.map((number) => addressOf(`book/page/${this.#part.value}/${number}?stamp=${file.stamp}`));
    if (this.#shown === `${sources}${this.#facing}`) return;
    this.#shown = `${sources}${this.#facing}`;
    this.#spread.classList.toggle("facing", this.#facing);
    const sides = numbers.map((number) => (number % 2 ? "recto" : "verso"));
    fill(
      this.#spread,
      ...numbers.map((number, at) =>
        loadInto(el("img", { alt: `Page ${number}`, class: sides[at], loading: "lazy" }), sources[at]),
      ),
    );
  }
}

/** The cover as it is printed: back, spine and front. */
export class CoverView {
  element = el("div", { class: "spread cover" });
  #picture = el("img", { alt: "The cover", loading: "lazy" });

  /** @param {import("./model.js").Model} model */
  constructor(model) {
    const turnOn = () => model.edit("settings", { scope: { kind: "book" }, values: { cover: true } });
    const none = el(
      "div",
      { class: "empty" },
      el("h2", {}, "This book has no cover"),
      button("Make a cover", turnOn, { kind: "primary" }),
    );
    const waiting = el("div", { class: "empty" }, el("h2", {}, "The cover is not made yet"));
    this.element.append(this.#picture, none, waiting);
    model.listen(({ settings, files }) => {
      if (files.cover) loadInto(this.#picture, addressOf(`book/page/cover/1?stamp=${files.cover.stamp}`));
      none.hidden = Boolean(settings.book.cover);
      this.#picture.hidden = !none.hidden || !files.cover;
      waiting.hidden = !none.hidden || !this.#picture.hidden;
    });
  }
}
