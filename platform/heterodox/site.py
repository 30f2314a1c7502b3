"""What a site plugin is handed, the hooks that it may implement, and how it is loaded."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, TypeVar, overload

import pluggy

from heterodox.context import Context
from heterodox.errors import BrokenPlugin
from heterodox.matches import Match, Receipt, Revision
from heterodox.matches.commit import commit
from heterodox.outbox import Event
from heterodox.protocol import Json, Rules
from heterodox.protocol.hooks import Manager, hookimpl, hookspec
from heterodox.sockets import Sockets
from heterodox.sockets.gateway import GatewaySockets
from heterodox.store import Item, Store
from heterodox.system.entry_points import entry_points
from heterodox.system.route import Route
from heterodox.system.settings import InvalidSetting, Settings

if TYPE_CHECKING:
    from pathlib import Path

    from typer import Typer

    from heterodox.players import Player
    from heterodox.records import RecordFormat

__all__ = ["InvalidSetting", "Items", "Settings", "Site"]

T = TypeVar("T")
#: Yields a backup's items of one kind.
Items = Callable[[str], Iterator[Item]]
GROUP = "heterodox.plugins"

logger = logging.getLogger(__name__)


class Site(Context):
    """The settings, the store, the time, the plugins and the commit path.

    The store and the plugins are opened when first used, unless they are given.
    """

    def __init__(
        self,
        settings: Settings | None = None,
        *,
        store: Store | None = None,
        now: Callable[[], float] = time.time,
        manager: pluggy.PluginManager | None = None,
    ) -> None:
        open_plugins = (lambda: manager) if manager else installed_plugins
        super().__init__(settings or Settings.from_environment(), store, now, open_plugins)

    @cached_property
    def sockets(self) -> Sockets | None:
        """For live updates, if the site has any. `heterodox serve` sets its own."""
        return GatewaySockets(self) if self.settings.live_url else None

    @overload
    def commit(self, match_id: str, change: Callable[[Revision], object]) -> Match: ...

    @overload
    def commit(
        self,
        match_id: str,
        change: Callable[[Revision], object],
        *,
        answer: Callable[[Revision], T],
        receipt: Receipt | None = None,
        mover: str | None = None,
    ) -> T: ...

    def commit(
        self,
        match_id: str,
        change: Callable[[Revision], object],
        *,
        answer: Callable[[Revision], Any] = lambda revision: revision.match,
        receipt: Receipt | None = None,
        mover: str | None = None,
    ) -> Any:
        """Change a match, exactly once. After a conflict `change` is run again, on a fresh copy.

        `answer` is worked out before the write. A request that comes again with the same
        `receipt` changes nothing, and is answered from the match as its first coming left it.
        If the change is a move, `mover` is the id of its player, whose vacation it ends.
        """
        return commit(self, match_id, change, answer, receipt or Receipt.of(match_id), mover)


class SiteHooks:
    @hookspec
    def heterodox_check(self, settings: Settings) -> None:
        """Raise `InvalidSetting` to stop `heterodox serve` from starting with these settings."""

    @hookspec
    def heterodox_routes(self) -> list[Route]:
        """Return HTTP routes. Asked once, when a request first matches none of the host's."""
        raise NotImplementedError

    @hookspec
    def heterodox_commands(self, app: Typer) -> None:
        """Add commands to the command line."""

    @hookspec(firstresult=True)
    def heterodox_authenticate(self, site: Site, token: str) -> Player | None:
        """Return the player who owns this bearer token, or None if it is not yours."""

    @hookspec(firstresult=True)
    def heterodox_player(self, name: str) -> Player | None:
        """Return a player that the plugin itself runs, such as a bot. `name` is case-folded."""

    @hookspec(firstresult=True)
    def heterodox_veto_challenge(self, site: Site, player: Player, others: list[str]) -> str | None:
        """Return why `player` may not challenge or join the players with these ids, if so."""

    @hookspec
    def heterodox_event(self, site: Site, event: Event) -> None:
        """React to something that has been stored. Raise to be retried; expect repeats."""

    @hookspec(firstresult=True)
    def heterodox_due(self, site: Site, item: Item) -> bool | None:
        """If this item is yours, do its work, rewrite or delete it, and return True."""

    @hookspec
    def heterodox_mend(self, site: Site, items: Items) -> None:
        """Make your items agree in a backup that is being imported."""

    @hookspec
    def heterodox_record_formats(self) -> list[RecordFormat]:
        """Return formats in which games are read and written."""
        raise NotImplementedError

    @hookspec(firstresult=True)
    def heterodox_resolve_game(self, path: Path) -> Rules | None:
        """Return the game that this file defines, or None if it is not a kind that you read."""

    @hookspec(firstresult=True)
    def heterodox_unpack_games(self, path: Path) -> dict[str, str] | None:
        """If this file holds several games, return a file's name and text for each of them."""

    @hookspec(firstresult=True)
    def heterodox_picture(self, render: Json) -> str | None:
        """Return this APRender as an SVG document."""


class _StandIn:
    """Refuses the events of a plugin that did not load, so that the outbox keeps them for it."""

    def __init__(self, error: Exception) -> None:
        self._message = f"the plugin failed to load: {error}"

    @hookimpl
    def heterodox_event(self) -> None:
        raise BrokenPlugin(self._message)


@cache
def installed_plugins() -> pluggy.PluginManager:
    """Every installed plugin that loads. One that does not is named in the log."""
    found = Manager(SiteHooks)
    for entry in entry_points(GROUP):
        taken = found.has_plugin(entry.name)
        try:
            found.register(entry.load(), entry.name)
            found.check_pending()
        except Exception as error:
            logger.error("plugin %r (%s) failed to load: %s", entry.name, entry.value, error)
            if not taken:
                found.unregister(name=entry.name)
                found.register(_StandIn(error), entry.name)
    return found
