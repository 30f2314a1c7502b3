"""Fixtures for a whole site in this process, on each store, with a clock that tests turn."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from attrs import evolve

from heterodox import hookimpl, players, registry
from heterodox.protocol.hooks import Manager
from heterodox.site import Site, SiteHooks
from heterodox.system.settings import Settings
from heterodox.web.app import create_app
from tests.support import toys
from tests.support.clients import Client, over_wsgi
from tests.support.mail import mailbox  # noqa: F401
from tests.support.stores import (  # noqa: F401
    dynamodb_address,
    moto,
    sqlite_address,
    store,
    store_address,
)

#: Every built-in plugin that keeps or tells anything about players and matches.
FEATURES = (
    "accounts lobby dashboard records ratings notices bots chat"
    " admin oidc pictures club tournaments live"
).split()


class Time:
    def __init__(self):
        # In the future, so that no store takes an item for expired.
        self.now = 4_000_000_000.0

    def __call__(self):
        return self.now

    def advance(self, seconds):
        self.now += seconds


def plugin(**hooks):
    """A plugin made of these functions, by hook name."""
    return SimpleNamespace(**{name: hookimpl(function) for name, function in hooks.items()})


@pytest.fixture
def time():
    return Time()


@pytest.fixture
def settings():
    """Override this, or parametrize it, to change the site's settings."""
    return Settings()


@pytest.fixture
def plugin_names():
    """Override this to add plugins of `heterodox_site`."""
    return ["accounts", "lobby", "dashboard"]


@pytest.fixture
def manager(plugin_names):
    manager = Manager(SiteHooks)
    for name in plugin_names:
        manager.register(import_module(f"heterodox_site.{name}"), name)
    return manager


@pytest.fixture
def cheap_passwords(monkeypatch):
    monkeypatch.setattr("heterodox_site.accounts.passwords.COST", (2, 1, 1))


@pytest.fixture
def toy_games(monkeypatch):
    for game in toys.GAMES:
        monkeypatch.setitem(registry._loaded, game.info.id, game)


@pytest.fixture
def site(settings, store, time, manager, cheap_passwords, toy_games):  # noqa: F811
    return Site(settings, store=store, now=time, manager=manager)


@pytest.fixture
def visitor(site):
    return Client(over_wsgi(create_app(site.settings, site)))


@pytest.fixture
def ann(visitor):
    return visitor.sign_up("Ann")


@pytest.fixture
def bob(visitor):
    return visitor.sign_up("Bob")


@pytest.fixture
def cat(visitor):
    return visitor.sign_up("Cat")


@pytest.fixture
def dan(visitor):
    return visitor.sign_up("Dan")


@pytest.fixture
def events(manager):
    """The events that sweeps have delivered."""
    heard = []
    manager.register(plugin(heterodox_event=lambda event: heard.append(event)), "listener")
    return heard


@pytest.fixture
def admin(site, visitor):
    client = visitor.sign_up("Admin")
    players.update(site, client.id, lambda player: evolve(player, admin=True))
    return client
