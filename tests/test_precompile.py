import subprocess
import sys
from itertools import chain

import pytest

from bookmaker import jit, precompile


@pytest.fixture
def started(tmp_path, monkeypatch):
    """The groups that each process is given. Its receipts go to an empty folder, and its jobs do nothing."""
    started, start = [], precompile._start
    stand_ins = f"""
import pathlib, bookmaker.precompile as module, types
module.GROUPS.update(dict.fromkeys(module.GROUPS, list))
sys.modules["bookmaker.jit"] = types.SimpleNamespace(
    cache_folder=lambda: pathlib.Path({str(tmp_path)!r}), compiler_version=lambda: {jit.compiler_version()!r}
)
compile_groups("""
    monkeypatch.setattr(precompile, "_SCRIPT", precompile._SCRIPT.replace("\ncompile_groups(", stand_ins))
    monkeypatch.setattr(jit, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(precompile, "_cores", lambda: 2)
    monkeypatch.setattr(precompile, "_start", lambda names: started.append(list(names)) or start(names))
    return started


def test_only_what_is_needed_and_missing_is_compiled(started):
    reports = []
    precompile.compile_ahead(False, lambda *report: reports.append(report[1:]))
    assert (reports[0], reports[-1]) == ((0, 2), (2, 2))
    precompile.compile_ahead(True)
    precompile.compile_ahead(True, pytest.fail)
    assert started == [["grades"], ["proofs"], ["repairs"], ["pictures"]]


@pytest.mark.parametrize("cores", [1, 2, 3, 16])
def test_each_group_goes_to_one_core_and_starters_only_to_a_spare_one(started, monkeypatch, cores):
    monkeypatch.setattr(precompile, "_cores", lambda: cores)
    precompile.compile_ahead(True)
    assert len(started) == min(cores, 3)
    assert sorted(chain(*started)) == sorted(precompile.GROUPS.keys() - ({"starters"} if cores < 3 else set()))


def test_a_stop_ends_the_processes(started, monkeypatch):
    sleeper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
    monkeypatch.setattr(precompile, "_start", lambda _: sleeper)

    def stop(*_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        precompile.compile_ahead(False, stop)
    assert sleeper.returncode is not None


def test_nothing_is_started_if_no_code_can_be_kept(started, monkeypatch):
    monkeypatch.setattr(jit, "cache_folder", lambda: None)
    precompile.compile_ahead(True)
    assert started == []


@pytest.mark.parametrize("name", precompile.GROUPS)
def test_each_group_runs_without_an_error(name):
    # A process that failed would go unseen, as the build then compiles for itself.
    assert precompile.GROUPS[name]() is None
