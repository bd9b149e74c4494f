"""Each file that the command line can write, as its name and its bytes."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

from bookmaker.errors import BookmakerError
from bookmaker.outputs.export import exported
from bookmaker.outputs.listing import listing_files
from bookmaker.outputs.play import playable_file
from bookmaker.outputs.proof import proof_sheet
from bookmaker.outputs.report import report_json, report_of
from bookmaker.outputs.targets import export_formats
from bookmaker.studio.book.preview import Preview


def download(preview: Preview, part: str, export_as: str) -> tuple[str, bytes]:
    draft = preview.draft
    if draft and part == "proof":  # it is of most use when something is wrong
        return f"{draft.book.name}-proof.pdf", proof_sheet(draft, preview.models, as_png=False, jobs=None)
    if draft and draft.printed and part == "play":
        return f"{draft.book.name}.html", playable_file(draft)
    edition = preview.checked()
    name = edition.draft.book.name
    names = {role: f"{name}.pdf" if role == "book" else f"{name}-{role}.pdf" for role in edition.files}
    if part == "export":
        formats = export_formats([export_as])
        return f"{name}-{formats[0]}.zip", _zipped(exported(edition.draft, formats))
    if part == "listing":
        return f"{name}-listing.zip", _zipped(listing_files(edition))
    if part == "report":
        report = report_of(edition, {role: Path(each) for role, each in names.items()}, edition.notices)
        return f"{name}-report.json", report_json(report, Path()).encode()
    if part not in names:
        raise BookmakerError("the book has no such file.")
    return names[part], edition.files[part]


def _zipped(files: Mapping[str, bytes]) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return output.getvalue()
