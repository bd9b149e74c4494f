"""What a spec may say. The reference and the JSON Schema are made from these models."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator

from bookmaker.imaging.options import PictureOptions, Style
from bookmaker.limits import MOST_COLOURS, MOST_PUZZLES
from bookmaker.puzzle import LEVELS, LOGICS, Level, Logic
from bookmaker.spec import values
from bookmaker.spec.cover import OptionalCover
from bookmaker.spec.layout import PARTS
from bookmaker.spec.printer import INKS, PAPERS, Ink, Paper, printer_names
from bookmaker.spec.validation import Model, about
from bookmaker.spec.values import Name, PathText, Prose, Switch, choice, choices, number
from bookmaker.wording.phrases import languages

SPEC_VERSION = 1
Order = Annotated[Literal["listed", "difficulty"], choice(["listed", "difficulty"])]


class Settings(Model):
    """A section's settings win over `defaults`, and a puzzle's over both."""

    size: values.PuzzleSize = about(
        "`20`: that many cells on the long side. `25x30`: that width and height. `auto` (default): as many as the"
        " picture needs and the page holds. From the library, also a range such as `10-20`."
    )
    colors: Annotated[int, number(1, MOST_COLOURS, whole=True)] = about(
        "1 is black and white. More is the most colours to use, background aside.", 1
    )
    palette: values.Palette = about(
        "The only colours that a picture may use, as in `[red, '#0050c0']`. For a drawn grid or typed clues, what"
        " each letter means, as in `{r: red}`. `pencils-12` and `pencils-24` are the usual boxes.",
        (),
    )
    logic: Annotated[Logic, choice(LOGICS)] = about(
        "What a solver may need: one line at a time, also trying a cell both ways, or anything.", "line"
    )
    repair: Switch | None = about(
        "Change a few cells to make the puzzle fair. By default true for drawings and photographs, and false for"
        " all else."
    )
    difficulty: Annotated[Level, choice(LEVELS)] | None = about(
        "The level to aim for. With `count`, or from the library, it is binding."
    )
    title: Name = about("Shown with the answer. By default the file's name, tidied.", "")
    credit: Annotated[str, values.text(1000)] = about("Who made the picture. Printed on the copyright page.", "")
    model_drawn: Switch = about("An AI model drew the picture, so it is among those to declare to KDP.", False)
    spells_title: Switch = about("The grid spells its title, so it is handed out like a name from a list.", False)
    caption: Name = about("A line under the answer.", "")
    style: Annotated[Style, choice(get_args(Style))] = about("How a picture is rendered.", "auto")
    threshold: Annotated[float, number(0, 100)] | None = about("The higher, the more cells are filled.")
    brightness: Annotated[float, number(-100, 100)] = about("Lighten or darken the picture first.", 0)
    contrast: Annotated[float, number(-100, 100)] = about("Raise or lower the picture's contrast first.", 0)
    invert: Switch = about("Swap filled and empty cells.", False)
    crop: values.Crop | None = about("The percent to cut off the left, top, right and bottom: `[10, 0, 10, 25]`.")
    focus: values.Point | None = about(
        "A point on a photograph's subject, in percent from the left and the top: `[40, 55]`."
    )
    starters: values.Starters = about(
        "`true` lets a puzzle begin with a few printed cells, as few as make it fair. A number prints at least that"
        " many, to ease it. By default a picture gets them only where it would otherwise be spoiled, a word always"
        " may, and all else gets none. `false` forbids them."
    )
    spread: Switch | None = about(
        "`true` prints the puzzle across two facing pages, and `false` never. By default only one that no page holds."
    )

    def picture_options(self) -> PictureOptions:
        palette = tuple(self.palette.values()) if isinstance(self.palette, dict) else self.palette
        colors = self.colors if "colors" in self.model_fields_set or not palette else len(palette)
        same = ("logic", "difficulty", "style", "threshold", "brightness", "contrast", "invert", "crop", "focus")
        options = PictureOptions(
            size=None if isinstance(self.size, range) else self.size,
            colors=colors,
            palette=palette,
            repair=self.repair is not False,
            starters=self.starters,
            **{name: getattr(self, name) for name in same},
        )
        if self.starters is None and "starters" in self.model_fields_set:  # `starters: false`
            return replace(options, last_resorts=("changes",) if self.repair else ())
        return options


class Change(Settings):
    """Under `changes`: any puzzle settings, and at most one source to print in that puzzle's place."""

    image: PathText = about("A picture.", "")
    mosaic: values.Tiles | None = about("Cut that picture into tiles.")
    file: PathText = about("A puzzle file.", "")
    index: Annotated[int, number(1, MOST_PUZZLES, whole=True)] | None = about("Which puzzle of that file.")
    library: Name = about("A drawing of the library, by its id.", "")
    scene: Annotated[int, number(1, 9999, whole=True)] | None = about(
        "Put its drawing in a scene. Each number gives another."
    )
    text: Name = about("A word.", "")
    grid: values.Drawn = about("A drawn grid.", "")
    rows: values.Clues = about("Typed clues, one for each row.", ())
    columns: values.Clues = about("Typed clues, one for each column.", ())
    add: Switch = about("Print the source as one more, in no other's place.", False)
    skip: Switch = about("Leave it out. The entry then gives one fewer.", False)
    keep: Switch = about("Print it, though its folder would not.", False)
    place: Annotated[int, number(1, MOST_PUZZLES, whole=True)] | None = about("Its place among the entry's puzzles.")


class Entry(Settings):
    """One item of `puzzles`: a path alone, or one of these with any puzzle settings."""

    image: PathText = about("A picture, a folder or a glob.", "")
    file: PathText = about("A puzzle file, a folder or a glob.", "")
    index: Annotated[int, number(1, MOST_PUZZLES, whole=True)] | None = about(
        "Which puzzle to take from a file that holds several, counting from 1. By default all."
    )
    theme: values.OneOrMore = about(
        "A theme of the library such as `animals`, any word that it finds, a list of those, or `all`.", ()
    )
    scenes: Switch | None = about(
        "From a theme, `false` takes only single drawings and `true` only scenes. By default both."
    )
    library: Name = about("One drawing of the library, by its id.", "")
    scene: Annotated[int, number(1, 9999, whole=True)] | None = about(
        "Put that drawing in a scene. Each number gives another."
    )
    count: Annotated[int, number(1, MOST_PUZZLES, whole=True)] | None = about(
        "Take exactly this many of the best from a theme, a folder or a glob."
    )
    mosaic: values.Tiles | None = about(
        "Cut the picture into so many tiles across and down, as in `5x6`. `size` is then a tile's, by default 10."
    )
    text: values.OneOrMore = about("A word, or a list of words. Each becomes a puzzle.", ())
    words: values.OneOrMore = about("A text file, CSV or workbook of words or names. Each becomes a puzzle.", ())
    column: Name = about("The heading, or the number from 1, of the list's column of words.", "")
    grid: values.Drawn = about("A drawing: `#` is filled, `.` is empty, and a letter is a colour.", "")
    rows: values.Clues = about("Typed clues, one for each row: `['2 1', '0', '3']`.", ())
    columns: values.Clues = about("Typed clues, one for each column.", ())
    changes: dict[str, Change] = about(
        "Changes to single puzzles of a theme, folder or list, each under its id, file name or word.", {}
    )


def _as_entries(value: Any) -> Any:
    items = [value] if isinstance(value, str) else value
    return [{"file": item} if isinstance(item, str) else item for item in items] if isinstance(items, list) else items


Entries = Annotated[tuple[Entry, ...], BeforeValidator(_as_entries, json_schema_input_type=list[str | Entry] | str)]


class Section(Settings):
    """One item of `sections`. It also takes any puzzle setting."""

    title: Name = about("The section's heading.", "")
    intro: Annotated[str, values.text(2000)] = about("A few words for the section's opening page.", "")
    order: Order | None = about("How to sort this section. By default as the book is.")
    puzzles: Entries = about("The section's pictures and puzzles.", ())


class TextPage(Model):
    """One item of `extra_pages`."""

    title: Name = about("The heading.", "")
    text: Prose = about("The text. An empty line starts a paragraph.", "")


class Spec(Model):
    """Only `puzzles` or `sections` is required. Paths are relative to the spec."""

    version: Annotated[int, number(1, SPEC_VERSION, whole=True)] = about(
        "The version of the spec's format.", SPEC_VERSION
    )
    extends: PathText = about(
        "Another spec to start from. Keys here win, and one with no value clears the other's.", ""
    )
    encoding: Name = about("Of this spec and the text files that it names, where not Unicode: `windows-1250`.", "")
    title: Name = about("The book's title.", "")
    subtitle: Name = about("Printed under the title.", "")
    author: Name = about("Printed on the title page, the copyright page and the cover.", "")
    series: Name = about("The name that the book shares with its other volumes.", "")
    volume: Annotated[int, number(1, 999, whole=True)] | None = about("Its number in the series.")
    language: Annotated[str, choice(languages())] = about("The language of all printed words.", "en")
    layout: PathText = about("`book`, `compact`, `large-print`, `worksheet`, `kids`, or the path of your own.", "book")
    look: PathText = about(
        "The type and the ornament: `plain`, `classic`, `playful`, `festive`, `quiet`, or the path of your own.",
        "plain",
    )
    page: values.Page | None = about(
        "`letter`, `a4`, `a5`, or a size such as `6x9in`. By default the layout's, which is `letter`."
    )
    printer: Annotated[str, choice(["none", *printer_names()])] = about("Whose rules the book must meet.", "none")
    paper: Annotated[Paper, choice(PAPERS)] = about("Decides the spine and the page limits.", "white")
    ink: Annotated[Ink, choice(INKS)] | None = about(
        "By default `black` with a printer, and `colour` with none. On black ink, letters stand for colours."
    )
    answers: Annotated[Literal["back", "separate", "none"], choice(["back", "separate", "none"])] = about(
        "Where the key goes. `separate` writes `NAME-answers.pdf`.", "back"
    )
    hints: Switch = about("Add a chapter of hints.", False)
    one_sided: Switch = about("Leave the back of each puzzle page empty, for felt pens.", False)
    per_page: Annotated[int, number(1, 6, whole=True)] | None = about(
        "The most puzzles on a page. `auto` sizes aim at it, and a puzzle too large for its share gets more room."
        " By default the layout's."
    )
    leave_out: Annotated[tuple[str, ...], choices(PARTS)] = about("Parts not to print.", ())
    year: Annotated[int, number(1000, 9999, whole=True)] | None = about("The copyright year. By default this year.")
    isbn: values.Isbn = about("Printed on the copyright page, and as a barcode on the cover.", "")
    publisher: Name = about("Printed on the title and copyright pages.", "")
    rights: Prose = about("Replaces “All rights reserved.” on the copyright page.", "")
    dedication: Prose = about("A page of its own at the front.", "")
    introduction: Prose = about("A chapter at the front. An empty line starts a paragraph.", "")
    about_author: Prose = about("A chapter at the back.", "")
    extra_pages: tuple[TextPage, ...] = about("More chapters of your own, at the back.", ())
    front_pages: values.OneOrMore = about("Pictures or PDFs of your own pages, to follow the copyright page.", ())
    back_pages: values.OneOrMore = about("Likewise, to end the book.", ())
    font: PathText = about("A TrueType or OpenType font for characters that the others lack, such as Japanese.", "")
    phrases: dict[str, Prose] = about("Your own wording for any printed phrase, by its key.", {})
    play_url: values.Address = about("Where the playable file will be hosted. Each puzzle gets a QR code to it.", "")
    cover: OptionalCover = about("`true`, or the cover's settings. Writes `NAME-cover.pdf`.")
    order: Order = about("How to sort the puzzles of each section.", "listed")
    split_by_level: Switch = about("Sort `puzzles` into one section for each level that they turn out to have.", False)
    exclude: values.OneOrMore = about("Other specs. No picture that their books print is printed here.", ())
    seed: Annotated[int, number(0, 999_999_999, whole=True)] | None = about(
        "Another number gives another choice from the same themes and folders. By default from the title and author."
    )
    defaults: Settings = about("Puzzle settings for the whole book.", Settings.model_construct())
    puzzles: Entries = about("Pictures, puzzle files, folders, globs, themes, words, drawn grids and typed clues.", ())
    sections: tuple[Section, ...] = about("Groups of puzzles, each with a title.", ())


def subjects_of(spec: Spec) -> list[str]:
    """The themes that a book takes puzzles from, the one that gives most first."""
    counts: Counter[str] = Counter()
    for entry in (*spec.puzzles, *(each for section in spec.sections for each in section.puzzles)):
        for theme in entry.theme:
            counts[theme] += entry.count or 1
    return [theme for theme, _ in counts.most_common()]


def changed(settings: Settings, by: Settings, without: Collection[str] = ()) -> Settings:
    """With those that `by` gives."""
    names = (by.model_fields_set & Settings.model_fields.keys()).difference(without)
    return settings.model_copy(update={name: getattr(by, name) for name in names})
