"""For a club: its list of members, its old games, and each member's own data."""

from heterodox import hookimpl
from heterodox.web import Route


@hookimpl
def heterodox_routes() -> list[Route]:
    from heterodox_site.club import members, own_data

    return [*members.ROUTES, *own_data.ROUTES]
