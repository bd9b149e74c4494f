"""A listing's text. Every fact in it comes from the book."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from bookmaker.manuscript import levels_of
from bookmaker.outputs.shop.subject import audience_of, subjects_of
from bookmaker.pages.cover.claims import back_claims, is_large_print, levels_to_claim
from bookmaker.pipeline.advice import model_drawn
from bookmaker.pipeline.draft import Draft
from bookmaker.units import MM, PageSize, parse_page
from bookmaker.wording.notices import statement

_MOST_KEYWORDS, _LONGEST_KEYWORD = 7, 50  # KDP has so many boxes, of so many characters
_PICTURES_NAMED = 5
_USUAL_PRICES = (6.99, 7.99, 8.99, 9.99, 11.99, 12.99, 14.99, 16.99, 19.99, 24.99, 29.99)
_PRICES_SHOWN = 6
_PAPERS = {"letter": "US Letter", "a4": "A4", "a5": "A5"}


def listing_text(draft: Draft) -> str:
    has_words, subjects = any(proved.is_word for proved in draft.manuscript.puzzles), subjects_of(draft)
    sections = {
        "Facts": _facts(draft),
        "Description": _description(draft, subjects),
        "Keywords": _keywords(draft, subjects),
        "Previews": ["They show sample words in place of the book's own, which may be names."] * has_words,
        "Pictures drawn by AI": _model_drawn(draft),
        "Royalty": _royalties(draft),
    }
    return "\n".join(f"{name.upper()}\n{text}\n" for name, lines in sections.items() if (text := "\n".join(lines)))


def _facts(draft: Draft) -> Iterator[str]:
    book, spec, puzzles = draft.book, draft.book.spec, draft.manuscript.puzzles
    levels, (least, most) = Counter(each.difficulty.level for each in puzzles), _sizes(draft)
    facts = {
        "Title": book.title,
        "Subtitle": spec.subtitle,
        "Series": spec.series,
        "Volume": spec.volume,
        "Author": spec.author,
        "ISBN": spec.isbn,
        "Language": spec.language,
        "Puzzles": len(puzzles),
        "Levels": ", ".join(f"{levels[level]} {level}" for level in levels_of(puzzles)),
        "Grids": least if least == most else f"{least} to {most}",
        "Colour puzzles": sum(each.puzzle.in_color for each in puzzles),
        "Smallest cell": f"{min(each.cell for each in draft.locations.values()):.1f} mm",
        "Pages": len(draft.interior.pages),
        "Trim": book.page,
        "Printer": book.printer and f"{book.printer.name}, {book.ink} ink on {spec.paper} paper, no bleed",
    }
    return (f"{name}: {value}" for name, value in facts.items() if value)


def _sizes(draft: Draft) -> tuple[str, str]:
    """Of the smallest grid and the largest."""
    sizes = sorted((each.puzzle.width * each.puzzle.height, each.puzzle.width) for each in draft.manuscript.puzzles)
    least, most = (f"{width}×{cells // width}" for cells, width in (sizes[0], sizes[-1]))
    return least, most


def _description(draft: Draft, subjects: list[str]) -> list[str]:
    say, cover, (least, most) = draft.design.say, draft.book.spec.cover, _sizes(draft)
    claims = [
        *back_claims(draft.manuscript, levels_to_claim(draft.manuscript), draft.design),
        *[say("listing.separate")] * (draft.book.spec.answers == "separate"),
        say("listing.size" if least == most else "listing.sizes", least=least, most=most),
        *[say("listing.pages", pages=len(draft.interior.pages))] * (len(draft.interior.pages) > 1),
    ]
    has_pictures = not all(proved.is_word for proved in draft.manuscript.puzzles)
    pitch = (cover and cover.blurb.strip()) or say("cover.pitch") * has_pictures
    count = len(draft.manuscript.puzzles)
    lead = say(
        "listing.lead" if subjects else "listing.lead-plain",
        subject=", ".join(subjects),
        puzzles=say("listing.count" if count > 1 else "listing.count-one", count=count),
        audience=say(f"listing.for-{audience_of(draft)}"),
    )
    size = _paper(draft.book.page, is_metric=say.language != "en")
    form = say("listing.paperback" if draft.book.printer else "listing.download", size=size)
    opening = " ".join([lead, *_what_is_hidden(draft)])
    return [
        opening,
        "",
        *[pitch, ""] * bool(pitch),
        say("listing.inside"),
        *(f"• {claim}" for claim in claims),
        "",
        form,
    ]


def _what_is_hidden(draft: Draft) -> Iterator[str]:
    """Only the library's pictures are named, as the title of a user's own may be someone's name."""
    say, puzzles = draft.book.phrases, draft.manuscript.puzzles
    if all(proved.is_word for proved in puzzles):
        yield say("listing.words")
    if all(proved.tile for proved in puzzles):
        yield say("listing.mosaic")
    drawn = [
        each for each in draft.printed if each.choice.licence and "title" not in each.choice.settings.model_fields_set
    ]
    drawn.sort(key=lambda each: -each.choice.appeal)
    titles = [*dict.fromkeys(filter(None, (each.proved.puzzle.title for each in drawn)))]
    if named := titles[: min(_PICTURES_NAMED, len(titles) // 3)]:  # Most stay a surprise.
        yield say("listing.among", titles=", ".join(named))


def _paper(page: PageSize, *, is_metric: bool) -> str:
    sides = str(page).replace("x", " × ").replace("in", " in").replace("mm", " mm")
    if is_metric:
        sides = f"{page.width / MM:.0f} × {page.height / MM:.0f} mm"
    return next((f"{name} ({sides})" for key, name in _PAPERS.items() if page.is_close_to(parse_page(key))), sides)


def _keywords(draft: Draft, subjects: list[str]) -> list[str]:
    """Its subject, its form and its audience come first."""
    say, levels, audience = draft.design.say, levels_of(draft.manuscript.puzzles), audience_of(draft)
    is_printable = draft.book.printer is None
    # German keeps its capitals.
    subjects = [subject if say.language == "de" else subject.lower() for subject in subjects]
    singular = {f"{word.strip()}s": word.strip() for word in say("listing.singular").split(",")}
    subjects = [singular.get(subject, subject) for subject in subjects]
    form = "listing.keyword-subject-printable" if is_printable else "listing.keyword-subject-book"
    first, *general = (word.strip() for word in say("listing.keywords").split(","))
    fitting = {
        audience: True,
        "large-print": is_large_print(draft.design),
        "colour": draft.manuscript.has_colour and draft.book.ink != "black",
        "easy": "easy" in levels,
        "hard": "hard" in levels or "expert" in levels,
        "answers": draft.book.spec.answers != "none",
    }
    keywords = [
        *(say("listing.keyword-subject", subject=subject) for subject in subjects),
        *(say(form, subject=subject) for subject in subjects[:1]),
        say("listing.keyword-download") if is_printable else first,
        *(say(f"listing.keyword-{name}") for name, fits in fitting.items() if fits),
        *general,
    ]
    return [keyword for keyword in dict.fromkeys(keywords) if len(keyword) <= _LONGEST_KEYWORD][:_MOST_KEYWORDS]


def _model_drawn(draft: Draft) -> Iterator[str]:
    for notice in model_drawn(draft):
        yield statement(notice)
        yield "The cover may show some of them."


def _royalties(draft: Draft) -> Iterator[str]:
    book, printer = draft.book, draft.book.printer
    if printer is None or (costs := printer.costs) is None:
        return
    cost = costs.printing(book.page, book.ink, len(draft.interior.pages))
    least = costs.least_price(cost)
    yield f"At {printer.name} in the US, by the rates of {printer.checked}. Printing costs ${cost:.2f} a copy."
    yield f"The least list price is ${least:.2f}."
    dearer = (dollars - 0.01 for dollars in range(35, 150, 5))
    for price in [price for price in (*_USUAL_PRICES, *dearer) if price >= least][:_PRICES_SHOWN]:
        share = costs.royalties[max(start for start in costs.royalties if start <= price)]
        yield f"List price ${price:.2f}: you earn ${share * price - cost:.2f}"
