"""Notices and mistakes as the page shows them: in plain words, each with the buttons that may mend it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import cast

from bookmaker.decoding import NOT_UNICODE
from bookmaker.errors import Problem
from bookmaker.notices import Notice
from bookmaker.playable.data import Json
from bookmaker.spec.document import Place
from bookmaker.studio.book.contents import Contents, Slot
from bookmaker.studio.book.forms import FormField, field_named, form, wording
from bookmaker.wording.notices import statement
from bookmaker.wording.phrases import filled

_BOOK = {"kind": "book"}
_NAME_OTHER_FILES = ("layout", "extends", "exclude", "font")


def shown_notice(notice: Notice, key: str = "") -> Json:
    """A `Remark` of book/remarks.js. `key` is that of the puzzle that it is about."""
    scope = {"kind": "puzzles", "entries": [key]} if key else _BOOK
    actions = [_setting(remedy, scope) for remedy in notice.remedies]
    own = wording()["notices"].get(notice.code)
    if isinstance(own, list):
        actions = [{"label": own[0], "edit": own[1], "body": dict(notice.values)}]
    elif own == "crop":
        actions += [{"label": "Crop it, or click its subject…", "scope": scope}] * bool(key)
    elif not actions and isinstance(own, str):
        kind = "book" if own in form("book") else "cover"
        actions = [_opening(own, {"kind": kind}, form(kind))]
    elif not actions and own:
        actions = [_setting(own, scope)]
    if not actions and key:
        actions = [{"label": "Take it out", "edit": "remove", "body": {"entries": [key]}}]
    about = f"{notice.source}: " if notice.source and not key else ""
    return {"text": about + _statement(notice), "actions": actions}


def shown_reason(reason: Notice, slot: Slot) -> Json:
    """Why a puzzle is not printed. One that was only passed over can be kept."""
    remark = shown_notice(reason, slot.key)
    keep = [{"label": "Keep it", "edit": "keep", "body": {"entry": slot.key}}]
    if slot.left_out:
        return remark | {"actions": keep if slot.is_grouped and reason.code != "excluded" else []}
    return remark | {"actions": keep if reason.code == "poor-photograph" else remark["actions"]}


def shown_problem(problem: Problem, contents: Contents) -> Json:
    listing, text = contents.listing, in_plain_words(problem)
    if problem.code == NOT_UNICODE:
        question, readings = doubt_of(problem)
        actions = [{"label": word, "edit": "encoding", "body": {"encoding": name}} for name, word in readings.items()]
        return {"text": question, "actions": actions}
    if problem.code == "damaged-lock" and listing.book and problem.source == str(listing.book.lock_path):
        return {"text": text, "actions": [{"label": "Make the puzzles afresh", "edit": "lock/refresh", "body": {}}]}
    if problem.code == "stale-spine":
        return {"text": text, "actions": [_opening("spine", {"kind": "cover"}, form("cover"))]}
    if problem.code in ("series-changed", "upgrade-changes-book"):
        return {"text": text, "actions": [{"label": "Let this book change", "edit": "lock/follow", "body": {}}]}
    if not listing.is_readable:
        actions = [{"label": "Start afresh", "edit": "start/afresh", "body": {}}]
        return {"text": str(problem), "actions": [*_line_aside(problem, contents), *actions]}
    if place := place_of(problem, contents):
        about, actions = _about(place, contents)
        if problem.code == "unclear-list":
            scope = {"kind": "group", "entries": [contents.within(place)[0].key]}
            actions = [
                *(_setting({"column": key}, scope) for key in cast(list[str], problem.values["columns"])),
                *actions,
            ]
        base = listing.document.base_of(place)
        where = f" It comes from {Path(base[0].name).name}." if base else ""
        return {"text": (text if text.startswith(f"{about}: ") else f"{about}: {text}") + where, "actions": actions}
    if problem.source == listing.document.name and problem.line:
        return {"text": f"Line {problem.line}: {text}", "actions": list(_line_aside(problem, contents))}
    where = f"{Path(problem.source).name}: " if problem.source else ""
    return {"text": where + text, "actions": list(_last_resorts(problem, contents))}


def doubt_of(problem: Problem) -> tuple[str, Mapping[str, str]]:
    """For text that is not Unicode: the question to ask, and how each likely encoding reads the word."""
    name, line = Path(str(problem.values.get("file", problem.source))).name, problem.values.get("line", problem.line)
    question = f"“{name}” does not say which alphabet it uses. Which of these is spelled right, on line {line}?"
    return question, cast(Mapping[str, str], problem.values["readings"])


def place_of(problem: Problem, contents: Contents) -> Place | None:
    """The innermost setting that has the mistake or, for one that the build found, the entry."""
    listing, document = contents.listing, contents.listing.document
    if problem.line is None:
        return None
    for places in (listing.faulty, {slot.place for slot in contents.slots}):
        here = [
            place
            for place in places
            if place and _line_of(document.problem(place, "")) == _line_of(problem) and _is_written(place, contents)
        ]
        if here:
            return max(here, key=lambda place: (len(place), repr(place)))
    return None


def in_plain_words(problem: Problem) -> str:
    """What a click can cause is worded with no spec key. The rest is mended in an editor, and stays as it is.

    >>> in_plain_words(Problem("page: too small.", code="bad-value", values={"setting": "page", "why": "too small."}))
    'Page size: too small.'
    """
    values = dict(problem.values)
    if "setting" in values and (field := field_named(str(values["setting"]))):
        values["setting"] = field.label
    template = wording()["problems"].get(problem.code)
    return filled(template, values | {"line": problem.line}) if template else problem.message


def _statement(notice: Notice) -> str:
    """A picture that could not be converted has its problem's code among the notice's values."""
    return in_plain_words(
        Problem(statement(notice), code=str(notice.values.get("code", notice.code)), values=notice.values)
    )


def _line_of(problem: Problem) -> tuple[str | None, int | None]:
    return problem.source, problem.line


def _is_written(place: Place, contents: Contents) -> bool:
    document = contents.listing.document
    return place in document.lines or bool(document.base_of(place)) or bool(contents.within(place))


def _setting(values: Mapping[str, object], scope: Json) -> Json:
    return {"label": _label(values), "edit": "settings", "body": {"scope": scope, "values": values}}


def _label(values: Mapping[str, object]) -> str:
    labels = []
    for name, value in values.items():
        word, own = "none" if value in (None, "") else str(value).lower(), field_named(name)
        template = wording()["remedies"].get(f"{name} {word}") or wording()["remedies"].get(name)
        plain = f"{own.label}: {own.options.get(word, value)}" if own else f"{name}: {value}"
        labels.append(
            _label(value) if isinstance(value, Mapping) else template.format(value=value) if template else plain
        )
    return ", and ".join(dict.fromkeys(labels))


def _opening(name: str, scope: Json, fields: Mapping[str, FormField]) -> Json:
    return {"label": f"Change “{fields[name].label}”…" if name in fields else "Change…", "scope": scope, "field": name}


def _about(place: Place, contents: Contents) -> tuple[str, list[Json]]:
    """What to call the place, and the buttons for it."""
    name = next(step for step in reversed(place) if isinstance(step, str))
    setting = place[: len(place) - place[::-1].index(name)]
    remove = {"label": "Remove this setting", "edit": "drop", "body": {"place": setting}}
    if slot := next((slot for slot in contents.slots if place[: len(slot.place)] == slot.place), None):
        scope: Json = {"kind": "group", "entries": [slot.key]}
        about = f"“{slot.title or slot.source or 'A puzzle'}”"
        take_out = {"label": "Take it out of the book", "edit": "drop", "body": {"place": slot.place}}
        if "changes" in place:
            change = place[: len(slot.place) + 2]
            return about, [{"label": "Forget this change", "edit": "drop", "body": {"place": change}}]
        if place != slot.place and name not in ("grid", "rows", "columns"):
            return about, [_opening(name, scope, form("entry")), remove]
        has_count = "count" in contents.listing.written(slot.place)
        return about, [*([_setting({"count": None}, scope)] * has_count), _opening("", scope, {}), take_out]
    kind, scope = "book", _BOOK
    if place[0] == "sections" and place[2:] and isinstance(place[1], int):
        kind, scope = "section", {"kind": "section", "section": place[1] + bool(contents.listing.spec.puzzles)}
    elif place[0] in ("cover", "defaults"):
        kind, scope = str(place[0]), {"kind": place[0]}
    if place == ("cover",):
        return "Cover", [_opening("spine", scope, form(kind)), _setting({"cover": False}, _BOOK)]
    name = name if kind != "book" else str(place[0])
    if name not in form(kind):
        return f"Line {contents.listing.document.problem(place, '').line}", [remove]
    return form(kind)[name].label, [_opening(name, scope, form(kind)), remove]


def _line_aside(problem: Problem, contents: Contents) -> Iterator[Json]:
    if problem.line and problem.source == contents.listing.document.name:
        yield {"label": f"Set line {problem.line} aside", "edit": "line", "body": {"line": problem.line}}


def _last_resorts(problem: Problem, contents: Contents) -> Iterator[Json]:
    """For a mistake in another file, or one that only the finished pages show."""
    listing, spec = contents.listing, contents.listing.spec
    if listing.book is None:
        for name in _NAME_OTHER_FILES:
            if name in listing.document.data:
                yield {"label": f"Remove “{form('book')[name].label}”", "edit": "drop", "body": {"place": [name]}}
    elif spec.cover and problem.code.startswith(("cover-", "no-such-cover-")):
        yield from [_setting({"puzzle": None, "puzzles": None}, {"kind": "cover"})] * bool(spec.cover.asked)
        yield from (_opening("", {"kind": "cover"}, {}), _setting({"cover": False}, _BOOK))
        return
    elif spec.printer != "none":
        yield _setting({"printer": "none"}, _BOOK)
    yield {"label": "Open the settings…", "scope": _BOOK, "field": ""}
