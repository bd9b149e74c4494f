"""Mistakes that a user can mend: where each is, what is wrong, and what to try."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Problem:
    """One mistake. The message says what is wrong and how to mend it, in the words of a spec and a terminal.

    One that a front end acts on, or words for its own controls, has a `code` and the `values` that go with it.
    """

    message: str
    source: str | None = None
    line: int | None = None
    code: str = ""
    values: Mapping[str, object] = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        if self.source is None:
            return self.message if self.line is None else f"line {self.line}: {self.message}"
        return f"{self.source}: {self.message}" if self.line is None else f"{self.source}:{self.line}: {self.message}"


class BookmakerError(Exception):
    """Bad input, with every problem found in it. Any other exception is a bug of ours."""

    def __init__(
        self,
        problem: str | Iterable[Problem],
        *,
        source: object = None,
        line: int | None = None,
        code: str = "",
        values: Mapping[str, object] | None = None,
    ) -> None:
        found = [Problem(problem, code=code, values=values or {})] if isinstance(problem, str) else problem
        name = None if source is None else str(source)
        self.problems = tuple(replace(each, source=each.source or name, line=each.line or line) for each in found)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    def at(self, source: object, line: int | None = None) -> BookmakerError:
        """The same problems, with this place given to those that have none."""
        return BookmakerError(self.problems, source=source, line=line)


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to append to a message, or nothing when no choice is close.

    >>> did_you_mean("titel", ["title", "author"])
    " Did you mean 'title'?"
    """
    close = difflib.get_close_matches(word[:60].lower(), list(choices), n=1)
    return f" Did you mean '{close[0]}'?" if close else ""


def listed(names: Iterable[str], most: int = 4) -> str:
    """
    >>> listed("abcab", most=2), listed("ab", most=2)
    ('a, b and 1 more', 'a, b')
    """
    distinct = [*dict.fromkeys(names)]
    return ", ".join(distinct[:most]) + (f" and {len(distinct) - most} more" if len(distinct) > most else "")


def quoted(text: str, most: int = 40) -> str:
    """A user's text as a message shows it: short, and with no control characters.

    >>> quoted("a\\tb" * 9, most=5)
    "'a ba …'"
    """
    shown = "".join(character if character.isprintable() else " " for character in text[:most])
    return f"'{shown}…'" if len(text) > most else f"'{shown}'"
