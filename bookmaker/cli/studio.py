"""`bookmaker studio`."""

from __future__ import annotations

import threading
import webbrowser
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from bookmaker.cli.console import announce_compiling, say, tell


def studio(
    spec: Annotated[
        Path | None,
        typer.Argument(help="The book's spec, or its folder. By default book.yaml here, which need not exist yet."),
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="The port to listen on. By default a free one.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Make a book, and draw, solve and play puzzles, in your browser."""
    from bookmaker.studio.opening import spec_to_open

    spec_path = spec_to_open(spec)
    announce_compiling()
    from bookmaker.studio.app import create_app
    from bookmaker.studio.server import address_of, listen, warm_up
    from bookmaker.studio.workshop import Workshop

    with closing(Workshop(spec_path)) as workshop:
        server = listen(create_app(workshop), port)
        say(f"The studio is at {address_of(server)}")
        tell(f"It works on {spec_path}. Keep this window open, and press Ctrl-C here to stop.")
        threading.Thread(target=warm_up, daemon=True).start()
        if not no_browser:
            # A browser that runs in the terminal does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[address_of(server)], daemon=True).start()
        server.serve_forever()
