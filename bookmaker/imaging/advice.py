"""What to tell the author when a puzzle may disappoint, and what they can try."""

from __future__ import annotations

from collections.abc import Iterator

from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.search import QUIET_SHARE, Candidate
from bookmaker.imaging.sizing import PHOTO_SIZES, Fits, better_size, is_strained
from bookmaker.imaging.study import Study
from bookmaker.puzzle import Puzzle


def advice(study: Study, best: Candidate, options: PictureOptions, fits: Fits) -> Iterator[str]:
    size, subject = max(best.cells.shape), study.subject
    in_colour = len(best.placer.rendering.colors) > 1
    or_colour = "" if in_colour or options.colors > 1 else ", or 'colors: 6'"
    if subject.is_whole_frame and options.style != "photo":
        yield (
            "no one subject stands out from the background of this photograph, so all of it was used. "
            f"Try 'crop' to close in on the subject, or a picture with a plain background{or_colour}."
        )
    elif subject.is_doubtful:
        yield (
            "the subject of this photograph was hard to tell from its background, so check its answer. "
            f"Try 'crop' to close in on the subject, or 'style: photo' to keep the background{or_colour}."
        )
    elif subject.is_photo and not in_colour and (is_strained(best) or best.likeness.shape < 0.9):
        yield (
            "this photograph may be hard to recognise in black and white. "
            "Try 'colors: 6', 'style: silhouette', or 'crop' to close in on the subject."
        )
    elif subject.is_photo:
        if size < PHOTO_SIZES[0] - 5:
            yield f"a photograph is hard to recognise in {size} cells. Try 'size: {PHOTO_SIZES[0]}'."
    elif is_strained(best):
        yield _size_advice(better_size(study, options, size), size, fits)
    if best.placer.rendering.is_negative and not options.invert:
        yield (
            "the picture is printed white on black, as it made no fair puzzle the usual way round. "
            "Keep it with 'invert: true', or try another 'size'."
        )
    yield from repair_advice(len(best.changed()), best.cells.size)


def _size_advice(better: Puzzle | None, size: int, fits: Fits) -> str:
    if better is None:
        return "the picture has more fine detail than a puzzle can show. Try 'crop', or a simpler picture."
    needed = max(better.width, better.height)
    if fits(better):
        return f"the picture loses detail at {size} cells. Try 'size: {needed}'."
    return f"the picture loses detail at {size} cells. Try a larger page with 'size: {needed}', or a simpler picture."


def repair_advice(changed: int, cells: int) -> Iterator[str]:
    if changed > max(2, 1.5 * QUIET_SHARE * cells):
        yield f"{changed} cells were changed to make the puzzle fair. Check that its answer still looks right."
