"""Variant files wherever a game is named, the commands about them, and diagrams for an editor."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING

from heterodox import hookimpl

if TYPE_CHECKING:
    from pathlib import Path

    from typer import Typer

    from heterodox.protocol import Rules
    from heterodox.web import Route

logger = logging.getLogger(__name__)


@hookimpl
def heterodox_resolve_game(path: Path) -> Rules | None:
    if not _is(path, ".toml", ".json", ".ini"):
        return None
    from fairykit.files import load

    return load(path)


@hookimpl
def heterodox_unpack_games(path: Path) -> dict[str, str] | None:
    if not _is(path, ".ini"):
        return None
    from fairykit.files.converting import convert_file

    sections = list(convert_file(path))
    for each in sections:
        if each.error:
            logger.warning("%s: the section %r is not hosted: %s", path, each.section, each.error)
    return {each.file: each.text for each in sections if not each.error}


def _is(path: Path, *suffixes: str) -> bool:
    # Notepad saves `mine.toml` as `mine.toml.txt`.
    return path.name.lower().removesuffix(".txt").endswith(suffixes)


@hookimpl
def heterodox_routes() -> list[Route]:
    from heterodox_site.variants.routes import ROUTES

    return ROUTES


@hookimpl
def heterodox_commands(app: Typer) -> None:
    from heterodox_site.variants import convert_command, describe_command, pieces_command

    convert_command.add(app)
    describe_command.add(app)
    pieces_command.add(app)
