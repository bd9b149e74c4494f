"""Time a themed book of 100 for KDP, with scenes and without.

python benchmarks/themed_book.py [THEME...]

Each build is a first one: it has no lock, and composes its scenes anew.
A theme must have 25 single drawings at each level.
"""

from __future__ import annotations

import json
import statistics
import sys
import tempfile
from pathlib import Path

from whole_book import cost

from bookmaker.puzzle import LEVELS

ROUNDS, AT_EACH_LEVEL = 3, 25


def cpu_seconds(theme: str, seed: int, **entry: object) -> float:
    plans = [{"theme": theme, "count": AT_EACH_LEVEL, "difficulty": level, **entry} for level in LEVELS]
    with tempfile.TemporaryDirectory() as folder:
        spec = Path(folder, "book.yaml")
        spec.write_text(json.dumps({"printer": "kdp", "hints": True, "cover": True, "seed": seed, "puzzles": plans}))
        return cost("-m", "bookmaker", "build", spec).cpu_seconds


def main(themes: list[str]) -> None:
    print(f"{'Theme':12}{'scenes: false':>15}{'with scenes':>13}{'ratio':>7}   (median seconds of CPU)")
    for theme in themes:
        pairs = [(cpu_seconds(theme, seed, scenes=False), cpu_seconds(theme, seed)) for seed in range(1, ROUNDS + 1)]
        without, usual = map(statistics.median, zip(*pairs, strict=True))
        print(f"{theme:12}{without:15.1f}{usual:13.1f}{usual / without:7.2f}")


if __name__ == "__main__":
    main(sys.argv[1:] or ["animals", "cats"])
