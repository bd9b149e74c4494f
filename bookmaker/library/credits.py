"""What a book must print for the library's drawings, besides the `credit` of each."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from bookmaker.library.storage import read_authors
from bookmaker.resources import LIBRARY
from bookmaker.wording.phrases import Phrases, phrases_for

_FREE_OF_CREDIT = "CC0-1.0"
_MIT = LIBRARY / "licences" / "fluent-emoji.txt"
_ATTRIBUTION_ADDRESSES = {
    "CC-BY-3.0": "https://creativecommons.org/licenses/by/3.0/",
    "CC-BY-4.0": "https://creativecommons.org/licenses/by/4.0/",
}


def owes_credit(licence: str) -> bool:
    return licence != _FREE_OF_CREDIT


@cache
def licence_of(credit: str) -> str:
    """That of the library's author whom this credits, as a drawing keeps it when it is touched up."""
    return dict(read_authors(LIBRARY).values()).get(credit, "")


def licence_notices(licences_and_credits: Iterable[tuple[str, str]], phrases: Phrases | None = None) -> list[str]:
    """Paragraphs to print after the credits, each once. A credit names its licence, which ties it to its paragraph.

    >>> licence_notices([("CC0-1.0", "Pinhead")])
    []
    """
    say = phrases or phrases_for()
    licences = {licence for licence, _ in licences_and_credits}
    named = [
        f"{licence.replace('-', ' ')} ({address})"
        for licence, address in _ATTRIBUTION_ADDRESSES.items()
        if licence in licences
    ]
    notices = [say("library.adapted", licences=", ".join(named))] if named else []
    if "MIT" in licences:
        # The copyright line is in the credit. The rest stays in English, as the licence asks for these very words.
        _, start, rest = _MIT.read_text("utf-8").partition("Permission is")
        notices.append(say("library.mit", notice=" ".join((start + rest).split())))
    return notices
