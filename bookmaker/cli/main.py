"""The `bookmaker` command. Exit status: 0 done, 1 it ran and the answer is no, 2 bad input or usage."""

from __future__ import annotations

import atexit
import gc
import os
import sys
from typing import Annotated

import typer

from bookmaker.cli.build import build
from bookmaker.cli.check import check
from bookmaker.cli.console import prepare_streams, repeat_lost_interrupts, say, tell
from bookmaker.cli.convert import convert
from bookmaker.cli.init import init
from bookmaker.cli.library import library
from bookmaker.cli.options import PlainCommand
from bookmaker.cli.solve import solve
from bookmaker.cli.studio import studio
from bookmaker.errors import BookmakerError

app = typer.Typer(
    help="Turn a theme or your own pictures into a nonogram book that is ready to print. Try: bookmaker build",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (build, init, library, solve, convert, check, studio):
    app.command(cls=PlainCommand)(command)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        say(f"bookmaker {version('nonogram-bookmaker')}")
        raise typer.Exit


@app.callback()
def _options(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.", callback=_show_version)] = False,
) -> None:
    # Most objects come from imports and live to the end, so looking through them, on the way or at exit, is waste.
    gc.set_threshold(50_000 if context.invoked_subcommand == "studio" else 1_000_000)
    atexit.register(gc.freeze)


def main() -> None:
    # Our workers use the cores. NumPy's own threads would only spin beside them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    prepare_streams()
    repeat_lost_interrupts()
    try:
        # typer would expand every argument on Windows, a title or an output's name too. Commands expand their inputs.
        app(prog_name="bookmaker", windows_expand_args=False)
    except BookmakerError as error:
        tell(str(error))
        sys.exit(2)
    except MemoryError:
        tell("The computer ran out of memory. Close other programs, or try '--jobs 1' or smaller pictures.")
        sys.exit(2)


# CPython keeps frames in chunks of 16 kB, and maps a new one for every call that crosses the end of one. When a loop
# of numba's import lay there, that was a tenth of a rebuild. One outsize frame gets a chunk with room for all the rest.
main.__code__ = main.__code__.replace(co_stacksize=70_000)
