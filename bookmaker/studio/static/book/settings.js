// The forms beside the book, and the dialog for a section, a theme or folder, or several puzzles.

import { el } from "../../../playable/static/dom.js";
import { counted, loadInto, onceButton, openDialog, panel } from "../controls.js";
import { Form } from "../forms/form.js";
import { addressOf } from "../server.js";
import { seriesPanel } from "./series.js";

/** @import { Subject } from "../forms/form.js" */
/** @import { Model, Scope } from "./model.js" */

const BESIDE_THE_PAGES = "Beside the pages";
const SOURCES = [
  "theme",
  "count",
  "text",
  "words",
  "column",
  "scenes",
  "image",
  "file",
  "index",
  "library",
  "grid",
  "rows",
  "columns",
];

export class Settings {
  /** @type {Record<string, Form>} */ forms = {};

  /** @param {Model} model */
  constructor(model) {
    const { book, defaults, cover } = model.studio.setup.forms;
    const pages = book.flatMap((field) => (field.group === BESIDE_THE_PAGES ? [{ ...field, group: "" }] : []));
    const rest = book.filter(({ group }) => group !== BESIDE_THE_PAGES);
    const kindOf = (/** @type {string} */ name) => (name === "pages" ? "book" : name);
    for (const [name, fields] of Object.entries({ book: rest, pages, defaults, cover })) {
      this.forms[name] = new Form(
        fields,
        model.saverFor(() => ({ kind: kindOf(name) })),
      );
    }
    this.series = seriesPanel(model);
    this.book = el(
      "fieldset",
      { class: "side" },
      panel("The book", this.forms.book.element),
      panel("All puzzles", this.forms.defaults.element),
      this.series.element,
    );
    this.pages = el("fieldset", { class: "for-pages" }, panel("The pages", this.forms.pages.element));
    this.cover = el("fieldset", { class: "for-cover" }, panel("The cover", this.forms.cover.element));
    const parts = [this.book, this.pages, this.cover];
    model.listen(({ readable, settings, designs }) => {
      for (const part of parts) part.disabled = !readable;
      for (const [name, form] of Object.entries(this.forms)) form.show({ own: settings[kindOf(name)] });
      for (const picture of parts.flatMap((part) => [...part.querySelectorAll("img")])) {
        if (designs) loadInto(picture, addressOf(`book/${picture.dataset.pictured}?stamp=${designs}`));
      }
    });
  }
}

/**
 * What a form shows of a puzzle: as it is alone, or else its whole entry.
 * @type {(model: Model, entry: string, isAlone: boolean) => Subject[]}
 */
export function subjectOf(model, entry, isAlone) {
  const found = model.find(entry);
  if (!found || !model.book) return [];
  const { settings, own: written, shared, kind, title } = found.puzzle;
  // A section's title is its own heading.
  const inherited = {
    ...model.book.settings.defaults,
    ...model.book.sections[found.section].settings,
    title: undefined,
  };
  if (!isAlone) {
    const isFolder = !settings.theme && (settings.image || settings.file);
    return [
      {
        own: settings,
        inherited,
        kinds: [settings.theme ? "plan" : kind, ...(isFolder ? ["folder"] : []), ...Object.keys(settings)],
      },
    ];
  }
  const own = Object.fromEntries(
    Object.entries(written).filter(([name]) => kind === "inline" || !SOURCES.includes(name)),
  );
  return [{ own, inherited: { ...inherited, ...shared, title }, kinds: [kind, ...Object.keys(own)] }];
}

/** @type {(model: Model, scope: Scope, field?: string) => void} */
export function openSettings(model, scope, field) {
  const { kind, entries = [] } = scope;
  const { forms } = model.studio.setup;
  const isMosaic = model.find(entries[0])?.puzzle.kind === "mosaic";
  const unfit = [entries[1] && "title", isMosaic ? "count" : "mosaic"];
  const fields = kind === "section" ? forms.section : forms.entry.filter(({ name }) => !unfit.includes(name));
  const form = new Form(
    fields,
    model.saverFor(() => scope),
  );
  const group = model.book?.sections.flatMap(({ groups }) => groups).find(({ entry }) => entry === entries[0]);
  const titles = {
    section: scope.title || "Section",
    group: group?.name ?? model.find(entries[0])?.puzzle.title,
    puzzles: counted(entries.length, "puzzle"),
  };
  const dialog = openDialog(titles[/** @type {"section"} */ (kind)] || "Puzzle", "", form.element);
  let place = "";
  const members = () => model.puzzles.flatMap((each) => (each.place === place ? [each.entry] : []));
  if (kind === "group" && group) {
    const takeOut = () => (dialog.close(), model.edit("remove", { entries: members() }));
    form.element.after(onceButton("Take all of these out of the book", takeOut));
  }
  model.listen((book) => {
    /** @type {Subject[]} */ let subjects = [];
    if (kind === "group") {
      // Another count or theme brings other puzzles, of which the first now stands for the entry.
      place = model.find(scope.entries?.[0] ?? "")?.puzzle.place ?? place;
      scope = { kind, entries: members().slice(0, 1) };
    }
    if (kind !== "section") {
      subjects = scope.entries?.flatMap((entry) => subjectOf(model, entry, kind === "puzzles")) ?? [];
    } else if (model.findSection(scope) >= 0) {
      const at = model.findSection(scope);
      scope = model.sectionAt(at);
      subjects = [{ own: book.sections[at].settings, inherited: { ...book.settings.defaults, title: undefined } }];
    }
    if (subjects.length) form.show(...subjects);
    else dialog.close();
  }, dialog.closed);
  if (field) form.reveal(field);
}
