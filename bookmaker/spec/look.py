"""Looks: the display type and the ornament of every kind of page. A look never changes the room that a puzzle has."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import field_validator

from bookmaker.colours import luminance
from bookmaker.errors import BookmakerError, quoted
from bookmaker.resources import FONTS, LOOKS
from bookmaker.spec import values
from bookmaker.spec.cover import DESIGNS
from bookmaker.spec.document import read_document
from bookmaker.spec.ornaments import Ornaments, ornament_sets
from bookmaker.spec.paths import locate, own_yaml
from bookmaker.spec.validation import Model, about, validated
from bookmaker.spec.values import PathText, Switch, choice, number

LOOK_VERSION = 1
PLAIN = "plain"
_FOR_ANY_THEME = "classic"
_PALEST_DEEP = 0.18  # in luminance: small type in it, and white type on it, have WCAG's contrast of 4.5


class LookFonts(Model):
    """Under `fonts`: font files, by a path from the look or by the name of a bundled one."""

    display: PathText = about("Titles and headings. By default the layout's bold.", "")
    aside: PathText = about("Subtitles, levels, running heads and captions. By default the layout's text.", "")


class LookCover(Model):
    """Under `cover`. The spec's own `cover` wins."""

    design: Annotated[str, choice(DESIGNS)] = about("The cover's composition.", "classic")
    font: PathText = about("For that design's large type. By default its own.", "")


class Look(Model):
    """A look file. What it leaves out is as in `plain`."""

    version: Annotated[int, number(1, LOOK_VERSION, whole=True)] = about("The version of the format.", LOOK_VERSION)
    suits: values.OneOrMore = about("In a bundled look, the themes whose books start with it.", ())
    fonts: LookFonts = about("The type.", LookFonts())
    cover: LookCover = about("The cover that goes with it.", LookCover())
    ornaments: values.Name = about("`none`, or a set such as `stars`, `leaves`, `christmas` or `paws`.", "none")
    follows_subject: Switch = about("Take the ornaments of the book's theme, or of one that its title names.", False)
    colors: tuple[values.Colour, ...] = about(
        "A deep one for type, a bright one and a third. By default the ornaments'. Black ink prints greys.", ()
    )
    volumes: tuple[tuple[values.Colour, ...], ...] = about(
        "The `colors` of a series' second volume, its third and so on, inside and out. Then they start again.", ()
    )
    frame: Annotated[str, choice(["none", "double", "bunting", "border", "field"])] = about(
        "Around the title page and each section's opener.", "none"
    )
    title_page: Annotated[str, choice(["cells", "laurel", "plate", "ribbon", "flush"])] = about(
        "How the title is set.", "cells"
    )
    numeral: Annotated[str, choice(["cells", "laurel", "burst", "wreath", "large"])] = about(
        "A section's number, on its opener.", "cells"
    )
    chapter: Annotated[str, choice(["rule", "centred", "wave", "garland", "light"])] = about(
        "A chapter's heading.", "rule"
    )
    contents: Annotated[str, choice(["ruled", "dotted", "open"])] = about("The lines of the contents.", "ruled")
    header: Annotated[str, choice(["title", "centred", "bunting", "garland", "none"])] = about(
        "The top of a page. Where it has no running title, the foot has.", "title"
    )
    heading: Annotated[str, choice(["rule", "centred", "bar", "ribbon", "number"])] = about(
        "A puzzle's heading.", "rule"
    )
    level_marks: Annotated[str, choice(["cells", "diamonds", "stars", "sparkles", "dots"])] = about(
        "The four marks of a level.", "cells"
    )
    footer: Annotated[str, choice(["outer", "centred", "disc", "motifs", "line"])] = about("The page number.", "outer")
    answers: Annotated[str, choice(["none", "notched", "rounded", "beaded", "shelf"])] = about(
        "The frame of each answer.", "none"
    )

    @field_validator("ornaments")
    @classmethod
    def _is_a_set(cls, name: str) -> str:
        try:
            return name if name == "none" else values.pick(name, ["none", *ornament_sets()])
        except BookmakerError as error:
            raise ValueError(str(error)) from None

    @field_validator("colors")
    @classmethod
    def _can_be_read(cls, colors: tuple[str, ...]) -> tuple[str, ...]:
        return colors and _three(colors)

    @field_validator("volumes")
    @classmethod
    def _can_all_be_read(cls, volumes: tuple[tuple[str, ...], ...]) -> tuple[tuple[str, ...], ...]:
        return tuple(map(_three, volumes))

    def of_volume(self, volume: int) -> Look:
        turns = (self.colors, *self.volumes)
        return self.model_copy(update={"colors": turns[(volume - 1) % len(turns)]})


def _three(colors: tuple[str, ...]) -> tuple[str, ...]:
    if len(colors) != 3:
        raise ValueError("give three: a deep one for type, a bright one and a third, as in [navy, red, gold].")
    if luminance(colors[0]) > _PALEST_DEEP:
        raise ValueError("the first is for type, and is too pale to read. Choose a darker one.")
    return colors


def look_names() -> list[str]:
    return sorted((path.stem for path in LOOKS.glob("*.yaml")), key=lambda name: (name != PLAIN, name))


def find_look(name: str, folder: Path) -> Path:
    if (word := name.strip().lower()) in look_names():
        return LOOKS / f"{word}.yaml"
    return own_yaml(name, folder, "look", look_names())


def load_look(path: Path, encoding: str = "") -> Look:
    """The look, with its fonts as whole paths. Only the user's own can change while the program runs."""
    return _read_bundled(path) if path.parent == LOOKS else _read(path, encoding)


def look_for(theme: str) -> str:
    """The name of the bundled look that suits a theme, or a word that the library finds.

    >>> look_for("Weihnachten"), look_for("dinosaurs")
    ('festive', 'playful')
    """
    looks = {name: load_look(LOOKS / f"{name}.yaml") for name in look_names()}
    suiting = (name for own in _themes_of(theme) for name, look in looks.items() if own in look.suits)
    return next(suiting, _FOR_ANY_THEME)


def ornaments_for(look: Look, subjects: Iterable[str], title: str) -> Ornaments | None:
    """`subjects` are what a book takes from the library, the chief one first."""
    if look.ornaments == "none" and not look.follows_subject:
        return None
    sets = ornament_sets()
    found = sets.get(look.ornaments, sets["stars"])
    if look.follows_subject:
        themes = [theme for subject in subjects for theme in _themes_of(subject)[:1]]
        themes += [theme for word in re.findall(r"\w{4,}", title) for theme in _named(word)]
        themes.sort(key=lambda theme: theme not in look.suits)  # Festive "Christmas Cats" get holly, and not paws.
        found = next((own for theme in themes for own in sets.values() if theme in own.themes), found)
    return found.model_copy(update={"colors": look.colors}) if look.colors else found


def _named(word: str) -> list[str]:
    from bookmaker.library.catalogue import find_theme

    with suppress(BookmakerError):
        return [find_theme(word).id]
    return []


def _themes_of(subject: str) -> list[str]:
    """The one of that name, or else those of the drawings that it finds: the commonest, and of those the narrowest."""
    if named := _named(subject):
        return named
    from bookmaker.library.catalogue import drawings, search

    matches = search(subject)[:8]
    matches = [each for each in matches if subject.casefold().startswith(each.subject)] or matches
    found = Counter(theme for drawing in matches for theme in drawing.themes)
    sizes = Counter(theme for drawing in drawings() for theme in drawing.themes)
    # A cat is also a thing of Halloween's, but a book of cats is not.
    holidays = load_look(LOOKS / "festive.yaml").suits
    return sorted(found, key=lambda theme: (-found[theme], theme in holidays, sizes[theme], theme))


@cache
def _read_bundled(path: Path) -> Look:
    return _read(path, "")


def _read(path: Path, encoding: str) -> Look:
    document = read_document(path, encoding)
    if not document.data and not document.problems:
        raise BookmakerError("this look is empty. Start from a copy of a bundled one.", source=path)
    for group, role in (("fonts", "display"), ("fonts", "aside"), ("cover", "font")):
        settings = document.data.get(group)
        if isinstance(settings, dict) and isinstance(name := settings.get(role), str) and name:
            if found := locate(name, path.parent) or locate(name, FONTS):
                settings[role] = str(found)
            else:
                document.report((group, role), f"there is no font file {quoted(name, 200)}. Put it beside the look.")
    look = validated(Look, document)
    document.raise_problems()
    return look
