"""Fetch one known file. It is held in memory until it is whole and right, so no part is ever left on the disk.

Hugging Face's own `hf_hub_download` would send the user's token and telemetry, and keeps a part after Ctrl-C. So
only its HTTP client is used, which knows the user's proxy and certificates. Light to import.
"""

from __future__ import annotations

import hashlib
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from bookmaker.errors import BookmakerError
from bookmaker.files import write_file

Listener = Callable[[int, int], None]  # the bytes so far, and in all

_PAUSES = (1, 2, 4)  # seconds before each further try
_PATIENCE = 10  # seconds of silence
_MEGABYTE = 10**6
_BUSY = (408, 429, 500, 502, 503, 504)


class FetchError(Exception):
    """Its text is the cause, which reads on from "because"."""

    def __init__(self, cause: str, *, may_pass: bool = False) -> None:
        super().__init__(cause)
        self.may_pass = may_pass


@dataclass(frozen=True)
class Remote:
    url: str
    size: int
    sha256: str


def fetch(remote: Remote, path: Path, tell: Listener) -> None:
    """The listener is told of 0 bytes once the server answers, and of them all at the end, however that comes."""
    from huggingface_hub.utils import WeakFileLock  # type: ignore[attr-defined]

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with WeakFileLock(path.parent.with_suffix(".lock")):  # Another process may be at it.
            if not path.is_file():
                write_file(path, _Transfer(remote, tell).finished())
    except (OSError, BookmakerError) as error:
        why = getattr(error if isinstance(error, OSError) else error.__context__, "strerror", None) or error
        raise FetchError(f"it cannot be saved in {path.parent} ({why})") from None


class _Transfer:
    def __init__(self, remote: Remote, tell: Listener) -> None:
        self._remote, self._tell = remote, tell
        self._host = remote.url.partition("//")[2].partition("/")[0].rpartition("@")[2]
        self._data = bytearray()
        self._told = -1  # megabytes

    def finished(self) -> bytes:
        try:
            for pause in _PAUSES:
                try:
                    return self._rest()
                except FetchError as error:
                    if not error.may_pass:
                        raise
                time.sleep(pause)
            return self._rest()
        finally:
            if self._told >= 0:
                self._tell(self._remote.size, self._remote.size)

    def _rest(self) -> bytes:
        try:
            self._receive()
        except FetchError:
            raise
        except Exception as error:  # Each version of the library raises its own HTTP client's errors.
            raise self._explained(error) from None
        data, self._data = bytes(self._data), bytearray()
        if hashlib.sha256(data).hexdigest() != self._remote.sha256:
            raise FetchError(f"something else came from {self._host}, such as a network's sign-in page", may_pass=True)
        return data

    def _receive(self) -> None:
        from huggingface_hub import get_session

        headers = {"User-Agent": "bookmaker", "Accept-Encoding": "identity", "Range": f"bytes={len(self._data)}-"}
        with get_session().stream("GET", self._remote.url, headers=headers, timeout=_PATIENCE) as response:
            if (status := response.status_code) not in (200, 206):
                raise FetchError(f"{self._host} answered {status} {response.reason_phrase}", may_pass=status in _BUSY)
            if status == 200:  # It starts again from the beginning.
                self._data.clear()
            self._report()
            for chunk in response.iter_bytes():
                self._data += chunk
                if len(self._data) > self._remote.size:
                    return
                self._report()

    def _report(self) -> None:
        if self._told < len(self._data) // _MEGABYTE and len(self._data) < self._remote.size:
            self._told = len(self._data) // _MEGABYTE
            self._tell(len(self._data), self._remote.size)

    def _explained(self, error: Exception) -> FetchError:
        detail = str(error).rstrip(".") or type(error).__name__
        if self._told >= 0:
            return FetchError(f"the connection to {self._host} broke off ({detail})", may_pass=True)
        if isinstance(error, ImportError | ValueError) or "Proxy" in type(error).__name__:
            return FetchError(f"this computer's proxy could not be used ({detail})")
        if "CERTIFICATE" in detail.upper():
            return FetchError(f"this computer does not trust the certificate shown for {self._host} ({detail})")
        # Somebody who is offline is not kept waiting.
        is_there = not type(error).__name__.startswith("Connect")
        return FetchError(f"{self._host} could not be reached ({detail})", may_pass=is_there)
