"""The words of an entry: those typed in the spec, and those of the lists that it names."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from bookmaker.errors import BookmakerError, quoted
from bookmaker.files import read_bytes
from bookmaker.notices import Notice
from bookmaker.spec import paths
from bookmaker.spec.document import Document
from bookmaker.spec.models import Entry
from bookmaker.spec.sources.tables import visible
from bookmaker.spec.sources.word_lists import WordList, read_words

# The last of these cannot be read, but are surely not meant as words.
WORD_LISTS = (".txt", ".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".rtf", ".docx", ".numbers", ".pdf")


@dataclass(frozen=True)
class Word:
    text: str
    path: Path | None = None  # of the list that it is in
    read: Notice | None = field(default=None, compare=False)  # what the summary says of that list


def words_of(entry: Entry, start: Path, document: Document) -> Iterator[Word]:
    """`start` is the folder that its paths start from."""
    typed = entry.text or entry.words
    if entry.column and not any(word.lower().endswith(WORD_LISTS) for word in typed):
        raise BookmakerError("'column' chooses from a list in a file. Name the file in 'words', or remove it here.")
    for word in typed:
        if not word.lower().endswith(WORD_LISTS):
            yield Word(visible(word))
            continue
        path = paths.existing(word, start)
        found = read_words(read_bytes(path), path.name, entry.column, document.encoding)
        read = _summary(found, paths.printable(path.name))
        yield from (Word(each, path, read) for each in found.words)


def _summary(found: WordList, file: str) -> Notice:
    columns = " or else ".join(each if each.isdecimal() else quoted(each) for each in found.headings)
    count = "1 name" if len(found.words) == 1 else f"{len(found.words)} names"
    return Notice("column-read" if columns else "list-read", {"file": file, "names": count, "columns": columns})
