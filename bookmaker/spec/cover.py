"""What a spec may say about the cover."""

from __future__ import annotations

from pathlib import Path
from pkgutil import iter_modules
from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, ValidationInfo, field_validator

from bookmaker.limits import MOST_PUZZLES
from bookmaker.spec import values
from bookmaker.spec.validation import Model, about
from bookmaker.spec.values import PathText, Switch, number

# Each design is a module, which only a book with a cover has to load.
DESIGNS = tuple(sorted(each.name for each in iter_modules([str(Path(__file__).parents[1] / "pages/cover/designs")])))
MOST_ON_THE_FRONT = 9

_Number = Annotated[int, number(1, MOST_PUZZLES, whole=True)]


class Places(NamedTuple):
    """How many pictures a cover of an earlier release showed. It shows as many while it keeps that design."""

    design: str
    front: int
    back: int


def _listed(value: object) -> object:
    return str(value).replace(",", " ").split() if isinstance(value, str | int) else value


class Cover(Model):
    """Under `cover`."""

    blurb: Annotated[str, values.text(5000)] = about("The text on the back.", "")
    design: Annotated[str, values.choice(DESIGNS)] = about(
        "The composition and the type. A look names its own.", "classic"
    )
    color: values.Colour | None = about("The background. By default the design's, which changes with the `volume`.")
    accent: values.Colour | None = about("The second colour. By default the design's.")
    puzzle: _Number | None = about("The number of the main puzzle on the front.")
    puzzles: Annotated[tuple[_Number, ...], BeforeValidator(_listed)] = about(
        "The numbers of all the puzzles on the front, the main one first.", ()
    )
    font: PathText = about("A TrueType or OpenType file, for the title and other large type.", "")
    artwork: PathText = about("Your own picture, for the front or, if it has that shape, for the whole cover.", "")
    lettering: Switch = about("Print the title, author and blurb. Turn it off if the artwork holds them.", True)
    first_page: Switch = about("With no printer, open the book with the front, in place of the title page.", False)
    spine: Annotated[float, values.length("0.01in", "4in")] | None = about(
        "The spine's width, as in `0.31in`. IngramSpark needs it; for the others it is worked out."
    )

    @field_validator("puzzles")
    @classmethod
    def _fit_the_front(cls, puzzles: tuple[int, ...], info: ValidationInfo) -> tuple[int, ...]:
        if len(puzzles) > MOST_ON_THE_FRONT:
            raise ValueError(f"a front has room for {MOST_ON_THE_FRONT} pictures, not {len(puzzles)}. List fewer.")
        if puzzles and info.data.get("puzzle") not in (None, puzzles[0]):
            raise ValueError("the first of these is the main picture, but 'puzzle' names another. Remove 'puzzle'.")
        return puzzles

    @property
    def asked(self) -> tuple[int, ...]:
        """The numbers of the puzzles that must be on the front, the main one first."""
        return self.puzzles or ((self.puzzle,) if self.puzzle else ())


OptionalCover = Annotated[Cover | None, BeforeValidator(values.settings_or_switch, json_schema_input_type=Cover | bool)]
