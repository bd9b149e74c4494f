"""Where each value of a YAML text starts and ends."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

import yaml

from bookmaker.spec.document import setting_name

_FRAMING = (yaml.StreamStartEvent, yaml.DocumentStartEvent)


@dataclass
class Node:
    kind: Literal["scalar", "alias", "list", "map"]
    start: int
    end: int
    flow: bool = False  # written in brackets or braces
    text: str = ""
    children: list[Node] = field(default_factory=list)  # a map's keys and values alternate

    @property
    def pairs(self) -> list[tuple[Node, Node]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True))

    @property
    def keys(self) -> list[str]:
        """A map's keys, as the spec's reader understands them."""
        return [setting_name(key.text) for key, _ in self.pairs] if self.kind == "map" else []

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


@lru_cache(maxsize=4)
def outline(text: str) -> Node:
    # The spec's reader takes a tab between words, and this parser, whose positions count characters, does not.
    parsed = yaml.parse(text.replace("\t", " "), yaml.BaseLoader)
    events = (each for each in parsed if not isinstance(each, _FRAMING))
    return _node(next(events), events, text)


def _node(event: Any, events: Iterator[Any], text: str) -> Node:
    start, end = event.start_mark.index, event.end_mark.index
    if isinstance(event, yaml.AliasEvent):
        return Node("alias", start, end)
    if isinstance(event, yaml.ScalarEvent):
        # A block of text claims the blank lines after it.
        return Node("scalar", start, start + len(text[start:end].rstrip()), text=event.value)
    node = Node("list" if isinstance(event, yaml.SequenceStartEvent) else "map", start, end, bool(event.flow_style))
    while not isinstance(inner := next(events), yaml.CollectionEndEvent):
        node.children.append(_node(inner, events, text))
    # A block ends only at the next token, past comments that are not its own.
    node.end = getattr(inner.end_mark, "index", end) if node.flow else node.children[-1].end
    return node
