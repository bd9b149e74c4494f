"""The book as the Book view shows it: a `Book` of book/view.js."""

from __future__ import annotations

import re
from collections.abc import Iterable

from bookmaker.playable.data import Json
from bookmaker.spec.printer import load_printer
from bookmaker.studio.contents import Contents, Slot
from bookmaker.studio.making import Making


def overview(making: Making, spec_name: str) -> Json:
    # The stage is read first: while it is not empty, the page asks again.
    working, contents, book = making.stage, making.contents, making.book
    numbers = {slot.key: at for at, each in enumerate(making.printed, 1) if (slot := making.slot_of(each))}
    warnings = _by_puzzle(making.warnings)
    cards = [(slot.place[:-1], _card(making, slot, numbers.get(slot.key), warnings)) for slot in making.slots]
    return {
        "spec": spec_name,
        "settings": contents and _settings(contents),
        "sections": [
            {"title": title, "cards": [card for place, card in cards if place == route]}
            for route, title in (contents.lists.items() if contents else ())
        ],
        "working": working,
        "problem": making.problem,
        "warnings": warnings.get(0, []),
        "notes": making.notes,
        "files": {part: {"pages": pdf.pages, "stamp": pdf.stamp} for part, pdf in making.pdfs.items()},
        "facing": bool(book and (book.layout.bound or book.printer)),
    }


def _by_puzzle(warnings: Iterable[str]) -> dict[int, list[str]]:
    """Each warning under the number of the puzzle that it is about, or under 0 for the whole book.

    >>> _by_puzzle(["puzzle 7 has 4.2 mm cells.", "the ink is black."])
    {7: ['it has 4.2 mm cells.'], 0: ['the ink is black.']}
    """
    grouped: dict[int, list[str]] = {}
    for warning in warnings:
        about = re.fullmatch(r"puzzle (\d+) (has .*)", warning)
        grouped.setdefault(int(about[1]) if about else 0, []).append(f"it {about[2]}" if about else warning)
    return grouped


def _settings(contents: Contents) -> Json:
    spec, written = contents.spec, contents.document.data
    cover = written.get("cover")
    return {
        **{name: getattr(spec, name) for name in ("title", "subtitle", "author", "language", "layout", "printer")},
        "page": written.get("page", ""),
        "ink": spec.ink or "",
        "answers": spec.answers,
        "hints": spec.hints,
        "cover": spec.cover is not None,
        **{name: cover.get(name, "") if isinstance(cover, dict) else "" for name in ("blurb", "spine")},
        "needsSpine": spec.printer != "none" and not load_printer(spec.printer).cover.spine_per_page,
    }


def _card(making: Making, slot: Slot, number: int | None, warnings: dict[int, list[str]]) -> Json:
    outcome, drawing = making.made.get(slot.recipe, (None, None))
    rejected = outcome.reason if outcome else "" if slot.item else "its entry in the spec has a mistake."
    return {
        "entry": slot.key,
        "title": slot.title,
        "source": slot.source,
        "inline": bool(slot.item and slot.item.puzzle),
        "picture": _picture(slot),
        "number": number,
        "drawing": drawing and drawing.model_dump(),
        "level": outcome.proved.difficulty.level if outcome and outcome.proved else "",
        "changed": len(outcome.changed) if outcome else 0,
        "warnings": [*outcome.warnings, *warnings.get(number or -1, [])] if outcome else [],
        "rejected": rejected,
    }


def _picture(slot: Slot) -> Json | None:
    if slot.item is None or not slot.item.is_picture:
        return None
    options = slot.item.settings.picture_options()
    return {
        "address": f"/api/book/picture/{slot.key}?stamp={slot.stamp}",
        "size": "x".join(map(str, options.size)) if isinstance(options.size, tuple) else str(options.size or "auto"),
        "colors": str(options.colors),
    }
