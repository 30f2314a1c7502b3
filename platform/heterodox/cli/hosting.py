"""The command that runs a site."""

import atexit
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp
from typing import Annotated

import typer

from heterodox import registry
from heterodox.cli.common import rules_in_file
from heterodox.errors import HeterodoxError
from heterodox.system import plugins


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free one.")] = 8000,
    store: Annotated[
        str | None, typer.Option(help="sqlite:PATH or dynamodb:TABLE; else HETERODOX_STORE.")
    ] = None,
    variants: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="Also host this variant file, or those in this folder."),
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
    for source in [folder] if folder.is_file() else sorted(folder.iterdir()):
        try:
            for path in _files_of_games(source, asked_for=source == folder):
                registry.register(game := rules_in_file(path))
                files[game.info.id] = path
        except HeterodoxError as error:
            named = source.name in error.message
            raise HeterodoxError(error.message if named else f"{source}: {error}") from error
    return files


def _files_of_games(path: Path, *, asked_for: bool) -> list[Path]:
    """The file itself, or one for each game that it holds, which lasts as long as the process."""
    from heterodox.site import installed_plugins

    if not path.is_file() or (path.name.startswith(".") and not asked_for):
        return []
    hook = installed_plugins().hook.heterodox_unpack_games
    texts: dict[str, str] | None = next(plugins.answers(hook, path=path), None)
    if texts is None:
        return [path] if asked_for or path.suffix.lower() in (".toml", ".json") else []
    scratch = Path(mkdtemp())
    atexit.register(rmtree, scratch, ignore_errors=True)
    for name, text in texts.items():
        (scratch / name).write_text(text, encoding="utf-8")
    return [scratch / name for name in texts]
