"""Finds the matches that an upgrade or a removal touches, before any player has to."""

import logging
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

from heterodox import registry
from heterodox.context import Context
from heterodox.errors import BrokenPlugin, TooCostly
from heterodox.matches import listing, pauses
from heterodox.matches.commit import open_match
from heterodox.matches.journal import Journal, Paused
from heterodox.matches.model import Match, Pause, converter
from heterodox.matches.restoring import is_head
from heterodox.protocol import refereeing
from heterodox.refusals import NotFound
from heterodox.store import Conflict, Item, Key, Put, each_item

#: Each game that the site has had, with what stood behind it when its matches were last opened.
GAMES = Key("site", "games")

logger = logging.getLogger(__name__)
_surveys: WeakKeyDictionary[Context, tuple[list[str], Iterator[None]]] = WeakKeyDictionary()


def survey(site: Context, seconds: float) -> float:
    """Go on for up to so long, and return how long it took: no time, once all is done."""
    start, installed = time.monotonic(), registry.ids()
    begun_for, steps = _surveys.pop(site, (None, iter(())))
    if begun_for != installed:
        steps = _steps(site, installed)
    for _ in steps:
        if time.monotonic() >= start + seconds:
            break
    _surveys[site] = installed, steps  # After a failure, the next call starts again.
    return time.monotonic() - start


def _steps(site: Context, installed: list[str]) -> Iterator[None]:
    stored = site.store.get(GAMES)
    known = dict.fromkeys([*listing.paused_games(site.store), *installed]) | (
        stored.data if stored else {}
    )
    if not stored or known != stored.data:
        site.store.write(Put(Item(GAMES, known), force=True))
    # Those that are gone come first, since their players' clocks are running.
    for game_id in sorted(known, key=installed.__contains__):
        running = site.store.query(listing.of_game(game_id), listing.ACTIVE, limit=1).items
        if running:
            paused = _open(site, running[0].data["id"])
            found = registry.fingerprint(game_id) + (paused.code if paused else "")
            if found != known[game_id]:
                yield from _open_all(site, game_id)
                known[game_id] = found
                site.store.write(Put(Item(GAMES, known), force=True))
        yield
    for game_id in listing.paused_games(site.store):
        logger.error("game %r cannot be used, so its matches are paused", game_id)


def _open_all(site: Context, game_id: str) -> Iterator[None]:
    for row in each_item(site.store, listing.of_game(game_id), listing.ACTIVE):
        _open(site, row.data["id"])
        yield


def _open(site: Context, match_id: str) -> Pause | None:
    with suppress(BrokenPlugin, TooCostly, Conflict, NotFound):  # One must not hold up the rest.
        return open_match(site, match_id, thorough=True).match.paused
    return None


class Finding(NamedTuple):
    match: Match
    fault: Paused | None
    changes_version: bool


def examine(site: Context) -> Iterator[Finding]:
    """What opening each running match would find. It scans the store, and writes nothing."""
    for item in site.store.scan():
        if is_head(item) and not item.data.get("outcome"):
            journal = Journal(site, converter.structure(item.data, Match), site.now())
            match = journal.match
            with refereeing(match.game, site.settings.work_budget):
                fault = pauses.fault(journal, thorough=True)
            changes = not fault and match.edition not in (None, str(journal.source.edition))
            yield Finding(match, fault, changes)
