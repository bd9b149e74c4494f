"""Where the model for photographs and its cache are, and whom to tell of its download. Light to import."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, wait
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from platformdirs import user_cache_path

from bookmaker.imaging.downloads import FetchError, Listener, Remote, fetch

NAME, REVISION = "facebook/dinov2-small", "ed25f3a31f01632728cabb09d1542f84ab7b0056"  # Apache-2.0
FILE = "model.safetensors"
FOLDER_VARIABLE = "BOOKMAKER_MODEL"
NO_MODEL = "none"  # in place of a model's name, where one was wanted and could not be had

_BYTES, _SHA256 = 88_249_960, "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1"
_POLL_SECONDS = 0.2


class _Download:
    """Tried once. It cannot be broken off, so it runs on a thread that does not keep the program from ending."""

    def __init__(self) -> None:
        self._lock, self._future = threading.Lock(), Future[None]()

    def started(self, work: Callable[[], None]) -> Future[None]:
        if self._lock.acquire(blocking=False):
            threading.Thread(target=self._run, args=[work], daemon=True).start()
        return self._future

    def _run(self, work: Callable[[], None]) -> None:
        try:
            work()
            self._future.set_result(None)
        except Exception as error:
            self._future.set_exception(error)


@dataclass(frozen=True)
class Models:
    """It pickles, less its listener and its `stop`. A failed download is not tried again until a new one is made."""

    weights: Path  # the model's file
    remote: Remote | None = None  # where to fetch that if it is not there
    is_users_own: bool = False  # then it is a mistake if it is not there
    cache: Path | None = None  # a folder for what the model has seen
    on_download: Listener | None = field(default=None, compare=False)  # told first of 0 bytes, and last of them all
    stop: threading.Event | None = field(default=None, compare=False)  # ends a wait for it, by `CancelledError`
    _download: _Download = field(default_factory=_Download, compare=False, repr=False)

    @classmethod
    def from_environment(cls, on_download: Listener | None = None, stop: threading.Event | None = None) -> Models:
        """For front ends. It keeps to Hugging Face's own variables and folders, so other programs share the file."""
        setting = os.environ.get
        home = setting("XDG_CACHE_HOME")
        cache = (Path(home, "bookmaker") if home else user_cache_path("bookmaker", appauthor=False)) / "photographs"
        if folder := setting(FOLDER_VARIABLE):
            return cls(Path(folder).expanduser() / FILE, is_users_own=True, cache=cache)
        hub = setting("HF_HUB_CACHE") or Path(setting("HF_HOME") or Path(home or "~/.cache", "huggingface"), "hub")
        weights = Path(hub, f"models--{NAME.replace('/', '--')}", "snapshots", REVISION, FILE).expanduser()
        is_offline = setting("HF_HUB_OFFLINE", "").upper() in ("1", "ON", "YES", "TRUE")
        server = (setting("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
        remote = None if is_offline else Remote(f"{server}/{NAME}/resolve/{REVISION}/{FILE}", _BYTES, _SHA256)
        return cls(weights, remote, cache=cache, on_download=on_download, stop=stop)

    def fetched(self) -> Path:
        """The model's file, once it is there. Raises `FetchError`."""
        if self.is_users_own or os.path.isfile(self.weights):  # noqa: PTH113 (Path.is_file raises in a closed folder)
            return self.weights
        if self.remote is None:
            raise FetchError("HF_HUB_OFFLINE is set")
        future = self._download.started(
            partial(fetch, self.remote, self.weights, self.on_download or (lambda *_: None))
        )
        while not wait([future], _POLL_SECONDS).done:
            if self.stop and self.stop.is_set():
                raise CancelledError
        future.result()
        return self.weights

    def __reduce__(self) -> tuple[object, ...]:
        return Models, (self.weights, self.remote, self.is_users_own, self.cache)
