from contextlib import closing

import pytest

from bookmaker.studio.app import create_app
from bookmaker.studio.workshop import Workshop
from tests.playable.browser import browser, visit
from tests.studio.desk import Desk

__all__ = ["browser", "visit"]


@pytest.fixture
def desk(tmp_path):
    folder = tmp_path / "my book"
    folder.mkdir()
    with closing(Workshop(folder / "book.yaml")) as workshop:
        yield Desk(folder, workshop, create_app(workshop).test_client())
