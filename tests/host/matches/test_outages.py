"""Time in which a player could not move is never charged."""

from contextlib import contextmanager, suppress

import pytest

from heterodox.matches import open_match
from heterodox.matches.outages import beat
from heterodox.matches.watch import HEARTBEAT, HEARTBEATS, watch
from heterodox.refusals import Unavailable
from heterodox.serving.sweeper import sweep
from heterodox.site import Site
from heterodox.store import Delete
from heterodox.web.app import create_app
from tests.support.clients import Client, over_wsgi, play, start_match
from tests.support.stores import before_write, on_sqlite


@pytest.fixture
def match(site, ann, bob):
    beat(site, 170)
    match = start_match("count", ann, bob, clock={"start": 15})
    play(match, [ann, bob], "11")
    return match


@pytest.fixture
def elsewhere(site, store, time, manager, bob):
    """Bob, served by another process."""
    other = Site(site.settings, store=store, now=time, manager=manager)
    return Client(over_wsgi(create_app(other.settings, other)), bob.token)


@contextmanager
def unwritable(store):
    def write(*changes):
        raise Unavailable("the disk is full")

    store.write = write
    yield
    del store.write


def remaining(player, match):
    return player.get(match).ok()["clock"]["remaining"]


def test_moves_that_are_turned_away_cost_no_time(site, store, match, ann, elsewhere, time):
    time.advance(5)
    with unwritable(store):
        assert ann.move(match, "1").problem == (503, "unavailable")
        time.advance(19)
        health = ann.get("/v1/health").ok()
        assert (health["status"], health["writes"]) == ("degraded", "failing")
        assert remaining(ann, match) == [10, 15]
    sweep(site)
    assert ann.get("/v1/health").ok()["status"] == "ok"
    time.advance(2)
    assert remaining(elsewhere, match) == [8, 15]
    assert ann.move(match, "1").ok()["clock"]["remaining"] == [8, 15]


def test_a_fault_that_only_the_heartbeat_meets_costs_no_time(site, store, match, elsewhere, time):
    assert remaining(elsewhere, match) == [15, 15]
    with unwritable(store):
        for _ in range(19):
            time.advance(1)
            with suppress(Unavailable):
                beat(site, 170)
    beat(site, 170)
    time.advance(1)
    assert remaining(elsewhere, match) == [14, 15]


def test_a_move_that_lands_late_starts_the_opponents_clock_late(store, match, ann, elsewhere, time):
    with before_write(store, lambda: time.advance(45)):
        ann.move(match, "1").ok()
    time.advance(1)
    assert remaining(elsewhere, match) == [15, 14]


def test_no_number_of_restarts_makes_an_outage_forgotten(site, store, match, elsewhere, time):
    time.advance(5000)
    for _ in range(35):
        time.advance(10)
        beat(site, 170, restarted=True)
    time.advance(3)
    assert remaining(elsewhere, match) == [12, 15]
    assert len(store.get(HEARTBEAT).data["silences"]) <= 10


@on_sqlite
def test_an_outage_that_is_seen_twice_is_excused_once(site, store, match, ann, time):
    with unwritable(store):
        ann.move(match, "1")
        time.advance(50)
    beat(site, 170, restarted=True)
    time.advance(4)
    assert remaining(ann, match) == [11, 15]


@on_sqlite
@pytest.mark.parametrize("key", HEARTBEATS)
@pytest.mark.parametrize("stored_once", [False, True], ids=["copied", "as version 0.1 stored it"])
def test_each_heartbeat_tells_of_an_outage(site, store, match, time, manager, key, stored_once):
    if stored_once:
        store.write(*map(Delete, HEARTBEATS[1:]))
    time.advance(1000)
    other = Site(site.settings, store=store, now=time, manager=manager)
    watch(other).key = key
    assert open_match(other, match.split("/")[-1]).match.clock.remaining == [15, 15]


@on_sqlite
@pytest.mark.parametrize("hard", [True, False], ids=["in time", "waiting for a claim"])
def test_polls_do_not_read_the_heartbeat(site, store, ann, bob, time, monkeypatch, hard):
    beat(site, 170)
    match = start_match("count", ann, bob, clock={"start": 15, "hard": hard})
    time.advance(0 if hard else 20)
    bob.get(match).ok()
    read, get_many = [], store.get_many
    monkeypatch.setattr(store, "get_many", lambda *keys: (read.extend(keys), get_many(*keys))[1])
    for _ in range(5):
        time.advance(2)
        bob.get(match).ok()
    assert read and set(HEARTBEATS).isdisjoint(read)
