"""Build a book, and write all of its files or none."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from bookmaker.errors import Problem
from bookmaker.files import write_files
from bookmaker.imaging.models import Models
from bookmaker.notices import Notice
from bookmaker.outputs.record import write_recorded
from bookmaker.outputs.report import Report, report_json, report_of
from bookmaker.outputs.targets import Targets, check_nothing_is_lost, check_targets, outdated, set_aside
from bookmaker.pipeline.build import Edition, NoBookError, build
from bookmaker.pipeline.events import Listener, Progress, ignore
from bookmaker.pipeline.lock_file import read_lock
from bookmaker.precompile import compile_ahead
from bookmaker.spec.book import Book
from bookmaker.wording.notices import with_fix


@dataclass(frozen=True)
class Written:
    report: Report
    notices: tuple[Notice, ...]  # the report's warnings, before they were put into words


def write_book(
    book: Book,
    targets: Targets,
    models: Models,
    *,
    strict: bool = False,
    refresh: bool = False,
    follow: bool = False,
    jobs: int | None = None,
    listen: Listener = ignore,
) -> Written:
    """With no book to write, only the proof sheet and the report are, and `NoBookError` is raised."""
    stored, paths = read_lock(book, models, refresh=refresh), targets.paths
    lock = stored.to_build_from(refresh=refresh, follow=follow)
    has_pictures = any(item.is_picture for item in book.items)
    compile_ahead(has_pictures and not lock.records, lambda *progress: listen(Progress(*progress)))
    edition, lock = build(book, lock, models, others=stored.others, jobs=jobs, strict=strict, listen=listen)
    has_book = bool(edition.files)
    written = {role: path for role, path in paths.items() if role != "report" and (has_book or role == "proof")}
    contents = {paths[role]: data for role, data in edition.files.items()}
    contents |= _extras(edition, written, models, jobs, targets.export_as, listen)
    every_file = [*contents, *filter(None, [paths.get("report")])]
    check_targets(every_file, book)
    check_nothing_is_lost(targets, every_file)  # A file may have been edited while the book was built.
    old, old_notices = outdated(targets, contents, book) if has_book else ([], [])
    copies, copy_notices = set_aside(targets) if has_book else ({}, [])
    write_files(copies)  # These are the user's, so they stay out of the record.
    write_recorded(contents, remove=old, home=paths["book"].parent)

    unsaved = stored.save(lock, refresh=refresh) if has_book else []
    notices = (*targets.notices, *stored.notices, *edition.notices, *old_notices, *copy_notices, *unsaved)
    report = report_of(edition, written, notices)
    if "report" in paths:
        text = report_json(report, paths["report"].parent)
        write_recorded({paths["report"]: text.encode()}, home=paths["book"].parent)
    if not has_book:
        why = "--strict allows no rejection" if edition.draft.printed else "no puzzle was left to print"
        rejected = [Problem(f"rejected: {with_fix(why.reason)}", each.label) for each, why in edition.draft.rejected]
        left = [Problem(f"left out: {with_fix(why)}", each.label) for each, why in edition.draft.selection.left_out]
        raise NoBookError([*(rejected or left), Problem(f"No book was written, as {why}.")])
    return Written(report, notices)


def _extras(
    edition: Edition,
    paths: Mapping[str, Path],
    models: Models,
    jobs: int | None,
    export_as: Sequence[str],
    listen: Listener,
) -> dict[Path, bytes]:
    contents: dict[Path, bytes] = {}
    if path := paths.get("proof"):
        from bookmaker.outputs.proof import proof_sheet

        listen(Progress("Drawing the proof sheet"))
        contents[path] = proof_sheet(edition.draft, models, as_png=path.suffix.lower() == ".png", jobs=jobs)
    if path := paths.get("play"):
        from bookmaker.outputs.play import playable_file

        listen(Progress("Writing the playable file"))
        contents[path] = playable_file(edition.draft)
    if path := paths.get("export"):
        from bookmaker.outputs.export import exported

        contents |= {path / name: data for name, data in exported(edition.draft, export_as, listen).items()}
    if path := paths.get("listing"):
        from bookmaker.outputs.listing import listing_files

        listen(Progress("Drawing the listing"))
        contents |= {path / name: data for name, data in listing_files(edition).items()}
    return contents
