"""A real server's store fails for longer than a player has left, and nobody loses by it."""

import resource
import sqlite3
import time
from contextlib import closing, contextmanager

import pytest

from tests.support.clients import Client, over_http, play, start_match
from tests.support.servers import start_server


@contextmanager
def locked(server, path):
    with closing(sqlite3.connect(path, 10, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(server, path):
    before = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (0, before[1]))
    yield
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, before)


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux limits another process")
@pytest.mark.parametrize("fault", [locked, full])
def test_a_store_that_takes_no_writes_costs_no_game(tmp_path, fault):
    server, url = start_server(f"sqlite:{tmp_path / 'site.db'}", tmp_path / "log")
    try:
        visitor = Client(over_http(url))
        ann, bob = visitor.sign_up("Ann"), visitor.sign_up("Bob")
        match = start_match("chess", ann, bob, clock={"start": 8})
        play(match, [ann, bob], ["e4", "e5"])
        with fault(server, tmp_path / "site.db"):
            stop = time.monotonic() + 12
            while (sent := time.monotonic()) < stop:
                assert ann.move(match, "Nf3").problem == (503, "unavailable")
                assert time.monotonic() - sent < 4
                visitor.post("/v1/games/chess/play", {"moves": ["e4"]}).ok()
                assert visitor.get("/v1/health").ok()["writes"] == "failing"
                time.sleep(1)
        answer = ann.move(match, "Nf3").ok()
        assert (answer["ply"], min(answer["clock"]["remaining"]) > 5) == (3, True)
        assert visitor.get("/v1/health").ok()["writes"] == "ok"
    finally:
        server.terminate()
        server.wait(20)
