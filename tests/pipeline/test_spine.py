"""A spine's width that the spec gives."""

import pytest

import bookmaker
from bookmaker import BookmakerError
from bookmaker.spec.loading import load_book
from tests.books import BARE, staircase, write_spec


def built(folder, count, spine, refresh=False, **spec):
    puzzles = [{"grid": staircase(number, 8, 6)} for number in range(count)]
    cover = spine and {"spine": spine}
    return bookmaker.build(write_spec(folder, leave_out=BARE, puzzles=puzzles, cover=cover, **spec), refresh=refresh)


def test_it_holds_only_for_the_thickness_that_it_was_given_for(tmp_path):
    built(tmp_path, 1, "0.3in")
    built(tmp_path, 6, "0.3in")
    built(tmp_path, 12, False)
    for count, more in ((12, {}), (12, {"refresh": True}), (1, {"paper": "cream"})):
        with pytest.raises(BookmakerError, match=r"0\.3 in was given for"):
            built(tmp_path, count, "0.3in", **more)
    assert "cover" in built(tmp_path, 12, "0.33in").files


@pytest.mark.parametrize("own", ["", "cover: {design: quiet}"])
def test_it_is_never_inherited(tmp_path, own):
    write_spec(tmp_path, puzzles=[{"text": "A"}], cover={"spine": "0.3in", "blurb": "Fun"})
    (tmp_path / "pocket.yaml").write_text(f"extends: book.yaml\npage: 6x9in\n{own}")
    cover = load_book([tmp_path / "pocket.yaml"]).spec.cover
    assert (cover.spine, cover.blurb) == (None, "Fun")
