"""Call resvg, here or in a process of its own. That runs this file as a script, so it imports nothing of ours."""

from __future__ import annotations

import faulthandler
import json
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from typing import Any, TypeVar

import resvg_py

Result = TypeVar("Result")
# resvg recurses, and a thread's usual stack (512 KB on macOS) holds only a few levels of groups.
_STACK_BYTES = 64 * 1024 * 1024
_STACK_SIZE_LOCK = threading.Lock()


def with_a_deep_stack(work: Callable[[], Result]) -> Result:
    result: Future[Result] = Future()

    def run() -> None:
        try:
            result.set_result(work())
        except BaseException as error:
            result.set_exception(error)

    with _STACK_SIZE_LOCK:
        usual = threading.stack_size(_STACK_BYTES)
        try:
            threading.Thread(target=run, daemon=True).start()
        finally:
            threading.stack_size(usual)
    return result.result()


def render_here(arguments: Mapping[str, Any]) -> bytes | None:
    """A PNG, or None if resvg fails."""
    try:
        return resvg_py.svg_to_bytes(**arguments)
    except BaseException:  # Its panic is no Exception.
        return None


def render_apart(arguments: Mapping[str, Any], seconds: float) -> bytes | None:
    """The same, where Ctrl-C works, and where running out of memory or time (TimeoutError) ends nothing else."""
    command = [sys.executable, "-P", __file__, str(2 * seconds)]
    try:
        done = subprocess.run(command, input=json.dumps(arguments).encode(), capture_output=True, timeout=seconds)
    except subprocess.TimeoutExpired:
        raise TimeoutError from None
    return None if done.returncode else done.stdout or None


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    faulthandler.dump_traceback_later(float(sys.argv[1]), exit=True)  # in case nobody is left to end it
    sys.stdout.buffer.write(with_a_deep_stack(lambda: render_here(json.load(sys.stdin.buffer))) or b"")
