"""A puzzle's title, from its file's name."""

from __future__ import annotations

import re
from functools import lru_cache

from bookmaker.spec.sources.edits import unedited

_SMALL_WORDS = {"a", "an", "and", "at", "in", "of", "on", "the", "to", "with"}
_TIME = r"(?:\W*(?:at|um|à|a las?)?[\W_T]*\d\d?[-_. h]?\d\d(?:[-_. ]?\d\d\d*)?(?:\s?[ap]m)?)"
_DATE = rf"(?:19|20)\d\d[-_. ]?[01]\d[-_. ]?[0-3]\d{_TIME}?"
_DEVICES = (
    r"_?(?:img|mg|dsc[nf]?|pxl|mvimg|vid|pano|burst(?=\d)"
    r"|dji|gopr|gx|sam(?=_\d)|cimg|imgp|pict|imag|fb[_ ]img|wp(?=_)|win(?=_)|dcim|mmexport)"
    "|image|photo|picture|pic|foto|bild|imagen|scan|snapchat|received|signal(?=-)|untitled(?: design)?|unnamed|download"
    "|whatsapp (?:image|bild)|screen ?shot(?: from)?|bildschirmfoto|capture d.écran|captura de pantalla|camscanner"
)
# What a camera, a phone, a scanner or a download calls a file. Words after it are the user's own.
_MADE_UP = re.compile(
    rf"(?:(?:{_DEVICES})[\W_]*(?:{_DATE}|e?\d{{3,}})|(?:{_DEVICES})(?=[\W_\d]*$)|{_DATE}(?<=\d{{4}})|{_DATE}(?=[\W_\d]*$)"
    r"|p[\da-c]\d{6}|1\d\d_\d{4}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=[a-f]*\d)[\da-f]{16,}|\d{7,})"
    r"(?:[\W_]*(?:wa\d++|\d++|(?:hdr|mp|portrait|night|original|cover|edited|effects|copy|kopie|ios|pro|[no])(?![^\W_])))*"
    r"(?![^\W_])[\W_]*",
    re.IGNORECASE,
)
# Names with nothing of the user's in them: a stock library's, a program's, or the four signs and four digits that
# the DCF standard has every camera use, unless they read as a word and a year.
_ALL_MADE_UP = re.compile(
    r"(?:pexels|shutterstock|istock(?:photo)?|adobestock|gettyimages|depositphotos)[-_ ].*\d{5}.*"
    r"|(?:fullsizerender|chatgpt image|gemini_generated_image|pasted image|photo on \d|\d{5}(?:img|portrait)_).*"
    r"|(?:adobe )?scan \d\d? \w{3,4} \d{4}.*|(?![a-z]{4}(?:19|20))(?-i:[A-Z\d_]{4})\d{4}",
    re.IGNORECASE,
)
# A number in front gives a file its place, unless it counts what follows, as in "3-legged camel".
_COUNT = re.compile(
    r"[1-9]\d{0,2}-(?:legged|headed|eyed|toed|armed|horned|humped|tailed|winged|masted|sided|pointed|wheeled|wheeler"
    r"|leaved|(?:beinig|köpfig|blättrig|jährig)e?[srn]?|(?:leaf|spot|point|year|month|day|bit|piece|tier|string|storey"
    r"|story|wheel|d)(?=[ _-]+[^\W\d]))(?![^\W_])",
    re.IGNORECASE,
)
_DOWNLOAD_NUMBER = re.compile(r"(?<=[^\W\d])[-_]\d{6,}(?:_\d{3,4})?$")


@lru_cache(maxsize=4096)
def tidy_title(name: str) -> str:
    """Empty for a name that a camera made up.

    >>> tidy_title("03_cat-in-a-hat"), tidy_title("NASA rocket"), tidy_title("747"), tidy_title("4 seasons")
    ('Cat in a Hat', 'NASA Rocket', '747', '4 Seasons')
    >>> tidy_title("IMG_4021"), tidy_title("IMG_4021 rex"), tidy_title("red-fox-1883658_1280")
    ('', 'Rex', 'Red Fox')
    """
    name = unedited(name.strip())
    if _ALL_MADE_UP.fullmatch(name):
        return ""
    if made_up := _MADE_UP.match(name):
        name = name[made_up.end() :]
    name = _DOWNLOAD_NUMBER.sub("", name)
    if not _COUNT.match(name):
        name = re.sub(r"^(0\d* |\d+ ?[_.-])[ _.-]*(?=\D)", "", name)
    count = _COUNT.match(name)
    words = re.sub(r"[_-]+", " ", name[count.end() if count else 0 :]).split()
    words = [count[0].title(), *words] if count else words
    return " ".join(
        word if place and word in _SMALL_WORDS else word[0].upper() + word[1:] for place, word in enumerate(words)
    )
