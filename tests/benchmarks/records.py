"""Replaying a file of games, beside python-chess, and the memory that a long file takes."""

import gc
import io
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import chess.pgn

from heterodox import records
from heterodox_site.records.formats import FORMATS
from tests.benchmarks.measure import Line
from tests.support.outside import shared

#: Runs the command, and prints the peak of its memory in kilobytes.
_MEASURED = """
import atexit, re, sys
from heterodox.cli import main
atexit.register(lambda: print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]))
main(["replay", "--json", sys.argv[1]])
"""


def _ours(data):
    return [records.replay(each).game.position() for each in records.read(data, FORMATS)]


def _theirs(data):
    text, ends = io.StringIO(data.decode("latin-1")), []
    while game := chess.pgn.read_game(text):
        ends.append(game.end().board().fen())
    return ends


def _published(name):
    return shared(f"games/chess-{name}.pgn").read_bytes().removeprefix(b"\xef\xbb\xbf") + b"\n\n"


def _short_games(count, seed):
    chance = random.Random(seed)
    for _ in range(count):
        board = chess.Board()
        while board.ply() < 6 and (moves := list(board.legal_moves)):
            board.push(chance.choice(moves))
        yield f"{chess.pgn.Game.from_board(board)}\n\n"


def replaying():
    """The sides take turns at four files, after other games have warmed both sides up."""
    samples = {
        "published games": b"".join(map(_published, ("morphy", "lichess"))),
        "games of 6 plies": "".join(_short_games(3000, 1)).encode(),
    }
    for side in (_ours, _theirs):
        side(_published("dortmund"))
    for name, data in samples.items():
        games, seconds = re.split(rb"(?=^\[Event )", data, flags=re.MULTILINE)[1:], [0, 0]
        size = -(-len(games) // 4)
        for first in range(0, len(games), size):
            batch, boards = b"".join(games[first : first + size]), []
            for i, side in enumerate((_ours, _theirs)):
                gc.collect()  # So that neither side is charged for searching the other's garbage.
                began = time.process_time()
                ends = side(batch)
                seconds[i] += time.process_time() - began
                boards.append([end.split()[0] for end in ends])
            assert boards[0] == boards[1]
        rates = [len(games) / each for each in seconds]
        measured = f"{rates[0]:,.0f} a second, against {rates[1]:,.0f} ({len(games):,} games)"
        what = f"Replaying {name}, against python-chess"
        yield Line(what, measured, "at least as fast", rates[0] >= rates[1])


def streaming():
    games, peaks = "".join(_short_games(2000, 2)), {}
    with tempfile.TemporaryDirectory() as folder:
        for count in (10_000, 100_000):
            (file := Path(folder, "games.pgn")).write_text(games * (count // 2000))
            command = [sys.executable, "-c", _MEASURED, file]
            *lines, peak = subprocess.run(command, capture_output=True, check=True).stdout.split(
                b"\n"
            )[:-1]
            assert len(lines) == count
            peaks[count] = int(peak) / 1024
    measured = f"{peaks[100_000]:.0f} MB, against {peaks[10_000]:.0f} MB for 10,000"
    holds = peaks[100_000] <= 1.1 * peaks[10_000]
    yield Line("Memory to replay 100,000 short games", measured, "within 10%", holds)


BENCHMARKS = [replaying, streaming]
