"""`everyway build`."""

from pathlib import Path
from typing import Annotated

import typer


def build(
    directory: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the site.")],
    url: Annotated[
        str, typer.Option(help="The address that the site will have, for link previews.")
    ] = "",
) -> None:
    """Write the game as a site for any static host."""
    from everyway.site import build_site  # here, so that other commands need not load it

    build_site(directory, url=url)
    typer.echo(f"The site is in {directory}. Copy that folder to any static host.")
