"""Results go to standard output. Progress, warnings and errors go to standard error."""

from __future__ import annotations

import io
import re
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bookmaker.imaging.models import Models
    from bookmaker.pipeline.events import Listener

Show = Callable[[str, int, int], None]  # a stage's name, how much of it is done, and how much there is

_MB = 1_000_000
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def prepare_streams() -> None:
    """Let a console that lacks a character print a stand-in for it, rather than fail."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def repeat_lost_interrupts() -> None:
    """Python drops a Ctrl-C that arrives in a finaliser or a callback from C, and compiling is full of both."""
    report = sys.unraisablehook

    def repeat(lost: sys.UnraisableHookArgs) -> None:
        if lost.exc_type is KeyboardInterrupt:
            threading.Timer(0.02, signal.raise_signal, [signal.SIGINT]).start()
        else:
            report(lost)

    sys.unraisablehook = repeat


def say(text: str = "") -> None:
    print(_CONTROL.sub(" ", text), flush=True)


def tell(text: str) -> None:
    """A remark or an error: no part of the result."""
    print(_CONTROL.sub(" ", text), file=sys.stderr, flush=True)


def warn(text: str) -> None:
    tell(f"Warning: {text}")


def announce_compiling() -> None:
    """Have the first run say why it is slow. This loads numba, so call it once the input has been read."""
    from bookmaker.jit import on_first_compile

    on_first_compile(tell_of_compiling)


@cache
def tell_of_compiling() -> None:
    from bookmaker.jit import can_keep_compiled_code

    often = "once" if can_keep_compiled_code() else "every time, unless NUMBA_CACHE_DIR names a writable folder"
    tell(f"Compiling for this computer. This takes up to half a minute, and happens {often}.")


def showing(show: Show) -> Listener:
    """Follows a build."""
    from bookmaker.pipeline.events import Event, Progress
    from bookmaker.precompile import STAGE as COMPILING

    def listen(event: Event) -> None:
        if isinstance(event, Progress):
            if event.stage == COMPILING:
                tell_of_compiling()
            show(event.stage, event.done, event.total)

    return listen


def models_shown_by(show: Show) -> Models:
    """A download of them is shown as one more stage."""
    from bookmaker.imaging.models import Models

    def show_download(done: int, total: int) -> None:
        if not done:
            tell(f"Fetching the model that finds a photograph's subject. It is {total // _MB} MB, and is kept.")
        show("Fetching the model, in MB", done // _MB, total // _MB)

    return Models.from_environment(show_download)


@contextmanager
def progress() -> Iterator[Show]:
    """Gives a function that shows how far a stage has come."""
    if not sys.stderr.isatty():
        yield _progress_as_lines
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda stage, done, total: bar.update(task, description=stage, completed=done, total=total)


def _progress_as_lines(stage: str, done: int, total: int) -> None:
    if total >= 50 and done and done % max(25, total // 10) == 0:
        tell(f"{stage}: {done} of {total}")
