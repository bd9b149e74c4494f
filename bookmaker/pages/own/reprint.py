"""Write a PDF's page again in a book's inks, with no transparency, no pattern and no line too thin.

Its text and its plain shapes are written as they were. A page that also has pictures, gradients or transparency is
`layered`: then only the text is written, and all else has to be drawn as one picture, to go under it.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pypdf.generic import ContentStream, DictionaryObject, FloatObject, NameObject

from bookmaker.colours import BLACK, WHITE, from_rgb, grey, mixed
from bookmaker.errors import BookmakerError
from bookmaker.pages.own.operators import FILLS, PATH, SHOWS, STROKES, Operation, entry
from bookmaker.spec.printer import LEAST_READABLE_TEXT
from bookmaker.units import INCH

_MOST_BYTES = 8_000_000  # of a page's operators, which take a second a megabyte to read
_MOST_DEPTH = 24
_LEAST_PICTURE = 16  # pixels a side: a smaller one is a gradient or a shadow, which needs no sharpness
_KEPT = {b"ET", b"Td", b"TD", b"T*", b"Tc", b"Tw", b"Tz", b"TL", b"Ts", b"J", b"j", b"M", b"d"}
_COLOURS = {b"g", b"rg", b"k", b"sc", b"scn"}
_STROKED_TEXT, _HIDDEN_TEXT = (1, 2), 3  # of the modes of rendering; higher ones clip


@dataclass
class _State:
    scale: float
    fill: str | None = BLACK  # None is a pattern
    stroke: str | None = BLACK
    inked: frozenset[bool] = frozenset()  # which of stroke and fill are in a spot colour, where 1 is full ink
    fill_opacity: float = 1
    stroke_opacity: float = 1
    group_opacity: float = 1
    is_blended: bool = False
    pen: float = 1
    font: Any = None
    size: float = 0
    mode: int = 0


class Reprint:
    """`ink` gives the operator that fills with a colour. The page is to be printed at this `scale`."""

    def __init__(self, page: Any, scale: float, ink: Callable[[str], str], least_line: float) -> None:
        self.layered = False
        self.has_painted_glyphs = False  # as emoji are. All text in such a Type 3 font is then part of the picture
        self.fonts = DictionaryObject()
        self.unembedded: set[str] = set()
        self.least_text = self.least_dpi = math.inf
        self._pdf, self._ink, self._least_line = page.pdf, ink, least_line
        self._written: list[Operation] = []
        self._bytes, self._text_scale = 0, 1.0
        self._in_type_3: set[int] = set()
        self._names: dict[int, NameObject] = {}
        if (contents := page.get_contents()) is not None:
            self._read(contents, entry(page, "/Resources", {}), _State(scale), 0)

    @property
    def operations(self) -> list[Operation]:
        unpainted = FILLS | STROKES if self.layered else set()
        return [
            ([], b"n") if operator in unpainted else (operands, operator)
            for place, (operands, operator) in enumerate(self._written)
            if not (self.has_painted_glyphs and place in self._in_type_3)
        ]

    def _read(self, stream: Any, resources: Any, state: _State, depth: int) -> None:
        self._bytes += len(stream.get_data())
        if self._bytes > _MOST_BYTES or depth > _MOST_DEPTH:
            raise BookmakerError("this page is too intricate to fit to the ink. Export it as a PNG picture.")
        saved: list[_State] = []
        path: list[Operation] = []
        for operands, operator in ContentStream(stream, self._pdf, "bytes").operations:
            if operator in PATH:
                path.append((operands, operator))
            elif operator in FILLS or operator in STROKES or operator == b"n":
                self._paint(path, operator, state)
                path = []
            elif operator == b"q":
                saved.append(replace(state))
                self._written.append(([], b"q"))
            elif operator == b"Q" and saved:
                state = saved.pop()
                self._written.append(([], b"Q"))
            elif operator in SHOWS:
                self._show(operands, operator, state)
            elif operator == b"Do":
                self._place(resources["/XObject"][operands[0]], resources, state, depth)
            elif operator == b"INLINE IMAGE":
                sides: Any = operands["settings"]
                self._picture(sides.get("/W") or sides["/Width"], sides.get("/H") or sides["/Height"], state)
            else:
                self._set(operands, operator, resources, state)
        self._written += [([], b"Q")] * len(saved)

    def _set(self, operands: Any, operator: bytes, resources: Any, state: _State) -> None:
        strokes = operator.isupper()
        if operator in _KEPT or operator in (b"cm", b"BT", b"Tm"):
            self._written.append((operands, operator))
        if operator.lower() in _COLOURS:
            if operator.lower() in (b"g", b"rg", b"k"):
                state.inked -= {strokes}
            setattr(state, "stroke" if strokes else "fill", _colour(operands, is_ink=strokes in state.inked))
        match operator:
            case b"cm":
                state.scale *= _scale_of(operands)
            case b"BT" | b"Tm":
                self._text_scale = _scale_of(operands) if operands else 1
            case b"Tf":
                state.font, state.size = resources["/Font"][operands[0]], float(operands[1])
            case b"Tr":
                state.mode = int(operands[0])
            case b"w":
                state.pen = float(operands[0])
            case b"sh":
                self.layered = True
            case b"cs" | b"CS":
                space = entry(entry(resources, "/ColorSpace", {}), operands[0], [""])
                is_ink = space[0] in ("/Separation", "/DeviceN")
                state.inked = state.inked | {strokes} if is_ink else state.inked - {strokes}
                self.layered |= is_ink or space[0] in ("/Indexed", "/Lab")  # only drawing it tells the colour
            case b"gs":
                _apply(resources["/ExtGState"][operands[0]], state)

    def _paint(self, path: list[Operation], operator: bytes, state: _State) -> None:
        fills, strokes = operator in FILLS, operator in STROKES
        self.layered |= fills and (state.fill is None or state.fill_opacity * state.group_opacity < 1)
        self.layered |= strokes and (state.stroke is None or state.stroke_opacity * state.group_opacity < 1)
        self.layered |= (fills or strokes) and state.is_blended
        if path:
            self._written += [*self._inks(state, fills=fills, strokes=strokes), *path, ([], operator)]

    def _inks(self, state: _State, *, fills: bool, strokes: bool) -> list[Operation]:
        """What showed through is taken to be paper."""

        def ink(colour: str | None, opacity: float) -> bytes:
            return self._ink(mixed(WHITE, colour or grey(0.6), min(1, opacity * state.group_opacity))).encode()

        operations: list[Operation] = [([], ink(state.fill, state.fill_opacity))] * fills
        if strokes:
            pen = max(state.pen, 1.01 * self._least_line / (state.scale or 1))
            operations += [([], ink(state.stroke, state.stroke_opacity).upper()), ([FloatObject(pen)], b"w")]
        return operations

    def _show(self, operands: Any, operator: bytes, state: _State) -> None:
        self.layered |= state.mode > _HIDDEN_TEXT
        shown = [each for each in (operands[0] if operator == b"TJ" else operands[-1:]) if isinstance(each, bytes)]
        is_embedded, size = _is_embedded(state.font), abs(state.size) * self._text_scale * state.scale
        # Word sets the spaces of a page in a font that it leaves out, and narrow gaps as tiny spaces.
        is_blank = not b"".join(shown).strip(b" ")
        if state.mode >= _HIDDEN_TEXT or (is_blank and (not is_embedded or size < LEAST_READABLE_TEXT)):
            self._written += [([], b"T*")] * (operator in (b"'", b'"'))
            return
        if not is_embedded:
            self.unembedded.add(str(entry(state.font, "/BaseFont", "")).lstrip("/"))
        self.least_text = min(self.least_text, size)
        name = self._names.setdefault(id(state.font), NameObject(f"/Own{len(self._names)}"))
        self.fonts[name] = getattr(state.font, "indirect_reference", None) or state.font
        self._written += self._inks(state, fills=True, strokes=state.mode in _STROKED_TEXT)
        self._written += [([name, FloatObject(state.size)], b"Tf"), ([], b"%d Tr" % state.mode), (operands, operator)]
        if state.font["/Subtype"] == "/Type3":
            self._in_type_3.add(len(self._written) - 1)
            if any(b" d0" in glyph.get_object().get_data()[:40] for glyph in state.font["/CharProcs"].values()):
                self.layered = self.has_painted_glyphs = True

    def _place(self, thing: Any, resources: Any, state: _State, depth: int) -> None:
        if thing["/Subtype"] == "/Image":
            self._picture(thing["/Width"], thing["/Height"], state)
        if thing["/Subtype"] != "/Form":
            return
        matrix = entry(thing, "/Matrix", [FloatObject(each) for each in (1, 0, 0, 1, 0, 0)])
        left, bottom, right, top = map(float, thing["/BBox"])
        inner = replace(state, scale=state.scale * _scale_of(matrix))
        if "/Group" in thing:
            inner = replace(
                inner, group_opacity=state.group_opacity * state.fill_opacity, fill_opacity=1, stroke_opacity=1
            )
        clip = [FloatObject(each) for each in (left, bottom, right - left, top - bottom)]
        self._written += [([], b"q"), (matrix, b"cm"), (clip, b"re"), ([], b"W"), ([], b"n")]
        self._read(thing, entry(thing, "/Resources", resources), inner, depth + 1)
        self._written.append(([], b"Q"))

    def _picture(self, width: int, height: int, state: _State) -> None:
        self.layered = True
        if min(width, height) >= _LEAST_PICTURE and state.scale:
            self.least_dpi = min(self.least_dpi, INCH * math.sqrt(width * height) / state.scale)


def _scale_of(matrix: Sequence[Any]) -> float:
    a, b, c, d = map(float, matrix[:4])
    return math.sqrt(abs(a * d - b * c))


def _colour(operands: Sequence[Any], *, is_ink: bool) -> str | None:
    """
    >>> _colour([1, 0, 0], is_ink=False), _colour([0, 0, 0, 1], is_ink=False), _colour([1], is_ink=True)
    ('#ff0000', '#000000', '#000000')
    """
    if not operands or isinstance(operands[-1], NameObject):
        return None
    parts = [min(1, max(0, float(each))) for each in operands]
    if is_ink:
        return grey(max(parts))
    if len(parts) == 4:
        parts = [(1 - part) * (1 - parts[3]) for part in parts[:3]]
    return from_rgb(*(round(255 * part) for part in (parts * 3)[:3]))


def _apply(settings: Any, state: _State) -> None:
    state.fill_opacity = float(entry(settings, "/ca", state.fill_opacity))
    state.stroke_opacity = float(entry(settings, "/CA", state.stroke_opacity))
    state.pen = float(entry(settings, "/LW", state.pen))
    state.is_blended |= entry(settings, "/SMask", "/None") != "/None"
    state.is_blended |= entry(settings, "/BM", "/Normal") not in ("/Normal", "/Compatible")


def _is_embedded(font: Any) -> bool:
    if "/DescendantFonts" in font:
        font = font["/DescendantFonts"][0].get_object()
    described = entry(font, "/FontDescriptor", {})
    return font["/Subtype"] == "/Type3" or any(f"/FontFile{kind}" in described for kind in ("", "2", "3"))
