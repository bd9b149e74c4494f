"""The spec's bytes on disk, and its text as the studio edits it."""

from __future__ import annotations

import codecs
from contextlib import suppress
from pathlib import Path

from bookmaker.decoding import decode, encoding_notices
from bookmaker.files import read_bytes
from bookmaker.spec.models import SPEC_VERSION
from bookmaker.spec.yaml_mistakes import without_paste_marks
from bookmaker.studio.editing.draft import SpecDraft

STARTER = f"""\
# Your book. Change it here or in the studio, and make it with: bookmaker build
version: {SPEC_VERSION}
cover: true
defaults:
  starters: true  # a few printed cells, where a picture needs them to be fair
puzzles: []
"""


def stored(path: Path) -> bytes | None:
    """The file need not exist yet: the first change writes it."""
    return read_bytes(path) if path.exists() else None


def text_of(data: bytes | None) -> str:
    text = without_paste_marks(decode(data or b""))
    text += "\n" if text and not text.endswith("\n") else ""
    is_blank = all(line.strip() in ("", "---") or line.lstrip().startswith("#") for line in text.split("\n"))
    return text + STARTER if is_blank else text


def encoded(draft: SpecDraft, before: bytes | None) -> bytes:
    """The draft's text, with the line endings and, where it can be, the encoding that the file had."""
    before = before or b""
    text = draft.text.replace("\n", "\r\n") if b"\r\n" in before.replace(b"\0", b"") else draft.text
    if encoding_notices(before, ""):
        # It may be in another 8-bit encoding than we took it for. Written back alike, each old letter keeps its byte.
        with suppress(UnicodeEncodeError):
            return text.encode("cp1252")
        draft.tell(f"The file is now in UTF-8. Its old text is kept as {keep_a_copy(draft, before)}.")
    return text.encode("utf-8-sig" if before.startswith(codecs.BOM_UTF8) else "utf-8")


def keep_a_copy(draft: SpecDraft, data: bytes) -> str:
    return draft.store(".", draft.spec_path.name, ".bak", data, reuse=True).name
