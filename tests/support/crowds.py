"""Requests to `/play` for a 32x32 board that is crowded with one kind of man."""

import json
import random
import re
import resource
import subprocess
import sys
import time
from pathlib import Path

from fairykit.files.boards import board_from
from heterodox.system.settings import Settings
from heterodox.web.app import create_app
from tests.support import pieces
from tests.support.clients import over_wsgi
from tests.support.outside import ROOT

_JSON = {"Content-Type": "application/json"}
SIZE = 32
#: For each crowd, the share of the cells that it fills, and whether the sides are mingled.
CROWDS = {
    "camps": (0.19, False),
    "mingled": (0.3, True),
    "packed": (0.9, True),
}


def placement(crowd):
    """Each king is in its corner, behind men that nothing passes without capturing."""
    (share, mingled), draws = CROWDS[crowd], random.Random(0)

    def man(row):
        if mingled:
            return draws.choice("XXXXQxxxxq") if draws.random() < share else " "
        return "x" if row < share * SIZE / 2 else "X" if SIZE - row <= share * SIZE / 2 else " "

    rows = [[man(row) for _ in range(SIZE)] for row in range(SIZE)]
    for row, col in ((row, col) for row in range(3) for col in range(3)):
        rows[row][col], rows[-1 - row][-1 - col] = "n", "N"
    rows[0][0], rows[-1][-1] = "k", "K"
    return re.sub(" +", lambda gap: str(len(gap[0])), "/".join(map("".join, rows)))


def definition(name, array):
    return {
        "about": "A crowd.",
        "board": f"{SIZE}x{SIZE}",
        "pieces": {"X": name},
        "array": array,
        "castling": False,
    }


def _body_in_space(name, crowd):
    """The largest board of the piece's own sort, with the kings in opposite corners."""
    board, draws = board_from(pieces.IN_SPACE[name], None), random.Random(0)
    kings = {board.cells[0]: "k", board.cells[-1]: "K"}
    men = {cell: draws.choice("Xx") for cell in board.cells if draws.random() < CROWDS[crowd][0]}
    array = pieces.placement(board, kings | {board.cells[-2]: "X"})
    options = {"definition": definition(name, array) | {"board": pieces.IN_SPACE[name]}}
    position = f"{pieces.placement(board, men | kings)} w - - 0 1"
    return {"state": {"game": "custom", "format": 1, "options": options, "position": position}}


def body(name, crowd):
    """The camps are a definition's own array. A client's state may hold more men than one may."""
    if name in pieces.IN_SPACE:
        return _body_in_space(name, crowd)
    if crowd == "camps":
        return {"options": {"definition": definition(name, placement(crowd))}}
    options = {"definition": definition(name, "k1n29/nnn29/" + "32/" * 28 + "29NNN/28Q2K")}
    position = f"{placement(crowd)} w - - 0 1"
    return {"state": {"game": "custom", "format": 1, "options": options, "position": position}}


def measured(name, *crowds):
    """Each request's status, code and CPU seconds, and the process's peak memory in MB."""
    command = [sys.executable, "-m", __name__, name, *crowds]
    return json.loads(subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout)


def _measure(name, *crowds):
    send, answers = over_wsgi(create_app(Settings(store="none"))), []
    for crowd in crowds:
        sent, started = json.dumps(body(name, crowd)).encode(), time.process_time()
        status, _, content = send("POST", "/v1/games/custom/play", _JSON, sent)
        seconds = time.process_time() - started
        answers.append((status, json.loads(content).get("code"), seconds))
    return answers, _peak_megabytes()


def _peak_megabytes():
    """Linux starts a child's `ru_maxrss` at its parent's."""
    if sys.platform == "darwin":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024**2
    return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


if __name__ == "__main__":
    print(json.dumps(_measure(*sys.argv[1:])))
