"""The files for a shop's page."""

import io
import re

import pytest
from PIL import Image

from bookmaker import BookmakerError
from bookmaker.imaging.models import Models
from bookmaker.outputs.shop.text import listing_text
from bookmaker.pipeline import build as pipeline
from bookmaker.pipeline.lock.lock import Lock
from bookmaker.spec.loading import load_book
from tests.books import BARE, build, grids, run, write_spec


def test_a_listing_has_the_front_some_pages_and_true_facts(tmp_path):
    cover = {"color": "#204060", "blurb": "Twelve <b>stairs</b>.", "design": "gallery"}
    write_spec(tmp_path, title="Stairs", volume=2, printer="kdp", page="6x9in", cover=cover, puzzles=grids(12))
    done = run("build", "--listing", "shop", cwd=tmp_path)
    assert done.returncode == 0 and "Wrote shop" in done.stdout
    with Image.open(tmp_path / "shop/front.jpg") as front:
        assert front.size == (1707, 2560)
        for corner in ((0, 0), (1706, 2559)):
            assert front.getpixel(corner) == pytest.approx((0x20, 0x40, 0x60), abs=3)
    assert len({path.read_bytes() for path in (tmp_path / "shop").glob("preview-*.png")}) == 5
    lines = (tmp_path / "shop/listing.txt").read_text(encoding="utf-8").splitlines()
    facts = {"Title: Stairs", "Volume: 2", "Puzzles: 12", "Pages: 24", "Grids: 8×6", "Twelve <b>stairs</b>."}
    # Half of 8.99, and 60% of 9.99, each less the 2.30 of a short book.
    assert facts | {"List price $8.99: you earn $2.20", "List price $9.99: you earn $3.69"} <= set(lines)
    assert not any("Hints" in line or "large print" in line.lower() for line in lines)


def test_a_book_with_no_cover_or_printer_has_a_front_and_no_royalty(tmp_path):
    report = build(tmp_path, {"listing": tmp_path / "shop"}, language="de", leave_out=BARE, puzzles=grids(1))
    text = (report.files["listing"] / "listing.txt").read_text(encoding="utf-8")
    assert "Mit allen Lösungen" in text and "$" not in text and (tmp_path / "shop/front.jpg").exists()


def test_a_rebuild_removes_the_previews_that_are_out_of_date(tmp_path):
    for count in (3, 1):
        build(tmp_path, {"listing": tmp_path}, leave_out=BARE, puzzles=grids(count))
    assert sorted(path.name for path in tmp_path.glob("*.png")) == ["preview-1.png", "preview-2.png"]


@pytest.mark.parametrize("name", ["front.jpg", "listing.txt", "preview-1.png"])
def test_a_file_of_the_user_s_own_is_not_replaced(tmp_path, name):
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(BookmakerError, match=f"{name}: Bookmaker has no record"):
        build(tmp_path, {"listing": tmp_path}, leave_out=BARE, puzzles=grids(1))
    assert (tmp_path / name).read_bytes() == b"mine" and not (tmp_path / "book.pdf").exists()


def listing_of(folder, **spec):
    build(folder, {"listing": folder / "shop"}, **spec)
    return {path.name: path.read_bytes() for path in (folder / "shop").iterdir()}


def sections_of(folder, **spec):
    draft = draft_of(folder, **spec)
    description, _, rest = listing_text(draft).partition("DESCRIPTION\n")[2].partition("\nKEYWORDS\n")
    return description, rest.partition("\n\n")[0].splitlines()


def draft_of(folder, **spec):
    book = load_book([write_spec(folder, **spec)])
    return pipeline.build(book, Lock(), Models(folder / "none"), read_back=False)[0].draft


@pytest.mark.parametrize("layout", ["worksheet", "book"])
def test_two_classes_get_the_same_listing_so_it_holds_no_name(tmp_path, layout):
    listings = []
    for names in (["Ada", "Ida", "Tim"], ["Uta", "Eli", "Tom"]):
        (folder := tmp_path / names[0]).mkdir()
        listings.append(listing_of(folder, layout=layout, cover=True, puzzles=[{"text": names}]))
        texts = (listings[-1]["listing.txt"] + listings[-1]["credits.txt"]).decode().casefold()
        assert not set(map(str.casefold, names)) & set(re.findall(r"\w+", texts))
    first, second = ({name: data for name, data in each.items() if not name.endswith(".txt")} for each in listings)
    assert first == second and {"front.jpg", "mockup.jpg", "preview-2.png"} <= first.keys()


@pytest.mark.parametrize(
    ("spec", "in_description", "in_keywords"),
    [
        ({"theme": "christmas"}, ["Christmas: 3 nonograms for", "digital download", "US Letter"], ["christmas", "pdf"]),
        ({"theme": "sea", "layout": "worksheet"}, ["Sea life", "classroom"], ["sea life nonograms", "worksheets"]),
        ({"theme": "birds", "language": "de", "page": "a4"}, ["Vögel", "Download", "A4"], ["Vögel", "Ausdrucken"]),
        (
            {"theme": "farm", "language": "fr", "layout": "large-print"},
            ["Ferme", "seniors", "216 × 279 mm"],
            ["ferme", "seniors"],
        ),
        (
            {"theme": "pets", "language": "es", "layout": "kids"},
            ["Mascotas", "niños", "descarga"],
            ["mascotas", "niños"],
        ),
    ],
)
def test_a_listing_names_the_subject_the_audience_and_the_form(tmp_path, spec, in_description, in_keywords):
    settings = {key: value for key, value in spec.items() if key != "theme"}
    description, keywords = sections_of(tmp_path, **settings, puzzles=[{"theme": spec["theme"], "count": 3}])
    assert all(word in description for word in in_description) and all(word in str(keywords) for word in in_keywords)
    assert len(set(keywords)) == 7 and max(map(len, keywords)) <= 50


def test_a_paperback_of_one_s_own_pictures_is_about_its_title_and_names_none_of_them(tmp_path):
    spec = {"title": "My Lighthouse Puzzles, Volume 2", "printer": "kdp", "page": "6x9in", "puzzles": grids(12)}
    description, keywords = sections_of(tmp_path, **spec)
    assert "Paperback, 6 × 9 in." in description and keywords[:2] == [
        "lighthouse nonograms",
        "lighthouse puzzle book",
    ]
    assert not re.search("Stairs|download|printable", description + str(keywords))


def test_drawings_that_are_listed_one_by_one_give_the_theme_that_they_share(tmp_path):
    _, keywords = sections_of(tmp_path, puzzles=[{"library": name} for name in ("owl", "duck", "eagle")])
    assert keywords[0] == "bird nonograms"


def test_the_mockup_shows_the_cover_and_pages_beside_it(tmp_path):
    listing = listing_of(tmp_path, cover={"color": "#204060"}, leave_out=BARE, puzzles=grids(3))
    with Image.open(io.BytesIO(listing["mockup.jpg"])) as picture:
        pages, cover = (picture.crop((x, 600, x + 900, 1200)).convert("L").histogram() for x in (200, 1300))
    assert sum(cover[50:70]) > 0.2 * sum(cover) and sum(pages[250:]) > 0.5 * sum(pages)
