"""The baseline for a whole build: shrink, threshold, line-solve in plain Python, and draw.

python benchmarks/plain_book.py OUT.pdf SIZE PICTURE...
"""

from __future__ import annotations

import io
import sys
from itertools import groupby
from pathlib import Path

import resvg_py
from PIL import Image, ImageOps
from reportlab.pdfgen.canvas import Canvas

Clue = list[int]
Grid = list[list[int]]
CELL, LEFT, TOP = 13, 170, 620


def opened(path: Path) -> Image.Image:
    if path.suffix.lower() == ".svg":
        png = resvg_py.svg_to_bytes(svg_string=path.read_text(encoding="utf-8"), width=400, height=400, dpi=96)
        return Image.open(io.BytesIO(bytes(png))).convert("RGBA")
    return Image.open(path).convert("RGBA")


def thresholded(path: Path, size: int) -> Grid:
    picture = opened(path)
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture)
    dark = ImageOps.invert(paper.convert("L"))
    small = ImageOps.contain(dark.crop(dark.getbbox()), (size, size), Image.Resampling.BOX)
    return [[int(small.getpixel((x, y)) > 127) for x in range(small.width)] for y in range(small.height)]


def clues(lines: object) -> list[Clue]:
    return [[len(list(run)) for filled, run in groupby(line) if filled] for line in lines]


def run_starts(clue: Clue, may_fill: int, may_clear: int) -> tuple[list[int], list[int]]:
    """As bits, from the left alone: where each run may start, and the places reached after each number of runs."""

    def across_gaps(places: int) -> int:
        return places | ((places & may_clear) + may_clear) ^ may_clear

    starts, reached = [], [across_gaps(1)]
    for length in clue:
        fitting = reached[-1] & may_clear >> length
        for step in range(length):
            fitting &= may_fill >> step
        starts.append(fitting)
        reached.append(across_gaps(fitting << length + 1))
    return starts, reached


def settled(clue: Clue, line: list[int | None]) -> list[int | None]:
    """The line with every cell that all placements agree on. An empty cell is added at each end."""
    size = len(line) + 2

    def bits(cells: list[int | None], barred: int) -> int:
        return sum(1 << place for place, cell in enumerate(cells) if cell != barred)

    def mirrored(mask: int) -> int:
        return int(f"{mask & (1 << size) - 1:0{size}b}"[::-1], 2)

    fill, clear = bits([0, *line, 0], 0), bits([0, *line, 0], 1)
    starts, reached = run_starts(clue, fill, clear)
    back_starts, back_reached = run_starts(clue[::-1], mirrored(fill), mirrored(clear))
    can_fill = can_clear = 0
    for length, forward, backward in zip(clue, starts, reversed(back_starts), strict=True):
        valid = forward & mirrored(backward) >> length - 1
        for step in range(length):
            can_fill |= valid << step
    for forward, backward in zip(reached, reversed(back_reached), strict=True):
        can_clear |= forward >> 1 & mirrored(backward >> 1) & clear
    return [
        None if can_fill >> place & can_clear >> place & 1 else can_fill >> place & 1 for place in range(1, size - 1)
    ]


def is_line_solvable(grid: Grid) -> bool:
    rows, columns = clues(grid), clues(zip(*grid, strict=True))
    known: list[list[int | None]] = [[None] * len(columns) for _ in rows]
    stale = {(0, y) for y in range(len(rows))} | {(1, x) for x in range(len(columns))}
    while stale:
        down, at = stale.pop()
        line = [row[at] for row in known] if down else known[at]
        for place, cell in enumerate(settled((rows, columns)[down][at], line)):
            y, x = (place, at) if down else (at, place)
            if known[y][x] != cell:
                known[y][x] = cell
                stale.add((1 - down, place))
    return known == grid


def draw(canvas: Canvas, grid: Grid, *, solved: bool) -> None:
    canvas.setFontSize(8)
    canvas.grid([LEFT + CELL * x for x in range(len(grid[0]) + 1)], [TOP - CELL * y for y in range(len(grid) + 1)])
    for y, clue in enumerate(clues(grid)):
        canvas.drawRightString(LEFT - 3, TOP - CELL * y - 9, "  ".join(map(str, clue)))
    for x, clue in enumerate(clues(zip(*grid, strict=True))):
        for height, length in enumerate(reversed(clue)):
            canvas.drawCentredString(LEFT + CELL * (x + 0.5), TOP + 3 + 10 * height, str(length))
    for y, row in enumerate(grid if solved else ()):
        for x in (x for x, filled in enumerate(row) if filled):
            canvas.rect(LEFT + CELL * x, TOP - CELL * (y + 1), CELL, CELL, fill=1)
    canvas.showPage()


if __name__ == "__main__":
    output, size, *names = sys.argv[1:]
    grids = [thresholded(Path(name), int(size)) for name in names]
    fair = [grid for grid in grids if any(map(any, grid)) and is_line_solvable(grid)]
    canvas = Canvas(output)
    for solved in (False, True):
        for grid in fair:
            draw(canvas, grid, solved=solved)
    canvas.save()
    print(len(fair))
