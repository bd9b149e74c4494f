"""A book's words may be the names of a class, so a shop sees sample words in their place."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from bookmaker.errors import BookmakerError
from bookmaker.manuscript import Proved
from bookmaker.pages.design import Design
from bookmaker.pages.interior import arrange, lay_out
from bookmaker.pages.places import locations
from bookmaker.pages.puzzles.capacity import capacity_of
from bookmaker.pipeline.draft import Draft
from bookmaker.pipeline.make import Accepted, lettered, make, on_page
from bookmaker.puzzle import Puzzle

_MOST_SHORTER = 2  # letters; the pages stay much as they were


def with_sample_words(draft: Draft) -> Draft:
    """Its pages are laid out anew, and its `manuscript` holds none of the book's words."""
    words = [each for each in draft.printed if each.proved.is_word]
    if not words:
        return draft
    # Shorter words may take fewer pages than a printer asks for.
    design = Design(replace(draft.book, printer=None))
    capacity, samples, uses = capacity_of(design), dict[str, Accepted](), Counter[str]()
    for word in filter(None, map(str.strip, design.say("listing.sample-words").split(","))):
        puzzle = lettered(word, capacity)
        made = make(puzzle, words[0].choice.settings, {}) if isinstance(puzzle, Puzzle) else None
        if isinstance(made, Accepted) and isinstance(made := on_page(made, capacity), Accepted):
            samples[word.capitalize()] = made
    if not samples:
        raise BookmakerError("the listing has no sample word that suits this book. Give 'listing.sample-words'.")
    lowest = min(sample.puzzle.height for sample in samples.values())
    samples = {word: sample for word, sample in samples.items() if sample.puzzle.height < 2 * lowest}  # on one line

    def stand_in(proved: Proved) -> Proved:
        length = len(proved.puzzle.title)
        word = min(samples, key=lambda word: (not 0 <= length - len(word) <= _MOST_SHORTER, uses[word], len(word)))
        uses[word] += 1
        sample = samples[word]
        puzzle = replace(sample.puzzle, title=word)
        return replace(proved, puzzle=puzzle, verdict=sample.verdict, caption="", is_spread=sample.is_spread)

    parts = tuple(
        replace(part, puzzles=tuple(stand_in(proved) if proved.is_word else proved for proved in part.puzzles))
        for part in draft.manuscript.parts
    )
    numbers = {proved.key: proved.number for proved in draft.manuscript.puzzles}
    interior = lay_out(arrange(replace(draft.manuscript, parts=parts), design, numbers), design)
    return replace(draft, design=design, interior=interior, locations=locations(interior, design))
