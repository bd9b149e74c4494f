// A box for one clue a line, with the lines numbered so that "row 7" can be found.

import { el, fill } from "../../../playable/static/dom.js";

export class ClueLines {
  #numbers = el("div", { class: "numbers", "aria-hidden": "true" });

  /** @param {string} placeholder */
  constructor(placeholder) {
    this.input = el("textarea", { rows: 14, spellcheck: "false", autocapitalize: "off", wrap: "off", placeholder });
    this.element = el("div", { class: "lines" }, this.input, this.#numbers);
    this.input.addEventListener("scroll", () => (this.#numbers.scrollTop = this.input.scrollTop));
  }

  /** Number the lines as they now are, and light some. @param {number[]} clues Their places, from 0. */
  light(clues) {
    const text = this.input.value;
    // As the server reads them: blank lines at the start count for nothing, and a slash parts two clues.
    let count = -(text.match(/^\s*/)?.[0].split("\n").length ?? 1) + 1;
    const numbers = text.split("\n").map((line) => {
      const first = count;
      count += line.split("/").length;
      const isLit = clues.some((clue) => clue >= first && clue < count);
      return el("div", { class: isLit && "lit" }, first >= 0 && text !== "" && String(first + 1));
    });
    fill(this.#numbers, ...numbers);
    const lit = numbers.find((number) => number.matches(".lit"));
    if (lit && document.activeElement !== this.input) {
      this.input.scrollTop = lit.offsetTop - this.input.clientHeight / 2;
    }
    this.#numbers.scrollTop = this.input.scrollTop;
  }
}
