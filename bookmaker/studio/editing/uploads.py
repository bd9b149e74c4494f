"""Files that the page hands over. Only one that can be read as what it is meant for is kept, under such an ending."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import PurePath

from bookmaker.drawing.text import TextStyle
from bookmaker.errors import BookmakerError
from bookmaker.files import same_file
from bookmaker.formats.reading import read_puzzles
from bookmaker.formats.registry import PUZZLE_SUFFIXES
from bookmaker.picture_files.suffixes import PICTURE_SUFFIXES
from bookmaker.spec.book import spec_name
from bookmaker.spec.models import Entry
from bookmaker.spec.sources.titles import tidy_title
from bookmaker.studio.book.contents import SOURCE_KEYS
from bookmaker.studio.editing import puzzles
from bookmaker.studio.editing.changes import change
from bookmaker.studio.editing.draft import SpecDraft
from bookmaker.studio.payloads import Upload, file_stem, thumbnail_png

_PICTURES = "pictures"  # the folder for what is dropped on the page
_OTHER_FILES = "files"  # and for fonts, word lists and cover artwork, which a listed folder must not take in
_OF_ONE_PICTURE = ("crop", "focus")


def checked_suffix(upload: Upload) -> str:
    """Raises unless it is a picture or a puzzle file."""
    suffix = PurePath(upload.name).suffix.lower()
    try:
        thumbnail_png(upload.data) if suffix in PICTURE_SUFFIXES else read_puzzles(upload.data, upload.name)
    except BookmakerError as error:
        raise error.at(upload.name) from None
    return suffix if suffix in PICTURE_SUFFIXES | PUZZLE_SUFFIXES else ".txt"


def add_file(draft: SpecDraft, upload: Upload, suffix: str, section: int | None, values: Mapping[str, object]) -> None:
    """`values` are settings for its entry."""
    stem, before = _stem(upload), draft.contents
    values = {**_lost_title(draft, upload, suffix), **values}
    if values or section is not None:
        path = puzzles.store_unlisted(draft, _folder(draft), stem, suffix, upload.data, reuse=True)
    else:
        path = draft.store(_folder(draft), stem, suffix, upload.data, reuse=True)
    if puzzles.slots_at(before, path) and "mosaic" not in values:
        draft.tell(f"{path.name} is in the book already.")
    elif values or not puzzles.slots_at(draft.contents, path):  # a folder or a glob may have taken it in
        puzzles.add(draft, [{_key(suffix): draft.relative(path), **values}], section)


def add_to_folder(draft: SpecDraft, upload: Upload, suffix: str, name: str) -> None:
    """One of many, such as a camera roll. The book lists their folder, and so leaves out the poor ones."""
    folder, before = f"{_folder(draft)}/{file_stem(name, 'photos')}", draft.contents
    path = draft.store(folder, _stem(upload), suffix, upload.data, reuse=True)
    if not any(item.path and same_file(item.path, path) for item in draft.contents.listing.items):
        puzzles.add(draft, [{"file": folder}])
    elif puzzles.slots_at(before, path):
        draft.tell(f"{path.name} is in the book already.")
    if title := _lost_title(draft, upload, suffix):
        for slot in puzzles.slots_at(draft.contents, path):
            change(draft, slot, title)


def replace_file(draft: SpecDraft, key: str, upload: Upload, suffix: str) -> None:
    """The puzzle keeps its place, its title and its settings, but for those that fit only the old picture."""
    old = draft.contents.find(key)
    path = puzzles.store_unlisted(draft, _folder(draft), _stem(upload), suffix, upload.data, reuse=True)
    kept = [name for name in Entry.model_fields if name not in (*SOURCE_KEYS, *_OF_ONE_PICTURE)]
    is_alike = old.kind in ("picture", "mosaic", "mistake") and suffix in PICTURE_SUFFIXES
    new = puzzles.replace(draft, key, {_key(suffix): draft.relative(path)}, kept if is_alike else ("title", "caption"))
    if old.title and not new.title:
        change(draft, new, {"title": old.title})


def store_for_setting(draft: SpecDraft, upload: Upload, suffixes: list[str]) -> str:
    """The path to write into the spec."""
    suffix = PurePath(upload.name).suffix.lower()
    if suffix not in suffixes:
        wanted = f"Choose one that ends in {', '.join(suffixes[:6])}." if suffixes else "Put it in the book's folder."
        raise BookmakerError(f"this kind of file cannot be sent for this setting. {wanted}", source=upload.name)
    if suffix in PICTURE_SUFFIXES:
        checked_suffix(upload)
    return draft.relative(puzzles.store_unlisted(draft, _OTHER_FILES, _stem(upload), suffix, upload.data, reuse=True))


def _folder(draft: SpecDraft) -> str:
    """An earlier volume may list the whole of the usual one, and would take in this one's pictures."""
    return f"{spec_name(draft.spec_path)} {_PICTURES}" if draft.before.listing.spec.exclude else _PICTURES


def _key(suffix: str) -> str:
    return "image" if suffix in PICTURE_SUFFIXES else "file"


def _stem(upload: Upload) -> str:
    return file_stem(PurePath(upload.name).stem, "picture")


def _lost_title(draft: SpecDraft, upload: Upload, suffix: str) -> dict[str, object]:
    """A name such as `Who am I?` cannot be a file's on every system, but it can be the title."""
    title, book = tidy_title(PurePath(upload.name).stem)[:200], draft.before.listing.book
    is_lost = suffix in PICTURE_SUFFIXES and any(map(str.isalnum, title)) and title != tidy_title(_stem(upload))
    return {"title": title} if is_lost and book and not TextStyle(book.bold_fonts, 1).why_unprintable(title) else {}
