"""Draw the docs' pictures of real pages, from the examples: python docs/make_page_figures.py"""

from __future__ import annotations

import shutil
import tempfile
from pathlib import Path

from PIL import Image

import bookmaker
from bookmaker.render.pdfium import open_pdf

ROOT = Path(__file__).resolve().parents[1]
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


def main(folder: Path) -> None:
    for name in ("examples", "input_images"):
        shutil.copytree(ROOT / name, folder / name)
    paperback = bookmaker.build(folder / "examples/kdp-paperback/paperback.yaml")
    gift = bookmaker.build(folder / "examples/colour-gift-book/gift.yaml")
    spec = folder / "examples/teachers-pack/arbeitsblaetter.yaml"
    spec.write_text(spec.read_text(encoding="utf-8") + "per_page: 2\n", encoding="utf-8")
    sheets = bookmaker.build(spec)

    def titled(report: bookmaker.Report, title: str) -> bookmaker.PrintedPuzzle:
        return next(each for each in report.puzzles if each.title == title)

    cover, book = page(paperback.files["cover"], 1), paperback.files["book"]
    front = cover.crop((cover.width // 2, 0, cover.width, HEIGHT))
    plain, coloured = page(book, titled(paperback, "Owl").page), page(gift.files["book"], titled(gift, "Rocket").page)
    save("pages", [front, plain, coloured, page(book, titled(paperback, "Owl").answer_page)])
    save("cover", [cover])
    save("worksheet", [page(sheets.files["book"], 2), page(sheets.files["answers"], 1)])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
