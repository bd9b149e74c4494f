"""Time photographs: one conversion beside one bare pass of the model, and the best few of a folder beside all of it.

    python benchmarks/photographs.py [FOLDER] [--best 30]

With no folder, the photographs are the bundled ones. Times are seconds of CPU, and nothing comes from a cache.
Without `--best`, each is converted as a book on letter paper converts it, and then again at another size. With it,
the command line builds a book of so many, and then one of them all.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from bookmaker.imaging.convert import convert
from bookmaker.imaging.models import FOLDER_VARIABLE, Models
from bookmaker.imaging.options import PictureOptions
from bookmaker.imaging.photo.model.loading import load_weights
from bookmaker.imaging.photo.model.network import describe
from bookmaker.pages.design import Design
from bookmaker.pages.puzzles.capacity import capacity_of
from bookmaker.picture_files.load import thumbnail
from bookmaker.resources import SAMPLES
from bookmaker.spec.loading import load_book


def timed(function, *arguments):
    start = time.process_time()
    function(*arguments)
    return time.process_time() - start


def one_by_one(folder, work):
    models = replace(Models.from_environment(), cache=work)
    page, options = capacity_of(Design(load_book([folder]))), PictureOptions(photo_in_colour=True)
    convert((SAMPLES / "photos" / "dog.jpg").read_bytes(), replace(options, starters=1, crop=(1,) * 4), page, models)
    rows = [
        (
            timed(describe, thumbnail(data, 1000), load_weights(models)),
            timed(convert, data, options, page, models),
            timed(convert, data, replace(options, size=30), page, models),
        )
        for data in map(Path.read_bytes, sorted(folder.iterdir()))
    ]
    print(f"{len(rows)} photographs")
    for place, name in enumerate(("One bare pass", "The whole conversion", "Again, at another size")):
        ratios = [row[place] / row[0] for row in rows]
        median = statistics.median(row[place] for row in rows)
        print(f"{name:24} {median:5.2f} s  {statistics.median(ratios):4.1f} times the pass, at most {max(ratios):.1f}")


def built(entry, work):
    """The seconds, the megabytes of the largest process, and the names of the printed photographs. Not on Windows."""
    shutil.rmtree(work / "bookmaker" / "photographs", ignore_errors=True)
    (work / "book.lock").unlink(missing_ok=True)
    (work / "book.yaml").write_text(json.dumps({"title": "Album", "puzzles": [entry]}), encoding="utf-8")
    places = {"XDG_CACHE_HOME": str(work), FOLDER_VARIABLE: str(Models.from_environment().fetched().parent)}
    command = [sys.executable, "-m", "bookmaker", "build", "book.yaml", "--report", "report.json", "--jobs", "1"]
    with subprocess.Popen(command, cwd=work, env=os.environ | places) as build:
        usage = os.wait4(build.pid, 0)[2]
    printed = json.loads((work / "report.json").read_text(encoding="utf-8"))["puzzles"]
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return usage.ru_utime + usage.ru_stime, megabytes, {Path(each["source"]).name for each in printed}


def best_of(folder, count, work):
    entry = {"image": str(folder.resolve())}
    built({"image": str(SAMPLES / "photos" / "dog.jpg")}, work)  # so that neither of the others has to compile
    few, every = built(entry | {"count": count}, work), built(entry, work)
    print(f"{len(list(folder.iterdir()))} photographs")
    for name, (seconds, megabytes, printed) in ((f"The best {count}", few), ("All", every)):
        print(f"{name:12} {len(printed):3} printed {seconds:5.0f} s {megabytes:5.0f} MB {seconds / every[0]:5.0%}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path, default=SAMPLES / "photos")
    parser.add_argument("--best", type=int, metavar="N")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        if arguments.best:
            best_of(arguments.folder, arguments.best, Path(work))
        else:
            one_by_one(arguments.folder, Path(work))


if __name__ == "__main__":
    main()
