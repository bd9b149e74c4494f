"""Small books for tests, and readers of their PDFs that share no code with the writer."""

import os
import subprocess
import sys
from itertools import groupby

import pdfplumber
import pypdfium2.raw as pdfium
import yaml
from PIL import Image, ImageDraw

import bookmaker
from bookmaker.imaging.models import Models
from bookmaker.pipeline.build import build as build_edition
from bookmaker.pipeline.lock_file import read_lock
from bookmaker.render.pdfium import open_pdf
from bookmaker.spec.loading import load_book

HEART = ".##.##.\n#######\n#######\n.#####.\n..###..\n...#..."
FLAG = "rrrbb\nrr.bb\nyyyyy\nr...b"
AMBIGUOUS = "#.\n.#"
NEEDS_A_PROBE = "...#\n..##\n##..\n.##."
BARE = ["title-page", "copyright", "contents", "how-to-solve"]


def staircase(number, width=8, height=6):
    """One of many different grids that line logic solves."""
    lengths = [width] + [1 + (number // width**row + row * row) % width for row in range(height - 1)]
    return "\n".join("#" * length + "." * (width - length) for length in lengths)


def grids(count, **size):
    return [{"grid": staircase(number, **size), "title": f"Stairs {number}"} for number in range(count)]


def write_spec(folder, text=None, **settings):
    path = folder / "book.yaml"
    path.write_text(text or yaml.safe_dump(settings, allow_unicode=True, sort_keys=False), encoding="utf-8")
    return path


def build(folder, options=None, **settings):
    return bookmaker.build(write_spec(folder, **settings), **(options or {}))


def edition_of(path, **options):
    """A build that writes only its lock."""
    book, models = load_book([path]), Models.from_environment()
    stored = read_lock(book, models)
    edition, lock = build_edition(book, stored.stored, models, others=stored.others, read_back=False, **options)
    stored.save(lock)
    return edition


def mistakes(folder, text):
    """Each problem of a spec, as its line and its message."""
    try:
        load_book([write_spec(folder, text)])
    except bookmaker.BookmakerError as error:
        return [(problem.line, problem.message) for problem in error.problems]
    return []


def draw_house(path, door=60):
    picture = Image.new("RGB", (200, 200), "white")
    pen = ImageDraw.Draw(picture)
    pen.polygon([(100, 10), (190, 90), (170, 90), (170, 190), (30, 190), (30, 90), (10, 90)], fill="black")
    pen.rectangle((door, 120, door + 35, 190), fill="white")
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.resize((400, 400), Image.Resampling.BICUBIC).save(path)
    return path


def run(*words, cwd, **environment):
    command = [sys.executable, "-m", "bookmaker", *map(str, words)]
    done = subprocess.run(
        command,
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | environment,
        check=False,
    )
    assert "Traceback" not in done.stderr
    return done


def page_texts(pdf):
    """Line by line from the top, as pdfplumber gives them. pdfium finds the characters many times faster."""
    with open_pdf(pdf.read_bytes()) as document:
        return [" ".join(pdfplumber.utils.extract_text(list(_characters(page))).split()) for page in document]


def _characters(page):
    text, height, matrix = page.get_textpage(), page.get_height(), pdfium.FS_MATRIX()
    for place in range(text.count_chars()):
        if not pdfium.FPDFText_IsGenerated(text.raw, place):
            pdfium.FPDFText_GetMatrix(text.raw, place, matrix)
            left, bottom, right, _ = text.get_charbox(place, loose=True)
            top = height - bottom - pdfium.FPDFText_GetFontSize(text.raw, place)
            box = {"x0": left, "x1": right, "top": top, "doctop": top, "bottom": height - bottom}
            character = chr(pdfium.FPDFText_GetUnicode(text.raw, place)).replace("\x02", "-")  # at the end of a line
            yield {"text": character, "upright": matrix.a > 0, **box}


def printed_clues(pdf, printed):
    """The numbers left of each row and above each column."""
    with pdfplumber.open(pdf) as document:
        page = document.pages[printed.page - 1]
        words = [
            ((w["x0"] + w["x1"]) / 2, page.height - (w["top"] + w["bottom"]) / 2, w["text"])
            for w in page.extract_words(x_tolerance=0.5, y_tolerance=0.5)
        ]
    (left, bottom, right, top), box = printed.grid, printed.box
    cell = (right - left) / printed.puzzle.width
    rows, columns = [[] for _ in printed.puzzle.rows], [[] for _ in printed.puzzle.columns]
    for x, y, text in sorted(words, key=lambda word: (round(word[0] - word[1]), word[0])):
        if box[0] < x < left and bottom < y < top:
            rows[int((top - y) / cell)].append(text)
        elif left < x < right and top < y < box[3]:
            columns[int((x - left) / cell)].append(text)
    return rows, columns


def printed_answer(pdf, printed):
    """The colour at the centre of each cell of the key."""
    with pdfplumber.open(pdf) as document:
        page = document.pages[printed.answer_page - 1]
        image, height = page.to_image(resolution=216).original.convert("RGB"), page.height
    left, _, right, top = printed.answer_grid
    cell = (right - left) / printed.puzzle.width
    return [
        [
            "#{:02x}{:02x}{:02x}".format(
                *image.getpixel((int(3 * (left + (x + 0.5) * cell)), int(3 * (height - top + (y + 0.5) * cell))))
            )
            for x in range(printed.puzzle.width)
        ]
        for y in range(printed.puzzle.height)
    ]


def numbers_of(line):
    return [str(len(list(run))) for value, run in groupby(line) if value] or ["0"]
