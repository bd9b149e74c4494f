"""Read text as people save it, and write files so that a failure never leaves half of one."""

from __future__ import annotations

import errno
import json
import os
import secrets
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from bookmaker.errors import BookmakerError
from bookmaker.limits import MOST_BYTES, MOST_MEGABYTES, MOST_PICTURE_MEGABYTES


def read_bytes(path: Path, *, megabytes: int = MOST_MEGABYTES) -> bytes:
    """The content of a spec, layout or puzzle file, refused if it is over the size limit."""
    most = megabytes * 1024 * 1024
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size  # 0 for a pipe
            data = file.read(size or MOST_BYTES + 1) if size <= most else b""
    except OSError as error:
        raise BookmakerError(why_unreadable(path, error), source=path) from None
    if max(size, len(data)) > most:
        raise BookmakerError(f"the file is over the limit of {megabytes} MB. Make it smaller.", source=path)
    return data


def read_large(path: Path) -> bytes:
    """The content of a picture or a PDF."""
    return read_bytes(path, megabytes=MOST_PICTURE_MEGABYTES)


def why_unreadable(path: Path, error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return "there is no such file. Check its name and folder."
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
        return "this is a folder. Name a file in it."
    return f"the file cannot be read ({error.strerror})."


def decode(data: bytes) -> str:
    """Text from UTF-8, UTF-16 or Windows' 8-bit encoding, with no BOM and with `\\n` ending each line."""
    try:
        text = data.decode(json.detect_encoding(data))
        text.encode()  # refuses the lone surrogates that some encoders write
    except UnicodeError:
        text = data.decode("cp1252", errors="replace")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def write_file(path: Path, data: bytes | str) -> None:
    write_files({path: data.encode() if isinstance(data, str) else data})


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write every file under a temporary name, and only then move them into place.

    A full disk, or a file that a viewer holds open, is thus met before any old file is replaced.
    """
    drafts: dict[Path, Path] = {}
    path = Path()
    try:
        for path, data in contents.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with suppress(FileNotFoundError):
                path.open("r+b").close()
            drafts[path] = path.with_name(f".bookmaker-{secrets.token_hex(6)}.tmp")
            with drafts[path].open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise BookmakerError(_why_unwritable(path, error), source=path) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def _why_unwritable(path: Path, error: OSError) -> str:
    if error.errno == errno.ENOSPC:
        return "the disk is full, so the file was left as it was. Free some space and try again."
    if os.path.isdir(path):  # noqa: PTH112
        return "this is a folder. Give the name of a file."
    if isinstance(error, PermissionError) and os.path.exists(path):  # noqa: PTH110
        return "the file is open in another program, or is read-only, so it was left as it was. Close it and try again."
    return f"the file cannot be written ({error.strerror}). Choose another name or folder."


def file_state(path: Path) -> tuple[int, int] | None:
    """What changes when a file does."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def same_file(one: Path, other: Path) -> bool:
    """Whether two paths name one file, through links and on disks that ignore letter case."""
    try:
        return one.samefile(other)
    except OSError:
        return os.path.normcase(os.path.realpath(one)) == os.path.normcase(os.path.realpath(other))
