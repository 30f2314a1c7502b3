"""A browser's socket cannot send a token, so its address holds a ticket that is good once."""

from collections.abc import Iterable
from typing import Protocol

from heterodox.context import Context
from heterodox.store import Conflict, Delete, Item, Key, Put, new_id

#: How long a socket stays open, which is all that API Gateway allows.
LIFETIME_SECONDS = 2 * 60 * 60
_TICKET_SECONDS = 60


class Sockets(Protocol):
    def address(self, host: str) -> str:
        """Where a client connects that knows the site by this host name."""

    def send(self, topic: str, texts: Iterable[str]) -> None:
        """To each socket that listens to the topic, without waiting for any client."""


def _key(ticket: str) -> Key:
    return Key(f"ticket#{ticket:.64}", "socket")


def issue(site: Context, topics: list[str]) -> str:
    ticket = new_id()
    expires = site.now() + _TICKET_SECONDS
    site.store.write(Put(Item(_key(ticket), {"topics": topics}, expires=expires)))
    return ticket


def redeem(site: Context, ticket: str) -> list[str]:
    """The topics of a ticket, which is then spent; none if it is unknown or has expired."""
    item = site.store.get(_key(ticket))
    if item is None or item.expired(site.now()):
        return []
    try:
        site.store.write(Delete(item.key, item.version))
    except Conflict:
        return []
    return list(item.data["topics"])
