"""The solver of chess problems, as a command and a route."""

from __future__ import annotations

from typing import TYPE_CHECKING

from heterodox import hookimpl

if TYPE_CHECKING:
    from typer import Typer

    from heterodox.web import Route


@hookimpl
def heterodox_routes() -> list[Route]:
    from heterodox_site.problems.routes import ROUTES

    return ROUTES


@hookimpl
def heterodox_commands(app: Typer) -> None:
    from heterodox_site.problems.command import solve

    app.command()(solve)
