"""The `everyway` command."""

import io
import sys
from collections.abc import Sequence

import typer

from everyway.cli.build import build
from everyway.cli.new import new
from everyway.cli.serve import serve
from everyway.cli.show import show
from everyway.cli.solve import solve
from everyway.cli.terminal import tell
from everyway.maze import MazeError

_BAD_INPUT, _INTERRUPTED = 2, 130

app = typer.Typer(
    help="Mazes with loops, and every way through them.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,  # errors quote what the user typed, which must never be read as markup
    pretty_exceptions_enable=False,
)
for command in (serve, build, new, show, solve):
    app.command()(command)


def main(arguments: Sequence[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(arguments, prog_name="everyway")
    except MazeError as error:
        tell(f"everyway: {error}")
        sys.exit(_BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
