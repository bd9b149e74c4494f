"""Write the spec reference and the JSON Schemas from the models: python docs/make_reference.py"""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from bookmaker.resources import LAYOUTS
from bookmaker.spec import cover, layout, look, models
from bookmaker.spec.document import read_document
from bookmaker.spec.validation import Model

DOCS = Path(__file__).parent
INTRODUCTION = """\
# Spec and layout reference

<!-- Made by make_reference.py from the models in bookmaker/spec. Edit those, not this page. -->

Keys and choices may be in any letter case, and `colours` is `colors`. Put text in 'single quotes' if it holds a colon
or a `#`, or starts with `*`. For help in an editor, copy [book.schema.json](book.schema.json) beside the spec and start
the spec with `# yaml-language-server: $schema=book.schema.json`. [layout.schema.json](layout.schema.json) does the same
for a layout.
"""
TABLES: list[tuple[str, type[Model]]] = [
    ("The book", models.Spec),
    ("Puzzle settings", models.Settings),
    ("A puzzle", models.Entry),
    ("A change", models.Change),
    ("A section", models.Section),
    ("The cover", cover.Cover),
    ("An extra page", models.TextPage),
    ("A layout", layout.Layout),
    ("A layout's margins", layout.Margins),
    ("A layout's fonts", layout.Fonts),
    ("A layout's grid", layout.Grid),
    ("A layout's key", layout.Key),
    ("A look", look.Look),
    ("A look's fonts", look.LookFonts),
    ("A look's cover", look.LookCover),
]


def schema(model: type[Model]) -> dict[str, Any]:
    whole = model.model_json_schema()
    for part in (whole, *whole.get("$defs", {}).values()):
        part.pop("required", None)  # a layout inherits what it leaves out
        for setting in part["properties"].values():
            setting.pop("title", None)
            if setting.get("default") in (None, "", [], {}) or isinstance(setting["default"], dict):
                setting.pop("default", None)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **whole}


def allowed(setting: dict[str, Any]) -> str:
    setting = next((option for option in setting.get("anyOf", ()) if option.get("type") != "null"), setting)
    if options := setting.get("enum") or setting.get("items", {}).get("enum"):
        return ("a list of " if "items" in setting else "") + ", ".join(f"`{option}`" for option in options)
    if "x-between" in setting:
        return " to ".join(setting["x-between"])
    if "minimum" in setting:
        return " to ".join(
            f"{limit:,}" if limit > 9999 else str(limit)
            for limit in dict.fromkeys((setting["minimum"], setting["maximum"]))
        )
    return "`true`, `false`" if setting.get("type") == "boolean" else ""


def layout_defaults(model: type[Model]) -> dict[str, Any]:
    """What a layout inherits unless it says otherwise."""
    base: dict[str, Any] = read_document(LAYOUTS / "book.yaml").data
    return (
        base if model is layout.Layout else base[model.__name__.lower()] if model.__module__ == layout.__name__ else {}
    )


def table(title: str, model: type[Model]) -> str:
    inherited = schema(models.Settings)["properties"] if model in (models.Entry, models.Change, models.Section) else {}
    lines = [
        f"## {title}",
        "",
        " ".join((model.__doc__ or "").split()),
        "",
        "| Key | Meaning | Values | Default |",
        "|---|---|---|---|",
    ]
    for name, setting in schema(model)["properties"].items():
        if "description" in setting and setting != inherited.get(name):
            value = layout_defaults(model).get(name, setting.get("default"))
            default = "" if value is None else f"`{json.dumps(value).replace(chr(34), '')}`"
            lines.append(f"| `{name}` | {setting['description']} | {allowed(setting)} | {default} |")
    return "\n".join(lines) + "\n"


def pages() -> dict[Path, str]:
    return {
        DOCS / "reference.md": "\n".join([INTRODUCTION, *(table(*each) for each in TABLES)]),
        DOCS / "book.schema.json": json.dumps(schema(models.Spec), indent=2) + "\n",
        DOCS / "layout.schema.json": json.dumps(schema(layout.Layout), indent=2) + "\n",
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_bytes(text.encode())
