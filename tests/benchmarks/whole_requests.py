"""Whole requests and moves, each met only once, beside a handler written for chess alone."""

import logging
import os
import statistics
from contextlib import contextmanager
from runpy import run_path
from unittest.mock import patch

import orjson

from fairykit.core.pieces import footprint
from heterodox import aws, registry
from tests.benchmarks.measure import at_least, at_most, cpu_seconds
from tests.benchmarks.referee import stateless_move, turns
from tests.support.clients import gateway_event
from tests.support.outside import shared

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


def peer(name):
    return run_path(str(shared("speed/peer.py")))[name]


def chess_batches():
    """Twenty batches of five random games: our state, the peer's, and the move, for each turn."""
    for first in range(100, 200, 5):
        batch, keys = [], []
        for game, text, _ in turns("chess", range(first, first + 5), 80):
            *key, clock, _ = (fen := game.position()).split()
            keys = [] if fen == START else [*(keys if int(clock) else []), " ".join(key)]
            batch.append((game.dump(), {"fen": fen, "keys": keys}, text))
        yield batch


def beside(what, target, runs):
    """The tables that made the games are let go, and the first half of the runs warm new ones."""
    footprint.clear()
    timed = [(*cpu_seconds(mine, theirs, rounds=1), count) for mine, theirs, count in runs]
    timed = timed[len(timed) // 2 :]
    ratio = statistics.median(theirs / mine for mine, theirs, _ in timed)
    mine, theirs = (statistics.median(each[i] / each[2] * 1e6 for each in timed) for i in (0, 1))
    return at_least(what, ratio, target, f"{mine:.0f} us against {theirs:.0f} us")


def posting(api, path, bodies):
    events = [gateway_event("POST", path, {}, orjson.dumps(body)) for body in bodies]

    def run():
        for event in events:
            assert api(event, None)["statusCode"] == 200

    return run


@contextmanager
def on_lambda():
    """The log is written, but to nowhere, and the throttles count without ever refusing."""
    unreached = {"HETERODOX_PLAY_RATE": "10000000", "HETERODOX_WORK_SECONDS": "600"}
    with (
        open(os.devnull, "w") as nowhere,  # noqa: PTH123
        patch.object(logging.getLogger(), "handlers", [logging.StreamHandler(nowhere)]),
        patch.dict(os.environ, unreached),
    ):
        aws._handler.cache_clear()
        yield


def whole_play():
    api, batches = peer("api"), list(chess_batches())
    for what, target, more in (
        ("Whole chess /play through the Lambda entry, against the peer", 0.75, {}),
        ("The same for only the state and the status", 1.5, {"parts": ["state", "status"]}),
    ):
        runs = []
        for batch in batches:
            mine = [{"state": state, "moves": [text], **more} for state, _, text in batch]
            theirs = [{"state": state, "moves": [text]} for _, state, text in batch]
            pair = posting(aws.api, "/v1/games/chess/play", mine), posting(api, "/play", theirs)
            runs.append((*pair, len(batch)))
        with on_lambda():
            line = beside(what, target, runs)
        yield line


def unseen_chess_move():
    def moving(move, cases):
        cases = [(orjson.dumps(state), text) for state, text in cases]
        return lambda: [move(*case) for case in cases]

    move = peer("stateless_move")
    runs = [
        (
            moving(stateless_move, [(state, text) for state, _, text in batch]),
            moving(move, [(state, text) for _, state, text in batch]),
            len(batch),
        )
        for batch in chess_batches()
    ]
    yield beside("Stateless chess move on positions that it has not met, against the peer", 2, runs)


def play_in_every_game():
    def seconds_a_request(game_id):
        played = turns(game_id, [0], 40)
        bodies = [{"state": g.dump(), "moves": [text], "seat": seat} for g, text, seat in played]
        run = posting(aws.api, f"/v1/games/{game_id}/play", bodies)
        footprint.clear()
        return cpu_seconds(run, rounds=1)[0] / len(bodies)

    with on_lambda():
        costs = {game_id: seconds_a_request(game_id) for game_id in registry.ids()}
    ratio = statistics.median(costs.values()) / costs["chess"]
    yield at_most("Median game's whole /play, against chess's", ratio, 2, f"{len(costs)} games")


BENCHMARKS = [whole_play, unseen_chess_move, play_in_every_game]
