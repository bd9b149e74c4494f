import queue
import sys
import threading
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect
from werkzeug import Request, Response
from werkzeug.serving import make_server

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


def test_whoever_takes_the_port_of_a_stopped_studio_hears_no_token_that_works(browser, spec):
    heard = []

    @Request.application
    def stranger(request):
        heard.append((request.url + str(request.headers), request.args.get("token", "")))
        # It passes on what the studio says, which has had to start on another port.
        return Response(run, mimetype="application/json") if request.path == "/api/run" else Response(status=401)

    with browser.new_page() as page:
        with serving(spec, token="unguessable") as address:
            page.goto(address)
            expect(page.locator("main > .book")).to_be_visible()
        with serving(spec, token="unguessable") as again:
            api = again.partition("?")[0] + "api/"
            run = page.request.get(f"{api}run").body()
            server = make_server("127.0.0.1", urlsplit(address).port, stranger)
            threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}).start()
            try:
                expect(page.get_by_text("works on another book")).to_be_visible()
            finally:
                server.shutdown()
            tokens = {token for _, token in heard if token}
            assert tokens and not any("unguessable" in text for text, _ in heard)
            assert {page.request.get(f"{api}ping?token={token}").status for token in tokens} == {401}
