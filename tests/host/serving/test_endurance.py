"""Many clients play on while the server is killed, or while DynamoDB misbehaves."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

import pytest

import heterodox
from heterodox import matches
from heterodox.web.app import create_app
from tests.support.clients import Client, over_http, over_wsgi, start_match
from tests.support.faults import AFTER, FAULTS, land_late, timeout
from tests.support.servers import start_server
from tests.support.stores import bare_store, on_dynamodb, on_sqlite


def persistent(send):
    """A transport that repeats a request until it gets an answer other than a 503."""

    def resend(*request):
        for _ in range(600):
            try:
                if (answer := send(*request))[0] != 503:
                    return answer
            except (OSError, HTTPException):
                time.sleep(0.2)
        raise AssertionError("the site never came back")

    return resend


def play_at_random(players, paths, seed, done):
    """Move in each match in turn until `done(rounds)`, and return what was acknowledged."""
    chance, rounds = random.Random(seed), 0
    games, acknowledged = (
        dict.fromkeys(paths, heterodox.start("chess")),
        {path: [] for path in paths},
    )
    while not done(rounds):
        rounds += 1
        for path, game in games.items():
            for seat in game.status.to_move:
                text = chance.choice(sorted(game.moves()))
                assert players[seat].move(path, text).ok()["ply"] == len(acknowledged[path]) + 1
                games[path] = game.move(text)
                acknowledged[path].append(text)
    return acknowledged


def check_logs(site, played):
    """Every acknowledged move is there exactly once, and every log replays to its head."""
    for path, acknowledged in (pair for result in played for pair in result.result().items()):
        match, game = matches.read(site, path.split("/")[-1]), heterodox.start("chess")
        log = list(matches.entries(site, match))[1:]
        assert [entry.move for entry in log] == acknowledged != []
        for entry in log:
            game = game.move(entry.move)
        assert game.dump() == heterodox.load(match.state).dump()


@pytest.mark.slow
@on_sqlite
def test_no_move_is_lost_or_doubled_across_twenty_kills(site, store_address, ann, bob, tmp_path):
    paths = [start_match("chess", ann, bob) for _ in range(200)]
    server, url = start_server(store_address, tmp_path / "log")
    send, finished = persistent(lambda *request: over_http(url)(*request)), threading.Event()
    players = [Client(send, each.token) for each in (ann, bob)]
    with ThreadPoolExecutor(32) as pool:
        played = [
            pool.submit(play_at_random, players, paths[n::32], n, lambda _: finished.is_set())
            for n in range(32)
        ]
        try:
            for _ in range(20):
                time.sleep(random.uniform(0.5, 1.5))
                server.kill()
                server.wait()
                server, url = start_server(store_address, tmp_path / "log")
        finally:
            finished.set()
    server.terminate()
    server.wait()
    check_logs(site, played)


@on_dynamodb
@pytest.mark.parametrize(
    ("clients", "turns"), [(4, 6), pytest.param(12, 12, marks=pytest.mark.slow)]
)
def test_no_move_is_lost_or_doubled_while_dynamodb_misbehaves(site, ann, bob, clients, turns):
    paths = [start_match("chess", ann, bob) for _ in range(clients)]
    faults, struck = FAULTS | {"timeout after landing": (AFTER, timeout)}, set()
    for name, (event, fault) in faults.items():
        chance = random.Random(name)

        def sometimes(name=name, fault=fault, chance=chance, **_):
            if chance.random() < 0.15:
                struck.add(name)
                return fault()
            return None

        bare_store(site).client.meta.events.register(event, sometimes)
    delays = random.Random(0)
    land_late(bare_store(site), lambda: delays.random() < 0.2)
    send = persistent(over_wsgi(create_app(site.settings, site)))
    players = [Client(send, each.token) for each in (ann, bob)]
    with ThreadPoolExecutor(clients) as pool:
        played = [
            pool.submit(play_at_random, players, [path], n, lambda rounds: rounds == turns)
            for n, path in enumerate(paths)
        ]
    assert struck == set(faults)
    check_logs(site, played)
