import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from bookmaker.imaging.kind import is_photograph
from bookmaker.picture_files.load import flattened, load
from bookmaker.resources import SAMPLES
from tests.imaging.pictures import canvas, sample, saved

PHOTOGRAPHS = sorted(f"photos/{path.name}" for path in (SAMPLES / "photos").iterdir())
DRAWINGS = sorted(f"{kind}/{path.name}" for kind in ("colour", "drawings") for path in (SAMPLES / kind).iterdir())


def opened(data):
    return load(data, 500).picture


@pytest.mark.parametrize("name", PHOTOGRAPHS)
def test_a_photograph_is_known_in_colour_and_in_grey(name):
    picture = opened(sample(name))
    assert is_photograph(picture) and is_photograph(picture.convert("L").convert("RGBA"))


@pytest.mark.parametrize("backdrop", ["white", "#3060a0", (0, 0, 0, 0)])
def test_a_photograph_on_a_plain_backdrop_is_one_too(backdrop):
    dog = opened(sample("photos/dog.jpg"))
    oval, pen = canvas((0, 0, 0, 0), dog.size)
    pen.ellipse((60, 90, 400, 420), "black")
    assert is_photograph(Image.composite(dog, Image.new("RGBA", dog.size, backdrop), oval))


@pytest.mark.parametrize("is_lit", [True, False])
def test_a_small_picture_is_a_photograph_if_its_backdrop_has_light_and_shade(is_lit):
    dog = opened(sample("photos/dog.jpg")).resize((200, 200)).filter(ImageFilter.GaussianBlur(1))
    oval, pen = canvas((0, 0, 0, 0), dog.size)
    pen.ellipse((30, 40, 170, 170), "black")
    backdrop = Image.linear_gradient("L").resize(dog.size).point(lambda level: 250 - is_lit * level // 20)
    assert is_photograph(Image.composite(dog, backdrop.convert("RGBA"), oval)) == is_lit


@pytest.mark.parametrize("is_carpet", [True, False])
def test_what_lies_on_a_carpet_is_photographed_and_what_is_on_coloured_card_is_drawn(is_carpet):
    pile = np.random.default_rng(0).normal(0, 9 if is_carpet else 1.5, (200, 250, 1))
    ground = np.add((160, 125, 90), pile + np.linspace(-20, 20, 250)[:, None])
    picture = Image.fromarray(ground.astype(np.uint8)).resize((500, 400)).convert("RGBA")
    ImageDraw.Draw(picture).ellipse((150, 100, 350, 300), outline="#301808", width=8)
    assert is_photograph(picture) == is_carpet


@pytest.mark.parametrize("ground", ["white", "black"])
def test_a_photograph_with_much_smooth_sky_is_one_in_a_screenshot_too(ground):
    photograph, pen = canvas("black", (500, 400))
    for y in range(400):
        pen.line((0, y, 500, y), (70 + y // 5, 120 + y // 6, 210))
    photograph.paste(opened(sample("photos/dog.jpg")).resize((220, 220)), (140, 90))
    screen = Image.new("RGB", (500, 1080), ground)
    screen.paste(photograph, (0, 250))
    assert is_photograph(opened(saved(screen)))


def test_no_drawing_is_taken_for_one_even_as_a_jpeg():
    pictures = {name: opened(sample(name)) for name in DRAWINGS}
    compressed = {
        f"{name}.jpg": opened(saved(flattened(each).convert("RGB"), "JPEG")) for name, each in pictures.items()
    }
    assert [name for name, picture in (pictures | compressed).items() if is_photograph(picture)] == []


def test_a_drawn_scene_that_fills_its_frame_is_a_drawing():
    scene, pen = canvas("skyblue")
    pen.rectangle((0, 150, 399, 399), "green")
    pen.rectangle((0, 0, 120, 280), "brown")
    pen.rectangle((200, 250, 399, 399), "orange")
    assert not is_photograph(scene)
