import pytest

from bookmaker.api.pictures import checked_settings
from bookmaker.imaging.convert import convert
from tests.imaging.pictures import NO_MODELS, pixels, saved


@pytest.mark.parametrize(("repair", "may_change"), [({}, False), ({"repair": True}, True)])
def test_without_starters_pixel_art_is_changed_only_if_repair_is_asked_for(repair, may_change):
    options = checked_settings({"starters": False} | repair).picture_options()
    made = convert(saved(pixels("#.../.#../..#./...#")), options, None, NO_MODELS)
    assert not made.starters and bool(made.changed) == may_change
