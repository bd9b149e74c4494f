"""Look cheaply at a folder's photographs, so that only the promising are converted, and one shot of a burst."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bookmaker.errors import BookmakerError
from bookmaker.files import read_large
from bookmaker.imaging.photo.judging.glance import Glance, glance
from bookmaker.pipeline.choice import Choice
from bookmaker.pipeline.events import Progress
from bookmaker.pipeline.maker import Maker
from bookmaker.spec.sources.items import PictureFile


@dataclass(frozen=True)
class FirstLook:
    """Photographs, by their digests. Other pictures are in neither."""

    promising: Sequence[str]  # the most promising first
    alike: Mapping[str, str]  # each that is nearly the same as a better one, and that one's name


def first_look(candidates: Sequence[Choice], chosen: Collection[str], maker: Maker) -> FirstLook:
    """Those that are `chosen` already, or that the user has worked on, stand for their bursts."""
    pictures = list({each.digest: each for each in candidates if isinstance(each.source, PictureFile)}.values())
    seen: list[tuple[Choice, Glance]] = []
    for done, found in enumerate(maker.workshop.workers.map(partial(_glance, maker), pictures), 1):
        seen += [(pictures[done - 1], found)] if found else []
        maker.workshop.listen(Progress("Looking at pictures", done, len(pictures)))
    seen.sort(key=lambda pair: (pair[0].digest not in chosen, not pair[0].is_changed, -pair[1].appeal))
    distinct: list[tuple[Choice, Glance]] = []
    alike = {}
    for choice, own in seen:
        if better := next((other for other, theirs in distinct if own.is_like(theirs)), None):
            alike[choice.digest] = better.name
        else:
            distinct.append((choice, own))
    return FirstLook([choice.digest for choice, _ in distinct], alike)


def _glance(maker: Maker, choice: Choice) -> Glance | None:
    with suppress(BookmakerError):  # Its conversion says what is wrong with it.
        if path := choice.item.path:
            return glance(read_large(path), choice.settings.picture_options(), maker.workshop.models)
    return None
