"""The ways to set a puzzle's number, size and level. Each takes just the room that the plain heading does."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from string import digits
from typing import NamedTuple

from bookmaker.colours import WHITE
from bookmaker.drawing.text import TextStyle
from bookmaker.pages.blocks import RULE, Block, compose, first_baseline, rule
from bookmaker.pages.design import Design
from bookmaker.pages.looks.lettering import cap_height, in_capitals, inked, upright, with_figures
from bookmaker.pages.looks.marks import level_meter
from bookmaker.pages.looks.trimmings import RIBBON_BAND, double_rule, pill, ribbon
from bookmaker.puzzle import LEVELS, Level

_Part = tuple[Block, float, float]


class _Words(NamedTuple):
    number: str
    name: str  # the number, with the word for a puzzle if there is room
    size: str
    level: Level


def dressed_heading(
    number: int, size: tuple[int, int], level: Level, design: Design, width: float, height: float
) -> Block | None:
    """None if the look has no heading for so little room."""
    if (is_named := _is_named(design, width, height)) is None:
        return None
    names = [design.say("puzzle.name", number=number)] * is_named + [str(number)]
    ways = (_Words(str(number), name, "{} × {}".format(*size), level) for name in names)
    return next(filter(None, (_heading(words, design, width, height) for words in ways)), None)


@lru_cache(maxsize=64)
def _is_named(design: Design, width: float, height: float) -> bool | None:
    """Decided for wide words and for every figure, so that all headings of one size are alike."""
    trials = [(design.display.widest_number(2), level) for level in LEVELS] + [(each, LEVELS[0]) for each in digits]

    def fits(number: str, level: Level, *, is_named: bool) -> bool:
        name = design.say("puzzle.name", number=number) if is_named else number
        return _heading(_Words(number, name, "88 × 88", level), design, width, height) is not None

    for is_named in (True, False):
        if all(fits(*trial, is_named=is_named) for trial in trials):
            return is_named
    return None


def _heading(words: _Words, design: Design, width: float, height: float) -> Block | None:
    """Each way gives what lies behind, and its words from left to right."""
    if design.look.heading not in _HEADINGS:
        return None
    behind, parts = _HEADINGS[design.look.heading](words, design, width, height)
    end = -design.em / 2
    for block, x, y in parts:
        if x < end + design.em / 2 - 0.01 or y < -0.01 or y + block.height > height + 0.01:
            return None
        end = x + block.width
    fits = end <= width + 0.01 and all(x >= 0 and block.width > 0 for block, x, _ in behind)
    return compose(width, height, [*behind, *parts]) if fits else None


def _centred(words: _Words, design: Design, width: float, height: float) -> tuple[list[_Part], list[_Part]]:
    rules, style = double_rule(width, design.inks), _display(0.76 * height, words.name, design)
    line = height - rules.height - 0.24 * style.size
    name, level = inked(words.name, style), _level(words.level, _aside(design), design)
    size = inked(words.size, upright(_aside(design, -0.5), design))
    parts = [_on(line, size, 0), _on(line, name, (width - name.width) / 2), _on(line, level, width - level.width)]
    return [(rules, 0, height - rules.height)], parts


def _bar(words: _Words, design: Design, width: float, height: float) -> tuple[list[_Part], list[_Part]]:
    style, aside, pad = _display(0.64 * height, words.name, design), _aside(design, 1), 0.45 * height
    name, level = inked(words.name, style.coloured(WHITE)), _level(words.level, aside, design)
    tab, line = name.width + 2 * pad, (height + cap_height(aside)) / 2
    parts = [
        _on((height + cap_height(style)) / 2, name, pad),
        _on(line, inked(words.size, aside), tab + 0.7 * design.em),
        _on(line, level, width - level.width - 0.8 * pad),
    ]
    return [(pill(width, height, design.inks.tint), 0, 0), (pill(tab, height, design.inks.deep), 0, 0)], parts


def _ribbon(words: _Words, design: Design, width: float, height: float) -> tuple[list[_Part], list[_Part]]:
    style, aside = _display(0.61 * height, words.name, design), _aside(design)
    name, level = (
        with_figures(words.name, style.coloured(WHITE), design.aside.fonts),
        _level(words.level, aside, design),
    )
    length = max(name.width + 2.45 * height, 0.38 * width)
    band = ribbon(length, height, design.inks)
    on_band = _on((RIBBON_BAND * height + cap_height(style)) / 2, name, (length - name.width) / 2)
    if on_band[2] < 0 or on_band[2] + name.height > RIBBON_BAND * height:
        band = Block(width + 1, height)  # too large for any room
    line = 0.54 * height + cap_height(aside) / 2
    middle = compose(band.width, height, [(band, 0, 0), on_band]), (width - length) / 2, 0.0
    return [], [
        _on(line, inked(words.size, upright(_aside(design, -0.5), design)), 0),
        middle,
        _on(line, level, width - level.width),
    ]


def _number(words: _Words, design: Design, width: float, height: float) -> tuple[list[_Part], list[_Part]]:
    line, gap = height - 0.3 * design.small.size - 1, design.em
    style = design.display.sized(0.95 * line * design.em / cap_height(design.display))
    # Old-style figures hang below the line, and some rise above the capitals.
    figures = inked(digits, style)
    above = first_baseline(figures)
    scale = min(1, height / figures.height, line / above)
    line = min(line, height - scale * (figures.height - above))
    style = style.sized(max(design.small.size, scale * style.size))
    number = inked(words.number, style)
    size = inked(*in_capitals(words.size, _aside(design, -1)))
    level = _level(words.level, _aside(design, -1), design, capitals=True)
    start = width - level.width - size.width - 1.6 * gap * bool(level.width)
    parts = [_on(line, number, 0), _on(line, size, start), *[_on(line, level, width - level.width)] * bool(level.width)]
    length = start - number.width - 2 * gap
    return [(rule(length, RULE, design.inks.third), number.width + gap, line - RULE)] * (length > gap), parts


_HEADINGS: dict[str, Callable[[_Words, Design, float, float], tuple[list[_Part], list[_Part]]]] = {
    "centred": _centred,
    "bar": _bar,
    "ribbon": _ribbon,
    "number": _number,
}


def _display(size: float, text: str, design: Design) -> TextStyle:
    return design.display.sized(max(design.small.size, round(size, 1))).suiting(text)


def _aside(design: Design, more: float = 0) -> TextStyle:
    return design.aside.sized(max(design.small.size, design.em - 0.5 + more))


def _level(level: Level, style: TextStyle, design: Design, *, capitals: bool = False) -> Block:
    """Its name, and its marks beside the middle of the capitals."""
    if not design.has("levels"):
        return Block(0, 0)
    text = design.say(f"level.{level}")
    name = inked(*in_capitals(text, style)) if capitals else inked(text, style.suiting(text))
    meter = level_meter(level, 0.7 * style.size, design)
    rise = first_baseline(name) - (cap_height(style) + meter.height) / 2
    left, tops = name.width + 0.5 * style.size, (max(0, -rise), max(0, rise))
    height = max(tops[0] + name.height, tops[1] + meter.height)
    return compose(left + meter.width, height, [(name, 0, tops[0]), (meter, left, tops[1])])


def _on(line: float, words: Block, x: float) -> _Part:
    """With their baseline on that line."""
    return words, x, line - first_baseline(words)
