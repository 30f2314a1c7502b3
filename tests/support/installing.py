"""Installs, upgrades and removes games as an operator does, with a new process after each."""

import shutil
import sys
from importlib import invalidate_caches

import pytest

from heterodox import registry
from heterodox.matches import sources
from heterodox.site import Site
from heterodox.web.app import create_app
from tests.support.clients import over_wsgi

MODULE = """
from attrs import evolve
from heterodox import IllegalMove, hookimpl
from tests.support.toys import Count, GAMES

class Game(Count):
{body}
    def dump(self):
        return super().dump() | {{"format": self.info.format, "position": self.position()}}

@hookimpl
def heterodox_game():
    return Game(evolve(GAMES[0].info, id={game!r}, **{info!r}))
"""


class Machine:
    def __init__(self, folder, site, manager, visitor):
        self.folder, self.site, self._manager = folder, site, manager
        self._app = create_app(site.settings, site)
        visitor.send = lambda *request: over_wsgi(self._app)(*request)

    def install(self, version, game="tally", body="", distribution="tally_ho", **info):
        self.remove(distribution)
        (about := self.folder / f"{distribution}-{version}.dist-info").mkdir()
        (about / "entry_points.txt").write_text(f"[{registry.GROUP}]\n{game} = {distribution}")
        text = MODULE.format(game=game, body=body, info=info)
        (self.folder / f"{distribution}.py").write_text(text)
        self.restart()

    def remove(self, distribution="tally_ho"):
        for about in self.folder.glob(f"{distribution}-*"):
            shutil.rmtree(about)
        sys.modules.pop(distribution, None)
        self.restart()

    def restart(self):
        invalidate_caches()
        registry._all_entries.cache_clear()
        for known in (registry._loaded, registry._imported, sources._defined):
            known.clear()
        old = self.site
        self.site = Site(old.settings, store=old.store, now=old.now, manager=self._manager)
        self._app = create_app(old.settings, self.site)


@pytest.fixture
def machine(tmp_path, monkeypatch, site, manager, visitor):
    """Ask for it before any player, whose requests then reach the latest process."""
    (folder := tmp_path / "installed").mkdir()
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    for name in ("_loaded", "_imported", "_sources"):
        monkeypatch.setattr(registry, name, {})
    yield Machine(folder, site, manager, visitor)
    for module in folder.glob("*.py"):
        sys.modules.pop(module.stem, None)
