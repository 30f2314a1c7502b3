"""`heterodox engine`: a client of any site's public API, which plays by a UCI or USI engine."""

from __future__ import annotations

from typing import TYPE_CHECKING

from heterodox import hookimpl

if TYPE_CHECKING:
    from typer import Typer


@hookimpl
def heterodox_commands(app: Typer) -> None:
    from heterodox_site.engine.command import engine

    app.command()(engine)
