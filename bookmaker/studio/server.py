"""Listen on this computer alone."""

from __future__ import annotations

import socket
from collections.abc import Iterable

from flask import Flask
from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from bookmaker.errors import BookmakerError

LOOPBACK = "127.0.0.1"
# A browser keeps a player's progress by address, so the same port is used whenever it is free. 0 is any free one.
_USUAL_PORTS = (*range(8642, 8652), 0)


class _QuietHandler(WSGIRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        pass


def listen(app: Flask, port: int | None = None) -> BaseWSGIServer:
    """A server that has its port, and answers once `serve_forever` is called."""
    # Werkzeug would end the program on a port in use, so it is handed a socket that is open already.
    with _open_socket(_USUAL_PORTS if port is None else [port]) as opened:
        return make_server(LOOPBACK, 0, app, threaded=True, request_handler=_QuietHandler, fd=opened.fileno())


def address_of(server: BaseWSGIServer, token: str) -> str:
    return f"http://{LOOPBACK}:{server.socket.getsockname()[1]}/?token={token}"


def _open_socket(ports: Iterable[int]) -> socket.socket:
    for port in ports:
        try:
            return socket.create_server((LOOPBACK, port))
        except OSError:
            continue
    raise BookmakerError(
        f"port {port} is in use, or is closed to this user. If the studio is running already, open the address "
        "that it printed. Otherwise leave out --port, and a free one is chosen."
    )
