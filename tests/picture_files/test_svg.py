import base64
import gzip

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from bookmaker.errors import BookmakerError
from bookmaker.picture_files.load import load
from tests.imaging.pictures import saved
from tests.picture_files import drawings
from tests.picture_files.drawings import EXTENSIBILITY, HTML, SQUARE, box, image, link, styled, svg

RED = saved(Image.new("RGB", (4, 4), "red"))


def inked(data):
    return (np.asarray(load(data, 100).picture)[..., 3] > 128).mean()


@pytest.mark.parametrize(
    "data",
    [
        svg(SQUARE),
        gzip.compress(svg(SQUARE)),
        svg(SQUARE, 'width="20mm" height="20mm" viewBox="0 0 100 100"'),
        svg(SQUARE).decode().encode("utf-16"),
        f'<svg viewBox="0 0 100 100">{SQUARE}</svg>'.encode(),
        svg('<rect width="&half;" height="50"/>', before='<!DOCTYPE svg [<!ENTITY half "50">]>'),
        svg('<defs><rect id="own" width="50" height="50"/></defs><use xlink:href="#own"/>'),
        svg(f'<image width="50" height="50" href="data:image/png;base64,{base64.b64encode(RED).decode()}"/>'),
    ],
    ids=["plain", "svgz", "millimetres", "UTF-16", "no namespace", "entities", "own part", "embedded bitmap"],
)
def test_drawings_as_editors_save_them(data):
    assert inked(data) == pytest.approx(0.25, abs=0.01)


@pytest.mark.parametrize(
    "part",
    [
        '<image width="100" height="100" href="{}"/>',
        '<image width="100" height="100" xlink:href="{}"/>',
        '<filter id="f"><feImage href="{}"/></filter><rect width="100" height="100" filter="url(#f)"/>',
    ],
)
def test_a_linked_file_is_not_read(tmp_path, part):
    (tmp_path / "other.png").write_bytes(RED)
    with pytest.raises(BookmakerError, match=r"links to 'other\.png'"):
        load(svg(SQUARE + part.format(tmp_path / "other.png")), 100)


def test_an_entity_cannot_bring_in_a_file(tmp_path):
    (tmp_path / "part.xml").write_text(SQUARE)
    with pytest.raises(BookmakerError, match="Export it as PNG"):
        load(svg("&part;", before=f'<!DOCTYPE svg [<!ENTITY part SYSTEM "{(tmp_path / "part.xml").as_uri()}">]>'), 100)


def test_words_are_drawn_whatever_font_they_name():
    assert inked(svg('<text y="90" font-size="110" font-family="No Such Font">A</text>')) > 0.1


def test_a_small_drawing_on_a_large_page_is_drawn_larger():
    assert load(svg('<rect width="20" height="20"/>'), 100).picture.getbbox() == (0, 0, 80, 80)


@pytest.mark.parametrize(
    "data",
    [svg("<rect"), svg(SQUARE, 'width="0" height="0"'), gzip.compress(svg(SQUARE * 99))[:-20]],
    ids=["unclosed", "no size", "cut short"],
)
def test_a_drawing_that_cannot_be_drawn_is_refused(data):
    with pytest.raises(BookmakerError, match="Export it as PNG"):
        load(data, 100)


ALL_RED = drawings.RED | drawings.RED_BEYOND_BROWSERS


@pytest.mark.parametrize("name", ALL_RED)
def test_styles_and_embedded_pictures_are_drawn_with_no_notice(name):
    picture, notices = load(svg(ALL_RED[name]), 40)
    assert np.abs(np.asarray(picture, int)[4:-4, 4:-4] - (255, 0, 0, 255)).max() < 5
    assert not notices


@pytest.mark.parametrize(("colour", "rgb"), drawings.COLOURS.items())
def test_modern_colours(colour, rgb):
    assert load(svg(box(f'fill="{colour}"')), 9).picture.getpixel((4, 4)) == pytest.approx((*rgb, 255), abs=3)


def label(words, fallback):
    page = f"<foreignObject {EXTENSIBILITY}>{HTML.format(words)}</foreignObject>"
    return f'<switch>{page}<text y="90" font-size="40">{fallback}</text></switch>'


LEFT_OUT = {
    image("C:\\art\\red%20roof.png"): "links to 'red roof.png'",
    '<use href="parts.svg#door"/>': "links to 'parts.svg'",
    image(link(svg(image("inner.jpg")))): "links to 'inner.jpg'",
    image(link(b"\x89PNG damaged")): "embedded",
    '<flowRoot><flowRegion><rect width="99"/></flowRegion><flowPara>Hi</flowPara></flowRoot>': "flowed.*'Hi'",
    f"<foreignObject>{HTML.format('Hi')}</foreignObject>": "foreignObject, 'Hi'",
    '<text y="90" font-size="90">山<tspan>🐱\ufe0f</tspan></text>': r"'山' \(U\+5C71\), '🐱' \(U\+1F431\)[,.] \w",
}


@pytest.mark.parametrize("part", LEFT_OUT, ids=LEFT_OUT.values())
def test_a_drawing_with_a_part_left_out_is_refused_unless_that_is_hidden(part):
    for body in (SQUARE + part, part):
        with pytest.raises(BookmakerError, match=LEFT_OUT[part]):
            load(svg(body), 100)
    for hiding in ('style="display:none"', 'opacity="0"', 'visibility="hidden"'):
        assert inked(svg(f"{SQUARE}<g {hiding}>{part}</g>")) == pytest.approx(0.25, abs=0.01)


@pytest.mark.parametrize("place", ['x="120" width="80" height="80"', 'x="5" y="5" width="30" height="30"'])
def test_a_traced_photograph_may_lie_off_the_page_or_be_covered(place):
    assert inked(svg(f'<image {place} href="rex.jpg"/>{SQUARE}')) == pytest.approx(0.25, abs=0.01)


@pytest.mark.parametrize(
    "part",
    [
        label("Owl and more", "Owl..."),
        styled("@import url(theme.css);"),
        box('style="rotate:20deg"'),
        box('fill="url(other.svg#sky)"'),
        box('style="transform:rotate(9deg);transform-box:fill-box"'),
        box('fill="rgb(from red b g r)"'),
        box('stroke="red" vector-effect="non-scaling-stroke" transform="scale(1 3)"'),
        '<defs><path id="p" d="M0 0H9" vector-effect="non-scaling-stroke"/></defs><use href="#p" stroke="red"/>',
        styled("rect{animation:fade 1s forwards}"),
        '<circle r="0"><animate attributeName="r" to="40" dur="1s" fill="freeze"/></circle>',
        '<circle r="9" display="none"><set attributeName="display" to="inline" begin="click; 1s"/></circle>',
    ],
)
def test_a_drawing_with_a_part_cut_short_misplaced_or_moving_is_refused(part):
    with pytest.raises(BookmakerError, match="as PNG"):
        load(svg(SQUARE + part), 50)


@pytest.mark.parametrize(
    "part",
    [
        label("Owl", "Owl"),
        '<flowRoot><flowPara/></flowRoot><a href="https://example.com"/>',
        f"<foreignObject>{HTML.format('')}</foreignObject>",
        '<text y="90">Zoe\u0308 Ωж\u200b</text>',
        box('vector-effect="non-scaling-stroke" transform="scale(1 3)"'),
        box('style="vector-effect:none;rotate:none"'),
        '<circle r="9"><set attributeName="r" to="40" begin="mouseover"/></circle>',
    ],
)
def test_a_drawing_that_loses_nothing_is_drawn(part):
    assert inked(svg(SQUARE + part)) > 0.2


@pytest.mark.parametrize(("size", "share"), [("", 0.2), ('width="200" height="200"', 0.1)])
def test_a_stroke_that_does_not_scale_keeps_its_width_on_the_page(size, share):
    line = '<path d="M0 5H10" vector-effect="non-scaling-stroke"/>'
    body = f'<g transform="scale(10)" stroke="black" stroke-width="20">{line}</g>'
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" {size}>{body}</svg>'
    assert inked(drawing.encode()) == pytest.approx(share, abs=0.01)


@pytest.mark.parametrize("part", [label("Owl", "Owl"), image(link(svg('<text y="90" style="font:40px x">Owl</text>')))])
def test_fallback_text_and_embedded_text_are_drawn(part):
    assert inked(svg(part)) > 0.04


SCRAPS = [
    *"(){};:,&%",
    "var(",
    "--a",
    "var(--a)",
    "calc(",
    "color(",
    "color-mix(",
    "in hsl,",
    "red ",
    "1e999 ",
    "0 ",
    "/ ",
]
SCRAPS += ["url(", "@media ", "@import ", "@layer ", "rect", "fill:", "r:", "transform:", "d:", "oklch(", "light-dark("]


@settings(max_examples=150)
@given(st.sampled_from(["", "rect{", "rect{fill:"]), st.lists(st.sampled_from(SCRAPS), max_size=10).map("".join))
def test_any_style_sheet_gives_a_picture_or_names_what_it_lacks(start, rest):
    try:
        assert load(svg(styled(f"<![CDATA[{start}{rest}]]>")), 9).picture.mode == "RGBA"
    except BookmakerError as error:
        assert error.problems[0].code == "svg-not-whole"
