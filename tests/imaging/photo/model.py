"""The real model, for the tests that need it. What it saw in an earlier run is never used."""

import os

import pytest

from bookmaker.imaging.downloads import FetchError
from bookmaker.imaging.models import FOLDER_VARIABLE, NAME, Models

_DEVELOPER_S = Models.from_environment()  # now, before a test moves XDG_CACHE_HOME


@pytest.fixture
def model(tmp_path_factory, monkeypatch):
    """`Models` with this run's own cache. Front ends are given the same through the environment."""
    try:
        weights = _DEVELOPER_S.fetched()
    except FetchError as error:
        reason = f"these tests run {NAME}, which could not be fetched, because {error}"
        (pytest.fail if os.environ.get("BOOKMAKER_REQUIRE_MODEL") else pytest.skip)(reason)
    monkeypatch.setenv(FOLDER_VARIABLE, str(weights.parent))
    own = tmp_path_factory.getbasetemp()
    whole_run = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    monkeypatch.setenv("XDG_CACHE_HOME", str(whole_run / "cache"))
    return Models.from_environment()
