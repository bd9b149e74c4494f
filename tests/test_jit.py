import importlib.util
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from numba.core.caching import Cache

from bookmaker import jit
from bookmaker.errors import BookmakerError

SOURCES = {
    "plain": "FACTOR = {factor}\nUNUSED = {unused}\ndef helper(): pass",
    "callee": """
from bookmaker.jit import inner
from bookmaker.plain import FACTOR, helper

@inner
def number():
    return {number} * FACTOR
""",
    "caller": """
from bookmaker.jit import compiled
from bookmaker.callee import number

@compiled
def answer():
    return number()
""",
}


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Imports three modules afresh, as a new run would, and gives their answer and whether it had to be compiled."""
    monkeypatch.setattr(jit, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def run(number=1, factor=1, unused=1):
        for name, template in SOURCES.items():
            path, source = tmp_path / f"{name}.py", template.format(number=number, factor=factor, unused=unused)
            if not path.exists() or path.read_text() != source:
                path.write_text(source)
            spec = importlib.util.spec_from_file_location(f"bookmaker.{name}", path)
            module = importlib.util.module_from_spec(spec)
            monkeypatch.setitem(sys.modules, spec.name, module)
            spec.loader.exec_module(module)
        notices = []
        jit.on_first_compile(lambda: notices.append("compiling"))
        return module.answer(), len(notices)

    return run


def test_a_change_in_a_called_module_is_noticed_and_the_old_code_removed(run, tmp_path):
    assert [run(1), run(1), run(2), run(2)] == [(1, 1), (1, 0), (2, 1), (2, 0)]
    assert len(list(tmp_path.rglob("*.nbc"))) == 1


def test_of_a_plain_module_only_the_imported_constants_matter(run):
    assert [run(), run(unused=2), run(factor=3)] == [(1, 1), (1, 0), (3, 1)]


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc", "checksum"])
@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: bytes(len(data)),
        lambda data: data[: len(data) // 4] + bytes([data[len(data) // 4] ^ 1]) + data[len(data) // 4 + 1 :],
    ],
    ids=["cut short", "zeroed", "one bit"],
)
def test_a_damaged_cache_is_mended(run, tmp_path, pattern, damage):
    run()
    (path,) = tmp_path.rglob(pattern)
    path.write_bytes(damage(path.read_bytes()))
    assert [run(), run()] == [(1, 1), (1, 0)]


def test_with_no_folder_to_write_to_each_run_compiles(run, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError

    monkeypatch.setattr(tempfile, "TemporaryFile", refuse)
    assert [run(), run()] == [(1, 1), (1, 1)]


def test_a_release_of_numba_that_was_not_tried_may_lack_its_private_loader(run, monkeypatch):
    load = Cache._load_overload
    monkeypatch.setattr(jit, "_HAS_SHORT_COMPILER", False)
    monkeypatch.delitem(jit._KERNEL_OPTIONS, "pipeline_class", raising=False)
    monkeypatch.setattr(Cache, "load_overload", load)
    monkeypatch.delattr(Cache, "_load_overload")
    assert [run(), run()] == [(1, 1), (1, 0)]


def test_a_full_disk_costs_only_a_compile(run, monkeypatch):
    def refuse(*_):
        raise OSError("No space left on device")

    with monkeypatch.context() as full:
        full.setattr(os, "replace", refuse)
        assert run() == (1, 1)
    assert [run(), run()] == [(1, 1), (1, 0)]


def test_numbas_own_setting_says_where_code_is_kept(tmp_path):
    words = [sys.executable, "-c", "from bookmaker.jit import cache_folder; print(cache_folder().parent)"]
    shown = subprocess.check_output(words, env={**os.environ, "NUMBA_CACHE_DIR": str(tmp_path)}, text=True)
    assert shown.strip() == str(tmp_path)


def test_time_spent_compiling_is_counted_apart(run):
    before = jit.seconds_loading()
    run()
    assert jit.seconds_loading() > before


def test_a_missing_windows_library_is_named(monkeypatch):
    class Missing:
        def find_spec(self, *_):
            raise ImportError("DLL load failed while importing _typeconv: The specified module could not be found.")

    monkeypatch.delitem(sys.modules, "numba")
    monkeypatch.setattr(sys, "meta_path", [Missing()])
    with pytest.raises(BookmakerError, match=r"Visual C\+\+ Redistributable"):
        exec(compile(Path(jit.__file__).read_text(), "jit", "exec"), {})
