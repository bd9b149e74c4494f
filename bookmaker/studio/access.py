"""The token that admits the person who started the studio, and how it reaches their browser and nobody else."""

from __future__ import annotations

import hmac
import html
import os
import secrets
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_state_path

_SECRET_BYTES = 32
_BROWSER_START_SECONDS = 60


def token_for(spec_path: Path) -> str:
    """The same at every start, so that an open tab carries on. Each book has its own, so no tab edits another."""
    secret = _secret(user_state_path("bookmaker", appauthor=False) / "studio-secret")
    return hmac.new(secret, os.fsencode(spec_path.resolve()), "sha256").hexdigest()[:32]


@contextmanager
def opened_in_browser(address: str) -> Iterator[None]:
    """Other accounts can read a command line, so a browser that is started by one gets a private file that leads on.

    Windows shows them no command lines, and macOS hands the address to the usual browser without one.
    """
    with ExitStack() as stack:
        with suppress(OSError):  # the address is printed too
            if sys.platform != "win32" and (sys.platform != "darwin" or "BROWSER" in os.environ):
                # A browser in a sandbox, as on Ubuntu, can read neither /tmp nor a hidden folder.
                page = stack.enter_context(
                    NamedTemporaryFile("w", prefix="bookmaker-studio-", suffix=".html", dir=Path.home())
                )
                page.write(f'<!doctype html><meta http-equiv="refresh" content="0; url={html.escape(address)}">')
                page.flush()
                address, removal = Path(page.name).as_uri(), threading.Timer(_BROWSER_START_SECONDS, page.close)
                removal.start()
                stack.callback(removal.cancel)
            # A browser that runs in the terminal does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        yield


def _secret(path: Path) -> bytes:
    """One that others could have read is replaced. One that cannot be kept serves this run alone."""
    with suppress(OSError):
        # On Windows the modes mean nothing, and the folder is its user's alone.
        is_private = sys.platform == "win32" or not path.stat().st_mode & 0o077
        if is_private and len(secret := path.read_bytes()) == _SECRET_BYTES:
            return secret
    secret = secrets.token_bytes(_SECRET_BYTES)
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=path.parent, delete=False) as file:  # which only its owner can read
            file.write(secret)
        Path(file.name).replace(path)
    return secret
