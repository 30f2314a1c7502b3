"""The command that runs a site."""

from pathlib import Path
from typing import Annotated

import typer

from heterodox import registry
from heterodox.cli.common import rules_in_file
from heterodox.errors import HeterodoxError


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8000,
    store: Annotated[
        str | None, typer.Option(help="sqlite:PATH or dynamodb:TABLE; else HETERODOX_STORE.")
    ] = None,
    variants: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Also host the variant files in this folder.")
    ] = None,
) -> None:
    """Run the API and the web page."""
    from heterodox.serving import server

    if variants:
        register_folder(variants)
    server.serve(host, port, store)


def register_folder(folder: Path) -> dict[str, Path]:
    """Returns each game's file. A bad one stops the start: its matches could not be played."""
    files = {}
    for path in sorted(folder.iterdir()):
        if path.suffix.lower() in (".toml", ".json") and not path.name.startswith("."):
            try:
                registry.register(game := rules_in_file(path))
            except HeterodoxError as error:
                named = path.name in error.message
                raise HeterodoxError(error.message if named else f"{path}: {error}") from error
            files[game.info.id] = path
    return files
