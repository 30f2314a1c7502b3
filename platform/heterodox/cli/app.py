"""Puts the commands together, and turns a refusal into one line and an exit code."""

import io
import logging
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from heterodox.cli import authoring, doctor, hosting, playing, replaying
from heterodox.errors import HeterodoxError
from heterodox.site import installed_plugins
from heterodox.system import plugins
from heterodox.system.text import printable

_COMMANDS = (
    hosting.serve,
    doctor.doctor,
    playing.games,
    playing.play,
    playing.perft,
    replaying.replay,
    authoring.new,
    authoring.check,
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"heterodox {version('heterodox')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def _build(wanted: str | None) -> typer.Typer:
    app = typer.Typer(
        help="Referee, host and write board games.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    app.callback()(_options)
    for command in _COMMANDS:
        app.command()(command)
    # Importing every plugin takes longer than most built-in commands do.
    if wanted not in [command.__name__ for command in _COMMANDS]:
        list(plugins.answers(installed_plugins().hook.heterodox_commands, app=app))
    return app


def main(arguments: Sequence[str] | None = None) -> None:
    logging.basicConfig(format="heterodox: %(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A console that cannot show kanji should still show the board.
        sys.stdout.reconfigure(errors="replace")
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        _build(next(iter(arguments), None))(arguments, prog_name="heterodox")
    except HeterodoxError as error:
        _fail(error.message)
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))


def _fail(message: str) -> None:
    print(*map(printable, f"heterodox: {message}".split("\n")), sep="\n", file=sys.stderr)
    sys.exit(1)
