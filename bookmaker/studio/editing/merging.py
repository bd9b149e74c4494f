"""Put two changes of one text together, line by line."""

from __future__ import annotations

from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple


class _Hunk(NamedTuple):
    """New lines, in the place of a range of the old."""

    start: int
    end: int
    lines: list[str]

    @property
    def indent(self) -> int:
        return _indent(self.lines[0]) if self.lines else 0


def merged(old: str, ours: str, theirs: str) -> str | None:
    """None if both changed the same lines, or one added to an entry that the other took out."""
    lines = old.splitlines(keepends=True)
    own, other = _hunks(lines, ours), _hunks(lines, theirs)
    # Of two insertions at one place, the more indented belongs to the entry above.
    hunks = sorted(
        (*own, *(each for each in other if each not in own)), key=lambda each: (each.start, each.end, -each.indent)
    )
    for first, second in pairwise(hunks):
        is_orphan = first.start < first.end == second.start and second.indent > _indent(lines[first.start])
        if second.start < first.end or (is_orphan and not first.lines):
            return None
    for start, end, new in reversed(hunks):
        lines[start:end] = new
    return "".join(lines)


def _hunks(old: list[str], text: str) -> list[_Hunk]:
    new = text.splitlines(keepends=True)
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return [_Hunk(start, end, new[first:last]) for kind, start, end, first, last in steps if kind != "equal"]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
