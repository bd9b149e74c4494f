"""Set Bookmaker up, once, and open the studio. The files beside this one find a Python and run it."""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
import tomllib
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
PROVEN_PYTHON = (3, 13)  # every library has wheels for it, on every system


def environment_folder() -> Path:
    """Outside Documents, which is often copied to a cloud, and short, as Windows limits the length of a path."""
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home(), "Bookmaker", "python")
    return (
        Path.home()
        / ("Library/Application Support" if sys.platform == "darwin" else ".local/share")
        / "Bookmaker/python"
    )


def download_digest() -> str:
    """Of all that is installed, so that any newer download is noticed."""
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))
    folders = project["tool"]["hatch"]["build"]["targets"]["wheel"]["only-include"]
    digest = hashlib.sha256()
    for path in sorted(
        [PROJECT / "pyproject.toml", *(path for name in folders for path in (PROJECT / name).rglob("*"))]
    ):
        name = path.relative_to(PROJECT)
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in name.parts):
            digest.update(os.fsencode(name) + path.read_bytes())
    return digest.hexdigest()


def set_up(folder: Path) -> Path | None:
    """The Python that has Bookmaker, or None if it could not be installed. A newer download is installed over it."""
    python, receipt = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"), folder / "installed"
    version = f"{download_digest()} {sys.version}"
    if python.exists() and receipt.exists() and receipt.read_text() == version:
        return python
    print("Setting Bookmaker up. This needs the internet, takes a few minutes, and happens once.", flush=True)
    # From wheels alone, as there is no compiler. Where a library's newest release has none, an older serves.
    install = ["-m", "pip", "install", "--only-binary=:all:", "--disable-pip-version-check", "--quiet", str(PROJECT)]
    if subprocess.call([sys.executable, "-m", "venv", "--clear", folder]) or subprocess.call([python, *install]):
        return None
    receipt.write_text(version)
    return python


def advice() -> str:
    """For an install that failed. The files beside this one take the proven Python wherever it is installed."""
    if sys.version_info[:2] <= PROVEN_PYTHON:
        return "Check the internet connection, and try again."
    return (
        "If the computer is online, Python {}.{} is too new for a library that Bookmaker needs.\n"
        "Get Python {}.{} from https://www.python.org/downloads/ and try again. You can keep both."
    ).format(*sys.version_info[:2], *PROVEN_PYTHON)


def main(arguments: list[str]) -> int:
    if not (PROJECT / "pyproject.toml").exists():
        print("This file works only inside Bookmaker's folder. Unpack the whole download, and start it there.")
        return 1
    if (python := set_up(environment_folder())) is None:
        print(f"\nBookmaker could not be set up. {advice()}")
        return 1
    if not arguments:
        folder = Path.home() / "Documents" / "Bookmaker"
        folder.mkdir(parents=True, exist_ok=True)
        arguments = [str(folder)]
    # -P keeps a download's own `bookmaker` folder from standing in for the installed one.
    return subprocess.call([python, "-P", "-m", "bookmaker", "studio", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(0)
