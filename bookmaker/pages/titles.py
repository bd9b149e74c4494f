"""Display type: as large as its room allows, measured by its ink, and broken where the sense allows."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from bookmaker.drawing.shapes import Drawing
from bookmaker.drawing.text import TextStyle, baseline, set_line, texts_of, tidy, wrap_evenly
from bookmaker.pages.blocks import MIDDLE, Block, compose, drawn
from bookmaker.pages.design import fitted

LEAST_TEXT = 9
_CAPITAL = 0.7  # ems
_PITCH, _CLEARANCE = 1.02, 0.08  # ems from baseline to baseline, and at least between the ink of two lines
_MOST_WORDS_TRIED = 10  # every way of breaking so many is tried

# What is left of a setting's worth, which is its size, for each of these.
_ANOTHER_LINE, _BREAK_AT_HYPHEN, _DANGLING_WORD, _BURIED_COLON = 0.93, 0.9, 0.92, 0.55

_BEFORE_NUMBER = re.compile(r"(?<=[\w.#°]) (?=(?:\d{1,3}|[IVX]{1,4})(?:$|[:,)]| [-–—]))")  # as in "Vol. 1"
_AFTER_LABEL = re.compile(r"(?i)\b(vol\.?|volumen?|no\.|nr\.|bd\.|band|tome|book|part|teil) (?=\d)")
_BEFORE_MARK = re.compile(r" (?=[:;!?»&–—-](?: |$))")
_WORD = re.compile(r".+?(?: |(?<=[^\W\d]{3})-(?=[^\W\d]{3})|$)")
_PAUSE = re.compile(r"(?::|\xa0[–—-]) ")


def display(text: str, style: TextStyle, width: float, height: float, across: float = MIDDLE) -> Block:
    lines, style = broken(text, style, width, height)
    return stacked([inked(line, style) for line in lines], lines, style, across)


def broken(text: str, style: TextStyle, width: float, height: float) -> tuple[list[str], TextStyle]:
    """The best lines, and the style shrunk to fit them. At the least size they may be taller than `height`."""
    text = _BEFORE_MARK.sub("\xa0", _AFTER_LABEL.sub("\\1\xa0", _BEFORE_NUMBER.sub("\xa0", tidy(text))))
    if not text:
        return [], style
    unit = style.sized(1)

    def size(lines: Sequence[str]) -> float:
        tall = _baselines(lines, unit)[-1] + _reach(lines[-1], unit)[1]
        return min(style.size, width / max(max(map(unit.width, lines)), 0.1), height / tall)

    def worth(lines: Sequence[str]) -> tuple[float, float]:
        return round(size(lines) * _sense(lines), 2), -max(map(unit.width, lines))

    plain = wrap_evenly(text, fitted(text, style, width, height, LEAST_TEXT), width)
    best = max([*(lines for lines in _settings(text) if size(lines) >= LEAST_TEXT), plain], key=worth)
    return best, style.sized(max(LEAST_TEXT, size(best)))


def inked(line: str, style: TextStyle) -> Block:
    """One line, from the top of its capitals to the foot of its tails."""
    drawing, (above, below) = set_line(line, style), _reach(line, style)
    texts = [text.moved(0, above - baseline(drawing)) for text in texts_of(drawing)]
    return drawn(Drawing(drawing.width, above + below, texts))


def stacked(blocks: Sequence[Block], lines: Sequence[str], style: TextStyle, across: float = MIDDLE) -> Block:
    """The blocks that `inked` made of these lines, with their baselines evenly apart."""
    if not blocks:
        return Block(0, 0)
    width = max(block.width for block in blocks)
    tops = [y - _reach(line, style)[0] for line, y in zip(lines, _baselines(lines, style), strict=True)]
    parts = [(block, (width - block.width) * across, top) for block, top in zip(blocks, tops, strict=True)]
    return compose(width, tops[-1] + blocks[-1].height, parts)


def _settings(text: str) -> Iterator[list[str]]:
    words = _WORD.findall(text)
    for breaks in range(min(len(words), 5) if len(words) <= _MOST_WORDS_TRIED else 0):
        for places in combinations(range(1, len(words)), breaks):
            yield ["".join(words[start:end]).rstrip(" ") for start, end in pairwise((0, *places, len(words)))]


def _sense(lines: Sequence[str]) -> float:
    share = _BURIED_COLON ** sum(len(_PAUSE.findall(line)) for line in lines)
    for line in lines[:-1]:
        last = line.rpartition(" ")[2]
        share *= _ANOTHER_LINE * (_BREAK_AT_HYPHEN if last.endswith("-") else 1)
        share *= _DANGLING_WORD if len(last) <= 3 and last.isalpha() else 1
    return share


def _reach(line: str, style: TextStyle) -> tuple[float, float]:
    """Above and below the baseline."""
    reaches = [style.font_for(character).reach(character) for character in set(line) - {"\xa0"}]
    above, below = max([_CAPITAL, *(each.above for each in reaches)]), max([0, *(each.below for each in reaches)])
    return above * style.size, below * style.size


def _baselines(lines: Sequence[str], style: TextStyle) -> list[float]:
    reaches = [_reach(line, style) for line in lines]
    needed = (below + above + _CLEARANCE * style.size for (_, below), (above, _) in pairwise(reaches))
    pitch = max([_PITCH * style.size, *needed])
    return [reaches[0][0] + place * pitch for place in range(len(lines))]
