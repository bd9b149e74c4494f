import numpy as np
import pytest
from PIL import Image, ImageFilter, ImageOps

from bookmaker.errors import BookmakerError
from bookmaker.imaging.subject.find import find_subject
from bookmaker.picture_files.load import load
from tests.imaging.pictures import CLEAR, agreement, canvas, cells, converted, duck, sample


def is_the_duck(picture):
    return agreement(cells(picture, size=20), cells(duck(), size=20)) > 0.92


@pytest.mark.parametrize(
    ("ink", "background"),
    [("black", CLEAR), ("white", CLEAR), ("yellow", CLEAR), ("white", "navy"), ("#ddd", "white"), ("red", "green")],
)
def test_the_subject_is_filled_whatever_its_colours(ink, background):
    assert is_the_duck(duck(ink, background))


@pytest.mark.parametrize("opacity", [0.2, 0.3, 0.45, 0.6])
@pytest.mark.parametrize("background", [CLEAR, "white"])
def test_a_translucent_body_belongs_to_the_subject(opacity, background):
    fish, pen = canvas(CLEAR)
    pen.ellipse((16, 100, 304, 300), (0, 0, 0, round(255 * opacity)))
    pen.polygon([(264, 200), (384, 104), (384, 296)], "black")
    pen.ellipse((64, 152, 112, 200), "black")
    grid = cells(Image.alpha_composite(canvas(background)[0], fish), size=20, starters=0)
    assert grid[:2, 6:9].any() and grid[-2:, 6:9].any() and grid[4, 3] != grid[6, 8]


def test_a_soft_shadow_does_not():
    shadow = Image.new("RGBA", (480, 420), CLEAR)
    shadow.putalpha(Image.radial_gradient("L").resize(shadow.size).point(lambda level: max(0, 100 - level * 2 // 3)))
    shadow.alpha_composite(duck(background=CLEAR), (40, 40))
    assert is_the_duck(shadow)


def test_wide_margins_and_dust_are_cropped_away():
    page, pen = canvas(size=(1400, 1000))
    page.paste(duck(), (900, 100))
    pen.ellipse((50, 900, 55, 905), "black")
    assert is_the_duck(page)


def test_the_table_around_a_sheet_of_paper_is_cropped_away():
    assert is_the_duck(ImageOps.expand(ImageOps.expand(duck(), 60, "#f4f0e8").convert("RGB"), 40, "#503018"))


def test_a_tilted_sheet_on_a_table_is_cropped_to_its_drawing():
    sheet = ImageOps.expand(duck().rotate(-5, fillcolor="white"), 90, "white").rotate(5, expand=True)
    table = canvas("#704828", (sheet.width + 80, sheet.height + 60))[0]
    table.alpha_composite(sheet, (30, 20))
    assert is_the_duck(table)


def test_the_chequers_of_a_picture_saved_from_the_web_are_background():
    squares = (np.indices((420, 480)) // 16).sum(0) % 2
    page = Image.fromarray((255 - 51 * squares).astype(np.uint8)).convert("RGBA")
    page.alpha_composite(duck(background=CLEAR), (40, 40))
    assert is_the_duck(page)


def photographed(drawing, light):
    paper = np.asarray(ImageOps.expand(drawing.convert("L"), 90, 255).filter(ImageFilter.GaussianBlur(1))) / 255
    across = np.linspace(0, 1, paper.shape[1])
    seen = light(across) * (0.3 + 0.7 * paper) + np.random.default_rng(0).normal(0, 4, paper.shape)
    return Image.fromarray((seen[..., None] * (1, 0.96, 0.88)).clip(0, 255).astype(np.uint8))


def test_uneven_light_and_grain_are_not_ink():
    assert is_the_duck(photographed(duck(), lambda x: 240 - 110 * x**2))


def test_the_shadow_of_a_phone_on_a_pen_drawing_is_not_ink():
    drawing, pen = canvas()
    pen.rectangle((50, 170, 350, 380), outline="black", width=4)
    pen.line([(20, 170), (200, 20), (380, 170), (20, 170)], "black", 4)
    pen.rectangle((160, 260, 240, 380), outline="black", width=4)
    shadowed = photographed(drawing, lambda x: 235 - 85 / (1 + np.exp((0.55 - x) * 50)))
    assert agreement(cells(shadowed, size=20, style="lines"), cells(drawing, size=20, style="lines")) > 0.85


@pytest.mark.parametrize("blank", [canvas()[0], canvas(CLEAR)[0], canvas(size=(9, 9))[0], canvas(size=(1, 1))[0]])
@pytest.mark.parametrize("size", [None, 20])
def test_a_blank_picture_is_rejected(blank, size):
    with pytest.raises(BookmakerError, match="blank"):
        converted(blank, size=size)


def test_a_photograph_of_bare_paper_is_rejected():
    with pytest.raises(BookmakerError, match="blank"):
        converted(photographed(canvas()[0], lambda x: 230 - 70 * x))


@pytest.mark.parametrize("colour", ["black", "red", "yellow"])
def test_a_picture_that_is_all_subject_keeps_its_shape(colour):
    assert np.array_equal(cells(canvas(colour, (1920, 1080))[0], size=32), np.ones((18, 32)))


def test_a_picture_inked_only_in_its_last_row_and_column_keeps_that_edge_whole():
    picture, pen = canvas(size=(300, 300))
    pen.rectangle((0, 290, 299, 299), "black")
    pen.rectangle((290, 0, 299, 299), "black")
    grid = cells(picture, size=20)
    assert grid[-1].all() and grid[:, -1].all() and grid.sum() == 39


def test_a_subject_is_cut_out_of_a_busy_scene_with_no_model():
    subject = find_subject(load(sample("photos/sunflower.jpg"), 500).picture, 200)
    red, green, _ = subject.rgb[subject.solid].T.astype(int)
    assert not subject.is_whole_frame
    assert (green > red + 10).mean() < 0.03  # The meadow is gone.


@pytest.mark.parametrize(("box", "is_doubtful"), [(None, False), ((0, 0.25, 1, 1), True)])
def test_a_subject_that_runs_off_the_top_of_a_photograph_is_doubtful(box, is_doubtful):
    photograph = load(sample("photos/sunflower.jpg"), 500).picture
    if box:
        photograph = photograph.crop(tuple(round(at) for at in np.multiply(box, photograph.size * 2)))
    assert find_subject(photograph, 200).is_doubtful == is_doubtful
