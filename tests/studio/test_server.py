import http.client
import re
import socket
import subprocess
import sys
import threading

import pytest
from flask import Flask
from werkzeug.exceptions import Conflict

from bookmaker.errors import BookmakerError
from bookmaker.studio import server
from bookmaker.studio.latest import LatestOnly
from bookmaker.studio.opening import spec_to_open


@pytest.fixture
def port_in_use():
    with socket.create_server((server.LOOPBACK, 0)) as taken:
        yield taken.getsockname()[1]


def test_a_port_that_was_asked_for_and_is_in_use_is_named(port_in_use):
    with pytest.raises(BookmakerError, match=f"port {port_in_use} is in use"):
        server.listen(Flask(__name__), port_in_use)


def test_the_usual_port_gives_way_to_a_free_one_on_loopback(port_in_use, monkeypatch):
    monkeypatch.setattr(server, "_USUAL_PORTS", (port_in_use, 0))
    with server.listen(Flask(__name__)) as listening:
        host, port = listening.socket.getsockname()
    assert (host, port == port_in_use) == ("127.0.0.1", False)


def test_the_command_serves_an_empty_folder_and_what_it_saved_outlives_a_kill(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
    command = [sys.executable, "-m", "bookmaker", "studio", str(tmp_path), "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as studio:
        try:
            address, query = re.search(r"http://(127\.0\.0\.1:\d+)/(\S+)", studio.stdout.readline()).groups()
            assert list(tmp_path.iterdir()) == []
            rename = '{"scope": {"kind": "book"}, "values": {"title": "Kept"}}'
            connection = http.client.HTTPConnection(address, timeout=60)
            connection.request("POST", f"/api/book/settings{query}", rename, {"X-Bookmaker": "1"})
            with connection.getresponse() as response:
                assert response.status == 200
        finally:
            studio.kill()
    assert "title: Kept\n" in (tmp_path / "book.yaml").read_text(encoding="utf-8")


def test_the_spec_is_found_in_a_folder_or_named_before_it_exists(tmp_path):
    assert spec_to_open(tmp_path) == tmp_path / "book.yaml"
    assert spec_to_open(tmp_path / "cats.yaml") == tmp_path / "cats.yaml"
    (tmp_path / "book.yml").touch()
    assert spec_to_open(tmp_path) == tmp_path / "book.yml"
    for name, cause in (("cat.png", "neither a folder nor a spec"), ("nowhere/book.yaml", "no such folder")):
        with pytest.raises(BookmakerError, match=cause):
            spec_to_open(tmp_path / name)


def test_newer_work_stops_the_work_that_runs():
    work, started, results = LatestOnly(), threading.Event(), []

    def older():
        with pytest.raises(Conflict), work.run() as stop:
            started.set()
            results.append(stop.wait(30))

    thread = threading.Thread(target=older)
    thread.start()
    started.wait()
    with work.run() as stop:
        results.append(stop.is_set())
    thread.join()
    assert results == [True, False]
