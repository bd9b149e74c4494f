"""YAML as plain dicts, lists and text, with the line of everything in it.

Every scalar stays text, and the models convert it: YAML's own typing would turn the ISBN 0306406152 into an octal
number and `no` into false. Reading event by event lets a document be refused before it is large or deep.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from bookmaker.decoding import checked_encoding, decode, is_unicode
from bookmaker.errors import BookmakerError, Problem, quoted
from bookmaker.files import read_bytes
from bookmaker.limits import MOST_BYTES, MOST_MEGABYTES
from bookmaker.notices import Notice
from bookmaker.spec import yaml_mistakes

Place = tuple[str | int, ...]  # the keys and list positions that lead to a value
Values = Mapping[str, object] | None

_MOST_VALUES = 500_000
_MOST_MENDS = 20
_OWN_KEYS = {"palette", "phrases", "changes"}  # the keys under these are the user's, and keep their spelling
_SPELLINGS = {"colours": "colors", "colour": "color"}


@dataclass
class Document:
    name: str
    data: dict[str, Any] = field(default_factory=dict)
    lines: dict[Place, int] = field(default_factory=dict)
    blocks: set[Place] = field(default_factory=set)  # text that starts on the line after its key
    problems: list[Problem] = field(default_factory=list)
    faulty: set[Place] = field(default_factory=set)
    options: dict[Place, str] = field(default_factory=dict)  # places that the command line has set
    inherited: dict[Place, tuple[Document, Path]] = field(default_factory=dict)  # with where from, and its folder
    notices: list[Notice] = field(default_factory=list)
    fallback_encoding: str = ""

    @property
    def encoding(self) -> str:
        """Of this spec and the text files that it names, where they are not Unicode."""
        named = self.data.get("encoding")
        return named if isinstance(named, str) else self.fallback_encoding

    def base_of(self, place: Place) -> tuple[Document, Path] | None:
        """The spec that this one extends, and its folder, if what stands here came from it."""
        return self.inherited.get(place[:1]) or self.inherited.get(place[:2])

    def folder_of(self, place: Place, own: Path) -> Path:
        """Where a path that is written here starts from."""
        base = self.base_of(place)
        return base[0].folder_of(place, base[1]) if base else own

    def problem(
        self, place: Place, message: str, *, text_line: int | None = None, code: str = "", values: Values = None
    ) -> Problem:
        """A problem at the nearest known line, or `text_line` lines into the text that stands there."""
        if place in self.options:
            return Problem(message.removeprefix(f"{place[-1]}: "), self.options[place], None, code, values or {})
        if base := self.base_of(place):
            return base[0].problem(place, message, text_line=text_line, code=code, values=values)
        known = next((place[:end] for end in range(len(place), 0, -1) if place[:end] in self.lines), None)
        line = self.lines[known] + (text_line or 0) * (known in self.blocks) if known else None
        return Problem(message, self.name or None, line, code, values or {})

    def placed(self, place: Place, problem: Problem) -> Problem:
        return self.problem(place, problem.message, code=problem.code, values=problem.values)

    def report(
        self, place: Place, message: str, *, text_line: int | None = None, code: str = "", values: Values = None
    ) -> None:
        self.problems.append(self.problem(place, message, text_line=text_line, code=code, values=values))
        self.faulty.update(place[:end] for end in range(len(place) + 1))

    @contextmanager
    def reporting(self, *place: str | int) -> Iterator[None]:
        """An error raised inside is reported at this place, and the checks go on."""
        try:
            yield
        except BookmakerError as error:
            first = error.problems[0]
            where = {"file": first.source, "line": first.line} if first.code and first.source else {}
            self.report(place, str(error), code=first.code, values={**where, **first.values})

    def raise_problems(self) -> None:
        if self.problems:
            ordered = sorted(self.problems, key=lambda problem: (problem.source != self.name, problem.line or 0))
            raise BookmakerError(dict.fromkeys(ordered))


def setting_name(key: str) -> str:
    """
    >>> setting_name("One-Sided"), setting_name("colours")
    ('one_sided', 'colors')
    """
    name = re.sub(r"[ -]", "_", key.lower())
    return _SPELLINGS.get(name, name)


def read_document(path: Path, encoding: str = "") -> Document:
    """`encoding` holds where the document names none of its own."""
    return parse_document(document_text(read_bytes(path), str(path), encoding), str(path), encoding)


def document_text(data: bytes, name: str, encoding: str = "") -> str:
    """A spec's text, read in the encoding that it names itself."""
    try:
        if not is_unicode(data):
            rough = parse_document(decode(data, errors="replace"), name, encoding)
            if ("encoding",) in rough.faulty:
                rough.raise_problems()
            encoding = rough.encoding
        return decode(data, encoding)
    except BookmakerError as error:
        raise error.at(name) from None


def parse_document(text: str, name: str, encoding: str = "") -> Document:
    """A line that YAML refuses for a known reason is reported and mended, so that later mistakes are found too."""
    if cause := yaml_mistakes.not_plain_text(text):
        raise BookmakerError(cause, source=name)
    lines = yaml_mistakes.without_paste_marks(text).split("\n")
    problems: list[Problem] = []
    while True:
        document = Document(name, problems=list(problems), fallback_encoding=encoding)
        try:
            _Reader(document, lines).read()
            _check_encoding(document)
            return document
        except yaml.YAMLError as error:
            number, message, mended = yaml_mistakes.explain_syntax_error(error, lines)
            problems.append(Problem(message, name, number + 1))
            if mended is None or len(problems) >= _MOST_MENDS:
                raise BookmakerError(problems) from None
            lines[number] = mended


def _check_encoding(document: Document) -> None:
    if isinstance(named := document.data.get("encoding"), str):
        del document.data["encoding"]  # if it is unknown, no other mistake should follow from it
        with document.reporting("encoding"):
            document.data["encoding"] = checked_encoding(named)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Anchored(NamedTuple):
    value: Any
    size: int
    values: int


class _Reader:
    def __init__(self, document: Document, lines: list[str]) -> None:
        self._document, self._lines = document, lines
        self._events: Iterator[Any] = yaml.parse("\n".join(lines), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        self._anchors: dict[str, _Anchored] = {}
        self._size = self._values = 0

    def read(self) -> None:
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                value = self._value(event, ())
                if not value:
                    continue
                if self._document.data:
                    raise self._refusal(event, "a second document starts here. Remove the line of '---' above.")
                if not isinstance(value, dict):
                    raise self._refusal(event, "expected lines of 'setting: value'. Put a space after each colon.")
                self._document.data = value

    def _value(self, event: Any, place: Place) -> Any:
        if len(place) > yaml_mistakes.MOST_DEPTH:
            raise self._refusal(event, yaml_mistakes.TOO_DEEP)
        self._document.lines.setdefault(place, _line(event))
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        size, values = self._size, self._values
        self._count(event, len(getattr(event, "value", "")) + 1, 1)
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*place, number)) for number, item in enumerate(self._children())]
        else:
            value = self._mapping(place, in_braces=bool(event.flow_style))
        if event.anchor:
            self._anchors[event.anchor] = _Anchored(value, self._size - size, self._values - values)
        return value

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise yaml.MarkedYAMLError(problem="found an unknown alias", problem_mark=event.start_mark)
        anchored = self._anchors[event.anchor]
        self._count(event, anchored.size, anchored.values)
        return anchored.value

    def _count(self, event: Any, size: int, values: int) -> None:
        self._size += size
        self._values += values
        if self._size > MOST_BYTES or self._values > _MOST_VALUES:
            limit = f"the limit of {MOST_MEGABYTES} MB or {_MOST_VALUES:,} values"
            raise self._refusal(event, f"with its aliases written out, the file is over {limit}.")

    def _scalar(self, event: Any, place: Place) -> str:
        if event.style == "|":
            self._document.blocks.add(place)
        key = next((step for step in reversed(place) if isinstance(step, str)), "")
        if cause := yaml_mistakes.silently_misread(event, key, self._lines):
            self._document.report(place, cause)
            return ""
        if event.style in ("|", '"', "'"):
            return str(event.value)
        # Folding has made one line break of each empty line, which starts a paragraph.
        text = re.sub(r"(?<=\S)\n(?=\S)", "\n\n", event.value) if key in yaml_mistakes.TEXT_KEYS else event.value
        return text if event.style else "" if text in ("~", "null") else yaml_mistakes.without_curly_quotes(text)

    def _mapping(self, place: Place, *, in_braces: bool) -> dict[str, Any]:
        found: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        before: tuple[str, Any] | None = None  # the last key, and its value's event
        for event in self._children():
            if not isinstance(event, yaml.ScalarEvent):
                raise self._refusal(
                    event, "expected a setting's name here. Put text that starts with { or [ in quotes."
                )
            value_event = next(self._events)
            if in_braces and yaml_mistakes.lacks_a_colon(event, self._lines):
                if before and (whole := yaml_mistakes.cut_at_a_comma(before[1], event, self._lines)):
                    found[before[0]] = whole
                else:
                    self._document.lines.setdefault((*place, event.value), _line(event))
                    self._document.report((*place, event.value), yaml_mistakes.stray_word(event.value))
                continue
            key = yaml_mistakes.without_curly_quotes(event.value)
            if not place or place[-1] not in _OWN_KEYS:
                key = setting_name(key)
            first = self._document.lines.get((*place, key))
            self._document.lines[(*place, key)] = _line(event)
            if key in found:
                self._document.report((*place, key), f"{quoted(key)} is already set on line {first}. Keep only one.")
            value, before = self._value(value_event, (*place, key)), (key, value_event)
            if key == "<<" and isinstance(value, dict):
                merged |= value
            else:
                found[key] = value
        return {key: value for key, value in (merged | found).items() if value != ""}

    def _refusal(self, event: Any, message: str) -> BookmakerError:
        return BookmakerError(message, source=self._document.name, line=_line(event))
