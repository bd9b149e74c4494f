// The files that the book gives.

import { button, el, fill } from "../../../playable/static/dom.js";
import { abreast, panel } from "../controls.js";
import { ICONS } from "../icons.js";
import { download } from "../server.js";

export class Downloads {
  #notes = el("div", { class: "help" });
  #buttons;

  /** @param {() => Promise<unknown>} edited Settles once every edit so far has reached the spec. */
  constructor(edited) {
    /** @type {(part: string, label: string, look?: Parameters<typeof button>[2]) => HTMLButtonElement} */
    const fetcher = (part, label, look) => {
      const element = button(
        label,
        async () => {
          element.classList.add("waiting");
          await edited()
            .then(() => download(`book/file/${part}`))
            .finally(() => element.classList.remove("waiting"));
        },
        look,
      );
      return element;
    };
    const buttons = (this.#buttons = {
      book: fetcher("book", "Download the PDF", { icon: ICONS.download, kind: "primary" }),
      cover: fetcher("cover", "Cover"),
      answers: fetcher("answers", "Answers"),
      play: fetcher("play", "Playable file"),
    });
    this.element = panel("Download", buttons.book, abreast(buttons.cover, buttons.answers, buttons.play));
    this.element.append(this.#notes);
  }

  /** @param {import("./view.js").Book} book */
  show({ settings, sections, problem, notes }) {
    const puzzles = settings && sections.some(({ cards }) => cards.some((card) => !card.rejected));
    const { book, cover, answers, play } = this.#buttons;
    book.disabled = answers.disabled = !puzzles || problem !== "";
    cover.disabled = book.disabled || !settings?.cover;
    answers.hidden = settings?.answers !== "separate";
    play.disabled = !puzzles;
    fill(this.#notes, ...notes.map((text) => el("p", {}, text)));
    this.#notes.hidden = !notes.length;
  }
}
