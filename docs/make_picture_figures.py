"""Draw the figures of pictures.md from the bundled pictures: python docs/make_picture_figures.py"""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from bookmaker.colours import WHITE, to_rgb
from bookmaker.imaging.alternatives import alternatives
from bookmaker.imaging.convert import convert
from bookmaker.imaging.models import Models
from bookmaker.imaging.options import PictureOptions
from bookmaker.picture_files.load import thumbnail
from bookmaker.resources import FONTS, SAMPLES

TILE, GAP, CAPTION = 160, 16, 30
PAGE = "#e9edf0"
FONT = ImageFont.truetype(FONTS / "FiraSans-Regular.ttf", 15)
MODELS = Models.from_environment()
AS_YAML = str.maketrans("()", "[]")
PENCILS = ("#000000", "#d02020", "#ff9900", "#ffe000", "#209030", "#0050c0", "#804000")


def source(name):
    picture = thumbnail((SAMPLES / name).read_bytes(), 600)
    picture = picture.crop(picture.getbbox())
    picture.thumbnail((TILE, TILE))
    return picture, Path(name).name


def puzzle(name, caption=None, **settings):
    return tile_of(convert((SAMPLES / name).read_bytes(), PictureOptions(**settings), None, MODELS), caption)


def tile_of(made, caption):
    cells = np.array([to_rgb(colour) for colour in (WHITE, *made.colors)], np.uint8)[np.array(made.cells)]
    height, width = cells.shape[:2]
    scale = TILE // max(width, height)
    return Image.fromarray(cells.repeat(scale, 0).repeat(scale, 1)).convert("RGBA"), caption or f"{width}×{height}"


def tried(name, setting, values, **settings):
    """A picture, and its puzzle with each value of one setting."""
    shown = (f"{setting}: {str(value).lower()}".replace("none", "auto").translate(AS_YAML) for value in values)
    puzzles = (puzzle(name, text, **settings, **{setting: value}) for value, text in zip(values, shown, strict=True))
    return [source(name), *puzzles]


def pairs(names, **settings):
    return [tile for name in names for tile in (source(name), puzzle(name, **settings))]


def save(name, rows):
    size = GAP + max(map(len, rows)) * (TILE + GAP), GAP + len(rows) * (TILE + CAPTION + GAP // 2)
    sheet = Image.new("RGB", size, PAGE)
    for row, tiles in enumerate(rows):
        for column, (tile, caption) in enumerate(tiles):
            x, y = GAP + column * (TILE + GAP), GAP + row * (TILE + CAPTION + GAP // 2)
            sheet.paste(tile, (x + (TILE - tile.width) // 2, y + (TILE - tile.height) // 2), tile)
            ImageDraw.Draw(sheet).text((x + TILE // 2, y + TILE + 6), caption, "black", FONT, anchor="ma")
    sheet.save(Path(__file__).parent / "images" / f"pictures-{name}.png", optimize=True)


def main():
    save(
        "kinds",
        [
            pairs(["silhouettes/rabbit.png", "silhouettes/owl.png", "silhouettes/jellyfish.png"]),
            pairs(["drawings/squirrel.png", "drawings/snowman.png", "drawings/apple.png"]),
            pairs(["colour/panda.png", "colour/butterfly.png", "colour/helicopter.jpg"]),
            pairs(["colour/parrot.png", "colour/taxi.png", "colour/whale.png"], colors=5),
        ],
    )
    guitar, cake = "colour/guitar.svg", "colour/birthday-cake.png"
    mended = [puzzle(guitar, "with starters", size=30), source(cake), puzzle(cake, "with icing as paper", colors=6)]
    save("mended", [[source(guitar), *mended]])
    poor = [
        puzzle("colour/butterfly.png", "too few cells", size=12),
        puzzle("silhouettes/dolphin.png", "hard to name", size=15),
    ]
    save("poor", [poor])
    save(
        "size",
        [tried(name, "size", [10, 15, 20, 30, None]) for name in ("silhouettes/duck.png", "colour/butterfly.png")],
    )
    others = alternatives((SAMPLES / "colour/penguin.png").read_bytes(), PictureOptions(), None, MODELS, most=5)
    captions = (", ".join(f"{key}: {value}".lower() for key, value in each.settings.items()) for each in others)
    save(
        "alternatives", [[puzzle("colour/penguin.png"), *map(tile_of, (each.conversion for each in others), captions)]]
    )
    colours = tried("colour/parrot.png", "colors", [1, 2, 3, 6], size=25)
    save("colours", [[*colours, puzzle("colour/parrot.png", "with a palette", size=25, colors=6, palette=PENCILS)]])
    save(
        "styles",
        [
            tried("colour/lion.png", "style", ["tones", "silhouette", "outline", "lines"], size=30),
        ],
    )
    save(
        "by-hand",
        [
            [
                *tried("colour/monkey.png", "threshold", [45, 62, 85], size=25),
                puzzle("colour/monkey.png", "invert: true", size=25, invert=True),
            ],
            tried("colour/monkey.png", "brightness", [-50, 50], size=20, colors=4)
            + tried("colour/monkey.png", "contrast", [-40, 40], size=20, colors=4)[1:],
            tried("colour/parrot.png", "crop", [(0, 0, 0, 0), (0, 0, 30, 50)], size=20, colors=5),
        ],
    )


if __name__ == "__main__":
    main()
