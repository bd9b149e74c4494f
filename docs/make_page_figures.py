"""Draw the docs' pictures of real pages, from the examples: python docs/make_page_figures.py"""

from __future__ import annotations

import shutil
import tempfile
from pathlib import Path

import pdfplumber
from PIL import Image, ImageDraw

import bookmaker
from bookmaker.pages.puzzles.tiles import tile_name
from bookmaker.render.pdfium import open_pdf

ROOT = Path(__file__).resolve().parents[1]
WORKSHEET = """
title: Picture Puzzles
layout: worksheet
per_page: 2
answers: separate
puzzles: [{theme: animals, count: 8, size: 10, difficulty: easy}]
"""
KIDS = """
title: Who is hiding?
layout: kids
puzzles:
  - {image: input_images/silhouettes/duck.png, size: 10, starters: 4}
  - text: [Zoë, Sam, Mia, Noah, Émile, Ava, Leo, Ida]
"""
MOSAIC = """
title: Our big picture
layout: worksheet
answers: separate
puzzles: [{image: input_images/colour/parrot.png, mosaic: 4x5, colors: 5}]
"""
LOOKS = {
    "classic": ("A Book of Birds", "birds"),
    "playful": ("Animal Nonograms", "animals"),
    "festive": ("Christmas Puzzles", "christmas"),
    "quiet": ("In the Garden", "garden"),
}
ACROSS, DOWN = 4, 5
HEIGHT, GAP, DESK = 620, 18, "#d9dde3"


def page(pdf: Path, number: int) -> Image.Image:
    with open_pdf(pdf.read_bytes()) as document:
        chosen = document[number - 1]
        return chosen.render(scale=3 * HEIGHT / chosen.get_height()).to_pil().convert("RGB").reduce(3)


def save(name: str, pages: list[Image.Image]) -> None:
    sheet = Image.new("RGB", (sum(each.width + GAP for each in pages) + GAP, HEIGHT + 2 * GAP), DESK)
    left = GAP
    for each in pages:
        sheet.paste(each, (left, GAP))
        left += each.width + GAP
    sheet.quantize(method=Image.Quantize.FASTOCTREE).save(ROOT / "docs" / "images" / f"{name}.png", optimize=True)


def cut_out(pdf: Path, number: int, left: float, top: float, side: float) -> Image.Image:
    with open_pdf(pdf.read_bytes()) as document:
        return document[number - 1].render().to_pil().convert("RGB").crop((left, top, left + side, top + side))


def joined(report: bookmaker.Report) -> Image.Image:
    """The printed tiles: cut out, coloured in and laid side by side."""
    side = report.puzzles[0].grid[2] - report.puzzles[0].grid[0]
    tiles = {}
    for each in report.puzzles:
        tile = tiles[each.tile] = cut_out(report.files["book"], each.page, each.grid[0], 792 - each.grid[3], side)
        cell, pen = side / each.puzzle.width, ImageDraw.Draw(tile)
        for y, line in enumerate(each.solution):
            for x, value in enumerate(line):
                if value:
                    box = (x * cell + 1, y * cell + 1, (x + 1) * cell - 1, (y + 1) * cell - 1)
                    pen.rectangle(box, fill=each.puzzle.colors[value - 1])
    places = {tile_name(row, column): (row, column) for row in range(DOWN) for column in range(ACROSS)}
    with pdfplumber.open(report.files["answers"]) as key:
        for sheet in key.pages:
            for found in sheet.search(r"Ready-made tile (\w+)"):
                corner = found["x0"] + 1, found["bottom"] + 5.5
                tiles[places[found["groups"][0]]] = cut_out(report.files["answers"], sheet.page_number, *corner, side)
    whole = Image.new("RGB", (round(ACROSS * side), round(DOWN * side)), DESK)
    for (row, column), tile in tiles.items():
        whole.paste(tile, (round(column * side), round(row * side)))
    return whole.resize((HEIGHT * ACROSS // DOWN, HEIGHT), Image.Resampling.LANCZOS)


def classroom(folder: Path) -> None:
    def built(name: str, spec: str) -> bookmaker.Report:
        (folder / f"{name}.yaml").write_text(spec, encoding="utf-8")
        return bookmaker.build(folder / f"{name}.yaml")

    sheets, kids, mosaic = built("worksheet", WORKSHEET), built("kids", KIDS), built("mosaic", MOSAIC)
    save("worksheet", [page(sheets.files["book"], sheets.puzzles[0].page), page(sheets.files["answers"], 1)])
    save("kids", [page(kids.files["book"], number) for number in (1, 2, kids.pages)])
    plan = page(mosaic.files["answers"], mosaic.puzzles[-1].answer_page + 1)
    save("mosaic", [page(mosaic.files["book"], mosaic.puzzles[4].page), plan, joined(mosaic)])


def looks(folder: Path) -> None:
    """One column for each."""
    columns = []
    for look, (title, theme) in LOOKS.items():
        spec = f"{{title: {title}, look: {look}, puzzles: [{{theme: {theme}, count: 12}}]}}"
        (folder / f"{look}.yaml").write_text(spec, encoding="utf-8")
        report = bookmaker.build(folder / f"{look}.yaml")
        columns.append([page(report.files["book"], number) for number in (1, report.puzzles[6].page)])
    width = columns[0][0].width + GAP
    sheet = Image.new("RGB", (len(columns) * width + GAP, 2 * HEIGHT + 3 * GAP), DESK)
    for across, pages in enumerate(columns):
        for down, each in enumerate(pages):
            sheet.paste(each, (GAP + across * width, GAP + down * (HEIGHT + GAP)))
    sheet.quantize(method=Image.Quantize.FASTOCTREE).save(ROOT / "docs" / "images" / "looks.png", optimize=True)


def main(folder: Path) -> None:
    for name in ("examples", "input_images"):
        shutil.copytree(ROOT / name, folder / name)
    paperback = bookmaker.build(folder / "examples/kdp-paperback/paperback.yaml")
    gift = bookmaker.build(folder / "examples/colour-gift-book/gift.yaml")

    def titled(report: bookmaker.Report, title: str) -> bookmaker.PrintedPuzzle:
        return next(each for each in report.puzzles if each.title == title)

    cover, book = page(paperback.files["cover"], 1), paperback.files["book"]
    width = int(HEIGHT * 8.625 / 11.25)  # letter paper with its bleed, and none of the spine
    front = cover.crop((cover.width - width, 0, cover.width, HEIGHT))
    plain, coloured = (
        page(book, titled(paperback, "Fox").page),
        page(gift.files["book"], titled(gift, "Best friend").page),
    )
    save("pages", [front, plain, coloured, page(book, titled(paperback, "Fox").answer_page)])
    classroom(folder)
    looks(folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
