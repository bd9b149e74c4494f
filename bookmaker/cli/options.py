"""Short ways to declare a command's options, so that each fits on its line."""

from __future__ import annotations

import re
from typing import Any

import typer
from typer.core import TyperCommand


class PlainCommand(TyperCommand):
    """Help without the Python types that typer puts after each argument."""

    def get_help(self, ctx: Any) -> str:
        return re.sub(r"(?<=[A-Z]) <[\w\[\]]+>", lambda found: " " * len(found[0]), super().get_help(ctx))


def argument(metavar: str, about: str, default: object = ...) -> Any:
    return typer.Argument(default, metavar=metavar, help=about, show_default=False)


def option(names: str, about: str, default: object = None, **limits: Any) -> Any:
    """`names` is the flags and then the value's name, as in "--output -o FILE"."""
    *flags, metavar = names.split()
    return typer.Option(default, *flags, metavar=metavar, help=about, show_default=default is not None, **limits)


def switch(flag: str, about: str, default: bool | None = False) -> Any:
    return typer.Option(default, flag, help=about, show_default=False)
