"""What a spec may say. The reference and the JSON Schema are made from these models."""

from __future__ import annotations

from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field

from bookmaker.imaging.options import PictureOptions, Style
from bookmaker.limits import MOST_COLOURS, MOST_PUZZLES
from bookmaker.puzzle import LEVELS, LOGICS, Level, Logic
from bookmaker.spec import values
from bookmaker.spec.layout import PARTS
from bookmaker.spec.printer import INKS, PAPERS, Ink, Paper, printer_names
from bookmaker.spec.validation import Model
from bookmaker.spec.values import Name, PathText, Prose, Switch, choice, choices, number
from bookmaker.wording.phrases import languages

SPEC_VERSION = 1
Order = Annotated[Literal["listed", "difficulty"], choice(["listed", "difficulty"])]


def _about(description: str, default: Any = None) -> Any:
    return Field(default, description=description)


class Settings(Model):
    """A section's settings win over `defaults`, and a puzzle's over both."""

    size: values.PuzzleSize = _about(
        "`20`: that many cells on the long side. `25x30`: that width and height. `auto` (default): the smallest that"
        " keeps the picture and fits the page."
    )
    colors: Annotated[int, number(1, MOST_COLOURS, whole=True)] = _about(
        "1 is black and white. More is the most colours to use, background aside.", 1
    )
    palette: values.Palette = _about(
        "The only colours that a picture may use, as in `[red, '#0050c0']`. For a drawn grid or typed clues, what"
        " each letter means, as in `{r: red}`.",
        (),
    )
    logic: Annotated[Logic, choice(LOGICS)] = _about(
        "What a solver may need: one line at a time, also trying a cell both ways, or anything.", "line"
    )
    repair: Switch | None = _about(
        "Change a few cells to make the puzzle fair. By default true for pictures, and false for all else."
    )
    difficulty: Annotated[Level, choice(LEVELS)] | None = _about("The level to aim for, in a puzzle from a picture.")
    title: Name = _about("Shown with the answer. By default the file's name, tidied.", "")
    credit: Annotated[str, values.text(1000)] = _about("Who made the picture. Printed on the copyright page.", "")
    style: Annotated[Style, choice(get_args(Style))] = _about("How a picture is rendered.", "auto")
    threshold: Annotated[float, number(0, 100)] | None = _about("The higher, the more cells are filled.")
    brightness: Annotated[float, number(-100, 100)] = _about("Lighten or darken the picture first.", 0)
    contrast: Annotated[float, number(-100, 100)] = _about("Raise or lower the picture's contrast first.", 0)
    invert: Switch = _about("Swap filled and empty cells.", False)
    crop: values.Crop | None = _about("The percent to cut off the left, top, right and bottom: `[10, 0, 10, 25]`.")

    def picture_options(self) -> PictureOptions:
        palette = tuple(self.palette.values()) if isinstance(self.palette, dict) else self.palette
        colors = self.colors if "colors" in self.model_fields_set or not palette else len(palette)
        same = ("size", "logic", "difficulty", "style", "threshold", "brightness", "contrast", "invert", "crop")
        return PictureOptions(
            colors=colors,
            palette=palette,
            repair=self.repair is not False,
            **{name: getattr(self, name) for name in same},
        )


class Entry(Settings):
    """One item of `puzzles`: a path alone, or one of these with any puzzle settings."""

    image: PathText = _about("A picture, a folder or a glob.", "")
    file: PathText = _about("A puzzle file, a folder or a glob.", "")
    index: Annotated[int, number(1, MOST_PUZZLES, whole=True)] | None = _about(
        "Which puzzle to take from a file that holds several, counting from 1. By default all."
    )
    grid: values.Drawn = _about("A drawing: `#` is filled, `.` is empty, and a letter is a colour.", "")
    rows: values.Clues = _about("Typed clues, one for each row: `['2 1', '0', '3']`.", ())
    columns: values.Clues = _about("Typed clues, one for each column.", ())


def _as_entries(value: Any) -> Any:
    items = [value] if isinstance(value, str) else value
    return [{"file": item} if isinstance(item, str) else item for item in items] if isinstance(items, list) else items


Entries = Annotated[tuple[Entry, ...], BeforeValidator(_as_entries, json_schema_input_type=list[str | Entry] | str)]


class Section(Settings):
    """One item of `sections`. It also takes any puzzle setting."""

    title: Name = _about("The section's heading.", "")
    intro: Annotated[str, values.text(2000)] = _about("A few words for the section's opening page.", "")
    order: Order | None = _about("How to sort this section. By default as the book is.")
    puzzles: Entries = _about("The section's pictures and puzzles.", ())


class Cover(Model):
    """Under `cover`."""

    blurb: Annotated[str, values.text(5000)] = _about("The text on the back.", "")
    color: values.Colour = _about("The background.", "#12395b")
    accent: values.Colour = _about("The second colour.", "#ffc233")
    puzzle: Annotated[int, number(1, MOST_PUZZLES, whole=True)] | None = _about(
        "The number of the puzzle on the front."
    )
    artwork: PathText = _about("Your own picture, for the front or, if it has that shape, for the whole cover.", "")
    lettering: Switch = _about("Print the title, author and blurb. Turn it off if the artwork holds them.", True)
    spine: Annotated[float, values.length("0.01in", "4in")] | None = _about(
        "The spine's width, as in `0.31in`. IngramSpark needs it; for the others it is worked out."
    )


OptionalCover = Annotated[Cover | None, BeforeValidator(values.settings_or_switch, json_schema_input_type=Cover | bool)]


class TextPage(Model):
    """One item of `extra_pages`."""

    title: Name = _about("The heading.", "")
    text: Prose = _about("The text. An empty line starts a paragraph.", "")


class Spec(Model):
    """Only `puzzles` or `sections` is required. Paths are relative to the spec."""

    version: Annotated[int, number(1, 999, whole=True)] = _about("The version of the spec's format.", SPEC_VERSION)
    title: Name = _about("The book's title.", "")
    subtitle: Name = _about("Printed under the title.", "")
    author: Name = _about("Printed on the title page, the copyright page and the cover.", "")
    language: Annotated[str, choice(languages())] = _about("The language of all printed words.", "en")
    layout: PathText = _about("`book`, `compact`, `large-print`, `worksheet`, or the path of your own.", "book")
    page: values.Page | None = _about("`letter` (default), `a4`, `a5`, or a size such as `6x9in` or `148x210mm`.")
    printer: Annotated[str, choice(["none", *printer_names()])] = _about("Whose rules the book must meet.", "none")
    paper: Annotated[Paper, choice(PAPERS)] = _about("Decides the spine and the page limits.", "white")
    ink: Annotated[Ink, choice(INKS)] | None = _about(
        "By default `black` with a printer, and `colour` with none. On black ink, letters stand for colours."
    )
    answers: Annotated[Literal["back", "separate", "none"], choice(["back", "separate", "none"])] = _about(
        "Where the key goes. `separate` writes `NAME-answers.pdf`.", "back"
    )
    hints: Switch = _about("Add a chapter of hints.", False)
    one_sided: Switch = _about("Leave the back of each puzzle page empty, for felt pens.", False)
    per_page: Annotated[int, number(1, 6, whole=True)] | None = _about(
        "Put this many puzzles on a page wherever they fit. By default the layout decides."
    )
    leave_out: Annotated[tuple[str, ...], choices(PARTS)] = _about("Parts not to print.", ())
    year: Annotated[int, number(1000, 9999, whole=True)] | None = _about("The copyright year. By default this year.")
    isbn: values.Isbn = _about("Printed on the copyright page, and as a barcode on the cover.", "")
    publisher: Name = _about("Printed on the title and copyright pages.", "")
    rights: Prose = _about("Replaces “All rights reserved.” on the copyright page.", "")
    dedication: Prose = _about("A page of its own at the front.", "")
    introduction: Prose = _about("A chapter at the front. An empty line starts a paragraph.", "")
    about_author: Prose = _about("A chapter at the back.", "")
    extra_pages: tuple[TextPage, ...] = _about("More chapters of your own, at the back.", ())
    font: PathText = _about("A TrueType font for the characters that the layout's fonts lack, such as Japanese.", "")
    phrases: dict[str, Prose] = _about("Your own wording for any printed phrase, by its key.", {})
    play_url: values.Address = _about("Where the playable file will be hosted. Each puzzle gets a QR code to it.", "")
    cover: OptionalCover = _about("`true`, or the cover's settings. Writes `NAME-cover.pdf`.")
    order: Order = _about("How to sort the puzzles of each section.", "listed")
    split_by_level: Switch = _about("Sort `puzzles` into one section for each level that they turn out to have.", False)
    defaults: Settings = _about("Puzzle settings for the whole book.", Settings.model_construct())
    puzzles: Entries = _about("Pictures, puzzle files, folders, globs, drawn grids and typed clues.", ())
    sections: tuple[Section, ...] = _about("Groups of puzzles, each with a title.", ())


def cascade(defaults: Settings, section: Section, entry: Entry) -> Settings:
    chosen: dict[str, Any] = {}
    for layer in (defaults, section, entry):
        # A section's title is its own heading.
        names = layer.model_fields_set - ({"title"} if layer is section else set())
        chosen |= {name: getattr(layer, name) for name in names if name in Settings.model_fields}
    return Settings.model_construct(**chosen)
