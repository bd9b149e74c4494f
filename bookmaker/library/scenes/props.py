"""The things that a scene is furnished with, and the settings that call for them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from bookmaker.library.facts import Facts
from bookmaker.library.storage import by_language, table
from bookmaker.resources import LIBRARY

_SAID_ONCE = {"with", "and", "on", "in", "under", "among"}  # in a title
_BY_NIGHT = {"moon", "moonlight", "night"}  # such a drawing has its own sky
_ON_RUNNERS = {"sledge", "sleigh", "skate", "skating", "ski", "rocking"}  # or its own way to slide
_FOLDER = LIBRARY / "scenes"


@dataclass(frozen=True)
class Prop:
    """Drawn as it is seen on the subject's left. A row may be `left|tile|right`, which fits any width.

    With `left|tile|middle|tile|right`, the middle stays in the middle.
    """

    id: str
    ink: str  # of its `#` cells
    rows: tuple[str, ...]
    traits: tuple[str, ...] = ()
    repeated: int | None = None  # the row that makes it taller
    floor: int = 0  # of a stage: the first row under the subject's feet

    @property
    def is_elastic(self) -> bool:
        return "|" in self.rows[0]

    @property
    def is_thick(self) -> bool:
        """Of a stage: whether the two rows under the subject's feet are mostly ink."""
        return all(4 * row.count("#") > 3 * len(row) for row in [*self.sized(24), ""][self.floor : self.floor + 2])

    def sized(self, width: int = 0, taller: int = 0) -> list[str]:
        """An elastic one is as wide as whole tiles can make it within `width`.

        >>> Prop("table", "n", ("#|##|#", "#|..|#"), repeated=1).sized(7, taller=1)
        ['######', '#....#', '#....#']
        >>> Prop("stand", "n", ("#|#|#|#|#", ".|.|#|.|.")).sized(8)
        ['#######', '...#...']
        """
        rows = list(self.rows)
        if self.repeated is not None:
            rows[self.repeated : self.repeated] = [rows[self.repeated]] * taller
        if not self.is_elastic:
            return rows
        parts = [row.split("|") for row in rows]
        fixed, tiles = parts[0][::2], parts[0][1::2]
        run = max(0, width - sum(map(len, fixed))) // len(tiles)
        run -= run % len(tiles[0]) if fixed[-1] else 0
        return ["".join((part * run)[:run] if place % 2 else part for place, part in enumerate(row)) for row in parts]

    @cached_property
    def least_width(self) -> int:
        """What it takes beside a subject, which it may lean into. Of a tree, only the trunk counts."""
        if self.repeated:
            return len(self.rows[self.repeated].rstrip(".")) + 1
        return len(self.rows[0]) - (4 if "behind" in self.traits else 2)


class Niche(NamedTuple):
    """A place for one of these props."""

    props: tuple[Prop, ...]
    is_needed: bool  # for the title to be true


@dataclass(frozen=True)
class Setting:
    id: str
    homes: frozenset[str]
    poses: frozenset[str]
    heights: range  # of the subjects that it suits, in centimetres
    stages: tuple[Prop, ...]
    beside: tuple[Niche, ...]
    above: tuple[Niche, ...]
    scattered: tuple[Niche, ...]
    phrases: Mapping[str, str]  # by language. None depends on the subject's gender, and a mere ornament has none

    @cached_property
    def least_width(self) -> int:
        """What it needs beside the subject."""
        return sum(min(each.least_width for each in slot.props) for slot in self.beside if slot.is_needed)

    @cached_property
    def needed(self) -> tuple[Niche, ...]:
        """The slots of the things that its title names."""
        return tuple(slot for slot in (*self.beside, *self.above) if slot.is_needed)

    @cached_property
    def is_furnished(self) -> bool:
        """Whether the subject is on or beside something, and has more than a sky and a floor."""
        return any(slot.is_needed for slot in self.beside) or any("ground" not in each.traits for each in self.stages)

    @cached_property
    def holds(self) -> bool:
        """Whether the subject sits in something that hides its feet."""
        return any("holds" in each.traits for each in self.stages)

    @cached_property
    def things(self) -> set[str]:
        """The words that a subject's own title must not have."""
        own = (*self.stages, *(prop for slot in (*self.beside, *self.above) for prop in slot.props))
        nouns = {name.rpartition("-")[2].removesuffix("s") for name in (self.id, *(prop.id for prop in own))}
        nouns |= _BY_NIGHT if nouns & {"moon", "moonrise", "night", "sun"} else set()
        nouns |= _ON_RUNNERS if nouns & _ON_RUNNERS else set()
        return nouns | ({self.phrases["en"].partition(" ")[0]} & _SAID_ONCE)

    def suits(self, facts: Facts) -> bool:
        is_likely = facts.pose in self.poses and facts.height in self.heights
        return is_likely and (facts.kind in self.homes or not self.homes.isdisjoint(facts.homes))

    def adds_to(self, title: str) -> bool:
        """A drawing of that English title is not given what it has already: no tulip stands among tulips."""
        return self.things.isdisjoint(_stems(title))

    def title(self, subject: str, language: str) -> str:
        """A comma closes the clause that one has opened, as in "Katze, die sich streckt, auf dem Dach"."""
        phrase = self.phrases.get(language, self.phrases["en"])
        return f"{subject}{',' * (',' in subject)} {phrase}" if phrase else subject


@cache
def props() -> dict[str, Prop]:
    blocks = f"\n{(_FOLDER / 'props.txt').read_text(encoding='utf-8')}".split("\n@ ")[1:]
    return {prop.id: prop for prop in map(_prop, blocks)}


@cache
def settings() -> dict[str, Setting]:
    return {
        name: Setting(
            name,
            frozenset(homes.split()),
            frozenset(poses.split()),
            range(*map(int, heights.split("-"))),
            tuple(props()[each] for each in stages.split()),
            _slots(beside),
            _slots(above),
            _slots(scattered),
            by_language(phrases),
        )
        for name, homes, poses, heights, stages, beside, above, scattered, *phrases in table(_FOLDER / "settings.txt")
    }


@cache
def _stems(title: str) -> list[str]:
    return [word.removesuffix("s") for word in title.lower().split()]


def _slots(text: str) -> tuple[Niche, ...]:
    return tuple(
        Niche(tuple(props()[name] for name in slot.rstrip("? ").split()), not slot.endswith("?"))
        for slot in text.split(",")
        if slot
    )


def _prop(block: str) -> Prop:
    heading, *lines = block.strip().splitlines()
    name, ink, *traits = heading.split()
    marks = {mark: number for number, line in enumerate(lines) for mark in line.split()[1:]}
    rows = tuple(line.split()[0] for line in lines)
    return Prop(name, ink, rows, tuple(traits), marks.get("~"), marks.get("_", 0))
