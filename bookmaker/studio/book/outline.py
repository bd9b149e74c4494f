"""Where each value and each comment of a YAML text starts and ends."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

import yaml

from bookmaker.spec.document import setting_name
from bookmaker.spec.yaml_mistakes import cut_at_a_comma, lacks_a_colon

_FRAMING = (yaml.StreamStartEvent, yaml.DocumentStartEvent)
_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")  # as YAML counts lines
_COMMENT = re.compile(r"(?<!\S)#.*")


@dataclass
class Node:
    kind: Literal["scalar", "alias", "list", "map"]
    start: int
    end: int
    flow: bool = False  # written in brackets or braces
    text: str = ""
    children: list[Node] = field(default_factory=list)  # a map's keys and values alternate
    target: Node | None = None  # what an alias stands for
    is_block_text: bool = False
    has_own_keys: bool = False  # they are the user's, and keep their spelling

    @property
    def pairs(self) -> list[tuple[Node, Node]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True))

    @property
    def keys(self) -> list[str]:
        """A map's keys, as the spec's reader understands them."""
        return [self.name_of(key.text) for key, _ in self.pairs] if self.kind == "map" else []

    def name_of(self, key: str) -> str:
        return key if self.has_own_keys else setting_name(key)

    @property
    def value(self) -> object:
        if self.target:
            return self.target.value
        if self.kind == "map":
            return {key.text: value.value for key, value in self.pairs}
        return [child.value for child in self.children] if self.kind == "list" else self.text

    def pair(self, key: str) -> tuple[Node, Node]:
        if key not in self.keys:
            raise LookupError(key)
        return self.pairs[self.keys.index(key)]

    def at(self, route: Sequence[str | int]) -> Node:
        """The value at the end of a route. Raises `LookupError` where there is none, as behind an alias."""
        if not route:
            return self
        step = route[0]
        if isinstance(step, int) and self.kind == "list":
            return self.children[step].at(route[1:])
        return self.pair(str(step))[1].at(route[1:])

    def get(self, route: Sequence[str | int]) -> Node | None:
        try:
            return self.at(route)
        except LookupError:
            return None

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()


@lru_cache(maxsize=4)
def outline(text: str) -> Node:
    return _Outliner(text).root()


def comments_in(text: str, start: int, end: int) -> list[str]:
    """A `#` inside a value, as in a drawn grid, starts none."""
    if "#" not in text[start:end]:
        return []
    found = []
    for node in outline(text).walk():
        if node.kind == "scalar" and start < node.end and node.start < end:
            found += _COMMENT.findall(text, start, text.index("\n", node.start) if node.is_block_text else node.start)
            start = node.end
    return found + _COMMENT.findall(text, start, end)


class _Outliner:
    def __init__(self, text: str) -> None:
        self._text, self._lines = text, _LINE_BREAK.split(text)
        self._starts = [0, *(found.end() for found in _LINE_BREAK.finditer(text)), len(text)]
        parsed = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        self._events: Iterator[Any] = (each for each in parsed if not isinstance(each, _FRAMING))
        self._anchors: dict[str, Node] = {}

    def root(self) -> Node:
        return self._node(next(self._events))

    def _offset(self, mark: Any) -> int:
        # A mark's own index counts bytes in some builds of the parser, and characters in others.
        return int(self._starts[mark.line] + mark.column)

    def _node(self, event: Any) -> Node:
        start, end = self._offset(event.start_mark), self._offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Node("alias", start, end, target=self._anchors[event.anchor or ""])
        if isinstance(event, yaml.ScalarEvent):
            # A block of text claims the blank lines after it.
            end = start + len(self._text[start:end].rstrip())
            node = Node("scalar", start, end, text=event.value, is_block_text=event.style in ("|", ">"))
        else:
            kind: Literal["list", "map"] = "list" if isinstance(event, yaml.SequenceStartEvent) else "map"
            node = Node(kind, start, end, bool(event.flow_style))
            self._read_children(node)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _read_children(self, node: Node) -> None:
        children, before = node.children, None
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            is_key = node.flow and node.kind == "map" and len(children) % 2 == 0
            if is_key and before and (whole := self._whole_text(before, event)):
                children[-1].end, children[-1].text = self._offset(event.end_mark), whole
                next(self._events)
            else:
                children.append(self._node(event))
                children[-1].has_own_keys = isinstance(before, yaml.ScalarEvent) and before.value.lower() == "changes"
                before = event
        # A block ends only at the next token, past comments that are not its own.
        node.end = self._offset(event.end_mark) if node.flow else children[-1].end

    def _whole_text(self, value: Any, key: Any) -> str | None:
        """The spec's reader takes `{credit: Doe, Jane}` as one text, where YAML sees a second key."""
        is_stray = isinstance(key, yaml.ScalarEvent) and lacks_a_colon(key, self._lines)
        return cut_at_a_comma(value, key, self._lines) if is_stray else None
