"""Where the model comes from, and what happens without it."""

import pickle
import subprocess
import sys
import threading

import pytest

import bookmaker
from bookmaker.errors import BookmakerError
from bookmaker.imaging.models import FOLDER_VARIABLE, Models
from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.photo.model.loading import load_weights
from bookmaker.imaging.photo.route import convert_photograph
from bookmaker.resources import SAMPLES
from tests.imaging.pictures import is_line_solvable, sample


@pytest.fixture
def offline(monkeypatch, tmp_path):
    for name in (FOLDER_VARIABLE, "HF_HUB_CACHE", "HF_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")


def test_with_no_model_a_photograph_is_still_cut_out_and_fair(tmp_path):
    options = PictureOptions(size=30, starters=0)
    made = convert_photograph(sample("photos/sunflower.jpg"), options, None, Models(tmp_path / "nothing"))
    assert is_line_solvable(made) and not made.cells[0][0] and made.notices[0].code == "no-model"


def test_a_book_says_once_why_it_had_no_model(offline, tmp_path):
    photographs = [str(SAMPLES / "photos" / name) for name in ("sunflower.jpg", "hot-air-balloon.jpg")]
    spec = tmp_path / "book.yaml"
    spec.write_text(f"defaults: {{size: 20, colors: 3}}\npuzzles: {photographs}".replace("\\\\", "/"), encoding="utf-8")
    report = bookmaker.build(spec)
    assert len(report.puzzles) == 2 and sum("because HF_HUB_OFFLINE is set" in each for each in report.warnings) == 1


def test_the_file_is_kept_where_hugging_face_s_library_looks_for_it(offline, monkeypatch, tmp_path):
    from huggingface_hub import try_to_load_from_cache

    from bookmaker.imaging.models import FILE, NAME, REVISION

    monkeypatch.setenv("HF_HOME", str(tmp_path))
    path = Models.from_environment().weights
    path.parent.mkdir(parents=True)
    path.touch()
    assert try_to_load_from_cache(NAME, FILE, tmp_path / "hub", REVISION) == str(path)


def test_models_go_to_another_process_without_their_listener():
    models = Models.from_environment(lambda *_: None, threading.Event())
    copy = pickle.loads(pickle.dumps(models))
    assert copy == models and copy.on_download is None


@pytest.mark.parametrize("content", [None, b"<html>Not found</html>"])
def test_a_folder_without_it_is_named(monkeypatch, tmp_path, content):
    if content:
        (tmp_path / "model.safetensors").write_bytes(content)
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    with pytest.raises(BookmakerError, match="missing or damaged") as caught:
        load_weights(Models.from_environment())
    assert tmp_path.name in str(caught.value)


def test_a_drawing_loads_nothing_of_it():
    script = (
        "import sys, bookmaker; bookmaker.puzzle_from_image(sys.argv[1], size=15);"
        "print([name for name in sys.modules if name.startswith(('huggingface', 'bookmaker.imaging.photo'))])"
    )
    words = [sys.executable, "-c", script, SAMPLES / "colour" / "fox.jpg"]
    assert subprocess.run(words, capture_output=True, text=True, check=True).stdout.strip() == "[]"
