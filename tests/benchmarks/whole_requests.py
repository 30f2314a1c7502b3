"""Whole requests and moves, each met only once, beside a handler written for chess alone."""

import logging
import os
import pickle
import statistics
import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

import orjson

from fairykit.core.pieces import footprint
from heterodox import aws, registry
from tests.benchmarks import new_process
from tests.benchmarks.measure import at_least, at_most
from tests.benchmarks.referee import turns
from tests.benchmarks.sites import scratch
from tests.support.clients import gateway_event
from tests.support.outside import ROOT, shared

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
#: The throttles count, without ever refusing.
UNREACHED = {"HETERODOX_PLAY_RATE": "10000000", "HETERODOX_WORK_SECONDS": "600"}
PROCESSES = 3


@cache
def chess_turns():
    """Our state, the peer's, and the move, for each turn of 100 random games."""
    found, keys = [], []
    for game, text, _ in turns("chess", range(100, 200), 80):
        *key, clock, _ = (fen := game.position()).split()
        keys = [] if fen == START else [*(keys if int(clock) else []), " ".join(key)]
        found.append((game.dump(), {"fen": fen, "keys": keys}, text))
    return found


def timed(name, ours, theirs):
    """For each batch, our seconds and those of the peer's function, in each new process."""
    with scratch() as folder:
        inputs = folder / "inputs"
        inputs.write_bytes(pickle.dumps((str(shared("speed/peer.py")), name, ours, theirs)))
        command = [sys.executable, "-m", new_process.__name__, inputs]
        runs = [
            orjson.loads(subprocess.check_output(command, cwd=ROOT, env=os.environ | UNREACHED))
            for _ in range(PROCESSES)
        ]
    return list(zip(*runs, strict=True))


def once_warm(what, target, batches):
    """Over the second half. A busy spell slows both sides of a batch, and so spares its ratio."""
    pairs = [pair for batch in batches[len(batches) // 2 :] for pair in batch]
    ratio = statistics.median(theirs / mine for mine, theirs in pairs)
    return at_least(what, ratio, target, each_taking(pairs))


def from_the_start(what, target, batches):
    """Over all of the work, with the making of tables and the collecting of garbage."""
    runs = [[*map(statistics.mean, zip(*run, strict=True))] for run in zip(*batches, strict=True)]
    ratio = statistics.median(theirs / mine for mine, theirs in runs)
    return at_least(what, ratio, target, each_taking(runs))


def each_taking(pairs):
    sides = zip(*pairs, strict=True)
    mine, theirs = (statistics.median(side) / new_process.BATCH * 1e6 for side in sides)
    return f"{mine:.0f} us against {theirs:.0f} us"


def event(path, **body):
    return (gateway_event("POST", path, {}, orjson.dumps(body)),)


def whole_play():
    path, played = "/v1/games/chess/play", chess_turns()
    theirs = [event("/play", state=state, moves=[text]) for _, state, text in played]
    for what, target, more in (
        ("Whole chess /play through the Lambda entry, against the peer", 0.75, {}),
        ("The same for only the state and the status", 1.5, {"parts": ["state", "status"]}),
    ):
        ours = [event(path, state=state, moves=[text], **more) for state, _, text in played]
        yield once_warm(what, target, timed("api", ours, theirs))


def unseen_chess_move():
    ours = [(orjson.dumps(state), text) for state, _, text in chess_turns()]
    theirs = [(orjson.dumps(state), text) for _, state, text in chess_turns()]
    batches = timed("stateless_move", ours, theirs)
    what = "Stateless chess move on positions that it has not met, against the peer"
    yield once_warm(what, 2, batches)
    yield from_the_start("The same from the process's first move", 2, batches)


@contextmanager
def on_lambda():
    """The log is written, but to nowhere."""
    with (
        open(os.devnull, "w") as nowhere,  # noqa: PTH123
        patch.object(logging.getLogger(), "handlers", [logging.StreamHandler(nowhere)]),
        patch.dict(os.environ, UNREACHED),
    ):
        aws._handler.cache_clear()
        yield


def play_in_every_game():
    def requests(game_id):
        path, played = f"/v1/games/{game_id}/play", turns(game_id, [0], 40)
        return [event(path, state=g.dump(), moves=[text], seat=seat) for g, text, seat in played]

    def seconds_each(events):
        footprint.clear()
        return new_process.seconds(new_process.posting(aws.api), events) / len(events)

    with on_lambda():
        chess = requests("chess")
        ratios = [seconds_each(requests(each)) / seconds_each(chess) for each in registry.ids()]
    what = "Median game's whole /play, against chess's"
    yield at_most(what, statistics.median(ratios), 2, f"{len(ratios)} games")


BENCHMARKS = [whole_play, unseen_chess_move, play_in_every_game]
