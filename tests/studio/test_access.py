import queue
import sys
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest

from bookmaker.studio import access
from tests.studio.running import serving, settle

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes.")


@pytest.fixture
def state(tmp_path, monkeypatch):
    monkeypatch.setattr(access, "user_state_path", lambda *_, **__: tmp_path / "state")
    return tmp_path / "state"


def test_a_book_s_token_outlasts_a_restart_and_is_its_own(state, spec):
    token = access.token_for(spec)
    assert token == access.token_for(spec) != access.token_for(spec.with_name("other.yaml"))
    (state / "studio-secret").write_bytes(b"")
    assert access.token_for(spec) != token


@posix_only
def test_the_secret_is_private_and_one_that_others_could_read_is_replaced(state, spec):
    token = access.token_for(spec)
    (secret,) = state.iterdir()
    assert secret.stat().st_mode & 0o777 == 0o600
    secret.chmod(0o644)
    assert access.token_for(spec) != token
    assert secret.stat().st_mode & 0o777 == 0o600


def test_where_no_secret_can_be_kept_each_start_has_a_new_token(state, spec):
    state.touch()
    assert access.token_for(spec) != access.token_for(spec)


@posix_only
def test_the_browser_reaches_the_book_with_no_token_on_its_command_line(browser, spec, tmp_path, monkeypatch):
    opened = queue.Queue()
    monkeypatch.setattr(access.webbrowser, "open", opened.put)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("BROWSER", "any")
    with serving(spec, token="unguessable") as address, access.opened_in_browser(address), browser.new_page() as page:
        argument = opened.get(timeout=30)
        file = Path(url2pathname(urlsplit(argument).path))
        assert ("unguessable" in argument, file.stat().st_mode & 0o777) == (False, 0o600)
        page.goto(argument)
        settle(page)
        assert page.url == address
    assert not file.exists()
