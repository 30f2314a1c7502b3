"""Variant files wherever a game is named, the `pieces` command, and diagrams for an editor."""

from __future__ import annotations

from typing import TYPE_CHECKING

from heterodox import hookimpl

if TYPE_CHECKING:
    from pathlib import Path

    from typer import Typer

    from heterodox.protocol import Rules
    from heterodox.web import Route


@hookimpl
def heterodox_resolve_game(path: Path) -> Rules | None:
    # Notepad saves `mine.toml` as `mine.toml.txt`.
    if not path.name.lower().removesuffix(".txt").endswith((".toml", ".json")):
        return None
    from fairykit.files import load

    return load(path)


@hookimpl
def heterodox_routes() -> list[Route]:
    from heterodox_site.variants.routes import ROUTES

    return ROUTES


@hookimpl
def heterodox_commands(app: Typer) -> None:
    from heterodox_site.variants import describe_command, pieces_command

    describe_command.add(app)
    pieces_command.add(app)
