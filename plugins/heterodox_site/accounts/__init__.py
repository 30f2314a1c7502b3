"""Built-in accounts: a name and a password, exchanged for a bearer token."""

from typing import TYPE_CHECKING

from heterodox import hookimpl
from heterodox.outbox import Event
from heterodox.players import Player
from heterodox.site import Items, Site
from heterodox.store import Item
from heterodox.web import Route
from heterodox_site.accounts import tokens

if TYPE_CHECKING:
    from typer import Typer


@hookimpl
def heterodox_authenticate(site: Site, token: str) -> Player | None:
    return tokens.owner(site, token)


@hookimpl
def heterodox_routes() -> list[Route]:
    from heterodox_site.accounts import routes, upkeep

    return [*routes.ROUTES, *upkeep.ROUTES]


@hookimpl
def heterodox_veto_challenge(site: Site, player: Player, others: list[str]) -> str | None:
    from heterodox_site.accounts import blocks

    return blocks.veto(site, player, others)


@hookimpl
def heterodox_event(site: Site, event: Event) -> None:
    """Codes are made as their mail is sent, so that none is ever stored in an event."""
    from heterodox_site.accounts import addresses, resets

    if event.kind == "email_proposed":
        addresses.mail_confirmation(site, event.data["player"])
    elif event.kind == "reset_requested":
        resets.mail_link(site, event.data["player"])


@hookimpl
def heterodox_commands(app: "Typer") -> None:
    from heterodox_site.accounts.commands import reindex

    app.command()(reindex)


@hookimpl
def heterodox_due(site: Site, item: Item) -> bool | None:
    from heterodox_site.accounts import departure

    if item.key.kind != departure.KIND:
        return None
    departure.advance(site, item)
    return True


@hookimpl
def heterodox_mend(site: Site, items: Items) -> None:
    from heterodox_site.accounts import indexes, mending

    mending.mend(site, items)
    indexes.build(site, items("player"))
