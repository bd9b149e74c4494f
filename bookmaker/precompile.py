"""Shorten the first wait: compile what a job will need on every core, before the job begins.

numba compiles one function at a time in a process, so each core gets a process, and some *groups* of kernels. A group
is compiled by running a tiny job. Whatever that misses, or fails at, is compiled when it is first called.
"""

from __future__ import annotations

import gc
import hashlib
import io
import os
import platform
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

STAGE = "Compiling for this computer"
_SECONDS_BETWEEN_REPORTS = 0.1
_SCRIPT = """
import os, sys
sys.path[:] = sys.argv[2:]
from bookmaker.precompile import compile_groups
compile_groups(sys.argv[1].split(","))
os._exit(0)  # Freeing all that the compiler made would take longer than some groups do.
"""


def compile_ahead(needs_pictures: bool, progress: Callable[[str, int, int], object] | None = None) -> None:
    """Return at once if all is compiled. Otherwise tell `progress` the stage, the groups done and their number.

    It is told several times a second, and may raise to stop the work.
    """
    shares = [missing for share in _shares(needs_pictures, _cores()) if (missing := _missing(share))]
    names, processes = [name for share in shares for name in share], []
    try:
        with suppress(OSError):  # A computer may forbid new processes.
            for share in shares:
                processes.append(_start(share))
        while any(process.poll() is None for process in processes):
            if progress:
                progress(STAGE, len(names) - len(_missing(names)), len(names))
            time.sleep(_SECONDS_BETWEEN_REPORTS)
    finally:
        for process in processes:
            process.kill()
            process.wait()
    if processes and progress:
        progress(STAGE, len(names), len(names))


def compile_groups(names: Sequence[str]) -> None:
    """What each process does. It takes several groups in turn, as they have parts in common."""
    gc.disable()  # The compiler makes millions of objects, and the process soon ends.
    for name in names:
        GROUPS[name]()
        if receipt := _receipt(name):
            for older in receipt.parent.glob(f"{receipt.name.rpartition('-')[0]}-*"):
                older.unlink(missing_ok=True)
            receipt.touch()


def _shares(needs_pictures: bool, cores: int) -> list[list[str]]:
    """The groups for each core. The solver's have most of their parts in common, so they are kept together.

    Not every book needs starters, so they get only a core that would be idle.
    """
    if not needs_pictures:
        return [["grades"], ["proofs"]] if cores > 1 else [["grades", "proofs"]]
    if cores > 2:
        return [["repairs", "proofs", "starters"], ["pictures"], ["grades"]]
    solver = ["repairs", "proofs", "grades"]  # Pictures wait for repairs.
    return [solver, ["pictures"]] if cores > 1 else [[*solver, "pictures"]]


def _missing(names: Sequence[str]) -> list[str]:
    return [name for name in names if (receipt := _receipt(name)) and not receipt.exists()]


def _start(names: Sequence[str]) -> subprocess.Popen[bytes]:
    quiet, no_window = subprocess.DEVNULL, getattr(subprocess, "CREATE_NO_WINDOW", 0)
    words = [sys.executable, "-c", _SCRIPT, ",".join(names), *map(str, sys.path)]
    return subprocess.Popen(words, stdin=quiet, stdout=quiet, stderr=quiet, creationflags=no_window)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _receipt(name: str) -> Path | None:
    """The empty file which says that a group was compiled from these sources. None if no code can be kept."""
    from bookmaker.jit import cache_folder

    if (folder := cache_folder()) is None:
        return None
    version = _version(("solver", "imaging") if name == "pictures" else ("solver",))
    return folder / f"ready.{name}.{sys.implementation.cache_tag}-{version}"


@cache
def _version(packages: Sequence[str]) -> str:
    from bookmaker.jit import compiler_version

    digest = hashlib.sha256(compiler_version() + platform.machine().encode())
    for package in packages:
        for path in sorted(Path(__file__).with_name(package).rglob("*.py")):
            if b"bookmaker.jit" in (source := path.read_bytes()):
                digest.update(source)
    return digest.hexdigest()[:10]


def _grade() -> None:
    from bookmaker.puzzle import Puzzle
    from bookmaker.solver.explain.grade import grade
    from bookmaker.solver.results import Verdict

    grade(Puzzle.from_grid([[1]]), Verdict("unique", "line"))


def _prove() -> None:
    from bookmaker.puzzle import Puzzle
    from bookmaker.solver.verdict import judge

    judge(Puzzle.from_grid([[1]]))


def _repair() -> None:
    import numpy as np

    from bookmaker.solver.repair.changes import count_unsolved

    count_unsolved(np.ones((1, 1), np.uint8), 1)


def _choose_starters() -> None:
    from bookmaker.solver.repair.starters import choose_starters

    choose_starters(((1, 0), (0, 1)), 1)


def _convert() -> None:
    import numpy as np
    from PIL import Image, ImageDraw

    from bookmaker.imaging.convert import convert
    from bookmaker.imaging.fit.fitting import Tables, corner_costs, cost_of_changes
    from bookmaker.imaging.models import Models
    from bookmaker.imaging.options import PictureOptions

    no_models = Models(Path())
    balloon = Image.new("RGBA", (400, 400))
    pen = ImageDraw.Draw(balloon)
    pen.line([(200, 200), (150, 390)], "black", 8)
    pen.ellipse((90, 10, 310, 260), "red", "black", 8)
    pen.ellipse((130, 60, 190, 120), "yellow")
    balloon.reduce(2).save(file := io.BytesIO(), "PNG")
    for colours in (1, 3):
        convert(file.getvalue(), PictureOptions(size=12, colors=colours), None, no_models)

    # Only a grid that needs repair is priced.
    shares, blocks = np.zeros((3, 3, 2), np.float32), np.zeros((3, 3, 2, 16), np.float32)
    tables = Tables(shares, blocks, corner_costs(0, 0), np.ones((3, 3, 2), np.int64))
    cost_of_changes(tables, np.ones((1, 1), np.uint8))


GROUPS = {"grades": _grade, "proofs": _prove, "repairs": _repair, "starters": _choose_starters, "pictures": _convert}
