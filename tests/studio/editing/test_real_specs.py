"""Every edit, on the specs that `init` writes and on each example, leaves a book that builds."""

import pytest

from bookmaker.imaging.models import NAME, Models
from bookmaker.imaging.options import Conversion
from bookmaker.outputs.examples import examples
from bookmaker.outputs.first_spec import write_first_spec, write_themed_spec
from bookmaker.pipeline.maker import Memory
from bookmaker.spec.loading import load_book
from tests.studio.desk import desk_at, drawing, picture

EDITS = {
    "rename": lambda desk, key: desk.set("puzzles", entries=[key], title="Renamed"),
    "resize": lambda desk, key: desk.set("puzzles", entries=[key], size=15),
    "move": lambda desk, key: desk.post("book/move", entries=[key], section=0, position=0),
    "touch up": lambda desk, key: desk.post("book/save", drawing=drawing("##/#.", "Mine"), entry=key),
    "replace": lambda desk, key: desk.upload("book/replace", "tent.png", picture(), entry=key),
    "swap": lambda desk, key: desk.post("book/library", id="owl", version=0, entry=key),
    "add a picture": lambda desk, key: desk.upload("book/add", "house.png", picture(5)),
    "add words": lambda desk, key: desk.post("book/words", words=["Zoë"]),
    "cover off": lambda desk, key: desk.set("book", cover=False),
    "blurb": lambda desk, key: desk.set("cover", blurb="Mine: #1"),
    "name a section": lambda desk, key: desk.set("section", title="First"),
    "add a section": lambda desk, key: desk.post("book/section/add", title="More"),
    "remove": lambda desk, key: desk.post("book/remove", entries=[key]),
}


@pytest.fixture(autouse=True)
def quick_photographs(monkeypatch):
    """How they are drawn has no bearing on an edit, and is slow. No other test may recall the stand-in."""
    made = Conversion(cells=((1, 1), (1, 0)), colors=("#000000",), model=NAME, appeal=1)
    monkeypatch.setattr("bookmaker.imaging.photo.route.convert_photograph", lambda *_: made)
    monkeypatch.setattr("tests.studio.desk.MEMORY", Memory())


@pytest.mark.parametrize("start", ["init", "init --theme", *examples()])
def test_each_edit_leaves_a_book_that_builds(tmp_path, start):
    spec = tmp_path / "book.yaml"
    with desk_at(spec) as desk:
        if start in examples():
            desk.post("book/start/example", name=start)
        else:
            write_first_spec(tmp_path, Models(tmp_path / "none")) if start == "init" else write_themed_spec(
                tmp_path, "birds", 8
            )
        cards, original = desk.cards(), spec.read_bytes()
        key = [card for card in cards if card["kind"] in ("picture", "library")][-2]["entry"]
        for name, edit in EDITS.items():
            edit(desk, key)
            assert all(path.is_relative_to(tmp_path) for item in load_book([spec]).items if (path := item.path)), name
            if spec.read_bytes() != original:
                desk.post("book/undo")
            assert spec.read_bytes() == original, name
        for edit in EDITS.values():
            edit(desk, key)
        assert desk.book()["problems"] == []
        assert [card["rejected"] for card in desk.cards()] == [None] * (len(cards) + 1)
