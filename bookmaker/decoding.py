"""Turn a file's bytes into text. One 8-bit encoding cannot be told from another, so none is guessed."""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress
from itertools import islice
from json import detect_encoding  # which of the Unicode encodings, by the BOM

from bookmaker.errors import BookmakerError, did_you_mean, quoted

NOT_UNICODE = "not-unicode"
# What Notepad and Excel save in: Western, Central European, Cyrillic, Turkish, Baltic and Greek, on a Mac, for DOS.
_USUAL = (*(f"windows-{page}" for page in (1252, 1250, 1251, 1254, 1257, 1253)), "mac-roman", "cp850")
_WORD = re.compile(rb"[A-Za-z]{0,20}+[\x80-\xff][A-Za-z\x80-\xff]{0,30}")
_WORDS_COMPARED = 100
_SIGNS = "‘’‚“”„«»–—…•·¡¿©®™°€£×"


def decode(data: bytes, encoding: str = "", *, errors: str = "strict") -> str:
    """Text from Unicode or else from this encoding, with no BOM and with `\\n` ending each line.

    Other bytes are refused, unless `errors` is "replace" or "ignore", as for `bytes.decode`.
    """
    try:
        text = data.decode(encoding_of(data, encoding), errors)
    except UnicodeError as error:
        raise _not_unicode(data, encoding, getattr(error, "start", 0)) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(data: bytes, encoding: str = "") -> str:
    """The one that `decode` reads these bytes in. Of "one or another", it is the first that has them all."""
    unicode = detect_encoding(data)
    if not encoding or unicode != "utf-8" or is_unicode(data):
        return unicode
    names = [checked_encoding(name) for name in encoding.split(" or ")]
    return next((name for name in names if _read_as(data, name) is not None), names[0])


def is_unicode(data: bytes) -> bool:
    return _read_as(data, detect_encoding(data)) is not None


def checked_encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        hint = did_you_mean(name, _USUAL) or " The usual one in Western Europe and America is windows-1252."
        raise BookmakerError(
            f"{quoted(name)} is not an encoding.{hint}", code="unknown-encoding", values={"encoding": name}
        ) from None
    return name


def _not_unicode(data: bytes, encoding: str, start: int) -> BookmakerError:
    """The refusal shows the word that best tells the usual encodings apart, as each of them reads it."""
    if detect_encoding(data) != "utf-8":
        return BookmakerError("the file is damaged, or is not text. Save it again as plain text, in UTF-8.")
    found = [*islice(_WORD.finditer(data, max(0, start - 20)), _WORDS_COMPARED)]
    sample = b" ".join(match[0] for match in found)
    # Of encodings that read all these words alike, the first stands for the rest.
    texts = {_read_as(sample, each): each for each in reversed(_USUAL)}
    possible = sorted((each for text, each in texts.items() if text), key=_USUAL.index)
    likely = [each for each in possible if all(map(_looks_written, sample.decode(each).split()))] or possible
    telling = max(found, key=lambda match: len({match[0].decode(each) for each in likely}), default=None)
    doubtful, at = (telling[0], telling.start()) if telling else (b"", start)
    word, readings = doubtful.decode(errors="replace"), {each: doubtful.decode(each) for each in likely}
    offers = ", ".join(f"{each} for {quoted(text)}" for each, text in readings.items())
    return BookmakerError(
        f"{quoted(word)} is not Unicode{f' or {encoding}' if encoding else ''}, so its letters are in doubt. "
        f"Save the file as UTF-8 (in Excel, as CSV UTF-8). Or give a spec its 'encoding': {offers}.",
        line=len(data[: at + 1].splitlines()),
        code=NOT_UNICODE,
        values={"word": word, "readings": readings},
    )


def _read_as(data: bytes, encoding: str) -> str | None:
    with suppress(UnicodeError):
        return data.decode(encoding)
    return None


def _looks_written(word: str) -> bool:
    """Whether a reading is worth offering: one alphabet, with no odd sign or accented capital after a small letter.

    >>> [_looks_written(word) for word in ("Jiří", "“Café”", "Jiшн", "Ji¯Ì", "ZoÎ")]
    [True, True, False, False, False]
    """
    alphabets = {unicodedata.name(letter, "").split(" ")[0] for letter in word if letter.isalpha()}
    is_odd = any(
        not sign.isascii() and ((sign.isupper() and before.islower()) or not (sign.isalpha() or sign in _SIGNS))
        for before, sign in zip(f" {word}", word, strict=False)
    )
    return len(alphabets) <= 1 and not is_odd
