"""How soon a move reaches the opponent's socket, under `heterodox serve` on loopback."""

import json
import statistics
import time
from contextlib import ExitStack, suppress

from websockets.sync.client import connect

from tests.benchmarks.measure import Line
from tests.benchmarks.sites import scratch
from tests.support.clients import start_match
from tests.support.servers import served

SOCKETS = 200
MOVES = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7".split()


def live_updates():
    with (
        scratch() as folder,
        served(f"sqlite:{folder / 'db'}", folder / "log") as visitor,
        ExitStack() as stack,
    ):
        players = visitor.sign_up("Ann"), visitor.sign_up("Bob")
        match = start_match("chess", *players)
        watch = f"/v1/live?match={match.rpartition('/')[2]}"
        clients = [*players, *[visitor] * (SOCKETS - 2)]
        urls = (each.get(watch).ok()["url"] for each in clients)
        sockets = [stack.enter_context(connect(url, proxy=None, max_queue=None)) for url in urls]
        taken = []
        for ply, move in enumerate(MOVES):
            mover, opponent = players[ply % 2], sockets[1 - ply % 2]
            body = {"move": move, "turn": mover.get(match).ok()["turn"]}
            with suppress(TimeoutError):
                while opponent.recv(0.1):
                    pass
            sent = time.perf_counter()
            mover.post(f"{match}/moves", body).ok()
            while json.loads(opponent.recv(10))["changed"] != "match":
                pass
            taken.append((time.perf_counter() - sent) * 1000)
    measured = f"{max(taken):.0f} ms at worst and {statistics.median(taken):.0f} ms in the median"
    what = f"A move to the opponent's socket, with {SOCKETS} open on its match, in wall time"
    yield Line(what, measured, "at most 250 ms", max(taken) <= 250)


BENCHMARKS = [live_updates]
