"""Turn a file's bytes into text."""

from __future__ import annotations

import math

from charset_normalizer import CharsetMatch, from_bytes
from charset_normalizer.utils import iana_name

from bookmaker.notices import Notice


def decode(data: bytes, eight_bit: str = "cp1252") -> str:
    """Text from Unicode or else from this 8-bit encoding, with no BOM and with `\\n` ending each line."""
    return str(_decoded(data, eight_bit)).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def encoding_notices(data: bytes, name: str) -> list[Notice]:
    """One 8-bit encoding cannot be told from another, so text in any of them may have been misread."""
    return [] if _decoded(data).encoding.startswith("utf") else [Notice("not-unicode", {"file": name})]


def _decoded(data: bytes, eight_bit: str = "cp1252") -> CharsetMatch:
    # The first that fits is taken, and Latin-1 fits anything. The library's own ranking misreads short UTF-8 files.
    encodings = ["utf_8", "utf_16", "utf_32", iana_name(eight_bit, strict=False), "latin_1"]
    found = from_bytes(data, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False)
    return min(found, key=lambda match: min(map(encodings.index, match.could_be_from_charset)))
