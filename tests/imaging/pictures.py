"""Pictures for the tests, and ways to look at the grids made of them."""

import io
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from bookmaker.imaging.convert import convert
from bookmaker.imaging.models import Models
from bookmaker.imaging.options import PictureOptions
from bookmaker.resources import SAMPLES
from bookmaker.solver.verdict import judge

CLEAR = (0, 0, 0, 0)
NO_MODELS = Models(Path("nowhere"))


def saved(picture, kind="PNG", **settings):
    file = io.BytesIO()
    picture.save(file, kind, **settings)
    return file.getvalue()


def sample(name):
    return (SAMPLES / name).read_bytes()


def converted(picture, **settings):
    return convert(
        picture if isinstance(picture, bytes) else saved(picture),
        PictureOptions(**settings),
        None,
        Models.from_environment(),
    )


def cells(picture, **settings):
    return np.array(converted(picture, **settings).cells)


def canvas(background="white", size=(400, 400)):
    picture = Image.new("RGBA", size, background)
    return picture, ImageDraw.Draw(picture)


def duck(ink="black", background="white"):
    """A shape with no symmetry, and an eye."""
    picture, pen = canvas(background, (400, 340))
    pen.ellipse((70, 150, 370, 320), ink)
    pen.ellipse((60, 20, 200, 170), ink)
    pen.polygon([(20, 100), (90, 70), (90, 130)], ink)
    pen.ellipse((105, 65, 135, 95), background)
    return picture


def face(skin="#f0a030", background=CLEAR, eye=9):
    """A symmetric head in three colours, with small eyes."""
    picture, pen = canvas(background)
    for x in (90, 309):
        pen.ellipse((x - 60, 20, x + 60, 150), "#7a3010")
    pen.ellipse((40, 70, 359, 380), skin)
    pen.ellipse((150, 270, 249, 320), "#d01040")
    for x in (135, 264):
        pen.ellipse((x - eye, 190 - eye, x + eye, 190 + eye), "#301008")
    return picture


def sash():
    """A long diagonal, which line logic cannot start on."""
    picture, pen = canvas()
    pen.line((30, 370, 370, 30), "black", 40)
    return picture


def grid_of(text):
    return np.array([[".#23456".index(cell) for cell in row] for row in text.split("/")], np.uint8)


def pixels(text, colours=("white", "black"), scale=1):
    swatches = np.array([Image.new("RGBA", (1, 1), colour).getpixel((0, 0)) for colour in colours], np.uint8)
    small = Image.fromarray(swatches[grid_of(text)])
    return small.resize((round(small.width * scale), round(small.height * scale)), Image.Resampling.NEAREST)


def is_line_solvable(conversion):
    verdict = judge(conversion.puzzle(), logic="line")
    return verdict.verdict == "unique" and verdict.solution == conversion.cells


def agreement(one, other):
    """The share of the area in which two grids are both filled or both empty, when stretched onto each other."""
    one, other = (Image.fromarray(grid > 0).resize((120, 120), Image.Resampling.NEAREST) for grid in (one, other))
    return (np.asarray(one) == np.asarray(other)).mean()


class Page:
    """One that holds so many cells a side."""

    def __init__(self, most):
        self.most = most

    def cell(self, puzzle):
        return 5 * (max(puzzle.width, puzzle.height) <= self.most)
