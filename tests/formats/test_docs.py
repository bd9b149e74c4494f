"""Run this file to write the tables of docs/formats.md again: python -m tests.formats.test_docs"""

import re
from pathlib import Path

from bookmaker.formats.registry import FORMATS, Keeps
from bookmaker.render.registry import IMAGE_FORMATS
from tests.formats.examples import STEPS, read_one, task

PAGE = Path(__file__).parents[2] / "docs" / "formats.md"


def code(words) -> str:
    return " ".join(f"`{word}`" for word in words)


def table(heading: list[str], rows: list[list[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [heading, ["---"] * len(heading), *rows])


def tables() -> dict[str, str]:
    puzzle_rows = [
        [
            each.title,
            code(each.suffixes),
            code([each.name]) if each.write else "read only",
            *("yes" if part in each.holds else "" for part in Keeps),
        ]
        for each in sorted(FORMATS, key=lambda each: (not each.write, -len(each.holds), each.title.lower()))
    ]
    image_rows = [
        [each.title, code(each.suffixes), code([name]), "vector" if each.is_vector else "bitmap"]
        for name, each in IMAGE_FORMATS.items()
    ]
    heading = ["Format", "Extensions", "`--to`"]
    return {
        "puzzle formats": table([*heading, *(part.name.title() for part in Keeps)], puzzle_rows),
        "image formats": table([*heading, "Kind"], image_rows),
    }


def refreshed(page: str) -> str:
    for name, text in tables().items():
        before, opening, rest = page.partition(f"<!-- {name} -->\n")
        page = before + opening + text + rest[rest.index("<!-- end -->") :]
    return page


def test_the_tables_are_the_registries():
    page = PAGE.read_text(encoding="utf-8")
    assert page == refreshed(page), __doc__


def test_the_examples_are_one_puzzle():
    examples = re.findall(r"```text\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S)
    assert [task(read_one(text)) for text in examples] == [task(STEPS)] * 3


if __name__ == "__main__":
    PAGE.write_text(refreshed(PAGE.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
