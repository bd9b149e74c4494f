"""What stands on the pages of a built book."""

import io
from contextlib import closing

import pdfplumber
import pypdfium2
import pytest
import segno
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

import bookmaker
from bookmaker.preflight.survey import survey
from bookmaker.resources import SAMPLES
from tests.books import (
    BARE,
    FLAG,
    HEART,
    NEEDS_A_PROBE,
    build,
    grids,
    numbers_of,
    page_texts,
    printed_answer,
    printed_clues,
)


def text_of(report):
    return " ".join(page_texts(report.files["book"]))


def test_the_printed_clues_solve_to_the_printed_answer(tmp_path):
    pictures = [str(SAMPLES / "silhouettes" / name) for name in ("cat.png", "duck.png")]
    edges = {"grid": ".....#\n.....#\n.....#\n######"}
    long_clue = {"grid": "\n".join("###" if y % 2 == 0 else ".##" for y in range(25))}
    empty_row = {"rows": ["2 1", "0", "3"], "columns": ["1", "1 1", "1", "1 1"]}
    report = build(tmp_path, puzzles=[*pictures, edges, long_clue, empty_row], leave_out=BARE)
    assert len(report.puzzles) == 5
    for printed in report.puzzles:
        rows, columns = printed_clues(report.files["book"], printed)
        answer = [[int(colour == "#000000") for colour in row] for row in printed_answer(report.files["book"], printed)]
        assert (rows, columns) == ([*map(numbers_of, answer)], [*map(numbers_of, zip(*answer, strict=True))])
        solved = bookmaker.solve(
            bookmaker.Puzzle(*([[int(number) for number in clue] for clue in side] for side in (rows, columns)))
        )
        assert (solved.logic, [*map(list, solved.solution)]) == ("line", answer)
    assert printed_clues(report.files["book"], report.puzzles[3])[1][0] == ["1"] * 13
    assert printed_clues(report.files["book"], report.puzzles[4])[0][1] == ["0"]


def test_a_colour_answer_is_printed_in_its_colours(tmp_path):
    report = build(tmp_path, puzzles=[{"grid": FLAG, "palette": {"r": "#cc0000", "b": "#000080", "y": "#ffcc00"}}])
    assert printed_answer(report.files["book"], report.puzzles[0])[1] == [
        "#cc0000",
        "#cc0000",
        "#ffffff",
        "#000080",
        "#000080",
    ]
    assert "Each number stands on the colour" in text_of(report)


def test_on_black_ink_colours_get_letters_and_a_legend(tmp_path):
    report = build(tmp_path, ink="black", puzzles=[{"grid": FLAG}])
    (printed,) = report.puzzles
    assert printed_clues(report.files["book"], printed)[0][0] == ["3a", "2c"]
    assert "a red c blue d yellow" in page_texts(report.files["book"])[printed.page - 1]
    assert not any("colour" in page.features for page in survey(report.files["book"].read_bytes()).pages)


def test_a_title_stands_only_in_the_key_with_its_number_and_page(tmp_path):
    report = build(tmp_path, hints=True, puzzles=[{"grid": HEART, "title": "Secret <b>&"}])
    (printed,), texts = report.puzzles, page_texts(report.files["book"])
    assert [number for number, text in enumerate(texts, 1) if "Secret" in text] == [printed.answer_page]
    assert f"1. Secret <b>& page {printed.page}" in texts[printed.answer_page - 1]
    assert f"Answer on page {printed.answer_page}" in texts[printed.page - 1]
    assert printed.difficulty.level.title() in texts[printed.page - 1]
    assert "1 Start with " in texts[printed.answer_page - 2]


def test_the_promise_is_printed_only_when_it_is_true(tmp_path):
    assert text_of(build(tmp_path, puzzles=[{"grid": HEART}])).count("no guessing") == 2
    report = build(tmp_path, cover=True, puzzles=[{"grid": HEART}, {"grid": NEEDS_A_PROBE, "logic": "probe"}])
    assert "no guessing" not in text_of(report) + page_texts(report.files["cover"])[0]
    assert ["both ways" in page_texts(report.files["book"])[each.page - 1] for each in report.puzzles] == [False, True]


WHOLE = {
    "title": "Whole",
    "author": "A Test Press",
    "year": 2031,
    "isbn": "978-0-306-40615-7",
    "dedication": "For you",
    "introduction": "Welcome in.",
    "about_author": "Likes grids.",
    "extra_pages": [{"title": "More books", "text": "Soon."}],
    "sections": [
        {"title": "First", "credit": "An archive", "puzzles": grids(2)},
        {"title": "Second", "puzzles": grids(5)[2:]},
    ],
}


def test_the_whole_book_is_in_order_and_its_contents_are_true(tmp_path):
    texts = page_texts(build(tmp_path, **WHOLE).files["book"])
    assert (
        "© 2031 A Test Press" in texts[1]
        and "ISBN 978-0-306-40615-7" in texts[1]
        and "Puzzles 1, 2: An archive" in texts[1]
    )
    assert texts[2] == "For you"
    titles = ["Introduction", "How to solve", "First", "Second", "Answers", "More books", "About the author"]
    pages = [next(number for number, text in enumerate(texts[5:], 6) if title in text) for title in titles]
    assert pages == sorted(pages) and pages[2] % 2 == pages[3] % 2 == 1
    assert all(f"{title} {page}" in texts[4] for title, page in zip(titles, pages, strict=True))


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ("title-page", "picture puzzles"),
        ("copyright", "ISBN"),
        ("contents", "Contents"),
        ("how-to-solve", "Common mistakes"),
        ("section-openers", "Puzzles 3–5 · 8 × 6"),
        ("running-heads", "Whole Puzzle"),
        ("page-numbers", "Answer on page"),
        ("levels", "Easy"),
    ],
)
def test_each_part_can_be_left_out(tmp_path, part, words):
    whole, less = (
        build(tmp_path, **WHOLE),
        build(tmp_path, {"output": tmp_path / "less.pdf"}, **WHOLE, leave_out=[part]),
    )
    assert words in text_of(whole) and words not in text_of(less)


@pytest.mark.parametrize(("per_page", "pages"), [(1, [1, 2, 3, 4]), (2, [1, 1, 2, 2]), (4, [1, 1, 1, 1])])
def test_a_worksheet_has_no_front_matter(tmp_path, per_page, pages):
    report = build(tmp_path, layout="worksheet", language="de", per_page=per_page, answers="separate", puzzles=grids(4))
    assert [each.page for each in report.puzzles] == pages and report.pages == pages[-1]
    assert all("Name Datum Jede Zahl" in text for text in page_texts(report.files["book"]))
    assert report.files["answers"].name == "book-answers.pdf"
    assert printed_answer(report.files["answers"], report.puzzles[0])[0][0] == "#737373"


def test_compact_shares_pages_among_small_puzzles_only(tmp_path):
    report = build(tmp_path, layout="compact", leave_out=BARE, puzzles=[*grids(6), *grids(1, width=30, height=30)])
    assert [each.page for each in report.puzzles] == [1] * 6 + [2]


def test_large_print_has_nothing_under_16_points(tmp_path):
    report = build(tmp_path, **WHOLE, layout="large-print", hints=True, ink="black", puzzles=[{"grid": FLAG}])
    with pdfplumber.open(report.files["book"]) as document:
        assert min(char["size"] for page in document.pages for char in page.chars) >= 15.99


def test_one_sided_leaves_the_back_of_each_puzzle_empty(tmp_path):
    report = build(tmp_path, one_sided=True, puzzles=grids(3))
    texts = page_texts(report.files["book"])
    assert all(each.page % 2 == 1 and texts[each.page] == "" for each in report.puzzles)


def test_a_phrase_can_be_replaced(tmp_path):
    text = text_of(
        build(tmp_path, phrases={"key.title": "Solutions {", "puzzle.name": "No. {number}"}, puzzles=grids(1))
    )
    assert "Solutions {" in text and "No. 1" in text and "Answers" not in text


def test_links_join_each_puzzle_and_its_answer(tmp_path):
    report = build(tmp_path, puzzles=grids(2))
    with pdfplumber.open(report.files["book"]) as document:
        number_of = {page.page_obj.pageid: page.page_number for page in document.pages}
        links = {
            (page.page_number, number_of[link["data"]["Dest"][0].objid])
            for page in document.pages
            for link in page.annots
        }
    assert all({(each.page, each.answer_page), (each.answer_page, each.page)} <= links for each in report.puzzles)
    with closing(pypdfium2.PdfDocument(report.files["book"])) as document:
        assert [mark.get_title() for mark in document.get_toc()] == [
            "How to solve",
            "Puzzles",
            "Puzzle 1",
            "Puzzle 2",
            "Answers",
        ]


def test_a_qr_code_leads_to_each_puzzle(tmp_path):
    report = build(tmp_path, play_url="https://example.com/play.html", layout="worksheet", puzzles=grids(2))
    expected = segno.make_qr("https://example.com/play.html#2", error="l").matrix
    with pdfplumber.open(report.files["book"]) as document:
        modules = [box for box in document.pages[1].rects if box["width"] < 3]
    left, top, side = min(box["x0"] for box in modules), min(box["top"] for box in modules), 0.7 * 72 / len(expected)
    printed = {(round((box["top"] - top) / side), round((box["x0"] - left) / side)) for box in modules}
    assert printed == {(y, x) for y, row in enumerate(expected) for x, dark in enumerate(row) if dark}


def one_glyph_font(character):
    pen, builder = TTGlyphPen(None), FontBuilder(1000, isTTF=True)
    pen.moveTo((100, 0))
    pen.lineTo((500, 800))
    pen.lineTo((900, 0))
    pen.closePath()
    builder.setupGlyphOrder([".notdef", "own"])
    builder.setupCharacterMap({ord(character): "own"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "own": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "own": (1000, 100)})
    builder.setupHorizontalHeader(ascent=900, descent=-200)
    builder.setupNameTable({"familyName": "Own", "styleName": "Regular", "psName": "Own"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize("character", "猫犬")  # two fonts that call themselves the same
def test_a_users_font_covers_another_script(tmp_path, character):
    (tmp_path / "own.ttf").write_bytes(one_glyph_font(character))
    assert f"My {character}" in text_of(build(tmp_path, title=f"My {character}", font="own.ttf", puzzles=grids(1)))


def test_a_file_name_that_cannot_be_printed_is_named_and_left_out(tmp_path):
    bookmaker.save_puzzle(bookmaker.Puzzle.from_grid([[1, 1]]), tmp_path / "猫.non")
    report = build(tmp_path, puzzles=["猫.non"])
    assert report.puzzles[0].title == "" and "U+732B" in report.warnings[0]


def test_text_that_cannot_fit_is_an_error(tmp_path):
    with pytest.raises(bookmaker.BookmakerError, match="the dedication cannot fit"):
        build(tmp_path, dedication="For you all. " * 900, puzzles=grids(1))


def test_the_series_is_on_the_title_page_and_a_caption_under_its_answer(tmp_path):
    puzzles = [{"grid": HEART, "title": "Heart", "caption": "From the first summer"}]
    texts = page_texts(build(tmp_path, title="Pets", series="Zoo Logic", volume=2, puzzles=puzzles).files["book"])
    assert texts[0].startswith("Zoo Logic · Volume 2 Pets")
    assert "1. Heart From the first summer" in texts[-1] and "summer" not in " ".join(texts[:-1])


def test_every_line_break_is_kept(tmp_path):
    verse = ["It is a line of verse, a little over fifty letters in all,", "and its answer."]
    with pdfplumber.open(build(tmp_path, dedication="\n".join(verse), puzzles=grids(1)).files["book"]) as document:
        assert document.pages[2].extract_text().splitlines() == verse
