"""Check a document against a model, and word each mistake for an author."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bookmaker.errors import did_you_mean, quoted
from bookmaker.spec.document import Document, Place

# What people call a setting when they guess, where the spelling is no clue.
_OTHER_NAMES = {
    **dict.fromkeys(("width", "height", "grid_size"), "size"),
    **dict.fromkeys(("trim", "page_size", "paper_size", "trim_size"), "page"),
    **dict.fromkeys(("images", "pictures"), "puzzles"),
    **dict.fromkeys(("picture", "path", "folder"), "image"),
    **dict.fromkeys(("solutions", "key"), "answers"),
    "name": "title",
    "level": "difficulty",
    "cols": "columns",
    "copyright": "rights",
}


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


M = TypeVar("M", bound=Model)


def about(description: str, default: Any = None) -> Any:
    """A setting, with the words that the reference and the studio show for it."""
    return Field(default, description=description)


def validated(model: type[M], document: Document) -> M:
    """The document as a model. Each mistake is reported to it and left out, so that other checks can still run."""
    while True:
        try:
            return model.model_validate(document.data)
        except ValidationError as failure:
            errors = failure.errors(include_url=False, include_input=False)
            for error in errors:
                is_value = error["type"] == "value_error"
                values = {"setting": _key(error), "why": str(error["ctx"]["error"])} if is_value else {}
                document.report(error["loc"], _message(model, error), code="bad-value" * is_value, values=values)
            if not any([_drop(document.data, error["loc"]) for error in errors]):  # noqa: C419 (every one must go)
                document.raise_problems()


def _key(error: Any) -> str:
    return next((step for step in reversed(error["loc"]) if isinstance(step, str)), "")


def _message(model: type[Model], error: Any) -> str:
    place, key = error["loc"], _key(error)
    match error["type"]:
        case "extra_forbidden":
            return f"unknown setting {quoted(key)}.{_advice(model, place, key)}"
        case "value_error":
            return f"{key}: {error['ctx']['error']}"
        case "missing":
            return f"'{key}' is missing here. Add it."
        case "tuple_type" | "list_type":
            return f"{key}: expected a list. Put each item on its own line, after a hyphen and a space."
        case _:
            return f"{key}: expected settings here, each written as 'name: value'."


def _advice(root: type[Model], place: Place, key: str) -> str:
    model = root
    for before, step in pairwise((None, *place[:-1])):
        if isinstance(step, str) and before != "changes":
            model = next(_models_in(model.model_fields[step].annotation))
    known = list(model.model_fields)
    if _OTHER_NAMES.get(key) in known:
        return f" Did you mean '{_OTHER_NAMES[key]}'?"
    for name, field in model.model_fields.items():
        if any(key in inner.model_fields for inner in _models_in(field.annotation)):
            return f" It belongs under '{name}'."
    if key in root.model_fields:
        return " It belongs to the whole file: start its line with no indent."
    return did_you_mean(key, known) or f" The settings here are {', '.join(known)}."


def _models_in(annotation: Any) -> Iterator[type[Model]]:
    if isinstance(annotation, type) and issubclass(annotation, Model):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)


def _drop(data: Any, place: Place) -> bool:
    """Remove the innermost setting on the way to the place, keeping the positions of list items."""
    while place and isinstance(place[-1], int):
        place = place[:-1]
    try:
        for step in place[:-1]:
            data = data[step]
        del data[place[-1]]
    except (LookupError, TypeError):
        return False
    return True
