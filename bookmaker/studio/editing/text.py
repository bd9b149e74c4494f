"""Change values in a YAML text by cutting and pasting, so that comments, order and spelling stay as they were.

A library that loads and dumps would re-indent and re-quote the whole file. Here only the changed value is written.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

import yaml

from bookmaker.spec.document import Place
from bookmaker.studio.editing.outline import Node, outline

_PLAIN = re.compile(r"\w([\w ./()'-]*[\w.)])?")
_COMMENT = re.compile(r"#.*")


def written(value: object) -> str:
    """A value on one line, fit for any place.

    >>> written({"image": "pets/cat.png", "title": "Cats: #1", "size": 20, "hints": True, "credit": "no"})
    '{image: pets/cat.png, title: "Cats: #1", size: 20, hints: true, credit: "no"}'
    """
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{written(key)}: {written(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(written, value)) + "]"
    if not isinstance(value, str):
        return str(value).lower()
    if _PLAIN.fullmatch(value) and value.lower() not in ("yes", "no", "on", "off", "null"):
        return value
    return yaml.dump(value, default_style='"', allow_unicode=True, width=2**30).strip()


def replaced(text: str, route: Place, value: object) -> str:
    node = outline(text).at(route)
    # A key with no value may have nothing after its colon.
    gap = " " if node.start == node.end else ""
    return text[: node.start] + gap + written(value) + text[node.end :]


def with_key(text: str, route: Place, key: str, value: object) -> str:
    """Set a key of a map. A new key goes last, but before a book's or a section's puzzles."""
    node = outline(text).at(route)
    keys = node.keys
    if key in keys:
        return replaced(text, (*route, key), value)
    pair = f"{key}: {written(value)}"
    before = next((at for at, name in enumerate(keys) if name in ("puzzles", "sections")), len(keys))
    if node.flow and not keys:
        return text[: node.end - 1] + pair + text[node.end - 1 :]
    if before == 0:
        start = node.children[0].start
        return text[:start] + pair + (", " if node.flow else "\n" + " " * _column(text, start)) + text[start:]
    end = node.pairs[before - 1][1].end
    if node.flow:
        return f"{text[:end]}, {pair}{text[end:]}"
    end = _line_end(text, end)
    return f"{text[:end]}{' ' * _column(text, node.children[0].start)}{pair}\n{text[end:]}"


def with_key_renamed(text: str, route: Place, old: str, new: str) -> str:
    key, _ = outline(text).at(route).pair(old)
    return text[: key.start] + new + text[key.end :]


def with_key_commented(text: str, key: str) -> str:
    """Turn a top-level setting into a comment."""
    text = _as_block(text, ())
    name, value = outline(text).pair(key)
    start, end = _line_start(text, name.start), _line_end(text, value.end)
    return text[:start] + re.sub(r"(?m)^(?=.)", "# ", text[start:end]) + text[end:]


def without_key(text: str, route: Place, key: str) -> str:
    node = outline(text).at(route)
    pairs = node.pairs
    at = node.keys.index(key)
    start, end = pairs[at][0].start, pairs[at][1].end
    if len(pairs) == 1:
        return replaced(text, route, {})
    if not node.flow and not text[_line_start(text, start) : start].strip():
        return text[: _line_start(text, start)] + text[_line_end(text, end) :]
    if at == len(pairs) - 1:
        return text[: pairs[at - 1][1].end] + text[end:]
    return text[:start] + text[pairs[at + 1][0].start :]


def with_items(text: str, route: Place, index: int, values: Sequence[object]) -> str:
    """Insert values into a list."""
    return _with_lines(text, route, index, "".join(f"- {written(value)}\n" for value in values))


def without_item(text: str, route: Place, index: int) -> str:
    """Take an item out of a list. The comments above it stay."""
    text = _as_block(text, route)
    node = outline(text).at(route)
    return _without_lines(text, route, _dash_line(text, node, index), _line_end(text, node.children[index].end))


def with_item_moved(text: str, route: Place, index: int, to_route: Place, to_index: int) -> str:
    """Move an item, with the comments on it and right above it. `to_index` is its place afterwards."""
    text = _as_block(text, route)
    node = outline(text).at(route)
    start, end = _comments_above(text, node, index), _line_end(text, node.children[index].end)
    lines = re.sub(rf"(?m)^ {{0,{_dash_column(text, node)}}}", "", text[start:end])
    return _with_lines(_without_lines(text, route, start, end), to_route, to_index, lines)


def _with_lines(text: str, route: Place, index: int, lines: str) -> str:
    if not lines:
        return text
    text = _as_block(text, route)
    root = outline(text)
    node = root.at(route)
    if not node.children:
        head, column = text[: node.start].rstrip(" "), _key_column(text, root, route) + 2
        text = head + text[node.end :]
        place = _line_end(text, len(head))
    elif index < len(node.children):
        place, column = _comments_above(text, node, index), _dash_column(text, node)
    else:
        place, column = _line_end(text, node.end), _dash_column(text, node)
    return text[:place] + re.sub(r"(?m)^(?=.)", " " * column, lines) + text[place:]


def _without_lines(text: str, route: Place, start: int, end: int) -> str:
    shorter = text[:start] + text[end:]
    return shorter if len(outline(text).at(route).children) > 1 else replaced(shorter, route, [])


def _as_block(text: str, route: Place) -> str:
    """The text with a value, and all that hold it, written a line for each item. Items keep their own text."""
    for depth in range(len(route) + 1):
        root = outline(text)
        node = root.at(route[:depth])
        if node.flow and node.children:
            text = _unfolded(text, root, route[:depth])
    return text


def _unfolded(text: str, root: Node, route: Place) -> str:
    node = root.at(route)
    spans = [(key.start, value.end) for key, value in node.pairs] if node.kind == "map" else []
    spans = spans or [(item.start, item.end) for item in node.children]
    under_key = bool(route) and isinstance(route[-1], str)
    indent = " " * (_key_column(text, root, route) + 2 if under_key else _column(text, node.start))
    lines = _COMMENT.findall(text[node.start : spans[0][0]])
    for (start, end), following in zip(spans, [*(start for start, _ in spans[1:]), node.end], strict=True):
        item = text[start:end].replace("\n", f"\n{indent}  ")
        lines.append("  ".join([f"- {item}" if node.kind == "list" else item, *_COMMENT.findall(text[end:following])]))
    head = f"{text[: node.start].rstrip(' ')}\n{indent}" if under_key else text[: node.start]
    return head + f"\n{indent}".join(lines) + text[node.end :]


def _dash_line(text: str, node: Node, index: int) -> int:
    start = _line_start(text, node.children[index].start)
    while start and not text[start : _line_end(text, start)].lstrip().startswith("-"):
        start = _line_start(text, start - 1)
    return start


def _comments_above(text: str, node: Node, index: int) -> int:
    """Where an item starts if the comments right above it count. A drawn grid's `#` is no comment."""
    start = _dash_line(text, node, index)
    floor = _line_end(text, node.children[index - 1].end) if index else 0
    while start > floor and text[(above := _line_start(text, start - 1)) : start].lstrip().startswith("#"):
        start = above
    return start


def _dash_column(text: str, node: Node) -> int:
    return _column(text, text.index("-", _dash_line(text, node, 0)))


def _key_column(text: str, root: Node, route: Place) -> int:
    return _column(text, root.at(route[:-1]).children[0].start)


def _column(text: str, place: int) -> int:
    return place - _line_start(text, place)


def _line_start(text: str, place: int) -> int:
    return text.rfind("\n", 0, place) + 1


def _line_end(text: str, place: int) -> int:
    """Just after the line break. The text ends with one."""
    return text.index("\n", place) + 1
