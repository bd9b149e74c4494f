"""What a page can hold. Puzzles are made to suit it before any page is laid out, and pages are laid out by it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from bookmaker.drawing.measures import HEAVY_EVERY, Measures, PuzzleStyle, Ruler
from bookmaker.drawing.puzzle import printed_colours
from bookmaker.notices import Notice
from bookmaker.pages.design import Design
from bookmaker.pages.puzzles.notes import Notes, NoteType, Swatch, note_type
from bookmaker.pages.puzzles.rooms import Room, rooms_of
from bookmaker.puzzle import BLACK_AND_WHITE, Logic, Puzzle
from bookmaker.units import MM, PageSize

Extent = Literal["page", "spread"]

JOIN_HEIGHT = 18.0  # of the marks above and below the seam of two loose sheets
_COMFORTABLE = 0.9  # of the layout's `shared_cell`: a puzzle with smaller cells takes all the room that it can get
_GOOD_CELL = 5 * MM  # and so does one that would be warned of
_WORTH_PACKING = 1.02  # clues in ranks look better, so packing must make the cells this much larger
# A share of a page that cannot hold this 15x15, with three runs a line, is no guide to a picture's size.
_SMALL_PICTURE = Puzzle.from_grid([[int(x % 5 < 4 and y % 5 < 4) for x in range(15)] for y in range(15)])


class Fit(NamedTuple):
    """How one puzzle is printed in its room."""

    style: PuzzleStyle
    parts: tuple[Measures, ...]  # two for a spread
    notes: Notes
    height: float  # of all that stands under its heading

    @property
    def cell(self) -> float:
        return self.parts[0].cell


@dataclass(frozen=True, kw_only=True)
class Capacity:
    """A value: it pickles, and two that are equal hold the same puzzles. Lengths are points, unless they say."""

    style: PuzzleStyle
    note_type: NoteType
    paper: PageSize
    page: Room
    shares: tuple[Room, ...]
    per_page: int  # as the spec asks, or 0
    asked: tuple[Room, ...] = ()  # the shares that it asks for, if they can hold a picture
    comfortable_cell: float
    explains_starters: bool  # under each puzzle, as no chapter does
    is_loose: bool
    spread: bool | None = None  # as the setting has it: None spreads only a puzzle that no page holds
    is_tile: bool = False  # of a mosaic, which has a label and a cutting line

    @property
    def black_ink(self) -> bool:
        return self.style.black_ink

    def cell(self, puzzle: Puzzle) -> float:
        """How many millimetres wide the cells would be, on as much paper as the spec wants to give. 0 if too large."""
        if self.spread and (fit := self.on_spread(puzzle, "line", self.page)):
            return fit.cell / MM
        fits = (self.in_room(puzzle, "line", room) for room in self.asked or (self.page,))
        return max((fit.cell / MM for fit in fits if fit), default=0)

    def extent(self, puzzle: Puzzle, logic: Logic) -> Extent | None:
        """What the puzzle is printed on, or None if it is too large."""
        return _extent(self, puzzle, logic)

    def too_large(self, puzzle: Puzzle, logic: Logic) -> Notice:
        style, notes = self.best_way(puzzle, logic)
        ruler = Ruler(puzzle, _packed(style))
        needed = ruler.at(ruler.least_cell)
        width, height = self.page.width, self.page.most_height - self._around(notes, self.page)
        pages = 2 if self.spread and not self.is_tile else 1
        # The split lies at a heavy line, and both halves have row numbers.
        width = pages * width - (pages - 1) * 2 * HEAVY_EVERY * needed.cell
        # A smaller grid has shorter clues, though seldom in proportion. So the cells give up most of the excess.
        shrunk = min(1 - (needed.width - width) / needed.grid.width, 1 - (needed.height - height) / needed.grid.height)
        in_proportion = min(width / needed.width, height / needed.height)
        size = int(max(puzzle.width, puzzle.height) * max(shrunk, 0.8 * in_proportion))
        wider, taller = max(0, needed.width - width) / pages, max(0, needed.height - height)
        larger = self.paper.width + wider, self.paper.height + taller
        values = {
            "width": puzzle.width,
            "height": puzzle.height,
            "page": str(self.paper),
            "cell": f"{style.least_cell / MM:.2g}",
            "clue": f"{style.least_clue:g}",
            "size": size,
            "larger": "x".join(f"{side / MM + 1:.0f}" for side in larger) + "mm",
        }
        if size < 2:
            return Notice("too-large-at-any-size", values)
        if self.on_spread(puzzle, logic, self.page):
            return Notice("too-large-for-one-page", values, ({"spread": True}, {"size": size}))
        return Notice("too-large", values, ({"size": size},))

    def tile_cell(self, tiles: Sequence[tuple[Puzzle, Logic]]) -> float:
        """The one size of cell at which all of a mosaic's tiles are printed, so that they join. 0 if there is none."""
        own = self.varied(spread=False, is_tile=True)

        def cell(room: Room) -> float:
            largest = [fit.cell if (fit := own.in_room(*tile, room)) else 0 for tile in tiles]
            # The clues of one tile may need larger cells than another would choose, which must then go with less.
            sizes = sorted(set(largest)) if all(largest) else []
            return next((size for size in sizes if all(own.as_tile(*tile, room, size) for tile in tiles)), 0)

        asked = (room for room in self.shares if room.shape.places >= self.per_page > 1)
        return max(map(cell, asked), default=0) or cell(self.page)

    def why_no_mosaic(self, tiles: Sequence[tuple[Puzzle, Logic]]) -> Notice | None:
        """None if the tiles fit the page together. The size that it offers holds any picture in their colours."""
        if self.tile_cell(tiles):
            return None
        side, colours = tiles[0][0].width, tiles[0][0].colors
        logics = {logic for _, logic in tiles}
        values = {"side": side, "page": str(self.paper)}
        for size in range(side - 1, 1, -1):
            if self.tile_cell([(tile, logic) for tile in _hardest_to_fit(size, colours) for logic in logics]):
                return Notice("tiles-too-large", values | {"size": size}, ({"size": size},))
        return Notice("tiles-too-large-at-any-size", values)

    def as_tile(self, puzzle: Puzzle, logic: Logic, room: Room, cell: float) -> Fit | None:
        """With cells of just this size, and as much help as that leaves room for."""
        own = self.varied(spread=False, is_tile=True)
        for way, notes in own._ways(puzzle, logic, to_the_last=room.shape.places == 1):
            around = own._around(notes, room)
            for style in (way, _packed(way)):
                if measures := Ruler(puzzle, style).exactly(cell, room.width, room.most_height - around):
                    return Fit(style, (measures,), notes, measures.height + around)
        return None

    def varied(self, *, spread: bool | None, is_tile: bool = False) -> Capacity:
        return replace(self, spread=spread, is_tile=is_tile)

    def in_room(self, puzzle: Puzzle, logic: Logic, room: Room) -> Fit | None:
        """With all that helps a solver, if that fits. A share of a page is not worth more than the row numbers."""
        for style, notes in self._ways(puzzle, logic, to_the_last=room.shape.places == 1):
            around, ruler = self._around(notes, room), Ruler(puzzle, style)
            measures = ruler.largest_within(room.width, room.height - around)
            if not measures or measures.cell < self._enough(style):
                measures = ruler.largest_within(room.width, room.most_height - around)
                # A puzzle that would have to lose its letters and be packed as well is better on two pages.
                if style.shade_letters and not (measures and measures.cell >= self._enough(style)):
                    packed = Ruler(puzzle, _packed(style)).largest_within(room.width, room.most_height - around)
                    if packed and (not measures or _is_worth_packing(packed, measures, style)):
                        style, measures = _packed(style), packed
            if measures:
                return Fit(style, (measures,), notes, measures.height + around)
        return None

    def on_spread(self, puzzle: Puzzle, logic: Logic, room: Room) -> Fit | None:
        """None also for a tile, and for a puzzle with no heavy line to split at."""
        if self.is_tile:
            return None
        style, notes = self.best_way(puzzle, logic)
        style = replace(style, numbered=True)
        notes = notes._replace(remarks=notes.remarks + ("puzzle.join",) * self.is_loose)
        around = self._around(notes, room) + 2 * JOIN_HEIGHT * self.is_loose
        sides = room.width, room.most_height - around
        halves = Ruler(puzzle, style).largest_in_two(*sides)
        if not halves or halves[0].cell < self._enough(style):
            packed = Ruler(puzzle, _packed(style)).largest_in_two(*sides)
            if packed and (not halves or _is_worth_packing(packed[0], halves[0], style)):
                style, halves = _packed(style), packed
        return Fit(style, halves, notes, halves[0].height + around) if halves else None

    def best_way(self, puzzle: Puzzle, logic: Logic) -> tuple[PuzzleStyle, Notes]:
        """With every help, as where room is no object."""
        return next(self._ways(puzzle, logic))

    def _enough(self, style: PuzzleStyle) -> float:
        return min(self.comfortable_cell, style.most_cell)

    def _around(self, notes: Notes, room: Room) -> float:
        return self.note_type.set(notes, room.width).height + room.tile_label * self.is_tile

    def _ways(self, puzzle: Puzzle, logic: Logic, *, to_the_last: bool = True) -> Iterator[tuple[PuzzleStyle, Notes]]:
        """The best way to print it, and then each with one help less, for a puzzle that only just fits."""
        style = replace(self.style, cut_out=True) if self.is_tile else self.style
        remarks = (f"puzzle.{logic}",) * (logic != "line")
        crosses = "-crosses" * any(not value for _, _, value in puzzle.starters)
        starters = (f"puzzle.starters{crosses}",) * (self.explains_starters and bool(puzzle.starters))
        notes = Notes(puzzle.colors, self._legend(puzzle, style), remarks=starters + remarks)
        yield style, notes
        if style.numbered:
            yield (style := replace(style, numbered=False)), notes
        if to_the_last and starters:
            yield style, (notes := notes._replace(remarks=remarks))
        if to_the_last and notes.legend:
            style = replace(style, shade_letters=False)
            notes = notes._replace(legend=self._legend(puzzle, style))
            yield style, notes
            yield style, notes._replace(named=False)

    def _legend(self, puzzle: Puzzle, style: PuzzleStyle) -> tuple[Swatch, ...]:
        """The colours that occur. A tile names even a single one, as it must match its neighbours."""
        if not (puzzle.in_color or (self.is_tile and puzzle.colors != BLACK_AND_WHITE)):
            return ()
        inks, letters = printed_colours(puzzle.colors, style), style.letters(puzzle.colors)
        used = sorted({run.color for run in set().union(*puzzle.rows)})
        return tuple(Swatch(color, inks[color - 1], letters[color - 1]) for color in used)


@lru_cache(maxsize=32)  # It is asked before a puzzle's proof and after it.
def _extent(capacity: Capacity, puzzle: Puzzle, logic: Logic) -> Extent | None:
    fits_a_page = capacity.in_room(puzzle, logic, capacity.page) is not None
    wants_a_spread = not fits_a_page if capacity.spread is None else capacity.spread
    if wants_a_spread and capacity.on_spread(puzzle, logic, capacity.page):
        return "spread"
    return "page" if fits_a_page else None


def _hardest_to_fit(side: int, colours: tuple[str, ...]) -> Iterator[Puzzle]:
    """Tiles with the most runs that a line can have, and with the widest number that each colour can have."""
    count = len(colours)
    busy = [[(x + y) % count + 1 if count > 1 else (x + y + 1) % 2 for x in range(side)] for y in range(side)]
    for colour in range(1, count + 1):
        edged = [[colour] * side, *([colour, *line[1:]] for line in busy[1:])]
        yield Puzzle.from_grid(edged, colors=colours, starters=[(0, 0, colour)])
    yield Puzzle.from_grid(busy, colors=colours)


@lru_cache(maxsize=32)
def _packed(style: PuzzleStyle) -> PuzzleStyle:
    return replace(style, packed=True)


def _is_worth_packing(packed: Measures, plain: Measures, style: PuzzleStyle) -> bool:
    return packed.cell > _WORTH_PACKING * plain.cell or packed.cell >= style.most_cell > plain.cell


@lru_cache(maxsize=4)
def capacity_of(design: Design) -> Capacity:
    geometry, (page, *shares) = design.geometry, rooms_of(design)
    capacity = Capacity(
        style=replace(design.puzzle_style, shade_letters=True, numbered=design.spec.hints),
        note_type=note_type(design),
        paper=geometry.page,
        page=page,
        shares=tuple(shares),
        per_page=geometry.most_per_page * geometry.must_share,
        comfortable_cell=max(_COMFORTABLE * geometry.shared_cell, min(_GOOD_CELL, geometry.shared_cell)),
        explains_starters=not design.has("how-to-solve"),
        is_loose=not geometry.bound,
    )
    asked = (room for room in shares if room.shape.places >= capacity.per_page > 1)
    return replace(capacity, asked=tuple(room for room in asked if capacity.in_room(_SMALL_PICTURE, "line", room)))
