"""The files for a shop's page."""

import pytest
from PIL import Image

from bookmaker import BookmakerError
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
