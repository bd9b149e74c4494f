"""A placeable Windows metafile, as Microsoft's [MS-WMF] describes it.

Everything is a filled polygon, since programs differ on how a pen ends a line and on which font stands in.
"""

from __future__ import annotations

import struct
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import reduce
from math import ceil, hypot
from operator import xor

from bookmaker.colours import WHITE, to_rgb
from bookmaker.drawing.shapes import Box, Boxes, Drawing, Lines, Point, Segment, Shape
from bookmaker.ownership import MARKER
from bookmaker.render.outlines import flattened, glyph, placed_characters

Polygon = Sequence[Point]
PLACEABLE_KEY = 0x9AC6CDD7
TWIPS_AN_INCH = 1440
MOST_COORDINATE = 32_000  # coordinates are signed 16-bit numbers
NO_PEN, WINDING_FILL, ANISOTROPIC, COMMENT = 5, 2, 8, 15


class Opcode(IntEnum):
    END = 0x0000
    SET_MAP_MODE = 0x0103
    SET_FILL_MODE = 0x0106
    SELECT_OBJECT = 0x012D
    DELETE_OBJECT = 0x01F0
    SET_WINDOW_ORIGIN = 0x020B
    SET_WINDOW_EXTENT = 0x020C
    CREATE_PEN = 0x02FA
    CREATE_BRUSH = 0x02FC
    POLYGON = 0x0324
    POLYGONS = 0x0538
    ESCAPE = 0x0626


def render_wmf(drawing: Drawing) -> bytes:
    inch = min(TWIPS_AN_INCH, int(MOST_COORDINATE * 72 / max(drawing.width, drawing.height)))
    width, height = ceil(drawing.width * inch / 72), ceil(drawing.height * inch / 72)
    comment = MARKER.encode().ljust(2 * ceil(len(MARKER) / 2))
    records = [
        _record(Opcode.ESCAPE, COMMENT, len(comment), *struct.unpack(f"<{len(comment) // 2}H", comment)),
        _record(Opcode.SET_MAP_MODE, ANISOTROPIC),
        _record(Opcode.SET_WINDOW_ORIGIN, 0, 0),
        _record(Opcode.SET_WINDOW_EXTENT, height, width),
        _record(Opcode.SET_FILL_MODE, WINDING_FILL),
        _record(Opcode.CREATE_PEN, NO_PEN, 0, 0, 0, 0),
        _record(Opcode.SELECT_OBJECT, 0),
        *_painting([Boxes([Box(0, 0, drawing.width, drawing.height)], WHITE), *drawing.shapes], inch / 72),
        _record(Opcode.END),
    ]
    body = b"".join(records)
    placeable = struct.pack("<IH4hHI", PLACEABLE_KEY, 0, 0, 0, width, height, inch, 0)
    checksum = struct.pack("<H", reduce(xor, struct.unpack("<10H", placeable)))
    # Its kind, its own length, its version, the file's length, how many objects, and the longest record, in words.
    header = struct.pack("<3HIHIH", 1, 9, 0x0300, 9 + len(body) // 2, 3, max(map(len, records)) // 2, 0)
    return placeable + checksum + header + body


def _record(kind: Opcode, *words: int) -> bytes:
    return struct.pack(f"<IH{len(words)}H", 3 + len(words), kind, *(word & 0xFFFF for word in words))


def _painting(shapes: Sequence[Shape], scale: float) -> Iterator[bytes]:
    for number, shape in enumerate(shapes):
        red, green, blue = to_rgb(shape.colour)
        # A new object takes the lowest free place, and the pen has place 0, so brushes take 1 and 2 by turns.
        brush = 1 + number % 2
        yield _record(Opcode.CREATE_BRUSH, 0, red | green << 8, blue, 0)
        yield _record(Opcode.SELECT_OBJECT, brush)
        if number:
            yield _record(Opcode.DELETE_OBJECT, 3 - brush)
        for figure in _figures(shape):
            coordinates = [round(part * scale) for polygon in figure for point in polygon for part in point]
            if len(figure) == 1:
                yield _record(Opcode.POLYGON, len(figure[0]), *coordinates)
            else:
                yield _record(Opcode.POLYGONS, len(figure), *map(len, figure), *coordinates)


def _figures(shape: Shape) -> Iterator[Sequence[Polygon]]:
    """Each figure is an outline and its holes."""
    if isinstance(shape, Boxes):
        for x, y, width, height in shape.boxes:
            yield [[(x, y), (x + width, y), (x + width, y + height), (x, y + height)]]
    elif isinstance(shape, Lines):
        yield from ([_stroke(segment, shape.width)] for segment in shape.segments)
    else:
        placed, size = [*placed_characters(shape)], shape.size
        characters = {character for _, _, character in placed}
        outlines = {character: [*map(flattened, glyph(shape.font, character))] for character in characters}
        for left, baseline, character in placed:
            yield [[(left + x * size, baseline + y * size) for x, y in polygon] for polygon in outlines[character]]


def _stroke(segment: Segment, width: float) -> Polygon:
    x0, y0, x1, y1 = segment
    length = hypot(x1 - x0, y1 - y0)
    x, y = ((x1 - x0) / length * width / 2, (y1 - y0) / length * width / 2) if length else (width / 2, 0)
    return [(x0 - x + y, y0 - y - x), (x1 + x + y, y1 + y - x), (x1 + x - y, y1 + y + x), (x0 - x - y, y0 - y + x)]
