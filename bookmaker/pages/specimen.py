"""A book's own pages in any look, to choose one by."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from bookmaker.drawing.shapes import Sheet
from bookmaker.manuscript import Manuscript
from bookmaker.pages.chapters.matter import title_page
from bookmaker.pages.design import Design
from bookmaker.pages.puzzles.grouping import Arranger
from bookmaker.pages.puzzles.printing import group_pages
from bookmaker.pages.sheets import sheets
from bookmaker.spec.book import Book
from bookmaker.spec.look import find_look, load_look


def specimen(manuscript: Manuscript, book: Book, look: str) -> Sheet:
    """The title page, if the book has one, beside the first page of puzzles. `look` is a bundled one's name."""
    design, part = Design(replace(book, look=load_look(find_look(look, Path())))), manuscript.parts[0]
    group = Arranger(manuscript.puzzles, design).groups(part.puzzles[: design.geometry.most_per_page])[0]
    pages = [title_page(manuscript, design)] if design.has("title-page") else []
    pages.append(group_pages(group, part.title, design)[0])
    width, height = book.page
    items = [item.moved(place * width, 0) for place, each in enumerate(sheets(pages, design)) for item in each.items]
    return Sheet(len(pages) * width, height, items)
