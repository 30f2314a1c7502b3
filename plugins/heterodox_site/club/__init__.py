"""For a club: its list of members, its old games, and each member's own data."""

from typing import TYPE_CHECKING

from heterodox import hookimpl
from heterodox.web import Route

if TYPE_CHECKING:
    from typer import Typer


@hookimpl
def heterodox_routes() -> list[Route]:
    from heterodox_site.club import members, own_data

    return [*members.ROUTES, *own_data.ROUTES]


@hookimpl
def heterodox_commands(app: "Typer") -> None:
    from heterodox_site.club.importing import import_games

    app.command()(import_games)
