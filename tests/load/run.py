"""Rated tournaments of chess, played to their end against one server on loopback."""

import sys
import time
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from itertools import cycle
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from heterodox.site import Site
from heterodox.store import open_store
from heterodox.system.settings import Settings
from heterodox.web.app import create_app
from tests.load.players import Room, Witness, play
from tests.support.clients import Client, over_wsgi
from tests.support.servers import start_server

FAULTY = [sys.executable, str(Path(__file__).with_name("faulty_server.py"))]
FORMATS = {"format": "swiss", "rounds": 3}, {"format": "knockout"}, {"format": "round-robin"}
#: Long enough for no flag to fall.
CLOCK = {"start": 36_000, "increment": 5}


class Plan(NamedTuple):
    players: int = 200
    #: The players of each tournament.
    group: int = 8
    #: A game ends soon after so many.
    plies: int = 16
    #: The mean seconds that a player takes over a move.
    think: float = 0
    #: If there are any kills, the store fails too.
    kills: int = 0
    #: The run fails if it takes longer.
    seconds: float = 900


class Run(NamedTuple):
    store: str
    accounts: list[Client]
    witness: Witness
    #: Until the last move was acknowledged, and from then until no work was left.
    playing_seconds: float
    settling_seconds: float
    kills: int


def visitor_of(store):
    """A client of the store's site in this process, with no server and no faults."""
    site = Site(Settings(store=store, password_rate=0))
    return Client(over_wsgi(create_app(site.settings, site)))


def run(plan, folder):
    store = f"sqlite:{folder / 'site.db'}"
    accounts = _enter_tournaments(plan, visitor_of(store))
    room = Room(plies=plan.plies, think=plan.think, seconds=plan.seconds)
    server = _Server(room, store, folder / "log", FAULTY if plan.kills else None)
    with ThreadPoolExecutor(plan.players) as pool:
        playing = [pool.submit(play, room, account) for account in accounts]
        try:
            times = _oversee(plan, room, server, playing)
        finally:
            room.over.set()
            wait(playing, 10)
            room.give_up = 0
            server.kill()
    return Run(store, accounts, room.witness, *times, server.kills - 1)


def _enter_tournaments(plan, visitor):
    with patch("heterodox_site.accounts.passwords.COST", (2, 1, 1)):
        accounts = [visitor.sign_up(f"Player {number}") for number in range(plan.players)]
    for first, kind in zip(range(0, plan.players, plan.group), cycle(FORMATS)):
        group = accounts[first : first + plan.group]
        terms = {"name": "Cup", "game": "chess", "rated": True, "clock": CLOCK, **kind}
        path = f"/v1/tournaments/{group[0].post('/v1/tournaments', terms).ok()['id']}"
        for account in group:
            account.post(f"{path}/join").ok()
        group[0].post(f"{path}/start").ok()
    return accounts


class _Server:
    def __init__(self, room, store, log, program):
        self._room, self._arguments = room, (store, log, program)
        self.store, self.kills = open_store(store), 0
        self.start()

    def start(self):
        self._process, self._room.url = start_server(*self._arguments)

    def kill(self):
        self._process.kill()
        self._process.wait()
        self.kills += 1


def _oversee(plan, room, server, playing):
    """Kill the server as the moves mount up, until every match is over and nothing is due."""
    begun = moved_at = time.monotonic()
    moves, fewest = 0, plan.players * plan.plies * 3 // 4  # As in a knockout of four.
    while not _is_settled(server.store):
        room.check_time()
        for failed in wait(playing, 0.1, FIRST_EXCEPTION).done:
            failed.result()
        if len(room.witness.seconds) > moves:
            moves, moved_at = len(room.witness.seconds), time.monotonic()
        if server.kills < plan.kills and moves > fewest * (server.kills + 1) / (plan.kills + 1):
            server.kill()
            server.start()
    return moved_at - begun, time.monotonic() - moved_at


def _is_settled(store):
    """A running match is due too, at its next warning."""
    return not store.due(time.time() + 100 * CLOCK["start"], 1)
