"""The API's description: an OpenAPI document for tools, and a page for people."""

from heterodox import hookimpl
from heterodox.web import Route


@hookimpl
def heterodox_routes() -> list[Route]:
    from heterodox_site.reference.routes import ROUTES

    return ROUTES
