"""What matches, players and the outbox need of a site."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import pluggy

from heterodox.store import Change, Key, Put, Store, open_store
from heterodox.store.gate import Gate
from heterodox.system import plugins
from heterodox.system.settings import Settings


class Context:
    """The settings, the store, the time and the plugins' hooks."""

    def __init__(
        self,
        settings: Settings,
        store: Store | None,
        now: Callable[[], float],
        manager: Callable[[], pluggy.PluginManager],
    ) -> None:
        self.settings = settings
        #: Called with each item that a write leaves for the sweeper.
        self.wake: Callable[[Key], None] = lambda key: None
        self._store = store
        self._now = now
        self._manager = manager

    @cached_property
    def store(self) -> Store:
        return Gate(self._store or open_store(self.settings.store))

    @cached_property
    def hook(self) -> pluggy.HookRelay:
        return self._manager().hook

    def now(self) -> float:
        """Seconds since the epoch, to the millisecond."""
        return round(self._now(), 3)

    def ask(self, hook: pluggy.HookCaller, **arguments: object) -> Any:
        """The first answer of any plugin, or None."""
        return next(plugins.answers(hook, site=self, **arguments), None)

    def ask_all(self, hook: pluggy.HookCaller, **arguments: object) -> list[Any]:
        """Every plugin's answer other than None."""
        return list(plugins.answers(hook, site=self, **arguments))

    def write(self, *changes: Change) -> None:
        """Make all of the changes or none, and have any events among them delivered."""
        self.store.write(*changes)
        for change in changes:
            if isinstance(change, Put) and change.item.due is not None:
                self.wake(change.key)
