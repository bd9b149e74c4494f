"""Choose the puzzles that a cover shows. The choice is a value, so that a lock can hold it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from bookmaker.colours import to_rgb
from bookmaker.errors import BookmakerError
from bookmaker.manuscript import Manuscript, Proved
from bookmaker.pages.cover.showpieces import Showpiece, showpiece
from bookmaker.puzzle import Grid, clue_of
from bookmaker.spec.cover import Cover, Places

_BEST_SIDE = 25  # cells: enough for a picture, and few enough to see in a thumbnail
_BEST_FILL, _BEST_RUNS = 0.55, 2.6  # the share of cells that are filled, and the runs in a row
_SYMMETRY, _COLOUR, _VIVID, _HOLE = 0.15, 0.5, 2.0, 0.15  # what each is worth against the flaws
_MOST_HOLES = 3  # two eyes and a mouth
_MAIN_TRIED, _MOST_SHOWN, _ON_THE_BACK = 5, 12, 3


@dataclass(frozen=True)
class Shown:
    """Puzzles, by their numbers. A design takes as many as it has room for."""

    main: tuple[int, ...] = ()  # the first of these whose clues can be read is the main picture
    beside: tuple[int, ...] = ()
    back: tuple[int, ...] = ()
    asked: tuple[int, ...] = ()  # the spec's numbers when these were chosen, which may have moved since
    places: Places | None = None


def choose_pictures(
    manuscript: Manuscript,
    cover: Cover,
    merits: Mapping[int, float],
    kept: Shown | None = None,
    subjects: Mapping[int, str] | None = None,
) -> Shown:
    """What was `kept` stays until the spec asks for others. The best of the rest fill any place that is free.

    `merits` add what the grids cannot tell, by number. One that has none, when others do, must be asked for.
    Of those whose `subjects` are known, a second of one subject comes after all the firsts.
    """
    if not (kept and kept.main and kept.asked == cover.asked):
        kept = Shown(cover.asked[:1], cover.asked[1:])
        if (last := max(cover.asked, default=0)) > len(manuscript.puzzles):
            count, setting = len(manuscript.puzzles), "puzzles" if cover.puzzles else "puzzle"
            raise BookmakerError(
                f"the cover asks for puzzle {last}, but the book has {count}. "
                f"Choose another under 'cover', or remove its '{setting}' to have the best chosen.",
                code="no-such-cover-puzzle",
                values={"number": last, "count": count, "setting": setting},
            )
    pictures = {proved.number: showpiece(proved).cells for proved in manuscript.puzzles}

    def distinct(*numbers: int) -> tuple[int, ...]:
        firsts: dict[Grid, int] = {}
        for number in numbers:
            firsts.setdefault(pictures[number], number)
        return tuple(firsts.values())

    fixed = distinct(*kept.main, *kept.beside)
    best = distinct(*fixed, *_best_first(manuscript.puzzles, merits))
    ranked = distinct(*fixed, *_varied(best, subjects or {}))[:_MOST_SHOWN]
    front = fixed if cover.puzzles else ranked
    main = distinct(*kept.main) or front[:_MAIN_TRIED]
    # The last of the best, as the front shows the first.
    back = distinct(*kept.back, *ranked[1:][-_ON_THE_BACK:])[:_ON_THE_BACK]
    return Shown(main, front[len(main) :], back, cover.asked, kept.places)


def _varied(numbers: Sequence[int], subjects: Mapping[int, str]) -> list[int]:
    seen, turns = Counter[str | int](), {}
    for number in numbers:
        subject = subjects.get(number) or number
        turns[number] = seen[subject]
        seen[subject] += 1
    return sorted(numbers, key=turns.__getitem__)


def _best_first(puzzles: Sequence[Proved], merits: Mapping[int, float]) -> list[int]:
    """Words are shown only by a book that has nothing else."""
    suited = [proved for proved in puzzles if proved.number in merits] or list(puzzles)
    pictures = [proved for proved in suited if not proved.is_word] or suited
    pictures.sort(key=lambda proved: (proved.is_spread, _flaws(proved) - merits.get(proved.number, 0)))
    return [proved.number for proved in pictures]


def _flaws(proved: Proved) -> float:
    """The best is about square and fairly large, and neither a blob nor a wisp. It has eyes, or some such detail.

    A lock of release 1.1 does not hold its cover's pictures, so its upgrade needs this ranking as it is.
    """
    piece = showpiece(proved)
    cells = piece.cells
    short, long = sorted((len(cells), len(cells[0])))
    clues = [clue_of(line) for line in cells]
    filled = sum(run.length for clue in clues for run in clue) / (long * short)
    runs = sum(map(len, clues)) / len(cells)
    misshapen = 1.5 * (1 - short / long) + (_BEST_SIDE - long) / (_BEST_SIDE if long < _BEST_SIDE else -3 * _BEST_SIDE)
    bonus = _SYMMETRY * all(line == line[::-1] for line in cells) + _COLOUR * (len(piece.colours) > 1)
    bonus += _HOLE * min(_holes(cells), _MOST_HOLES) + _VIVID * _vividness(piece)
    return misshapen + 2 * abs(filled - _BEST_FILL) + abs(runs - _BEST_RUNS) / 4 - bonus


def _vividness(piece: Showpiece) -> float:
    """The mean chroma of its cells, from 0 to 1. A photograph in dull colours is a smudge in a thumbnail."""
    chromas = [(max(channels) - min(channels)) / 255 for channels in map(to_rgb, piece.colours)]
    return fmean([chromas[value - 1] for line in piece.cells for value in line if value])


def _holes(cells: Grid) -> int:
    """How many empty areas are shut in.

    >>> _holes(((1, 1, 1, 0), (1, 0, 1, 0), (1, 1, 1, 0)))
    1
    """
    # Each cell is a bit of one number, so an area spreads all along its edge at once. A margin joins all the outside.
    width = len(cells[0]) + 2
    rows = ("".join(["0" if value else "1" for value in line]) for line in cells)
    empty = int("1" * (width + 1) + "11".join(rows) + "1" * (width + 1), 2)
    areas = 0
    while empty:
        areas, edge = areas + 1, empty & -empty
        while edge:
            empty ^= edge
            edge = (edge << 1 | edge >> 1 | edge << width | edge >> width) & empty
    return areas - 1
