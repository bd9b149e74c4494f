"""The page's forms, made from the spec's models. A new key gets a field by itself; `forms.yaml` may word it better."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, get_args

import yaml
from pydantic import BaseModel
from pydantic.fields import FieldInfo

from bookmaker.colours import parse_colour
from bookmaker.errors import BookmakerError
from bookmaker.formats.registry import PUZZLE_SUFFIXES
from bookmaker.library.catalogue import themes
from bookmaker.picture_files.suffixes import PICTURE_SUFFIXES
from bookmaker.spec import values
from bookmaker.spec.cover import Cover
from bookmaker.spec.layout import layout_names
from bookmaker.spec.look import look_names
from bookmaker.spec.models import Entry, Section, Settings, Spec
from bookmaker.spec.printer import load_printer, printer_names
from bookmaker.spec.sources.words import WORD_LISTS

MODELS: dict[str, type[BaseModel]] = {
    "book": Spec,
    "cover": Cover,
    "defaults": Settings,
    "section": Section,
    "entry": Entry,
}
# The page has more than a field for these, and only Bookmaker sets the version.
STRUCTURAL: dict[type, tuple[str, ...]] = {
    Spec: ("version", "defaults", "puzzles", "sections"),
    Section: ("puzzles",),
    Entry: ("changes",),
}

_SUFFIXES = {
    "pictures": sorted(PICTURE_SUFFIXES),
    "puzzles": sorted(PICTURE_SUFFIXES | PUZZLE_SUFFIXES),
    "pages": [".pdf", *sorted(PICTURE_SUFFIXES)],
    "fonts": [".ttf", ".otf"],
    "lists": [".xlsx", ".csv", ".txt", ".tsv", ".xls", ".xlsm", ".ods"],
    "specs": [".yaml", ".yml"],
}
_CONTROLS = {values.PathText: "file", values.OneOrMore: "files", values.Colour: "colour", values.Prose: "prose"}


@dataclass(frozen=True, kw_only=True)
class FormField:
    """A `Field` of forms/form.js."""

    name: str
    label: str
    control: str
    help: str = ""
    group: str = "More"  # those with none are shown first
    default: object = None
    unset: str = ""  # what it is called to have no value
    options: Mapping[str, str] = field(default_factory=dict)  # labels, by value
    least: float | None = None
    most: float | None = None
    suffixes: list[str] = field(default_factory=list)
    uploads: bool = False  # never a spec or a layout, which could name any file
    takes_folders: bool = False
    only: list[str] = field(default_factory=list)  # the kinds of puzzle that it is for, or the key that it goes with
    fields: list[FormField] = field(default_factory=list)  # of each item, in a list of them


@cache
def wording() -> dict[str, Any]:
    text = Path(__file__).with_name("forms.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


@cache
def form(name: str) -> dict[str, FormField]:
    shared = wording()["defaults"] if name in ("section", "entry") else {}
    own = wording()[name]
    return fields_of(MODELS[name], own | {key: words for key, words in shared.items() if key not in own})


def field_named(name: str) -> FormField | None:
    """In the first form that has one."""
    return next((form(kind)[name] for kind in MODELS if name in form(kind)), None)


def fields_of(model: type[BaseModel], words: Mapping[str, Any]) -> dict[str, FormField]:
    """In the order of their wording, and then the model's."""
    schemas = model.model_json_schema()["properties"]
    shown = schemas.keys() - STRUCTURAL.get(model, ())
    names = [name for name in dict.fromkeys([*words, *schemas]) if name in shown]
    return {name: _field(name, model.model_fields[name], schemas[name], words.get(name, {})) for name in names}


def shown(name: str, written: Mapping[str, Any]) -> dict[str, object]:
    """A form's values, each in the one spelling that its control knows."""
    fields = form(name)
    return {key: _shown(fields[key], value) for key, value in written.items() if key in fields}


def names_a_word_list(word: str) -> bool:
    return word.strip().lower().endswith(WORD_LISTS)


def _shown(own: FormField, value: Any) -> object:
    with suppress(BookmakerError):
        if own.control in ("switch", "maybe"):
            return isinstance(value, dict) or values.pick(value, (*values.YES, *values.NO)) in values.YES
        if own.control == "colour":
            return parse_colour(values.scalar(value))
        if own.control == "choices":
            return [values.pick(each, own.options) for each in (value.split(",") if isinstance(value, str) else value)]
        if own.options and isinstance(value, str) and value not in own.options and not value.isdecimal():
            return values.pick(value, own.options)
    return value


def _field(name: str, info: FieldInfo, schema: Mapping[str, Any], words: Mapping[str, Any]) -> FormField:
    schema = next((each for each in schema.get("anyOf", ()) if each.get("type") != "null"), schema)
    kind = words.get("files", "")
    plain = FormField(
        name=name,
        label=words.get("label") or name.replace("_", " ").capitalize(),
        control=words.get("control") or _control(info, schema),
        help=words.get("help", "" if words else (info.description or "").replace("`", "")),
        group=words.get("group", "More"),
        default=None
        if words.get("default") == ""
        else info.default
        if isinstance(info.default, str | int | float)
        else words.get("default"),
        unset=words.get("unset", ""),
        options=_options(name, schema) | words.get("options", {}),
        least=float(words["least"]) if "least" in words else schema.get("minimum"),
        most=float(words["most"]) if "most" in words else schema.get("maximum"),
        suffixes=_SUFFIXES.get(kind, []),
        uploads=kind in ("pictures", "pages", "fonts", "lists"),
        takes_folders=name in ("image", "file"),
        only=words.get("only", []),
    )
    inner = next((each for each in get_args(info.annotation) if _is_model(each)), None)
    if inner and schema.get("type") == "array":
        return replace(plain, control="items", fields=list(fields_of(inner, words.get("fields", {})).values()))
    return plain


def _is_model(annotation: object) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, BaseModel)


def _control(info: FieldInfo, schema: Mapping[str, Any]) -> str:
    optional = (mark for each in get_args(info.annotation) for mark in get_args(each)[1:])
    marks = [*info.metadata, *optional]
    if control := next((control for kind, control in _CONTROLS.items() if get_args(kind)[1] in marks), None):
        return control
    if "enum" in schema or "enum" in schema.get("items", {}):
        return "choice" if "enum" in schema else "choices"
    if schema.get("type") == "boolean":
        return "maybe" if info.default is None else "switch"
    return "number" if schema.get("type") in ("integer", "number") else "text"


def _options(name: str, schema: Mapping[str, Any]) -> dict[str, str]:
    if name == "theme":
        return {key: theme.title() for key, theme in themes().items()}
    bundled = {"layout": layout_names, "look": look_names}.get(name, list)()
    listed = bundled or schema.get("enum") or schema.get("items", {}).get("enum") or ()
    options = {each: each.replace("-", " ").capitalize() for each in listed}
    return options | ({each: load_printer(each).name for each in printer_names()} if name == "printer" else {})
