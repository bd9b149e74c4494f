"""What every design is made from: the book's words and pictures, the cover's colours and type, and shared parts."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from bookmaker.colours import BLACK, WHITE, luminance, mixed, readable_on
from bookmaker.drawing.fonts import Font
from bookmaker.drawing.shapes import Box
from bookmaker.drawing.text import TextStyle, tidy
from bookmaker.errors import BookmakerError
from bookmaker.manuscript import Manuscript
from bookmaker.pages.blocks import MIDDLE, Block, column, compose, filled, first_baseline, row
from bookmaker.pages.cover.choosing import Shown
from bookmaker.pages.cover.claims import front_claims
from bookmaker.pages.cover.inks import LEAST_CONTRAST, contrast, legible
from bookmaker.pages.cover.showpieces import Showpiece, showpiece
from bookmaker.pages.cover.wrap import Wrap
from bookmaker.pages.design import Design
from bookmaker.pages.titles import LEAST_TEXT, display
from bookmaker.puzzle import Level
from bookmaker.spec.ornaments import Ornaments, ornament_sets

_LETTER_ROOM = (526, 620)  # sizes are given for a cover with this much room: letter paper has the width
_MOST_SHADE = 0.12  # how far a backdrop may stray from the background
_DOT = "\xa0\xa0·\xa0\xa0"
_BADGE_SIZES = (31, 29, 27, 25)
_LEAST_FIGURE = 0.2  # of the front's height


def deep_and_light(deep: str, bright: str, third: str) -> list[tuple[str, str]]:
    return [(deep, max(bright, third, key=luminance))]


@dataclass(frozen=True)
class Composition:
    """One design. `backdrop` and `front` each give a layer of the whole sheet."""

    backdrop: Callable[[Kit], Block]
    front: Callable[[Kit], Block]
    palettes: tuple[tuple[str, str], ...]  # a background and an accent for each volume, in turn
    matched: Callable[[str, str, str], Sequence[tuple[str, str]]] = deep_and_light  # the first, from a look's colours
    font: str = ""  # a file in `fonts`; by default the book's bold
    aside: str = ""  # the same, for the subtitle and other small type; by default the book's text
    is_shaded: bool = True  # its words may stand on a `shade` of the background
    is_light: bool = False  # that font is too fine for a spine
    ornaments: str = "stars"  # for a book whose look has none
    tile: Callable[[Kit, Showpiece, float, int], Block] | None = None  # a small picture, by its side and its place
    back: Callable[[Kit, str], Block] | None = None  # given the blurb
    spine_span: Callable[[Kit], tuple[float, float]] | None = None  # the top and the bottom of its lettering


@dataclass(frozen=True)
class Kit:
    wrap: Wrap
    manuscript: Manuscript
    design: Design
    shown: Shown
    levels: Sequence[Level]  # that it claims
    colour: str
    accent: str
    fonts: tuple[Font, ...]  # for display type: the spec's or the look's, and the design's
    asides: tuple[Font, ...]
    composition: Composition

    @property
    def ornaments(self) -> Ornaments:
        return self.design.ornaments or ornament_sets()[self.composition.ornaments]

    @cached_property
    def unit(self) -> float:
        room = self.wrap.front_room
        return min(room.width / _LETTER_ROOM[0], room.height / _LETTER_ROOM[1])

    @cached_property
    def ink(self) -> str:
        """For text on the background."""
        return self._on_background(WHITE if readable_on(self.colour) == WHITE else self.dark)

    @cached_property
    def accent_ink(self) -> str:
        return self._on_background(self.accent) if contrast(self.accent, self.colour) >= 3 else self.ink

    def _on_background(self, ink: str) -> str:
        return legible(ink, self.colour, self.shade(_MOST_SHADE * self.composition.is_shaded))

    def shade(self, share: float) -> str:
        """For a backdrop: the background moved towards its ink or, with no contrast to spare, away from it."""
        end = readable_on(self.colour)
        has_spare = contrast(end, mixed(self.colour, end, _MOST_SHADE)) >= LEAST_CONTRAST
        return mixed(self.colour, end if has_spare else readable_on(end), min(share, _MOST_SHADE))

    @cached_property
    def dark(self) -> str:
        """The darker of the two colours, deepened until a picture in it stands out on any pale ground."""
        colour = min(self.colour, self.accent, key=luminance)
        while luminance(colour) > 0.06:
            colour = mixed(colour, BLACK, 0.15)
        return colour

    @cached_property
    def drawn_large(self) -> list[int]:
        """The number of the puzzle that `hero` has drawn with its clues, if it has."""
        return []

    @cached_property
    def claims(self) -> list[str]:
        return front_claims(self.manuscript, self.levels, self.design)

    @cached_property
    def pictures(self) -> list[Showpiece]:
        """For the front, the best first."""
        return self.showpieces([*self.shown.main, *self.shown.beside])

    def showpieces(self, numbers: Sequence[int]) -> list[Showpiece]:
        return [showpiece(self.manuscript.puzzles[number - 1]) for number in numbers]

    @property
    def has_barcode(self) -> bool:
        """Whether the back has a white space for one."""
        return bool(self.design.book.printer or self.design.spec.isbn)

    @property
    def is_listed(self) -> bool:
        """Whether the spec lists the front's pictures, so that each must be shown."""
        return len(self.shown.asked) > 1

    def tiles(self, pieces: Sequence[Showpiece], side: float) -> Block:
        """A row of pictures, on white unless the design has a frame for them."""
        if tile := self.composition.tile:
            return row([tile(self, each, side, place) for place, each in enumerate(pieces)], gap=side / 8)
        pictures = [each.picture(0.84 * side, 0.84 * side, self.dark) for each in pieces]
        return row([plate(each.within(side, MIDDLE, side, MIDDLE), WHITE, 0, 0) for each in pictures], gap=side / 8)

    def hero(self, width: float, height: float, *, lumps_last: bool = False) -> tuple[Block, list[Showpiece]]:
        """The best puzzle whose clues can be read in this room, or else the best picture alone; and the others."""
        tried = zip(self.shown.main, self.pictures, strict=False)
        for number, piece in sorted(tried, key=lambda pair: lumps_last and pair[1].is_lump):
            if solved := piece.solved(width, height, self.dark, self.design.puzzle_style.font):
                self.drawn_large.append(number)
                return solved, [other for other in self.pictures if other is not piece]
        return self.pictures[0].picture(width, height, self.dark, joint=0.07), list(self.pictures[1:])

    def bold(self, text: str, size: float, ink: str) -> TextStyle:
        """In the first of the cover's fonts that has every character: two faces in a word look like a fault."""
        own = [font for font in self.fonts if not lacking(font, text)]
        return TextStyle((*own[:1], *self.design.strong.fonts), max(LEAST_TEXT, size * self.unit), ink)

    def plain(self, text: str, size: float, ink: str) -> TextStyle:
        own = [font for font in self.asides if not lacking(font, text)]
        return TextStyle((*own[:1], *self.design.body.fonts), max(LEAST_TEXT, size * self.unit), ink)

    def words(self, text: str, size: float, ink: str, width: float, share: float, across: float = MIDDLE) -> Block:
        """Display type of at most this size, in at most this share of the front's height."""
        return display(text, self.bold(text, size, ink), width, share * self.wrap.front_room.height, across)

    def aside(self, text: str, size: float, ink: str, width: float, share: float, across: float = MIDDLE) -> Block:
        return display(text, self.plain(text, size, ink), width, share * self.wrap.front_room.height, across)

    def subtitle(self, ink: str, width: float, across: float = MIDDLE) -> Block:
        return self.aside(self.design.spec.subtitle, 26, ink, width, 0.08, across)

    def author(self, ink: str, width: float, across: float = MIDDLE) -> Block:
        return self.words(self.design.spec.author, 25, ink, width, 0.06, across)

    def badge(self, text: str, colour: str, size: float = 30, *, share: float = 1, least: float = 0) -> Block:
        """Words on a plate, which takes at most this `share` of the front's width and is at `least` so wide."""
        em, ink = size * self.unit, legible(WHITE if readable_on(colour) == WHITE else self.dark, colour)
        words = self.words(text, size, ink, share * self.wrap.front_room.width - 0.9 * em, 0.09)
        whole = Box(0, 0, max(least, words.width + 0.9 * em), max(1.5 * em, words.height + 0.3 * em))
        # Tails and accents reach into the padding, so that the words of two badges stand level.
        spare = whole.height - words.height
        top = min(1.1 * em - first_baseline(words), spare - 0.1 * em) if words.height < 1.3 * em else spare / 2
        return compose(*whole[2:], [(filled(whole, colour), 0, 0), (words.within(whole.width), 0, top)])

    def claim_badges(self) -> Block:
        """They fill the width, on one line if a thumbnail can still be read so. The first is in the accent."""
        width, gap = self.wrap.front_room.width, 8 * self.unit

        def line(claims: Sequence[str], size: float, spare: float = 0) -> Block:
            colours = {claim: self.accent if claim == self.claims[0] else WHITE for claim in claims}
            widths = [self.badge(claim, WHITE, size).width + spare / len(claims) for claim in claims]
            plates = [self.badge(*each, size, least=own) for each, own in zip(colours.items(), widths, strict=True)]
            return row(plates, MIDDLE, gap=gap)

        claims = self.claims
        groupings = [claims], [claims[:1], claims[1:]], [[claim] for claim in claims]
        groups, size = next(
            (
                (groups, size)
                for groups in groupings
                for size in _BADGE_SIZES
                if all(line(group, size).width <= width for group in groups)
            ),
            (groupings[-1], _BADGE_SIZES[-1]),
        )
        return self.stack([line(group, size, width - line(group, size).width) for group in groups], 8)

    def claim_lines(self, claims: Sequence[str], ink: str, width: float) -> Block:
        """Plain words with dots between them, on as few lines as keep their size."""
        style, lines = self.bold(_DOT.join(claims), 29, ink), list[str]()
        for claim in claims:
            if lines and style.width(lines[-1] + _DOT + claim) <= 1.08 * width:
                lines[-1] += _DOT + claim
            else:
                lines.append(claim)
        return self.stack([self.words(line, 29, ink, width, 0.05) for line in lines], 7)

    def series(self, ink: str, plate: str, across: float = MIDDLE) -> Block:
        """Its name, unless that is the title, and the volume on a plate."""
        spec, gap = self.design.spec, 14 * self.unit
        volume = self.design.say("book.volume", number=spec.volume) if spec.volume else ""
        badge = self.badge(volume, plate, 32, share=0.4) if volume else Block(0, 0)
        name = spec.series if spec.series.casefold() != self.design.title.casefold() else ""
        words = self.words(name, 34, ink, self.wrap.front_room.width - badge.width - gap, 0.07, across)
        return row([block for block in (words, badge) if block.height], MIDDLE, gap=gap)

    def stack(self, blocks: Sequence[Block], gap: float, across: float = MIDDLE) -> Block:
        return column([block for block in blocks if block.height], across, gap=gap * self.unit)

    def arranged(
        self,
        head: Block,
        figure: Callable[[float, float], Block],
        foot: Block,
        gap: float,
        across: float = MIDDLE,
        *,
        shows: int = 1,
        room: Box | None = None,
        below: float = 0,
    ) -> Block:
        """The front. The figure gets the room that the head and the foot leave, and `shows` so many pictures.

        Any more that the spec lists stand in a row under it. `below` is more space above the foot.
        """
        room, gap = room or self.wrap.front_room, gap * self.unit
        height = room.height - head.height - foot.height - gap * (1 + bool(foot.height)) - below * self.unit
        if height < _LEAST_FIGURE * room.height:
            raise too_long("title, subtitle, series and author")
        more = self.pictures[shows:] if self.is_listed else []
        strip = self.tiles(more, min(room.width / (1.125 * max(1, len(more))), 0.22 * height))
        middle = self.stack([figure(room.width, height - 1.15 * strip.height), strip], 0.15 * strip.height / self.unit)
        spare = height - middle.height
        tops = 0.25 * spare, head.height + gap + 0.6 * spare, room.height - foot.height
        parts = [
            (block.marked(name), (room.width - block.width) * across, top)
            for name, block, top in zip(("head", "figure", "foot"), (head, middle, foot), tops, strict=True)
        ]
        return compose(room.width, room.height, parts).at(room)


def too_long(what: str) -> BookmakerError:
    message = f"the {what} cannot fit on the cover, even at {LEAST_TEXT} pt. Use fewer words."
    return BookmakerError(message, code="cover-text-too-long", values={"what": what})


def lacking(font: Font, text: str) -> str:
    return "".join(dict.fromkeys(each for each in tidy(text).replace("\xa0", " ") if not font.has(each)))


def plate(content: Block, colour: str, across: float, down: float) -> Block:
    whole = Box(0, 0, content.width + 2 * across, content.height + 2 * down)
    return compose(whole.width, whole.height, [(filled(whole, colour), 0, 0), (content, across, down)])
