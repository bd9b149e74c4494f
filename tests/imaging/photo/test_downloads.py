"""The model's download, from a mock server on this computer."""

import hashlib
import random
import threading
from concurrent.futures import CancelledError, ThreadPoolExecutor
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import huggingface_hub
import pytest

from bookmaker.imaging import downloads
from bookmaker.imaging.downloads import FetchError, Remote
from bookmaker.imaging.models import Models

CONTENT = random.Random(0).randbytes(2_500_000)


class Handler(BaseHTTPRequestHandler):
    """It answers as the server's `script` says, and properly once that has run out."""

    def do_GET(self):
        self.server.asked.append(dict(self.headers))
        act = self.server.script.pop(0) if self.server.script else "whole"
        if isinstance(act, int):
            return self.send_error(act)
        start = 0 if act in ("from the start", "sign in") else int(self.headers["Range"][6:-1])
        body = b"<html>Sign in</html>" if act == "sign in" else CONTENT[start:]
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if act in ("break", "stall") else body)
        if act == "stall":
            self.server.go_on.wait(20)
        return None

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(downloads, "_PAUSES", (0, 0, 0))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    huggingface_hub.close_session()
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.script, server.asked, server.go_on = [], [], threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.go_on.set()
        server.shutdown()
    huggingface_hub.close_session()


@pytest.fixture
def models(server, tmp_path):
    remote = Remote(f"http://127.0.0.1:{server.server_port}/model", len(CONTENT), hashlib.sha256(CONTENT).hexdigest())
    return Models(tmp_path / "kept" / "model", remote)


def bytes_in(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def test_it_says_nothing_of_the_user(server, models, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "hf_secret")
    assert models.fetched().read_bytes() == CONTENT
    (headers,) = server.asked
    assert headers["User-Agent"] == "bookmaker" and "Authorization" not in headers and "secret" not in str(headers)


def test_progress_runs_from_nothing_to_all(models):
    heard = []
    replace(models, on_download=lambda done, total: heard.append((done // 10**6, done == total))).fetched()
    assert heard == [(0, False), (1, False), (2, False), (2, True)]


@pytest.mark.parametrize(
    "script", [[503], [429, 502, 500], ["break"], ["break", "from the start"], ["sign in"]], ids=str
)
def test_a_passing_failure_is_tried_again(server, models, script):
    server.script += script
    assert models.fetched().read_bytes() == CONTENT


def test_a_broken_download_goes_on_from_where_it_was(server, models):
    server.script += ["break"]
    models.fetched()
    assert [headers["Range"] for headers in server.asked] == ["bytes=0-", "bytes=1250000-"]


@pytest.mark.parametrize(
    ("act", "cause", "tries"),
    [(503, "answered 503", 4), (403, "answered 403", 1), ("break", "broke off", 4), ("sign in", "sign-in page", 4)],
)
def test_a_lasting_failure_is_named_and_leaves_nothing(server, models, tmp_path, act, cause, tries):
    server.script += [act] * 9
    for _ in range(2):  # The next photograph does not wait for it all again.
        with pytest.raises(FetchError, match=cause):
            models.fetched()
    assert len(server.asked) == tries and not bytes_in(tmp_path)


def test_a_server_that_is_not_there_is_named(server, models):
    server.shutdown()
    server.server_close()
    with pytest.raises(FetchError, match=r"127\.0\.0\.1:\d+ could not be reached"):
        models.fetched()


def test_a_proxy_that_cannot_be_used_is_named(server, models, monkeypatch):
    monkeypatch.setenv("all_proxy", f"gopher://127.0.0.1:{server.server_port}")
    with pytest.raises(FetchError, match="proxy could not be used"):
        models.fetched()


def test_a_folder_that_cannot_be_written_is_named_before_any_download(server, models):
    models.weights.parent.touch()
    with pytest.raises(FetchError, match=r"cannot be saved in .*kept"):
        models.fetched()
    assert not server.asked


def test_a_stop_ends_the_wait_and_finds_no_part_on_the_disk(server, models, tmp_path):
    server.script += ["stall"]
    stop = threading.Event()
    with pytest.raises(CancelledError):
        replace(models, stop=stop, on_download=lambda done, _: done and stop.set()).fetched()
    assert not bytes_in(tmp_path)


def test_several_who_want_it_fetch_it_once(server, models):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(Models.fetched, [models, models, *(Models(models.weights, models.remote) for _ in "ab")]))
    assert len(server.asked) == 1
