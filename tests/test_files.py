import errno
import os

import pytest

from bookmaker.errors import BookmakerError
from bookmaker.files import read_bytes, write_files


def test_a_file_over_the_limit_is_refused(tmp_path):
    with (tmp_path / "big.yaml").open("wb") as file:
        file.truncate(11 * 1024 * 1024)
    with pytest.raises(BookmakerError, match="limit of 10 MB"):
        read_bytes(tmp_path / "big.yaml")


@pytest.mark.parametrize(
    ("failure", "raised", "words"),
    [
        (OSError(errno.ENOSPC, "full"), BookmakerError, "disk is full"),
        (KeyboardInterrupt("stop"), KeyboardInterrupt, "stop"),
    ],
)
def test_a_failure_on_the_second_file_leaves_both_as_they_were(tmp_path, monkeypatch, failure, raised, words):
    paths = [tmp_path / "book.pdf", tmp_path / "cover.pdf"]
    write_files(dict.fromkeys(paths, b"old"))
    outcomes = iter([None, failure])

    def fsync(_):
        if error := next(outcomes):
            raise error

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(raised, match=words):
        write_files(dict.fromkeys(paths, b"new"))
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == dict.fromkeys(paths, b"old")


def test_a_file_that_a_viewer_holds_open_is_named_and_kept(tmp_path, monkeypatch):
    book = tmp_path / "book.pdf"
    book.write_bytes(b"old")

    def refuse(*_):
        raise PermissionError(errno.EACCES, "in use")

    monkeypatch.setattr(type(book), "replace", refuse)
    with pytest.raises(BookmakerError, match=r"book\.pdf: the file is open in another program"):
        write_files({book: b"new"})
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_a_cover_that_windows_will_not_replace_leaves_the_old_book_too(tmp_path, monkeypatch):
    book, cover, key = (tmp_path / name for name in ("book.pdf", "cover.pdf", "key.pdf"))
    write_files(dict.fromkeys((book, cover, key), b"old"))

    def replace(source, target):
        if target == cover:
            raise PermissionError(errno.EACCES, "in use")
        return os.replace(source, target)  # noqa: PTH105

    monkeypatch.setattr(type(book), "replace", replace)
    with pytest.raises(BookmakerError, match=r"cover\.pdf: the file is open"):
        write_files(dict.fromkeys((book, tmp_path / "new.pdf", cover), b"new"), remove=[key])
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == dict.fromkeys((book, cover, key), b"old")
