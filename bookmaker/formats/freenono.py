"""FreeNono's XML: pictures of `x` and `_`, with a name and an author."""

from __future__ import annotations

from bookmaker.errors import BookmakerError
from bookmaker.formats.assembly import credited, each
from bookmaker.formats.grid import from_symbols
from bookmaker.formats.lines import check_puzzle_count
from bookmaker.formats.xml_tree import Element, parse
from bookmaker.puzzle import Puzzle


def recognises(text: str) -> bool:
    return text.lstrip().startswith("<") and "<freenono" in text.lower()


def read(text: str) -> list[Puzzle]:
    nonograms = [nonogram for group in parse(text).all("nonograms") for nonogram in group.all("nonogram")]
    check_puzzle_count(len(nonograms))
    if not nonograms:
        raise BookmakerError("this XML has no <Nonogram> in it. Save the puzzle again from FreeNono.")
    return each(_puzzle, nonograms)


def _puzzle(nonogram: Element) -> Puzzle:
    rows = [(line.line, line.text.split()) for line in nonogram.all("line")]
    if not rows:
        raise BookmakerError("this puzzle has no <line> of cells. Save it again from FreeNono.", line=nonogram.line)
    attributes = nonogram.attributes
    return credited(from_symbols(rows), title=attributes.get("name", ""), author=attributes.get("author", ""))
