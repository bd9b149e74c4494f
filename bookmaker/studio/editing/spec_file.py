"""The spec's bytes on disk, and its text as the studio edits it."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from bookmaker.decoding import encoding_of, is_unicode
from bookmaker.files import read_bytes
from bookmaker.outputs.first_spec import fresh_seed
from bookmaker.spec.document import document_text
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


def text_of(data: bytes | None, name: str, encoding: str = "") -> str:
    """`encoding` holds where the spec names none."""
    text = without_paste_marks(document_text(data or b"", name, encoding))
    text += "\n" if text and not text.endswith("\n") else ""
    is_blank = all(line.strip() in ("", "---") or line.lstrip().startswith("#") for line in text.split("\n"))
    return text + STARTER if is_blank else text


def encoded(draft: SpecDraft, before: bytes | None) -> bytes:
    """The draft's text, with the line endings and, where it can be, the encoding that the file had."""
    before = before or b""
    text = draft.text.replace("\n", "\r\n") if b"\r\n" in before.replace(b"\0", b"") else draft.text
    if is_unicode(before):
        return text.encode(encoding_of(before))
    with suppress(UnicodeEncodeError):
        named = draft.contents.listing.document.encoding or draft.before.listing.document.encoding
        return text.encode(encoding_of(before, named))
    draft.tell(f"The file is now in UTF-8. Its old text is kept as {keep_a_copy(draft, before)}.")
    return text.encode()


def read_as(draft: SpecDraft, encoding: str) -> None:
    """Name the encoding of the spec and its lists. Until then the spec itself may not have been readable."""
    draft.text, draft.may_uncover_mistakes = text_of(stored(draft.spec_path), draft.spec_path.name, encoding), True
    draft.set((), "encoding", encoding)


def give_a_seed(draft: SpecDraft) -> None:
    """A fresh one, so that no two people get the same book."""
    draft.set((), "seed", fresh_seed())


def keep_a_copy(draft: SpecDraft, data: bytes) -> str:
    return draft.store(".", draft.spec_path.name, ".bak", data, reuse=True).name
