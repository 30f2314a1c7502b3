"""A web page on which to play, which uses nothing but the public API."""

from __future__ import annotations

from typing import TYPE_CHECKING

from heterodox import hookimpl

if TYPE_CHECKING:
    from heterodox.site import Settings
    from heterodox.web import Route


@hookimpl
def heterodox_check(settings: Settings) -> None:
    from heterodox_site import wording

    wording.languages(settings)


@hookimpl
def heterodox_routes() -> list[Route]:
    from heterodox_site.page.routes import ROUTES

    return ROUTES
