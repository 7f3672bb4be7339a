"""`everyway serve`."""

from typing import Annotated

import typer


def serve(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="By default, the first free from 6293."),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the game in your browser.")] = True,
) -> None:
    """Play the game on this computer."""
    from everyway.site.server import serve_site  # here, so that other commands need not load it

    serve_site(port, open_browser=browser)
