"""The files to double-click. Installing is left to a stand-in here."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

START = Path(__file__).parents[1] / "start"


def test_it_sets_up_once_and_opens_the_studio_on_a_folder_of_the_user_s(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(tmp_path))
    start, calls, failures = runpy.run_path(str(START / "start.py")), [], [1]

    def call(words):
        calls.append([str(word) for word in words[1:]])
        for name in ("bin/python", "Scripts/python.exe"):
            (python := start["environment_folder"]() / name).parent.mkdir(parents=True, exist_ok=True)
            python.touch()
        return failures.pop() if "pip" in words and failures else 0

    monkeypatch.setattr(subprocess, "call", call)
    assert [start["main"]([]) for _ in range(3)] == [1, 0, 0]
    assert sum("pip" in words for words in calls) == 2
    assert "--only-binary=:all:" in calls[-3]
    assert calls[-1][-2:] == ["studio", str(tmp_path / "Documents" / "Bookmaker")]


def test_a_download_that_differs_in_any_installed_file_is_installed_anew(tmp_path):
    shutil.copytree(START, tmp_path / "start")
    shutil.copy(START.with_name("pyproject.toml"), tmp_path)
    digest = runpy.run_path(str(tmp_path / "start" / "start.py"))["download_digest"]
    for name, counts in {
        "bookmaker/puzzle.py": True,
        "library/drawings/cats.txt": True,
        "bookmaker/__pycache__/puzzle.pyc": False,
        "fonts/.DS_Store": False,
    }.items():
        before = digest()
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
        assert (digest() != before) == counts, name


@pytest.mark.parametrize(("minor", "words"), [(12, "internet connection"), (15, "Get Python 3.13")])
def test_a_failed_install_on_a_new_python_says_which_to_get(monkeypatch, minor, words):
    advice = runpy.run_path(str(START / "start.py"))["advice"]
    monkeypatch.setattr(sys, "version_info", (3, minor, 0))
    assert words in advice()


@pytest.mark.skipif(sys.platform == "win32", reason="It is a shell script.")
def test_with_no_suitable_python_it_says_where_to_get_one(tmp_path):
    for name in ("python3.13", "python3.12", "python3.11", "python3"):
        (tmp_path / name).write_text("#!/bin/sh\nexit 1\n")
        (tmp_path / name).chmod(0o755)
    environment = os.environ | {"PATH": str(tmp_path)}
    done = subprocess.run(
        [START / "Start on macOS.command"], env=environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == 1 and "python.org/downloads" in done.stdout


def test_the_batch_file_has_the_line_endings_that_its_labels_need():
    text = (START / "Start on Windows.bat").read_bytes()
    assert text.count(b"\n") == text.count(b"\r\n") > 0 and text.isascii()
