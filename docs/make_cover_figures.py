"""Draw the docs' pictures of the cover designs: python -m docs.make_cover_figures"""

from __future__ import annotations

import json
import tempfile
from pathlib import Path

from PIL import Image

import bookmaker
from docs.make_page_figures import HEIGHT, save

BOOKS = {
    "laurel": {"title": "A Book of Birds", "look": "classic", "puzzles": [{"theme": "birds", "count": 30}]},
    "bunting": {"title": "Under the Sea", "look": "playful", "puzzles": [{"theme": "sea", "count": 30, "colors": 4}]},
    "field": {"title": "In the Garden", "look": "quiet", "puzzles": [{"theme": "garden", "count": 30}]},
    "festive": {"title": "Christmas Nonograms", "look": "festive", "puzzles": [{"theme": "christmas", "count": 30}]},
    "classic": {"title": "Nonograms on the Move", "puzzles": [{"theme": "vehicles", "count": 40}]},
    "gallery": {"title": "Animal Nonograms", "volume": 1, "puzzles": [{"theme": "animals", "count": 100}]},
    "playful": {"title": "Tasty Picture Puzzles", "puzzles": [{"theme": "food", "count": 50, "colors": 5}]},
    "quiet": {"title": "A Garden in Squares", "puzzles": [{"theme": "garden", "count": 30}]},
}


def front(design: str, folder: Path) -> Image.Image:
    spec = folder / f"{design}.yaml"
    spec.write_text(json.dumps(BOOKS[design] | {"cover": {"design": design}}), encoding="utf-8")
    bookmaker.build(spec, listing=folder / design)
    with Image.open(folder / design / "front.jpg") as image:
        return image.resize((image.width * HEIGHT // image.height, HEIGHT), Image.Resampling.LANCZOS)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        fronts = [front(design, Path(scratch)) for design in BOOKS]
    save("covers", fronts[:4])
    save("covers-plain", fronts[4:])
