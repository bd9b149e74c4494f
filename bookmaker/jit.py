"""Compile a function with numba: cached on disk, and free of the GIL so that threads run it side by side.

numba's cache watches only a function's own file, yet stores the code of all that it calls, and it runs whatever it
finds. So each kernel has a folder of its own, named after a digest of what goes into it, with a checksum of its files.
"""

from __future__ import annotations

import hashlib
import pickle
import shutil
import sys
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from enum import EnumType
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, cast

import numpy as np
from filelock import FileLock

from bookmaker.errors import BookmakerError

try:
    import numba
    from numba.core import event
    from numba.extending import register_jitable
except (ImportError, OSError) as error:  # llvmlite raises OSError for a library that it cannot load.
    if "DLL load failed" not in str(error) and "llvmlite.dll" not in str(error):
        raise
    raise BookmakerError(
        "the solver cannot start, as Windows lacks a library that it needs. Install the Microsoft Visual C++ "
        "Redistributable from https://aka.ms/vs/17/release/vc_redist.x64.exe, and try again."
    ) from error

Function = TypeVar("Function", bound=Callable[..., Any])

# With any other release of numba, its own compiler and loader give the same kernels, and take longer.
_HAS_SHORT_COMPILER = (0, 62) <= numba.version_info.short <= (0, 68)
_KERNEL_OPTIONS: dict[str, Any] = {"nogil": True, "no_cfunc_wrapper": True, "_nrt": False}
_PART_OPTIONS = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False, "error_model": "numpy"}
_MOST_SECONDS_WAITED = 120  # for another process that is compiling the same kernel
_MODULES_WITH_COMPILED_CODE: set[str] = set()
_ONE_THREAD = threading.RLock()
_CONFIG: Any = numba.config

if _HAS_SHORT_COMPILER:
    from bookmaker.compiler.pipeline import Pipeline, register_part

    _KERNEL_OPTIONS["pipeline_class"] = Pipeline


class _Stopwatch(threading.local):
    seconds = 0.0


_LOADING = _Stopwatch()


def compiled(function: Function) -> Function:
    """Make a *kernel*, which is compiled at its first call. Python and other compiled code can both call it.

    It may make no array, so its caller passes one in. It then loads without numba's runtime, and counts no references.
    """
    _MODULES_WITH_COMPILED_CODE.add(function.__module__)
    kernel: Any
    kernel, folder = _cached_kernel(function) or (numba.njit(**_KERNEL_OPTIONS)(function), None)
    load_or_compile = kernel.compile

    def guarded(signature: object) -> object:
        before, started = _LOADING.seconds, time.perf_counter()
        try:
            with _ONE_THREAD, _checked(folder) if folder else ExitStack():
                # numba keeps the code in memory before it saves it, so if the disk is full a second try has it.
                with suppress(OSError, RuntimeError):
                    return load_or_compile(signature)
                return load_or_compile(signature)
        finally:
            _LOADING.seconds = before + time.perf_counter() - started

    kernel.compile = guarded
    return cast(Function, kernel)


def inner(function: Function) -> Function:
    """A *part* of a kernel, for compiled code to call, with every argument and no keywords."""
    _MODULES_WITH_COMPILED_CODE.add(function.__module__)
    (register_part if _HAS_SHORT_COMPILER else register_jitable(**_PART_OPTIONS))(function)
    return function


def seconds_loading() -> float:
    """How long this thread has spent in compiling, in loading compiled code, or in waiting for another to do so."""
    return _LOADING.seconds


def on_first_compile(callback: Callable[[], object]) -> None:
    """Call back once, as soon as anything has to be compiled because no cache holds it."""
    event.register("numba:compile", _FirstCompile(callback))


def can_keep_compiled_code() -> bool:
    return cache_folder() is not None


@cache
def cache_folder() -> Path | None:
    """Where numba would keep this module's code: under NUMBA_CACHE_DIR, beside it, or in the user's cache folder."""
    try:
        return Path(str(numba.njit(cache=True)(seconds_loading).stats.cache_path))
    except (RuntimeError, OSError):  # None of them can be written.
        return None


@cache
def compiler_version() -> bytes:
    """It changes with anything but a kernel's own sources that goes into its code."""
    sources = sorted(Path(__file__).with_name("compiler").glob("*.py"))
    options = repr((numba.__version__, _KERNEL_OPTIONS, _PART_OPTIONS)).encode()
    return hashlib.sha256(b"".join((options, *map(Path.read_bytes, sources)))).digest()


class _FirstCompile(event.Listener):
    def __init__(self, callback: Callable[[], object]) -> None:
        self._waiting = [callback]

    def on_start(self, _: object) -> None:
        if self._waiting:
            self._waiting.pop()()

    def on_end(self, _: object) -> None:
        pass


def _cached_kernel(function: Callable[..., Any]) -> tuple[Any, Path] | None:
    """The kernel and its folder, unless there is no folder to write to or no source to read."""
    if (home := cache_folder()) is None:
        return None
    with _ONE_THREAD, suppress(RuntimeError, OSError):
        name = f"{function.__module__.rpartition('.')[2]}.{function.__name__}"
        folder, usual = home / f"{name}-{_digest(function.__globals__)}", _CONFIG.CACHE_DIR
        _CONFIG.CACHE_DIR = str(folder)
        try:
            kernel = numba.njit(cache=True, **_KERNEL_OPTIONS)(function)
        finally:
            _CONFIG.CACHE_DIR = usual
        if Path(str(kernel.stats.cache_path)).is_relative_to(folder):
            # The usual way first imports the whole compiler, which is a sixth of a rebuild. Cached code needs none.
            if _HAS_SHORT_COMPILER:
                kernel._cache.load_overload = kernel._cache._load_overload
            return kernel, folder
    return None


def _digest(namespace: dict[str, Any]) -> str:
    """A hash of a module, of the compiled code that it imports, directly or not, and of the constants they import."""
    digest = hashlib.sha256(compiler_version())
    reached = [namespace]
    for each in reached:
        digest.update(Path(each["__file__"]).read_bytes())
        for value in list(each.values()):
            if isinstance(value, EnumType):
                digest.update(repr(value.__members__).encode())
            elif _is_constant(value):
                digest.update(pickle.dumps(value))
            elif (source := _source_of_compiled(value)) and not any(vars(source) is old for old in reached):
                reached.append(vars(source))
    return digest.hexdigest()[:10]


def _is_constant(value: object) -> bool:
    return all(map(_is_constant, value)) if type(value) is tuple else isinstance(value, int | float | np.ndarray)


def _source_of_compiled(value: object) -> ModuleType | None:
    module = value if isinstance(value, ModuleType) else sys.modules.get(getattr(value, "__module__", ""))
    if module is None or not module.__name__.startswith("bookmaker."):
        return None
    is_intrinsic = type(value).__module__.startswith("numba.")
    return module if is_intrinsic or module.__name__ in _MODULES_WITH_COMPILED_CODE else None


@contextmanager
def _checked(folder: Path) -> Iterator[None]:
    """Have a kernel's folder to ourselves, with nothing damaged in it. Afterwards, vouch for what is new."""
    record = folder / "checksum"
    with ExitStack() as held:
        with suppress(OSError, NotImplementedError):  # Some disks have no locks.
            held.enter_context(FileLock(folder / "lock", timeout=_MOST_SECONDS_WAITED))
        recorded = None
        with suppress(OSError):
            recorded = record.read_bytes()
        if _checksum(folder) != recorded:
            for path in folder.glob("*/*.nb[ic]"):
                path.unlink(missing_ok=True)
        yield
        if (checksum := _checksum(folder)) != recorded:
            with suppress(OSError):
                record.write_bytes(checksum)
            for older in set(folder.parent.glob(f"{folder.name.rpartition('-')[0]}-*")) - {folder}:
                shutil.rmtree(older, ignore_errors=True)


def _checksum(folder: Path) -> bytes:
    checksum = 0
    for path in sorted(folder.glob("*/*.nb[ic]")):
        with suppress(OSError):
            checksum = zlib.crc32(path.name.encode() + path.read_bytes(), checksum)
    return b"%08x" % checksum
