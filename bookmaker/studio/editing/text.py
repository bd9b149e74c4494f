"""Change values in a YAML text by cutting and pasting, so that comments, order and spelling stay as they were.

A library that loads and dumps would re-indent and re-quote the whole file. Here only the changed value is written.
"""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

import yaml

from bookmaker.spec.document import Place
from bookmaker.studio.book.outline import Node, comments_in, outline

CLEARED = object()  # no value, where an inherited one is not wanted
_PLAIN = re.compile(r"\w([\w ./()'-]*[\w.)])?")
_COMMENT = re.compile(r"#.*")
_OFF = "# off: "  # begins each line of a setting that is put aside


def written(value: object) -> str:
    """A value on one line, fit for any place.

    >>> written({"image": "pets/cat.png", "title": "Cats: #1", "size": 20, "hints": True, "credit": "no"})
    '{image: pets/cat.png, title: "Cats: #1", size: 20, hints: true, credit: "no"}'
    """
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{written(key)}: {written(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(written, value)) + "]"
    if not isinstance(value, str):
        return "~" if value is CLEARED else str(value).lower()
    if _PLAIN.fullmatch(value) and value.lower() not in ("yes", "no", "on", "off", "null"):
        return value
    return yaml.dump(value, default_style='"', allow_unicode=True, width=2**30).strip()


def replaced(text: str, route: Place, value: object) -> str:
    text = _without_aliases(text, route)
    root = outline(text)
    node = root.at(route)
    start = node.start
    if route and isinstance(route[-1], str) and node.children and not node.flow:
        start = text.index(":", root.at(route[:-1]).pair(route[-1])[0].end) + 1
    # A key with no value may have nothing after its colon.
    gap = " " if text[start - 1 : start] in (":", "-") else ""
    return _spliced(text, start, node.end, gap + written(value))


def with_key(text: str, route: Place, key: str, value: object) -> str:
    """Set a key of a map. A new key goes last, but before a book's or a section's puzzles."""
    name = outline(spelled_out(text, route)).at(route).name_of(key)
    text = _without_aliases(text, (*route, name))
    node = outline(text).at(route)
    if name in (keys := node.keys):
        return replaced(text, (*route, name), value)
    pair = f"{written(key)}: {written(value)}"
    lists = (at for at, name in enumerate(keys) if name in ("puzzles", "sections") and key != "sections")
    before = next(lists, len(keys))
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
    text = _without_aliases(text, (*route, old))
    key, _ = outline(text).at(route).pair(old)
    return text[: key.start] + new + text[key.end :]


def with_key_put_aside(text: str, key: str) -> str:
    """Set a top-level setting to false, and keep what it was in a comment that `with_key_put_back` can read."""
    if earlier := _aside(text, key):  # it stays, as a plain comment
        text = text.replace(earlier, re.sub(rf"(?m)^{_OFF}?", "# ", earlier))
    text = as_block(_without_aliases(text, (key,)), ())
    name, value = outline(text).pair(key)
    start, end = _line_start(text, name.start), _line_end(text, value.end)
    aside = "".join(f"{_OFF}{line}\n" for line in text[start : end - 1].split("\n"))
    return f"{text[:start]}{aside}{' ' * _column(text, name.start)}{key}: false\n{text[end:]}"


def with_key_put_back(text: str, key: str) -> str | None:
    """None if the setting was not put aside."""
    if not (aside := _aside(text, key)):
        return None
    if outline(text := as_block(text, ())).get([key]):
        name, value = outline(text).pair(key)
        text = _without_lines(text, _line_start(text, name.start), _line_end(text, value.end))
    before, _, after = text.rpartition(aside)
    return before + re.sub(rf"(?m)^{_OFF}?", "", aside) + after


def _aside(text: str, key: str) -> str:
    """The lines of a setting as it was last put aside."""
    first = rf"{_OFF}\W*{key}\W*:"
    return "".join(re.findall(rf"(?mi)^{first}.*\n(?:(?!{first}){_OFF.rstrip()}.*\n)*", text)[-1:])


def with_line_commented(text: str, number: int) -> str:
    lines = text.split("\n")
    return "\n".join(f"# {line}" if at == number else line for at, line in enumerate(lines, 1))


def without_key(text: str, route: Place, key: str) -> str:
    """The text as it is, if the map has no such key of its own or from a merge."""
    key = outline(spelled_out(text, route)).at(route).name_of(key)
    text = _without_aliases(text, (*route, key))
    node = outline(text).at(route)
    if "<<" in node.keys:
        text = without_key(text, (*route, "<<"), key)
        node = outline(text).at(route)
    if key not in node.keys:
        return text
    pairs, at = node.pairs, node.keys.index(key)
    start, end = pairs[at][0].start, pairs[at][1].end
    if len(pairs) == 1:
        return replaced(text, route, {})
    if not node.flow and not text[_line_start(text, start) : start].strip():
        return _without_lines(text, _line_start(text, start), _line_end(text, end))
    if at == len(pairs) - 1:
        return _spliced(text, pairs[at - 1][1].end, end, "")
    return _spliced(text, start, pairs[at + 1][0].start, "")


def with_items(text: str, route: Place, index: int, values: Sequence[object], *, unfolded: bool = False) -> str:
    """Insert values into a list. An `unfolded` one is a map, with a line for each key."""
    if unfolded:
        maps = (each.items() for each in values if isinstance(each, Mapping))
        items = ["\n  ".join(f"{key}: {written(value)}" for key, value in pairs) for pairs in maps]
    else:
        items = list(map(written, values))
    text = _without_aliases(text, (*route, "new item"))
    return _with_lines(text, route, index, "".join(f"- {item}\n" for item in items))


def without_item(text: str, route: Place, index: int) -> str:
    """Take an item out of a list. Its comments stay."""
    text = as_block(_without_aliases(text, (*route, index)), route)
    node = outline(text).at(route)
    text = _without_lines(text, _dash_line(text, node, index), _line_end(text, node.children[index].end))
    return text if node.children[1:] else replaced(text, route, [])


def with_item_moved(text: str, route: Place, index: int, to_route: Place, to_index: int, count: int = 1) -> str:
    """Move so many items, with the comments on them and right above them. `to_index` is their place afterwards."""
    text = _without_aliases(text, (*route, index) if count == 1 else route)
    text = as_block(_without_aliases(text, (*to_route, "new item")), route)
    node = outline(text).at(route)
    start, end = _comments_above(text, node, index), _line_end(text, node.children[index + count - 1].end)
    lines = re.sub(rf"(?m)^ {{0,{_dash_column(text, node)}}}", "", text[start:end])
    text = text[:start] + text[end:]
    return _with_lines(text if node.children[count:] else replaced(text, route, []), to_route, to_index, lines)


def with_items_ordered(text: str, route: Place, order: Sequence[int]) -> str:
    """`order` gives each item's present index."""
    text = as_block(_without_aliases(text, route), route)
    node = outline(text).at(route)
    edges = [*(_comments_above(text, node, index) for index in range(len(order))), _line_end(text, node.end)]
    return text[: edges[0]] + "".join(text[edges[at] : edges[at + 1]] for at in order) + text[edges[-1] :]


def spelled_out(text: str, route: Place) -> str:
    """The text with no alias on the way to a value."""
    return _without_aliases(text, (*route, "new item"))


def _without_aliases(text: str, route: Place) -> str:
    """Write out each alias that a change to this value would upset, or that is in its way. The others stay."""
    while "*" in text:
        root = outline(text)
        way = [node for depth in range(len(route) + 1) if (node := root.get(route[:depth]))]
        touched = {id(node) for node in (*way, *(way[-1].walk() if len(way) > len(route) else ()))}
        aliases = [node for node in root.walk() if node.target and {id(node), id(node.target)} & touched]
        if not aliases:
            break
        for alias in reversed(aliases):
            text = text[: alias.start] + written(alias.value) + text[alias.end :]
    return text


def _spliced(text: str, start: int, end: int, new: str) -> str:
    """The comments in what is cut out go above its first line."""
    line = _line_start(text, start)
    kept = "".join(f"{_indent(text, line)}{comment}\n" for comment in comments_in(text, start, end))
    return text[:line] + kept + text[line:start] + new + text[end:]


def _without_lines(text: str, start: int, end: int) -> str:
    """A single line with a comment becomes one whole, since the comment speaks of it."""
    comments = comments_in(text, start, end)
    if comments and text.count("\n", start, end) == 1:
        comments = [f"# {text[start:end].strip()}"]
    return text[:start] + "".join(f"{_indent(text, start)}{comment}\n" for comment in comments) + text[end:]


def _with_lines(text: str, route: Place, index: int, lines: str) -> str:
    if not lines:
        return text
    text = as_block(text, route)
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


def as_block(text: str, route: Place) -> str:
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


def _indent(text: str, line_start: int) -> str:
    line = text[line_start : _line_end(text, line_start)]
    return line[: len(line) - len(line.lstrip(" "))]


def _column(text: str, place: int) -> int:
    return place - _line_start(text, place)


def _line_start(text: str, place: int) -> int:
    return text.rfind("\n", 0, place) + 1


def _line_end(text: str, place: int) -> int:
    """Just after the line break. The text ends with one."""
    return text.index("\n", place) + 1
