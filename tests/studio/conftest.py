import pytest

from tests.playable.browser import WIDE, Hands
from tests.studio.desk import MEMORY, desk_at
from tests.studio.running import serving


@pytest.fixture(autouse=True)
def fixed_seed(monkeypatch):
    monkeypatch.setattr("bookmaker.studio.editing.spec_file.fresh_seed", lambda: 123456)
    monkeypatch.setattr("bookmaker.outputs.examples.fresh_seed", lambda: 123456)


@pytest.fixture
def desk(tmp_path):
    folder = tmp_path / "my book"
    folder.mkdir()
    with desk_at(folder / "book.yaml") as opened:
        yield opened


@pytest.fixture
def spec(tmp_path):
    return tmp_path / "book.yaml"


@pytest.fixture
def studio(spec, visit):
    with serving(spec, MEMORY) as address:
        yield lambda view, device=WIDE: Hands(visit(f"{address}#{view}", device))
