"""The kinds of value that a setting takes, each read from text as people type it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Annotated, Any, TypeVar

from pydantic_core import core_schema

from bookmaker.colours import PENCIL_BOXES, parse_colour
from bookmaker.errors import BookmakerError, did_you_mean, quoted
from bookmaker.imaging.options import Size
from bookmaker.limits import MOST_CELLS_A_SIDE, MOST_COLOURS, MOST_TILES
from bookmaker.units import PageSize, parse_length, parse_page

Option = TypeVar("Option", bound=str)

_STRING: dict[str, Any] = {"type": "string"}
_WORDS: dict[str, Any] = {"type": ["string", "number"]}
_LEAST_SIZE = 2
YES, NO = ("true", "yes", "on"), ("false", "no", "off")


class Reads:
    """Marks a type with the function that reads it, and with the schema that tells an editor what to expect."""

    def __init__(self, read: Callable[[Any], Any], schema: dict[str, Any]) -> None:
        self._read, self._schema = read, schema

    def __get_pydantic_core_schema__(self, _source: Any, _handler: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(self._validate)

    def __get_pydantic_json_schema__(self, _schema: Any, _handler: Any) -> dict[str, Any]:
        return dict(self._schema)

    def _validate(self, value: Any) -> Any:
        try:
            return self._read(value)
        except BookmakerError as error:
            raise ValueError(str(error)) from None


def scalar(value: object) -> str:
    if isinstance(value, dict):
        raise BookmakerError("expected one value here, not settings. If it is text with a colon, put it in quotes.")
    if isinstance(value, list | tuple):
        raise BookmakerError("expected one value here, not a list. If it is text in brackets, put it in quotes.")
    return str(value).strip()


def text(most: int) -> Reads:
    def read(value: object) -> str:
        if len(words := scalar(value)) > most:
            raise BookmakerError(f"this text has {len(words):,} characters, over the limit of {most:,}. Shorten it.")
        return unicodedata.normalize("NFC", words)

    return Reads(read, _WORDS)


def pick(value: object, options: Iterable[Option]) -> Option:
    """
    >>> pick("Large Print", ["book", "large-print"]), pick("IngramSpark", ["ingramspark"]), pick("color", ["colour"])
    ('large-print', 'ingramspark', 'colour')
    """

    def bare(word: str) -> str:
        return re.sub(r"[\s_-]", "", word.lower()).replace("color", "colour")

    word, options = scalar(value), list(options)
    for option in options:
        if bare(option) == bare(word):
            return option
    raise BookmakerError(f"{quoted(word)} is not one of {', '.join(options)}.{did_you_mean(word, options)}")


def choice(options: Iterable[str]) -> Reads:
    listed = list(options)
    return Reads(lambda value: pick(value, listed), {"enum": listed})


def choices(options: Iterable[str]) -> Reads:
    listed = list(options)
    schema = {"type": "array", "items": {"enum": listed}}
    return Reads(lambda value: tuple(pick(word, listed) for word in _items(value)), schema)


def number(least: float, most: float, *, whole: bool = False) -> Reads:
    schema = {"type": "integer" if whole else "number", "minimum": least, "maximum": most}
    return Reads(lambda value: _number(value, least, most, whole=whole), schema)


def length(least: str, most: str) -> Reads:
    def read(value: object) -> float:
        if not parse_length(least) <= (points := parse_length(scalar(value))) <= parse_length(most):
            raise BookmakerError(f"{quoted(scalar(value))} is not between {least} and {most}.")
        return points

    return Reads(read, _STRING | {"x-between": [least, most]})


def _number(value: object, least: float, most: float, *, whole: bool = False) -> float:
    word = scalar(value).removesuffix("%").strip().replace(",", ".").replace("−", "-")
    if not re.fullmatch(r"[+-]?\d{1,20}(\.0)?" if whole else r"[+-]?(\d{1,20}\.?\d{0,20}|\.\d{1,20})", word):
        kind = "a whole number" if whole else "a number"
        raise BookmakerError(f"{quoted(scalar(value))} is not {kind}. Give one from {least:g} to {most:g}.")
    if not least <= float(word) <= most:
        raise BookmakerError(f"{word} is outside the limit. Give a number from {least:g} to {most:g}.")
    return int(float(word)) if whole else float(word)


def _items(value: object) -> list[str]:
    words = [scalar(item) for item in value] if isinstance(value, list | tuple) else scalar(value).split(",")
    return [word.strip() for word in words if word.strip()]


def _switch(value: object) -> bool:
    if (word := scalar(value).lower()) not in (*YES, *NO):
        raise BookmakerError(f"{quoted(word)} is neither true nor false.{did_you_mean(word, (*YES, *NO))}")
    return word in YES


def settings_or_switch(value: Any) -> Any:
    """For a setting that is `true`, `false`, or settings of its own."""
    if isinstance(value, str | bool):
        if (word := str(value).lower()) not in (*YES, *NO):
            raise ValueError("write true, false, or its settings, each as 'name: value'.")
        return {} if word in YES else None
    return value


def _size(value: object) -> Size | range:
    """
    >>> _size("20"), _size("20 × 15"), _size("Auto"), _size("10-20")
    (20, (20, 15), None, range(10, 21))
    """
    word = "x".join(_items(value)) if isinstance(value, list | tuple) else scalar(value)
    if word.lower() == "auto":
        return None
    if not (match := re.fullmatch(r"(\d{1,20})(?:\s*([xX×*]|[-–]|to)\s*(\d{1,20}))?", word)):
        raise BookmakerError(f"{quoted(word)} is not a size. Write auto, the cells on the long side (20), or 25x30.")
    sides = [int(side) for side in match.group(1, 3) if side]
    if max(sides) > MOST_CELLS_A_SIDE:
        raise BookmakerError(f"a size of {word} is over the limit of {MOST_CELLS_A_SIDE} cells a side.")
    if min(sides) < _LEAST_SIZE:
        raise BookmakerError(f"a size of {word} is too small. Give at least {_LEAST_SIZE} cells a side.")
    if match[2] in ("-", "–", "to"):
        return range(min(sides), max(sides) + 1)
    return (sides[0], sides[1]) if len(sides) == 2 else sides[0]


def _tiles(value: object) -> tuple[int, int]:
    word = "x".join(_items(value)) if isinstance(value, list | tuple) else scalar(value)
    if not (match := re.fullmatch(r"([1-9]\d{0,9})\s*[xX×*]\s*([1-9]\d{0,9})", word)):
        raise BookmakerError(f"{quoted(word)} is not a number of tiles. Give them across and down, as in 5x6.")
    across, down = int(match[1]), int(match[2])
    if across * down > MOST_TILES:
        raise BookmakerError(
            f"{word} is {across * down:,} tiles, over the limit of {MOST_TILES}. 10x10 would do, or fewer."
        )
    return across, down


def _path(value: object) -> str:
    """A name may end in a space."""
    return value if isinstance(value, str) and value.strip() else scalar(value)


def _one_or_more(value: object) -> tuple[str, ...]:
    listed = map(scalar, value if isinstance(value, list | tuple) else scalar(value).splitlines())
    return tuple(unicodedata.normalize("NFC", each) for each in listed if each)


def _palette(value: object) -> tuple[str, ...] | dict[str, str]:
    palette: tuple[str, ...] | dict[str, str]
    if isinstance(value, dict):
        if long := [letter for letter in value if len(letter) != 1]:
            raise BookmakerError(f"{quoted(long[0])} is not one letter. Write the palette as {{r: red, b: '#0050c0'}}.")
        palette = {letter: parse_colour(scalar(colour)) for letter, colour in value.items()}
    elif isinstance(value, str) and (box := PENCIL_BOXES.get(re.sub(r"[\s_-]+", "-", value.strip().lower()))):
        palette = box
    else:
        palette = tuple(dict.fromkeys(map(parse_colour, _items(value))))
    if len(palette) > MOST_COLOURS:
        raise BookmakerError(f"{len(palette)} colours are over the limit of {MOST_COLOURS}.")
    return palette


def _crop(value: object) -> tuple[float, ...]:
    parts = _items(value) if isinstance(value, list | tuple) else scalar(value).replace(",", " ").split()
    if len(parts) not in (1, 4):
        raise BookmakerError("give the percent to cut off the left, top, right and bottom, as in [10, 0, 10, 25].")
    left, top, right, bottom = [_number(part, 0, 99) for part in parts] * (4 // len(parts))
    if left + right >= 100 or top + bottom >= 100:
        raise BookmakerError("this crop leaves nothing. Its numbers are the percent to cut off each side.")
    return left, top, right, bottom


def _point(value: object) -> tuple[float, ...]:
    parts = _items(value) if isinstance(value, list | tuple) else scalar(value).replace(",", " ").split()
    if len(parts) != 2:
        raise BookmakerError("give the percent from the left and from the top, as in [40, 55].")
    point = tuple(_number(part, 0, 100) for part in parts)
    if 0 < max(point) < 1:
        raise BookmakerError(f"this is in percent, not fractions. Write {[round(100 * part) for part in point]}.")
    return point


def _starters(value: object) -> int | None:
    """The least number to print, or None if none may be.

    >>> _starters("true"), _starters("12"), _starters("no")
    (0, 12, None)
    """
    if (word := scalar(value).lower()) in (*YES, *NO):
        return 0 if word in YES else None
    if not word.isdecimal():
        raise BookmakerError(f"{quoted(word)} is not true, false or a number of cells.")
    return int(_number(word, 0, MOST_CELLS_A_SIDE**2, whole=True))


def _clues(value: object) -> tuple[str, ...]:
    """
    >>> _clues(["2 1", [], ["1", "1"]]), _clues("2 1 / 0 / 3"), _clues("2 1\\n\\n3\\n")
    (('2 1', '', '1 1'), ('2 1 ', ' 0 ', ' 3'), ('2 1', '', '3'))
    """
    if isinstance(value, list):
        return tuple(" ".join(_items(clue)) if isinstance(clue, list) else scalar(clue) for clue in value)
    return tuple(re.split("[/\n]", value.removesuffix("\n") if isinstance(value, str) else scalar(value)))


def _drawing(value: object) -> str:
    if isinstance(value, list):
        return "\n".join("".join(_items(row)) if isinstance(row, list) else scalar(row) for row in value)
    return value if isinstance(value, str) else scalar(value)


def _isbn(value: object) -> str:
    """The 13 digits, with the author's own hyphens where those still apply.

    >>> _isbn("ISBN 978-0-306-40615-7"), _isbn("0306406152")
    ('978-0-306-40615-7', '9780306406157')
    """
    typed = re.sub(r"[\s‐-―-]+", "-", re.sub(r"^ISBN(-1[03])?:?\s*", "", scalar(value).upper()))
    digits = typed.replace("-", "")
    if re.fullmatch(r"[0-9]{9}[0-9X]", digits):
        due = "0123456789X"[sum(place * int(digit) for place, digit in enumerate(digits[:9], 1)) % 11]
        typed = ("978-" if "-" in typed else "978") + typed[:-1] + _ean_check_digit("978" + digits[:9])
    elif re.fullmatch(r"97[89][0-9]{10}", digits):
        due = _ean_check_digit(digits[:12])
    else:
        raise BookmakerError(f"{quoted(scalar(value))} is not an ISBN, which has 13 digits starting 978 or 979, or 10.")
    if digits[-1] != due:
        raise BookmakerError(
            f"the ISBN's check digit is {digits[-1]}, but its other digits give {due}. Look for a typo."
        )
    return typed


def _ean_check_digit(digits: str) -> str:
    return str(-sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(digits)) % 10)


def _address(value: object) -> str:
    if not re.fullmatch(r"https?://[^\s#]{1,200}", word := scalar(value)):
        raise BookmakerError(f"{quoted(word)} is not a web address. Write it whole: https://example.com/play.html")
    return word


_LINES = {"anyOf": [_WORDS, {"type": "array"}]}

Name = Annotated[str, text(300)]
Prose = Annotated[str, text(50_000)]
PathText = Annotated[str, Reads(_path, _STRING)]
OneOrMore = Annotated[tuple[str, ...], Reads(_one_or_more, _LINES)]
Tiles = Annotated[tuple[int, int], Reads(_tiles, _STRING)]
Switch = Annotated[bool, Reads(_switch, {"type": "boolean"})]
Page = Annotated[PageSize, Reads(lambda value: parse_page(scalar(value)), _STRING)]
Colour = Annotated[str, Reads(lambda value: parse_colour(scalar(value)), _STRING)]
Shade = Annotated[float, Reads(lambda value: _number(value, 0, 100) / 100, _WORDS | {"x-between": ["0%", "100%"]})]
PuzzleSize = Annotated[Size | range, Reads(_size, {"type": ["integer", "string"]})]
Palette = Annotated[tuple[str, ...] | dict[str, str], Reads(_palette, {"type": ["array", "object", "string"]})]
Crop = Annotated[tuple[float, float, float, float], Reads(_crop, {"type": ["array", "number"]})]
Point = Annotated[tuple[float, float], Reads(_point, {"type": "array"})]
Starters = Annotated[int | None, Reads(_starters, {"type": ["boolean", "integer"]})]
Clues = Annotated[tuple[str, ...], Reads(_clues, _LINES)]
Drawn = Annotated[str, Reads(_drawing, _LINES)]
Isbn = Annotated[str, Reads(_isbn, _WORDS)]
Address = Annotated[str, Reads(_address, _STRING)]
