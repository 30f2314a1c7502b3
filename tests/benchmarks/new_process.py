"""Times us and the peer by turns, in a process that has met no position before.

`whole_requests` runs it, with a file that holds the peer's path and both sides' inputs.
"""

import logging
import os
import pickle
import sys
import time
from pathlib import Path
from runpy import run_path

import orjson

import heterodox
from heterodox import aws, registry

#: Each side does this many before the other's turn.
BATCH = 100


def stateless_move(stored, text, seat=None):
    game = heterodox.load(orjson.loads(stored)).move(text, seat)
    return game.status, orjson.dumps(game.dump())


def posting(api):
    def post(event):
        assert api(event, None)["statusCode"] == 200

    return post


def seconds(work, cases):
    began = time.process_time()
    for case in cases:
        work(*case)
    return time.process_time() - began


def main(path):
    peer, name, ours, theirs = pickle.loads(Path(path).read_bytes())
    other = run_path(peer)[name]
    mine, other = (posting(aws.api), posting(other)) if name == "api" else (stateless_move, other)
    # Imports belong to the cold start, and neither side's are timed here.
    registry.rules("chess")
    logging.getLogger().addHandler(logging.FileHandler(os.devnull))
    spans = [slice(first, first + BATCH) for first in range(0, len(ours) - BATCH + 1, BATCH)]
    print([[seconds(mine, ours[span]), seconds(other, theirs[span])] for span in spans])


if __name__ == "__main__":
    main(sys.argv[1])
