"""The playable file: one page that holds its styles, its code and its puzzles, and asks for nothing else."""

from __future__ import annotations

import base64
import hashlib
import html
import posixpath
import re
from collections.abc import Sequence
from pathlib import Path

from bookmaker.playable.data import Judged, compact, playable_data
from bookmaker.wording.phrases import Phrases

STATIC = Path(__file__).with_name("static")

_STYLES = ("theme.css", "board.css", "player.css")
_IMPORT = re.compile(r'^import \{[^}]*\} from "(\.[\w./-]+\.js)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)
_PAGE = """\
<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>{style}</style>
</head>
<body>
<main><p>{unsupported}</p></main>
<script type="application/json" id="book">{book}</script>
<script type="module">{script}</script>
</body>
</html>
"""


def playable_page(title: str, puzzles: Sequence[Judged], phrases: Phrases, credits: Sequence[str] = ()) -> str:
    """A page on which the puzzles can be played offline. With `#7` after its address, it opens at puzzle 7."""
    style = "".join(map(_read, _STYLES))
    script = _joined("start.js", set())
    book = playable_data(title, puzzles, phrases, credits)
    return _PAGE.format(
        language=html.escape(phrases.language),
        policy=f"default-src 'none'; img-src data:; style-src {_digest(style)}; script-src {_digest(script)}",
        title=html.escape(book["title"]),
        style=style,
        unsupported=html.escape(phrases("play.unsupported")),
        book=compact(book).replace("<", "\\u003c"),
        script=script,
    )


def _joined(module: str, included: set[str]) -> str:
    """A module after those that it imports, as one script. No two of them may share a top-level name."""
    if module in included:
        return ""
    included.add(module)
    source = _read(module)
    names = (posixpath.normpath(f"{module}/../{relative}") for relative in _IMPORT.findall(source))
    imported = "".join(_joined(name, included) for name in names)
    return imported + _EXPORT.sub("", _IMPORT.sub("", source))


def _read(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
