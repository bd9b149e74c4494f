"""Compare conversion with a plain threshold, for yield, likeness and time.

    python benchmarks/pictures.py [FOLDER] [--sizes 15 20 30]

The plain way crops to the ink, shrinks by area and cuts at Otsu's threshold. Both are scored by one measure, written
apart from conversion's own: how well the grid's edges and the picture's lie on each other, within half a cell.
A picture is no less like for being shifted a little, so each side of each grid may slide a third of a cell.
With no folder, the pictures are the bundled ones. Times are processor time, with start-up left out.
"""

import argparse
import statistics
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy.ndimage import distance_transform_edt, morphological_gradient
from skimage.filters import threshold_otsu

from bookmaker.errors import BookmakerError
from bookmaker.imaging.convert import convert
from bookmaker.imaging.models import Models
from bookmaker.imaging.options import PictureOptions
from bookmaker.picture_files.load import thumbnail
from bookmaker.picture_files.suffixes import PICTURE_SUFFIXES
from bookmaker.resources import SAMPLES
from bookmaker.solver.repair.changes import is_solvable

PIXELS_A_CELL = 6


class Result(NamedTuple):
    is_fair: bool
    likeness: float
    changed: float
    seconds: float


def cropped(data):
    """The picture in RGBA, flattened on white but with its alpha kept, and cropped to what differs from its corner."""
    picture = thumbnail(data, 512)
    flat = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    flat.putalpha(picture.getchannel("A"))
    pixels = np.asarray(flat).astype(int)
    box = Image.fromarray(np.abs(pixels - pixels[0, 0]).max(2) > 30).getbbox()
    return flat.crop(box), pixels[0, 0]


def plain(data, size):
    picture = cropped(data)[0].convert("L")
    scale = size / max(picture.size)
    grey = np.asarray(picture.resize([max(1, round(side * scale)) for side in picture.size], Image.Resampling.BOX))
    return (grey <= threshold_otsu(grey)).astype(np.uint8), 0


def ours(data, size):
    made = convert(data, PictureOptions(size=size), None, Models.from_environment())
    return np.array(made.cells, np.uint8), len(made.changed)


def likeness(data, cells):
    """The harmonic mean of the share of each one's edges that lie near the other's."""
    if cells[[0, -1]].all() and cells[:, [0, -1]].all() and not cells.all():  # a negative in its frame
        cells = 1 - cells[1:-1, 1:-1]
    picture, background = cropped(data)
    cell = max(picture.size) / max(cells.shape)
    margin = round(2 * cell)
    page = Image.new("RGBA", (picture.width + 2 * margin, picture.height + 2 * margin), tuple(map(int, background)))
    page.paste(picture, (margin, margin))
    bands = page.split()
    grid = np.pad(cells, 1).repeat(PIXELS_A_CELL, 0).repeat(PIXELS_A_CELL, 1)
    drawn = morphological_gradient(grid, 3) > 0
    near_drawn = distance_transform_edt(~drawn) < PIXELS_A_CELL / 2

    def agreement(box):
        planes = (np.asarray(band.resize(grid.shape[::-1], Image.Resampling.BOX, tuple(box))) for band in bands)
        seen = np.max([morphological_gradient(plane, 3) for plane in planes], axis=0) > 50
        if not (seen.any() and drawn.any()):
            return 0.0
        near_seen = distance_transform_edt(~seen) < PIXELS_A_CELL / 2
        return statistics.harmonic_mean([float(near_drawn[seen].mean()), float(near_seen[drawn].mean())])

    box = np.array([margin - cell, margin - cell, page.width - margin + cell, page.height - margin + cell])
    for slide in np.eye(4) * cell / 3:
        box = max((box, box - slide, box + slide), key=agreement)
    return agreement(box)


def measure(method, data, size):
    start = time.process_time()
    try:
        cells, changed = method(data, size)
    except BookmakerError:
        return Result(False, 0, 0, time.process_time() - start)
    seconds = time.process_time() - start
    return Result(is_solvable(cells, 1, "line"), likeness(data, cells), changed / cells.size, seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", nargs="?", type=Path, default=SAMPLES)
    parser.add_argument("--sizes", nargs="+", type=int, default=[15, 20, 30])
    arguments = parser.parse_args()
    paths = sorted(path for path in arguments.folder.rglob("*") if path.suffix.lower() in PICTURE_SUFFIXES)
    pictures = [path.read_bytes() for path in paths]
    for data in pictures:  # Compile and import all that any of them needs.
        with suppress(BookmakerError):
            ours(data, 10)

    print(f"{len(pictures)} pictures in black and white. Likeness is the mean over all grids, fair or not.\n")
    print("| Size | Method | Line-solvable | Likeness | Most cells changed | Median ms | Slowest / median |")
    print("|---|---|---|---|---|---|---|")
    for size in [*arguments.sizes, None]:
        for name, method in (("plain threshold", plain), ("Bookmaker", ours))[size is None :]:
            fair, like, changed, seconds = zip(*(measure(method, data, size) for data in pictures), strict=True)
            median = statistics.median(seconds)
            print(
                f"| {size or 'auto'} | {name} | {np.mean(fair):.0%} | {np.mean(like):.2f} | {max(changed):.1%} "
                f"| {1000 * median:.0f} | {max(seconds) / median:.0f} |"
            )


if __name__ == "__main__":
    main()
