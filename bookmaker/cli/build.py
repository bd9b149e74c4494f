"""`bookmaker build`: make the book."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from bookmaker.cli.console import announce_compiling, models_shown_by, progress, say, showing, tell, warn
from bookmaker.cli.options import argument, option, switch
from bookmaker.puzzle import LEVELS

if TYPE_CHECKING:
    from bookmaker.notices import Notice
    from bookmaker.outputs.report import Report
    from bookmaker.outputs.targets import Targets
    from bookmaker.spec.book import Book

_MOST_WARNINGS, _MOST_OF_A_KIND, _FOLDED_FROM = 12, 3, 3
_OTHER_FILES = {
    "answers": "the answers",
    "cover": "the cover",
    "proof": "the proof sheet",
    "play": "the playable book",
    "export": "each puzzle on its own",
    "listing": "the front, some pages and a text for a shop",
}


def build(
    sources: list[str] | None = argument("SOURCE", "A spec, or pictures, puzzle files, folders and globs.", None),
    output: str | None = option("--output -o FILE", "The PDF to write. Default: named after the spec or folder."),
    theme: str | None = option("--theme NAME", "Make a whole book from a theme, any word, several (cats,dogs) or all."),
    count: int | None = option("--count N", "Take the best so many of the theme (default: up to 100) or folder."),
    title: str | None = option("--title TEXT", "The book's title."),
    layout: str | None = option("--layout NAME", "book, compact, large-print, worksheet, kids, or your own file."),
    page: str | None = option("--page SIZE", "letter, a4, a5, or a size such as 6x9in."),
    printer: str | None = option("--printer NAME", "none, kdp, ingramspark or lulu."),
    size: str | None = option("--size N|WxH|auto", "The cells on the long side, or the width and height."),
    colors: str | None = option("--colors --colours N", "The most colours to use. 1 is black and white."),
    difficulty: str | None = option("--difficulty LEVEL", "Aim for easy, medium, hard or expert."),
    encoding: str | None = option("--encoding NAME", "Of text files that are not Unicode, such as windows-1252."),
    proof: Path | None = option("--proof FILE", "Also write each picture beside its grid, as PDF or PNG."),
    play: Path | None = option("--play FILE", "Also write the book as one playable HTML file."),
    export: Path | None = option("--export FOLDER", "Also write each puzzle and answer as a file."),
    export_as: list[str] | None = option("--export-as FORMAT", "What --export writes: png (default), svg, eps, non..."),
    listing: Path | None = option("--listing FOLDER", "Also write the front, some pages and a text for a shop."),
    report: Path | None = option("--report FILE", "Also write what was done, as JSON."),
    strict: bool = switch("--strict", "Write no book if anything is rejected."),
    refresh: bool = switch("--refresh", "Convert the pictures anew, whatever the lock file holds."),
    force: bool = switch("--force", "Replace a file that Bookmaker did not write, or that was changed since."),
    follow: bool = switch("--follow", "Let a locked book change with an earlier volume, or with an upgrade."),
    watch: bool = switch("--watch", "Build again whenever the spec, a layout or a picture changes."),
    jobs: int | None = option("--jobs N", "How many cores to use. Default: all.", min=1),
) -> None:
    """Make a book from a spec, from pictures and folders, or from a theme.

    With no source, it builds book.yaml in this folder, or else the sample book.
    """
    from bookmaker.api.books import book_to_build
    from bookmaker.outputs.targets import export_formats, plan_targets
    from bookmaker.spec.loading import find_spec

    overrides = {"title": title, "layout": layout, "page": page, "printer": printer, "encoding": encoding}
    overrides |= {"size": size, "colors": colors, "difficulty": difficulty}
    formats = export_formats(export_as or ["png"])
    asked = {"report": report, "proof": proof, "play": play, "export": export, "listing": listing}

    def run(book: Book, *, first: bool = True) -> bool:
        # Force is for the files that the user knew of, and not for one that they edit while we watch.
        targets = plan_targets(book, output, export_as=formats, force=force and first, **asked)
        if book.is_sample and not sources:
            tell("There is no book.yaml here, so this is the sample book. For your own: bookmaker build FOLDER")
        return _build(book, targets, strict=strict, refresh=refresh and first, follow=follow, jobs=jobs)

    if watch:
        from bookmaker.cli.watch import keep_building

        # The spec is named once and for all, or the sample would stand in for one that is renamed.
        watched: Sequence[str | Path] = sources or ([] if theme else [find_spec([]) or ""])
        keep_building(lambda: book_to_build(watched, overrides, theme, count), run)
    elif not run(book_to_build(sources or (), overrides, theme, count)):
        raise typer.Exit(1)


def _build(book: Book, targets: Targets, *, strict: bool, refresh: bool, follow: bool, jobs: int | None) -> bool:
    from bookmaker.outputs.writing import write_book
    from bookmaker.pipeline.build import NoBookError

    announce_compiling()
    try:
        with progress() as show:
            written = write_book(
                book,
                targets,
                models_shown_by(show),
                strict=strict,
                refresh=refresh,
                follow=follow,
                jobs=jobs,
                listen=showing(show),
            )
    except NoBookError as error:
        tell(str(error))
        return False
    except KeyboardInterrupt:
        tell("Stopped. No file was left half written.")
        raise
    _warn_of(written.notices)
    _say_what_was_read(book)
    _summarise(written.report)
    return True


def _say_what_was_read(book: Book) -> None:
    """How many names each list gave, and from which column."""
    from bookmaker.spec.sources.words import Word
    from bookmaker.wording.notices import statement

    words = (item.origin for item in book.items if isinstance(item.origin, Word))
    for text in dict.fromkeys(statement(word.read) for word in words if word.read):
        say(text)


def _summarise(report: Report) -> None:
    for each in report.rejected:
        tell(f"Rejected {each.source}{f', puzzle {each.index}' if each.index else ''}: {each.reason}")
    levels = Counter(each.difficulty.level for each in report.puzzles)
    spread = ", ".join(f"{levels[level]} {level}" for level in LEVELS if levels[level])
    rejected = f"; {len(report.rejected)} rejected" if report.rejected else ""
    puzzles, pages = _count(len(report.puzzles), "puzzle"), _count(report.pages, "page")
    say(f"Wrote {report.files['book']}: {puzzles} ({spread}) on {pages}{rejected}.")
    for role, name in _OTHER_FILES.items():
        if role in report.files:
            say(f"Wrote {report.files[role]}: {name}.")
    for note in report.notes:
        say(note)


def _warn_of(notices: Sequence[Notice]) -> None:
    """A few of each kind, so that a hundred alike do not hide the one that differs."""
    warnings = list(_folded(notices))
    seen: Counter[str] = Counter()
    for code, text in warnings:
        seen[code] += 1
        if len(warnings) <= _MOST_WARNINGS or seen[code] <= _MOST_OF_A_KIND:
            warn(text)
    if len(warnings) > _MOST_WARNINGS and (rest := sum(max(0, times - _MOST_OF_A_KIND) for times in seen.values())):
        warn(f"{rest} more like these. '--report report.json' lists them all.")


def _folded(notices: Sequence[Notice]) -> Iterator[tuple[str, str]]:
    """Each warning's code and text. The very same words about several puzzles are said once."""
    from bookmaker.wording.notices import in_full, with_fix
    from bookmaker.wording.ranges import as_ranges

    puzzles: defaultdict[str, list[int]] = defaultdict(list)
    for notice in notices:
        if notice.puzzle:
            puzzles[with_fix(notice)].append(notice.puzzle)
    for notice in notices:
        numbers = puzzles[with_fix(notice)] if notice.puzzle else []
        if len(numbers) < _FOLDED_FROM:
            yield notice.code, in_full(notice)
        elif notice.puzzle == numbers[0]:
            yield notice.code, f"each of puzzles {as_ranges(numbers)}: {with_fix(notice)}"


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
