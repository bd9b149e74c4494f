"""The book as the Book view shows it: a `Book` of book/model.js."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import lru_cache
from itertools import groupby

from bookmaker.files import file_state
from bookmaker.pipeline.events import Made
from bookmaker.pipeline.make import Accepted
from bookmaker.playable.data import Json
from bookmaker.puzzle import Grid, Puzzle
from bookmaker.spec.document import Place
from bookmaker.studio.book.contents import Contents, Identities, Slot
from bookmaker.studio.book.forms import form, shown
from bookmaker.studio.book.preview import Preview
from bookmaker.studio.book.remedies import shown_notice, shown_problem, shown_reason
from bookmaker.studio.editing.library import may_have_scenes
from bookmaker.studio.editing.touch_up import originals
from bookmaker.studio.session import Session
from bookmaker.wording.notices import statement


def overview(session: Session, preview: Preview) -> Json:
    # The progress is read first: while there is any, the page asks again.
    progress, contents = preview.progress and (session.fetching.progress or preview.progress), preview.contents
    listing, book = contents.listing, preview.book
    cards = _Cards(session, preview, contents)
    latest = preview.pdfs.get("cover") or preview.pdfs.get("book")
    return {
        "spec": session.path.name,
        "readable": listing.is_readable,
        "settings": {
            kind: shown(kind, listing.written(place) | (_cover_as_made(preview) if kind == "cover" else {}))
            for kind, place in (("book", ()), ("cover", ("cover",)), ("defaults", ("defaults",)))
        },
        "sections": list(cards.sections()),
        "aside": list(map(cards.card, contents.aside)),
        "progress": progress and asdict(progress),
        "problems": [shown_problem(problem, contents) for problem in preview.problems],
        "warnings": [shown_notice(each) for each in preview.notices.get("", ()) if not _is_the_user_s_doing(each.code)],
        "notes": [statement(each) for each in preview.notes if each.code != "model-drawn"],
        "declarations": [statement(each) for each in preview.notes if each.code == "model-drawn"],
        "files": {part: {"pages": pdf.pages, "stamp": pdf.stamp} for part, pdf in preview.pdfs.items()},
        "designs": latest.stamp if preview.draft and preview.edition and latest else "",
        "facing": bool(book and (book.layout.bound or book.printer)),
        **session.history.labels,
        "step": session.history.last_own,
    }


def _cover_as_made(preview: Preview) -> Json:
    """The design may be the look's. The lock keeps the pictures that the spec's numbers first meant, now at others."""
    cover, draft = preview.listing.spec.cover, preview.draft
    made: Json = {"design": cover.design} if cover else {}
    if cover and cover.asked and draft and draft.printed:
        numbers = (*draft.shown.main, *draft.shown.beside)[: len(cover.asked)]
        made |= {"puzzles": numbers} if cover.puzzles else {"puzzle": numbers[0]}
    return made


def miniature(cells: Grid, colors: Sequence[str]) -> Json:
    """A `Miniature` of book/miniature.js."""
    return {"rows": _rows(cells), "colors": colors}


def grid_of(made: Made | None) -> tuple[Puzzle, Grid] | None:
    """What was made or, if it was rejected, how far it came."""
    if made is None:
        return None
    if isinstance(made.result, Accepted):
        return made.result.puzzle, made.result.solution
    return next(((each, each.answer) for each in made.result.attempts if each.answer), None)


@lru_cache(maxsize=2048)
def _rows(cells: Grid) -> list[str]:
    return [bytes([value + ord("0") for value in row]).decode() for row in cells]


def _is_the_user_s_doing(code: str) -> bool:
    """The cards show their numbers, so that these have changed is no news here."""
    return code.startswith("renumbered-")


class _Cards:
    def __init__(self, session: Session, preview: Preview, contents: Contents) -> None:
        self._preview, self._contents, self._originals = preview, contents, originals(session.path.parent)
        afresh = Identities().given_to(contents.slots)
        self._after_restart = {old.key: new.key for old, new in zip(contents.slots, afresh, strict=True)}

    def sections(self) -> Iterator[Json]:
        listing = self._contents.listing
        for route in listing.sections:
            slots = self._contents.as_printed(route, self._preview.numbers)
            settings, groups = shown("section", listing.written(route[:-1])) if route[1:] else {}, self._groups(route)
            if not (listing.spec.split_by_level and slots):
                yield {"settings": settings, "groups": groups, "cards": list(map(self.card, slots))}
                continue
            for level, own in groupby(slots, lambda slot: self._preview.levels.get(slot.key, "")):
                yield {"settings": {"title": level.capitalize()}, "groups": groups, "cards": list(map(self.card, own))}
                groups = []

    def _groups(self, route: Place) -> list[Json]:
        """The entries that give many puzzles, each named by its first."""
        found = []
        for place, (slot, *others) in groupby(self._contents.within(route), lambda slot: slot.place):
            if slot.is_grouped or slot.kind == "plan":
                entry = self._contents.listing.sections[route].puzzles[int(place[-1])]
                themes = (form("entry")["theme"].options.get(word, word) for word in entry.theme)
                name = ", ".join(themes) or entry.image or entry.file or ", ".join(entry.words) or "Words"
                found.append(
                    {
                        "entry": slot.key,
                        "name": "This folder" if name == "." else name.removeprefix("pictures/"),
                        "count": sum(not self._is_rejected(each) for each in (slot, *others)),
                    }
                )
        return found

    def _is_rejected(self, slot: Slot) -> bool:
        made = self._preview.made.get(slot.recipe)
        return bool(slot.left_out or (made and not isinstance(made.result, Accepted)))

    def card(self, slot: Slot) -> Json:
        preview, key = self._preview, slot.key
        made, numbers = preview.made.get(slot.recipe), preview.numbers.get(key)
        is_picture = slot.kind in ("picture", "mosaic") and slot.path is not None
        card = {
            "entry": key,
            "afterRestart": self._after_restart.get(key, key),
            "kind": slot.kind,
            "title": slot.title,
            "source": slot.source,
            "word": slot.alone.get("text", ""),
            "place": "/".join(map(str, slot.place)),
            "recipe": slot.recipe,
            "settings": shown("entry", self._contents.listing.written(slot.place)),
            "own": shown("entry", self._contents.own(slot)),
            "shared": shown("entry", self._contents.shared(slot)),
            "picture": f"book/picture/{key}?stamp={hash((slot.source, file_state(slot.path)))}"
            if is_picture and slot.path
            else "",
            "hasScenes": may_have_scenes(slot),
            "touchedUp": slot.source in self._originals,
            "numbers": [numbers[0], numbers[-1]] if numbers else None,
            "grid": None,
            "level": "",
            "facts": [],
            "warnings": [shown_notice(notice, key) for notice in preview.notices.get(key + slot.recipe, ())],
            "rejected": {"text": "it has a mistake, named above.", "actions": []} if slot.kind == "mistake" else None,
        }
        card |= self._outcome(made, slot) if made else {}
        excluded = (each for each in preview.notices.get(key + slot.recipe, ()) if each.code == "excluded")
        if reason := slot.left_out or next(excluded, None):
            card |= {"numbers": None, "warnings": [], "rejected": shown_reason(reason, slot)}
        return card | {"apart": bool(card["rejected"] and slot.is_grouped and slot.kind == "picture")}

    def _outcome(self, made: Made, slot: Slot) -> Json:
        result, tile, key = made.result, made.choice.tile, slot.key
        if tile:
            whole = tile.mosaic
            facts = [f"{whole.across} × {whole.down} tiles of {whole.side} × {whole.side}"]
            # A teacher counts on a tile for each pupil, but a plain one is no puzzle.
            if 0 < (count := len(self._preview.numbers.get(key, ()))) < whole.across * whole.down:
                facts.insert(0, f"{count} to solve")
            grid = miniature(whole.cells, whole.colors) | {"tile": whole.side}
        elif found := grid_of(made):
            grid, facts = miniature(found[1], found[0].colors), [f"{found[0].width} × {found[0].height}"]
        else:
            grid, facts = {}, []
        if not isinstance(result, Accepted):
            return {"grid": grid or None, "facts": facts, "rejected": shown_reason(result.reason, slot)}
        counts = {"repaired": len(result.changed), "given": len(result.puzzle.starters)}
        facts += [f"{count} cell{'s' * (count > 1)} {what}" for what, count in counts.items() if count and not tile]
        level = self._preview.levels.get(key, "") if tile else result.difficulty.level
        if slot.kind == "library" and slot.item and slot.item.settings.colors > 1 and not result.puzzle.in_color:
            facts.append("only in black")
        facts += ["AI-drawn"] * made.choice.is_model_drawn
        return {"grid": grid, "level": level, "facts": facts + ["two pages"] * result.is_spread}
