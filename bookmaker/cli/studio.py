"""`bookmaker studio`."""

from __future__ import annotations

from contextlib import closing, nullcontext
from pathlib import Path

from bookmaker.cli.console import say, tell
from bookmaker.cli.options import argument, option, switch


def studio(
    spec: Path | None = argument("SPEC", "The spec, or its folder. Default: book.yaml, which need not exist.", None),
    port: int | None = option(
        "--port N", "The port to listen on. Default: 8642, or else a free one.", min=0, max=65535
    ),
    no_browser: bool = switch("--no-browser", "Only print the address."),
) -> None:
    """Make a book, and draw, solve and play puzzles, in your browser."""
    from bookmaker.studio.opening import spec_to_open

    spec_path = spec_to_open(spec)
    from bookmaker.studio.access import opened_in_browser, token_for
    from bookmaker.studio.app import create_app
    from bookmaker.studio.server import address_of, listen
    from bookmaker.studio.session import Session

    with closing(Session(spec_path)) as session:
        token = token_for(spec_path)
        server = listen(create_app(session, token), port)
        say(f"The studio is at {(address := address_of(server, token))}")
        tell(f"It works on {spec_path}. Keep this window open, and press Ctrl-C here to stop.")
        session.warm_up.start()
        with nullcontext() if no_browser else opened_in_browser(address):
            server.serve_forever()
