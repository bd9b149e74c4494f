"""Add a drawing to the library, or grade its puzzles again. See README.md beside this file."""

from __future__ import annotations

import argparse
import json
import re
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from bookmaker import BookmakerError, puzzle_from_image
from bookmaker.files import write_file
from bookmaker.library.artwork import MODEL_DRAWN, LibraryPuzzle
from bookmaker.library.storage import StoredDrawing, as_rows, read_authors, read_grids, read_subjects, write_grids
from bookmaker.solver.explain.grade import grade
from bookmaker.solver.verdict import judge

_ICONIFY_NAME = re.compile(r"[a-z0-9-]+/[a-z0-9-]+")
_ICONIFY_VIEW = {"left": 0, "top": 0, "width": 16, "height": 16}  # for a set that states none
_BLACK = ("#000000",)


def puzzle_from(picture: str, size: int, colours: int, stars: int) -> LibraryPuzzle:
    """A typed grid as it is, or a picture converted. It has yet to be graded."""
    inks: tuple[str, ...] = _BLACK
    if picture.endswith(".txt"):
        rows = Path(picture).read_text(encoding="utf-8").split()
        if len({len(row) for row in rows}) != 1 or set("".join(rows)) - set(".#"):
            raise BookmakerError(f"{picture}: type rows of one length, with '#' for black and '.' for paper.")
    else:
        with TemporaryDirectory() as folder:
            path = fetch_icon(picture, Path(folder)) if _ICONIFY_NAME.fullmatch(picture) else picture
            made = puzzle_from_image(path, size=size, colors=colours)
        # A picture that comes out in one colour serves as a black-and-white puzzle.
        inks = tuple(made.colors) if len(made.colors) > 1 else _BLACK
        rows = as_rows(made.answer or (), len(inks)).split()
    return LibraryPuzzle(len(rows[0]), len(rows), inks, "easy", 0, stars, "\n".join(rows))


def fetch_icon(source: str, folder: Path) -> Path:
    set_name, name = source.split("/")
    command = [shutil.which("npm") or "npm", "pack", "--silent", f"@iconify-json/{set_name}"]
    if subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL, check=False).returncode:
        raise BookmakerError(f"npm could not fetch Iconify's set '{set_name}'.")
    with tarfile.open(next(folder.glob("*.tgz"))) as package:
        listing = package.extractfile("package/icons.json")
        assert listing is not None
        icons = json.load(listing)
    if name not in icons["icons"]:
        raise BookmakerError(f"{set_name} has no picture '{name}'.")
    icon = _ICONIFY_VIEW | icons | icons["icons"][name]
    view, body = " ".join(str(icon[key]) for key in _ICONIFY_VIEW), icon["body"].replace("currentColor", "#000")
    path = folder / f"{name}.svg"
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{body}</svg>', encoding="utf-8")
    return path


def graded(puzzle: LibraryPuzzle, name: str) -> LibraryPuzzle:
    clues = puzzle.puzzle()
    verdict = judge(clues, logic="line")
    if verdict.verdict != "unique":
        raise BookmakerError(f"{name}: line logic does not solve its {puzzle.width}x{puzzle.height} grid. Mend it.")
    difficulty = grade(clues, verdict)
    return replace(puzzle, level=difficulty.level, score=difficulty.score)


def add(new: StoredDrawing, path: Path) -> None:
    """Put a drawing in this file of grids. If the library has it already, it gains the puzzles where it is."""
    library = path.parents[1]
    if new.subject not in read_subjects(library):
        raise BookmakerError(f"the library has no subject '{new.subject}'. Give it a row first, or name --subject.")
    if new.author not in read_authors(library):
        raise BookmakerError(f"the library has no author '{new.author}'. Give it a row in authors.txt first.")
    if (new.source == MODEL_DRAWN) != (new.author == MODEL_DRAWN):
        raise BookmakerError("a picture that no model drew needs both --source and --author.")
    files = {each: {drawing.id: drawing for drawing in read_grids(each)} for each in path.parent.glob("*.txt")}
    for drawing in (drawing for drawings in files.values() for drawing in drawings.values()):
        if {each.rows for each in drawing.puzzles} & {each.rows for each in new.puzzles}:
            raise BookmakerError(f"{drawing.id} already has this grid.")
    path = next((each for each, drawings in files.items() if new.id in drawings), path)
    stored = files.get(path, {})
    old = stored.get(new.id, new._replace(puzzles=()))
    if (old.subject, old.source, old.author) != (new.subject, new.source, new.author):
        raise BookmakerError(f"{new.id} is already the id of {old.subject} from {old.source}. Choose another.")
    puzzles = [*old.puzzles, *(graded(each, new.id) for each in new.puzzles)]
    puzzles.sort(key=lambda each: (each.in_color, each.width * each.height))
    stored[new.id] = new._replace(puzzles=tuple(puzzles))
    write_file(path, write_grids(sorted(stored.values(), key=lambda each: each.subject)))


def regrade(path: Path) -> None:
    drawings = [
        drawing._replace(puzzles=tuple(graded(each, drawing.id) for each in drawing.puzzles))
        for drawing in read_grids(path)
    ]
    write_file(path, write_grids(drawings))


def parser() -> argparse.ArgumentParser:
    whole = argparse.ArgumentParser(description=__doc__)
    commands = whole.add_subparsers(dest="command", required=True)
    adding = commands.add_parser("add", help="add a drawing, or another size to one")
    adding.add_argument("id")
    adding.add_argument("picture", help="a typed grid (.txt), an image file, or an Iconify picture as SET/NAME")
    adding.add_argument("--subject", help="default: the id")
    adding.add_argument("--source", help="SET/NAME. Default: the Iconify name, else 'model'")
    adding.add_argument("--author", default=MODEL_DRAWN, help="a row of authors.txt. Default: model")
    adding.add_argument("--file", help="the file of grids, without .txt. Default: the source's set")
    adding.add_argument("--size", type=int, default=25, help="cells on the long side. Default: 25")
    adding.add_argument("--colors", type=int, default=1)
    adding.add_argument("--stars", type=int, choices=(1, 2, 3), default=1)
    grading = commands.add_parser("regrade", help="store the level and score that the solver now gives each puzzle")
    grading.add_argument("files", nargs="*", help="files of grids, without .txt. Default: all")
    return whole


def main(words: Sequence[str], library: Path) -> None:
    asked, grids = parser().parse_args(words), library / "grids"
    try:
        if asked.command == "add":
            source = asked.source or (asked.picture if _ICONIFY_NAME.fullmatch(asked.picture) else MODEL_DRAWN)
            puzzle = puzzle_from(asked.picture, asked.size, asked.colors, asked.stars)
            drawing = StoredDrawing(asked.id, asked.subject or asked.id, source, asked.author, (puzzle,))
            add(drawing, grids / f"{asked.file or source.split('/')[0]}.txt")
            print(puzzle.rows)
        else:
            for path in [grids / f"{name}.txt" for name in asked.files] or sorted(grids.glob("*.txt")):
                regrade(path)
    except (BookmakerError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main(sys.argv[1:], Path(__file__).parent / "drawings")
