"""Find the library's drawings by id, by theme or by words."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from bookmaker.errors import BookmakerError, did_you_mean, quoted
from bookmaker.library.artwork import Artwork, LibraryPuzzle, Theme
from bookmaker.library.facts import facts_of
from bookmaker.library.storage import read_drawings, read_emblems, read_themes
from bookmaker.library.words import plain, singulars, spellings
from bookmaker.resources import LIBRARY

__all__ = ["Artwork", "LibraryPuzzle", "Theme", "Topic", "drawings", "find", "in_theme", "search", "themes", "topic"]

ALL = "all"

# Where a word was found, from the best match to the weakest.
_SUBJECT, _WHOLE_TITLE, _IN_TITLE, _IN_WORDS, _IN_THEME = range(5)
_NAMING = (_SUBJECT, _WHOLE_TITLE)


@dataclass(frozen=True)
class Topic:
    """What a `theme` asks for: some of the library's themes, words that find drawings, or all of them."""

    words: tuple[str, ...]  # a theme is named by its id

    @property
    def name(self) -> str:
        return ", ".join(self.words)

    @property
    def drawings(self) -> tuple[Artwork, ...]:
        return tuple(dict.fromkeys(drawing for word in self.words for drawing in _drawings_of(word)))

    def title(self, language: str = "en") -> str:
        """Of a word that is no theme, the word itself. Of all, none."""
        titles = (themes()[each].title(language) if each in themes() else each for each in self.words if each != ALL)
        return " & ".join(each[:1].upper() + each[1:] for each in titles)


@cache
def drawings() -> tuple[Artwork, ...]:
    """All of them, by subject, and the best drawing of each subject first."""
    return tuple(sorted(read_drawings(LIBRARY), key=lambda each: (each.subject, len(each.id), each.id)))


@cache
def themes() -> Mapping[str, Theme]:
    return read_themes(LIBRARY)


@cache
def emblems() -> Mapping[str, list[str]]:
    """For each theme, the subjects that tell a buyer at a glance what a book is about, the best first."""
    return read_emblems(LIBRARY)


def find(id: str) -> Artwork:
    if found := _by_id().get(plain(id).replace(" ", "-")):
        return found
    named = [each.id for each in search(id) if plain(id) in _names(each.titles.values())]
    hint = f" Did you mean '{named[0]}'?" if named else did_you_mean(id, _by_id())
    raise BookmakerError(f"the library has no drawing {quoted(id)}.{hint} 'bookmaker library WORD' searches it.")


def find_theme(name: str) -> Theme:
    """The theme with this id, or with this name in any language."""
    if found := _theme_named(name):
        return found
    raise _unknown(name, did_you_mean(plain(name), _themes_by_name()))


def topic(words: str | Sequence[str]) -> Topic:
    """Commas part words as a list does."""
    found = []
    for word in (part.strip() for each in ([words] if isinstance(words, str) else words) for part in each.split(",")):
        theme = _theme_named(word)
        found += [theme.id if theme else ALL if plain(word) == ALL else word] if word else []
        if word and not _drawings_of(found[-1]):
            unknown = next((each for each in word.split() if not search(each)), word)
            raise _unknown(word, close_word(unknown))
    if not found:
        raise _unknown("", "")
    return Topic(tuple(dict.fromkeys(found)))


def in_theme(name: str) -> tuple[Artwork, ...]:
    theme = find_theme(name)
    return tuple(each for each in drawings() if theme.id in each.themes)


def search(words: str | Iterable[str]) -> list[Artwork]:
    """The drawings that match every word, the closest first. Language, accents and plurals do not matter.

    A theme's name gives just that theme, and a numbered id just that drawing.
    """
    asked = plain(words if isinstance(words, str) else " ".join(words))
    if (exact := _by_id().get(asked.replace(" ", "-"))) and exact.id != exact.subject:
        return [exact]
    if asked == ALL:
        return list(drawings())
    if theme := _themes_by_name().get(asked):
        named = _subjects_matching(asked)
        return sorted(in_theme(theme.id), key=lambda each: named.get(each.subject) not in _NAMING)
    each_word = [_subjects_matching(word) for word in asked.split()]
    ranks = {
        subject: max(matches[subject] for matches in each_word)
        for subject in (each_word[0] if each_word else ())
        if all(subject in matches for matches in each_word)
    }
    ranks |= _subjects_matching(asked)
    if theme := _theme_named(asked):
        ranks = {each.subject: _IN_THEME for each in in_theme(theme.id)} | ranks
    return sorted((each for each in drawings() if each.subject in ranks), key=lambda each: ranks[each.subject])


def close_word(word: str) -> str:
    """A did-you-mean for a word that finds nothing."""
    plurals = (name + ("es" if name.endswith(("x", "sh", "ch")) else "s") for name in _by_id() if name.isalpha())
    return did_you_mean(plain(word), [*_themes_by_name(), *_index(), *(each for each in plurals if each[-2] != "s")])


def _theme_named(name: str) -> Theme | None:
    return _themes_by_name().get(plain(name)) or _themes_by_singular().get(plain(name))


def _unknown(word: str, hint: str) -> BookmakerError:
    hint = hint or f" Choose from {', '.join(themes())}."
    return BookmakerError(
        f"the library has no theme or drawing for {quoted(word)}.{hint}",
        code="unknown-theme",
        values={"word": word, "hint": hint},
    )


def _drawings_of(word: str) -> Sequence[Artwork]:
    """A word that names a subject takes that kind of thing alone: a book of mice has no cat that chases one."""
    if word in themes():
        return in_theme(word)
    found, ranks = search(word), _subjects_matching(plain(word))
    kinds = {facts_of(each).kind for each in found if ranks.get(each.subject) in _NAMING}
    return [each for each in found if not kinds or _is_of(each, kinds, ranks.get(each.subject))]


def _is_of(drawing: Artwork, kinds: set[str], rank: int | None) -> bool:
    """A polar bear is a kind of its own, and is found among bears by its title."""
    kind = facts_of(drawing).kind
    return kind in kinds or (kind == drawing.subject and rank != _IN_THEME)


def _subjects_matching(word: str) -> dict[str, int]:
    """A word is taken as a plural only where it names no subject as it stands: "corner" is no plural of "corn"."""
    found = dict(_index().get(word, {}))
    if _WHOLE_TITLE not in found.values() or word.endswith("s"):
        for singular in singulars(word):
            for subject, rank in _index().get(singular, {}).items():
                found[subject] = min(rank, found.get(subject, rank))
    # "Cherry" names the cherries, and is only a word of a cherry cake's title.
    own = (each for each in found if word == each or (each.endswith("s") and word in singulars(each)))
    return found | dict.fromkeys(own, _SUBJECT)


@cache
def _index() -> dict[str, dict[str, int]]:
    """For each word, the subjects that it finds and how well."""
    index: dict[str, dict[str, int]] = defaultdict(dict)
    theme_names = {
        theme.id: {form for name in _names(_names_of(theme)) for form in (name, name.removesuffix("s"))}
        for theme in themes().values()
    }
    for subject, drawing in {each.subject: each for each in drawings()}.items():
        titles = [subject, *drawing.titles.values()]
        for rank, words in (
            (_IN_THEME, {name for theme in drawing.themes for name in theme_names[theme]}),
            (_IN_WORDS, _words([drawing.words])),
            (_IN_TITLE, _words(titles)),
            (_WHOLE_TITLE, _names(titles)),
        ):
            for word in words:
                index[word][subject] = rank
    return dict(index)


@cache
def _by_id() -> dict[str, Artwork]:
    return {each.id: each for each in drawings()}


@cache
def _themes_by_name() -> dict[str, Theme]:
    return {name: theme for theme in themes().values() for name in sorted(_names(_names_of(theme)))}


@cache
def _themes_by_singular() -> dict[str, Theme]:
    """Of two themes with the same one, the first."""
    return {singular: theme for name, theme in reversed(_themes_by_name().items()) for singular in singulars(name)}


def _names_of(theme: Theme) -> list[str]:
    return [theme.id, *theme.titles.values(), *theme.aliases]


def _names(texts: Iterable[str]) -> set[str]:
    return {name for text in texts for name in spellings(text)}


def _words(texts: Iterable[str]) -> set[str]:
    return {word for name in _names(texts) for word in name.split()}
