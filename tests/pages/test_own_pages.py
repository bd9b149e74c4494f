"""A user's own pages: where they stand, how they are made to fit, and what is said of those that cannot."""

import io

import numpy as np
import pdfplumber
import pypdf
import pytest
from PIL import Image, ImageDraw
from reportlab.lib.colors import Color
from reportlab.lib.utils import ImageReader

from bookmaker.errors import BookmakerError
from bookmaker.preflight.survey import survey
from tests.books import build, grids, mistakes, page_texts
from tests.pages.own import own_pdf

SMALL = {"page": "5x8in", "puzzles": grids(16)}
SIZE = (360, 576)


def words(text, x=100, y=400):
    return lambda canvas: canvas.drawString(x, y, text)


def plain_shapes(canvas):
    canvas.setFillColorRGB(0.8, 0.1, 0.1)
    canvas.drawString(100, 400, "This book belongs to")
    canvas.setStrokeColorCMYK(1, 0, 0, 0)
    canvas.setLineWidth(0.2)
    canvas.line(100, 300, 260, 300)
    canvas.setFillGray(0.92)
    canvas.rect(100, 100, 100, 100, stroke=0, fill=1)
    canvas.linkURL("https://example.com", (100, 100, 200, 200))


def effects(canvas):
    canvas.linearGradient(0, 0, 0, 576, [Color(1, 0.8, 0.8), Color(0.7, 0.8, 1)])
    canvas.drawImage(ImageReader(Image.new("RGBA", (500, 500), (0, 120, 0, 200))), 100, 100, 100, 100, mask="auto")
    canvas.setFillColorRGB(0, 0, 0.6, alpha=0.9)
    canvas.drawString(100, 400, "This book belongs to")


def picture(path, size, ink="#c02020"):
    image = Image.new("RGB", size, "white")
    ImageDraw.Draw(image).ellipse([0.25 * size[0], 0.25 * size[1], 0.75 * size[0], 0.75 * size[1]], ink)
    image.save(path)
    return path.name


def pixels(pdf, number):
    with pdfplumber.open(pdf) as document:
        return np.asarray(document.pages[number - 1].to_image(resolution=72).original.convert("RGB"), int)


def test_own_pages_count_in_the_page_numbers_the_contents_and_the_spine(tmp_path):
    front = own_pdf(tmp_path / "front.pdf", words("First of mine"), words("Second of mine"), size=SIZE)
    back = own_pdf(tmp_path / "back.pdf", words("More from this press"), words("Thank you"), size=SIZE)
    spec = {
        "page": "5x8in",
        "printer": "kdp",
        "cover": True,
        "sections": [{"title": each, "puzzles": grids(20)[n::2]} for n, each in enumerate("AB")],
    }

    def built(**own):
        report = build(tmp_path, **spec, **own)
        return report, pypdf.PdfReader(report.files["cover"]).pages[0].mediabox.width

    (bare, narrow), (report, wide) = built(), built(front_pages=front, back_pages=[back])
    texts = page_texts(report.files["book"])
    assert texts[2:4] == ["First of mine", "Second of mine"]
    assert texts[-2:] == ["More from this press", "Thank you"]
    assert report.puzzles[0].page == bare.puzzles[0].page + 2 and report.pages == bare.pages + 4
    assert f"Answers {report.puzzles[0].answer_page}" in texts[4]
    assert wide - narrow == pytest.approx(4 * 0.002252 * 72, abs=0.01)
    once = report.files["book"].read_bytes()
    assert built(front_pages=front, back_pages=[back])[0].files["book"].read_bytes() == once


@pytest.mark.parametrize("draw", [plain_shapes, effects])
@pytest.mark.parametrize(("printer", "ink"), [("kdp", "black"), ("lulu", "black"), ("ingramspark", "colour")])
def test_a_pdf_is_made_to_meet_the_printers_rules_and_its_text_stays_text(tmp_path, draw, printer, ink):
    front = own_pdf(tmp_path / "front.pdf", draw, size=SIZE)
    report = build(tmp_path, printer=printer, ink=ink, front_pages=front, **SMALL)  # which holds it to those rules
    assert page_texts(report.files["book"])[2] == "This book belongs to"
    assert (np.ptp(pixels(report.files["book"], 3), axis=2).max() > 40) == (ink == "colour")
    assert any("front.pdf: this page has ink nearer" in each for each in report.warnings) == (draw is effects)
    with pdfplumber.open(report.files["book"]) as document:
        assert len(document.pages[2].images) == (draw is effects)


def test_with_no_printer_a_page_is_as_it_was_made(tmp_path):
    report = build(
        tmp_path, author="A Test Press", front_pages=own_pdf(tmp_path / "a.pdf", effects, size=SIZE), **SMALL
    )
    assert np.abs(pixels(report.files["book"], 3) - pixels(tmp_path / "a.pdf", 1)).max() < 12
    assert len(pypdf.PdfReader(report.files["book"]).outline) > 2


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_bleed_and_crop_marks_are_cut_off_and_a_turned_page_is_upright(tmp_path, turn):
    def marked(canvas):
        canvas.rect(0, 0, 20, 20, fill=1)
        canvas.rect(130, 130, 60, 90, fill=1)

    width, height = SIZE[:: -1 if turn % 180 else 1]
    own_pdf(tmp_path / "a.pdf", marked, size=(width + 60, height + 60))
    writer = pypdf.PdfWriter(clone_from=tmp_path / "a.pdf")
    writer.pages[0].rotate(turn).trimbox = pypdf.generic.RectangleObject([30, 30, width + 30, height + 30])
    writer.write(tmp_path / "a.pdf")
    upright = np.zeros((height, width), bool)
    upright[-190:-100, 100:160] = True
    printed = pixels(build(tmp_path, printer="kdp", front_pages="a.pdf", **SMALL).files["book"], 3)[..., 0] < 128
    assert (printed != np.rot90(upright, -turn // 90)).sum() < 400


def test_a_picture_fills_its_page_and_a_logo_stands_sharp_in_the_middle(tmp_path):
    own = [picture(tmp_path / "page.png", (1500, 2400)), picture(tmp_path / "logo.png", (600, 600))]
    report = build(tmp_path, printer="kdp", front_pages=own, **SMALL)
    page, logo = (np.nonzero(pixels(report.files["book"], number)[..., 0] < 200) for number in (3, 4))
    assert [page[1].min(), page[1].max(), np.ptp(logo[0]), np.ptp(logo[1])] == pytest.approx([90, 270, 72, 72], abs=2)
    (warning,) = report.warnings
    assert warning.startswith("logo.png") and "1500x2400 pixels" in warning
    assert not any(facts.features for facts in survey(report.files["book"].read_bytes()).pages)


def small_text(canvas):
    canvas.setFontSize(5)
    canvas.drawString(100, 400, "small print")


def other_font(canvas):
    canvas.setFont("Helvetica", 12)
    canvas.drawString(100, 400, "not embedded")


def hidden_text(canvas):
    effects(canvas)
    canvas.setFillColorRGB(1, 1, 1, alpha=1)
    canvas.rect(90, 390, 200, 40, stroke=0, fill=1)


def blurred(canvas):
    canvas.drawImage(ImageReader(Image.new("L", (200, 200))), 100, 100, 144, 144)


@pytest.mark.parametrize(
    ("draw", "said"),
    [
        (small_text, "as small as 5 pt.* Make it 7 pt"),
        (other_font, "leaves out Helvetica. Export it with all fonts embedded"),
        (blurred, "100 dpi, and KDP asks for 300. Use a larger"),
        (hidden_text, "lies under a shape"),
    ],
)
def test_a_page_that_breaks_the_printers_rules_is_named_with_its_fix(tmp_path, draw, said):
    back = own_pdf(tmp_path / "more.pdf", words("Fine"), draw, size=SIZE)
    with pytest.raises(BookmakerError, match=f"^more.pdf, page 2: .*{said}"):
        build(tmp_path, printer="kdp", back_pages=back, **SMALL)
    assert not (tmp_path / "book.pdf").exists()


def test_a_blurred_picture_is_named_with_the_pixels_that_it_needs(tmp_path):
    with pytest.raises(BookmakerError, match=r"a.png: .* 100 dpi.* 1500x2400 pixels"):
        build(tmp_path, printer="kdp", front_pages=picture(tmp_path / "a.png", (500, 800)), **SMALL)


def test_a_picture_as_word_reduces_it_is_printed_with_a_warning(tmp_path):
    def reduced(canvas):
        canvas.drawImage(ImageReader(Image.new("L", (440, 440))), 100, 100, 144, 144)

    report = build(tmp_path, printer="kdp", front_pages=own_pdf(tmp_path / "a.pdf", reduced, size=SIZE), **SMALL)
    assert any("a.pdf: a picture on this page prints at 220 dpi" in each for each in report.warnings)


def test_the_border_that_a_shrunk_page_is_told_to_keep_is_enough(tmp_path):
    def warnings(border):
        def ground(canvas):
            canvas.rect(border, border, SIZE[0] - 2 * border, SIZE[1] - 2 * border, stroke=0, fill=1)

        report = build(tmp_path, printer="kdp", front_pages=own_pdf(tmp_path / "a.pdf", ground, size=SIZE), **SMALL)
        return [each for each in report.warnings if "a.pdf" in each]

    assert "keep 0.4 in of white paper" in warnings(0)[0] and not warnings(0.4 * 72)


def test_spaces_that_are_tiny_or_in_a_font_that_is_left_out_do_no_harm(tmp_path):
    def as_word_does(canvas):
        canvas.drawString(100, 400, "Mine")
        canvas.setFontSize(4)
        canvas.drawString(140, 400, "  ")
        canvas.setFont("Times-Roman", 12)
        canvas.drawString(150, 400, " ")

    report = build(tmp_path, printer="kdp", front_pages=own_pdf(tmp_path / "a.pdf", as_word_does, size=SIZE), **SMALL)
    assert b"Times" not in report.files["book"].read_bytes()


def test_every_bad_file_is_named_at_once_with_what_would_work(tmp_path):
    page = words("Mine")
    own_pdf(tmp_path / "locked.pdf", page, encrypt="secret")
    own_pdf(tmp_path / "wide.pdf", page, size=(792, 612))
    own_pdf(tmp_path / "long.pdf", *[page] * 51)
    own_pdf(tmp_path / "poster.pdf", page, size=(6120, 7920))
    whole = (tmp_path / own_pdf(tmp_path / "cut.pdf", page)).read_bytes()
    writer = pypdf.PdfWriter(clone_from=tmp_path / "cut.pdf")
    writer.encrypt("", "owner", algorithm="RC4-128")
    writer.write(tmp_path / "restricted.pdf")
    (tmp_path / "cut.pdf").write_bytes(whole[:-300])
    for name in ("empty.pdf", "letter.docx", "page.html", "heavy.pdf"):
        with (tmp_path / name).open("wb") as file:
            file.truncate((name == "heavy.pdf") * 101 * 2**20)
    said = {
        "locked.pdf": "no password",
        "restricted.pdf": "no restrictions",
        "wide.pdf": "11x8.5in, and the book's are 8.5x11in",
        "long.pdf": "limit of 50",
        "poster.pdf": "limit of 48 in",
        "cut.pdf": "damaged",
        "empty.pdf": "damaged",
        "letter.docx": "Export it as a PDF",
        "page.html": "print it to a PDF",
        "heavy.pdf": "limit of 100 MB",
        "wid.pdf": "Did you mean 'wide.pdf'",
    }
    found = mistakes(tmp_path, "puzzles: [{grid: '#'}]\nback_pages:\n" + "".join(f"  - {name}\n" for name in said))
    assert [line for line, _ in found] == list(range(3, 3 + len(said)))
    assert all(
        name in message and fix in message for (_, message), (name, fix) in zip(found, said.items(), strict=True)
    )


def test_a_glyph_with_colours_of_its_own_becomes_part_of_the_picture(tmp_path):
    own_pdf(tmp_path / "a.pdf", words("Mine"), size=SIZE)
    writer, name = pypdf.PdfWriter(clone_from=tmp_path / "a.pdf"), pypdf.generic.NameObject
    page, glyph = writer.pages[0], pypdf.generic.DecodedStreamObject()
    glyph.set_data(b"1 0 d0 1 0 0 rg 0 0 1 1 re f")
    described = b"<< /Type /Font /Subtype /Type3 /FontBBox [0 0 1 1] /FontMatrix [1 0 0 1 0 0] /FirstChar 97"
    described += b" /LastChar 97 /Widths [1] /Encoding << /Differences [97 /a] >> /CharProcs << >> >>"
    font = pypdf.generic.read_object(io.BytesIO(described), writer)
    font["/CharProcs"][name("/a")] = writer._add_object(glyph)
    page["/Resources"]["/Font"][name("/Emoji")] = writer._add_object(font)
    contents = page.get_contents()
    contents.set_data(contents.get_data() + b" BT /Emoji 50 Tf 100 100 Td (a) Tj ET")
    page.replace_contents(contents)
    writer.write(tmp_path / "a.pdf")
    book = build(tmp_path, printer="kdp", front_pages="a.pdf", **SMALL).files["book"]
    printed = pixels(book, 3)
    assert page_texts(book)[2] == "Mine" and printed[450, 125, 0] < 128 and np.ptp(printed, axis=2).max() < 8


@pytest.mark.parametrize("title", ["Cats", "Rätsel für Zoë", "Γάτες"])
def test_a_second_build_replaces_a_book_with_own_pages(tmp_path, title):
    spec = {"title": title, "page": "5x8in", "puzzles": grids(1), "back_pages": picture(tmp_path / "a.png", (500, 800))}
    first, second = build(tmp_path, **spec), build(tmp_path, **spec)
    assert first.files == second.files and not second.warnings
    assert pypdf.PdfReader(second.files["book"], strict=True).metadata.title == title


@pytest.mark.parametrize(("printer", "blank"), [("kdp", 0), ("ingramspark", 1)])
def test_back_pages_come_after_the_filling_that_a_printer_needs(tmp_path, printer, blank):
    back = own_pdf(tmp_path / "back.pdf", words("More from this press"), size=SIZE)
    texts = page_texts(build(tmp_path, printer=printer, back_pages=back, page="5x8in", puzzles=grids(8)).files["book"])
    assert texts[-1 - blank] == "More from this press"
    assert "Notes" in texts[-2 - blank] or "Draw your own" in texts[-2 - blank]


def layered_pdf(path, off, on_paper, is_packed):
    """Three black squares: in no layer, in a layer, and in a form that belongs to it. The layer has a word too."""
    own_pdf(path, words("Mine"), size=SIZE)
    writer, name = pypdf.PdfWriter(clone_from=path), pypdf.generic.NameObject

    def parsed(text):
        return pypdf.generic.read_object(io.BytesIO(text.encode()), writer)

    def form(operators, keys=""):
        stream = pypdf.generic.DecodedStreamObject()
        stream.set_data(operators)
        stream.update(parsed(f"<< /Subtype /Form /BBox [0 0 360 576] {keys} >>"))
        return f"{writer._add_object(stream.flate_encode() if is_packed else stream).idnum} 0 R"

    usage = f"/Usage << /Print << /PrintState /{on_paper} >> >>"
    layer = f"{writer._add_object(parsed(f'<< /Type /OCG /Name (Draft) {usage} >>')).idnum} 0 R"
    writer.root_object[name("/OCProperties")] = parsed(f"<< /OCGs [{layer}] /D << {off.format(layer)} >> >>")
    page = writer.pages[0]
    sketch = form(b"220 100 40 40 re f", f"/OC << /Type /OCMD /OCGs [{layer}] >>")
    squares = form(b"/OC /Draft BDC /Span BMC EMC 160 100 40 40 re f EMC 100 100 40 40 re f")
    page["/Resources"][name("/XObject")] = parsed(f"<< /Sketch {sketch} /Squares {squares} >>")
    page["/Resources"][name("/Properties")] = parsed(f"<< /Draft {layer} >>")
    contents = page.get_contents()
    word = next(line for line in contents.get_data().splitlines() if b"(Mine)" in line)
    word = word.replace(b"Mine", b"Mini").replace(b" 400 ", b" 300 ")
    contents.set_data(contents.get_data() + b" /OC /Draft BDC %s EMC /Squares Do /Sketch Do" % word)
    page.replace_contents(contents)
    writer.write(path)
    return path.name


@pytest.mark.parametrize(
    ("off", "on_paper", "printer", "shows"),
    [
        ("/OFF [{}]", "ON", None, False),
        ("/BaseState /OFF", "ON", "kdp", False),
        ("", "OFF", None, False),
        ("/BaseState /OFF /ON [{}]", "ON", None, True),
    ],
)
def test_a_layer_that_is_hidden_or_not_for_print_is_left_out(tmp_path, off, on_paper, printer, shows):
    spec = {"printer": printer, **SMALL} if printer else {"page": "5x8in", "author": "A Press", "puzzles": grids(1)}
    front = layered_pdf(tmp_path / "a.pdf", off, on_paper, is_packed=on_paper == "ON")
    book = build(tmp_path, front_pages=front, **spec).files["book"]
    assert list(pixels(book, 3)[456, [120, 180, 240], 0] < 128) == [True, shows, shows]
    assert page_texts(book)[2].split() == ["Mine", *["Mini"] * shows]
    assert ("/Sketch" in pypdf.PdfReader(book).pages[2]["/Resources"].get("/XObject", {})) == shows
