"""Read files within the limits, and write them so that a failure never leaves half of one."""

from __future__ import annotations

import errno
import os
import re
import secrets
import shutil
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from bookmaker.errors import BookmakerError
from bookmaker.limits import MOST_BYTES, MOST_MEGABYTES, MOST_PICTURE_MEGABYTES

_TEMPORARY = re.compile(r"\.bookmaker-(?:(?P<process>\d{1,9})-)?[0-9a-f]{12}\.tmp")
_LONGEST_WRITE = 24 * 3600  # seconds; by then its process's number may be another's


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


def write_file(path: Path, data: bytes | str) -> None:
    write_files({path: data.encode() if isinstance(data, str) else data})


def write_files(contents: Mapping[Path, bytes], *, remove: Collection[Path] = ()) -> None:
    """Replace and remove all of these files, or none.

    Each is written under a temporary name first. Windows may refuse only the move into place, so until all are
    moved the old ones are kept aside, to be put back. A link is written through, and a file keeps its permissions.
    """
    places = {path: Path(os.path.realpath(path)) for path in contents} | {path: path for path in remove}
    drafts: dict[Path, Path] = {}
    backups: dict[Path, Path] = {}
    changed: list[Path] = []
    path = Path()
    for folder in {place.parent for place in places.values()}:
        _clear_temporaries(folder)
    try:
        for path, data in contents.items():
            if path.exists() and not (path.is_file() or path.is_dir()):
                raise BookmakerError("this is a device or a pipe. Give the name of a file.", source=path)
            drafts[path] = _temporary(places[path])
            _write_draft(drafts[path], data, places[path])
        for path in [*remove, *contents][:-1]:
            if path.exists():
                backups[path] = _temporary(places[path])
                shutil.copy(places[path], backups[path], follow_symlinks=False)
        for path in [*remove, *contents]:
            drafts[path].replace(places[path]) if path in drafts else path.unlink(missing_ok=True)
            changed.append(path)
        changed.clear()
    except OSError as error:
        raise BookmakerError(_why_unwritable(path, error), source=path) from None
    finally:
        for each in changed:
            with suppress(OSError):
                backups[each].replace(places[each]) if each in backups else places[each].unlink()
        for temporary in (*drafts.values(), *backups.values()):
            with suppress(OSError):
                temporary.unlink()


def _write_draft(draft: Path, data: bytes, place: Path) -> None:
    place.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("xb") as file:
        with suppress(FileNotFoundError):
            place.open("r+b").close()
            with suppress(OSError):  # A memory stick has no permissions.
                shutil.copymode(place, draft)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _temporary(path: Path) -> Path:
    return path.parent / f".bookmaker-{os.getpid()}-{secrets.token_hex(6)}.tmp"


def _clear_temporaries(folder: Path) -> None:
    """Those that a killed process left behind. One that is still at work keeps its own."""
    with suppress(OSError):
        for path in folder.glob(".bookmaker-*.tmp"):
            if name := _TEMPORARY.fullmatch(path.name):
                from psutil import pid_exists

                is_recent = time.time() - path.lstat().st_mtime < _LONGEST_WRITE
                if not (is_recent and name["process"] and pid_exists(int(name["process"]))):
                    path.unlink()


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
