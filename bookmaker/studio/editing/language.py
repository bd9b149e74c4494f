"""When a book's language changes, so do the words that we wrote into its spec. The user's own stay."""

from __future__ import annotations

from bookmaker.library import catalogue
from bookmaker.library.catalogue import Topic
from bookmaker.spec.models import Spec
from bookmaker.spec.sources.items import sections_of
from bookmaker.studio.editing.draft import SpecDraft
from bookmaker.wording.phrases import languages, phrases_for


def stock_texts(spec: Spec, language: str) -> list[str]:
    """Each title and introduction that a themed book may be given, in the same order for every language."""
    say = phrases_for(language)
    headings = [say(key) for key in phrases_for().texts if key.startswith(("level.", "theme."))]
    asked = (entry.theme for _, section in sections_of(spec) for entry in section.puzzles if entry.theme)
    topics = [*(Topic((name,)) for name in catalogue.themes()), *map(Topic, asked)]
    return [*headings, say("book.title"), *(say("theme.title", theme=topic.title(language)) for topic in topics)]


def translate(draft: SpecDraft, language: str) -> None:
    spec = draft.contents.listing.spec
    if language not in languages():
        return
    table = dict(zip(stock_texts(spec, spec.language), stock_texts(spec, language), strict=True))
    if spec.title in table:
        draft.set((), "title", table[spec.title])
    for at, section in enumerate(spec.sections):
        for key, text in (("title", section.title), ("intro", section.intro)):
            if table.get(text, text) != text:
                draft.own_the_puzzles()
                draft.set(("sections", at), key, table[text])
