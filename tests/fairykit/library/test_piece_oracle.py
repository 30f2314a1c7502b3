"""The Betza pieces against Fairy-Stockfish's custom pieces, among scattered men."""

import random
import re

import pyffish
import pytest

from fairykit import Variant
from fairykit.boards.rectangle import Rectangle
from fairykit.library import entries
from fairykit.men.orthodox import KING, KNIGHT
from tests.support.pieces import placement

# It has no (m,n), j or q, rides only on W, F and N, hops only on a queen's lines, and treats
# e and i as rules of the game.
_BEYOND_IT = re.compile(r"[(jqei]|AA|DD|CC|ZZ|gN")
SHARED = [each for each in entries() if each.betza and not _BEYOND_IT.search(each.betza)]


def test_most_betza_pieces_are_compared():
    assert len(SHARED) >= 40


@pytest.mark.parametrize("entry", SHARED, ids=lambda entry: entry.id)
def test_moves_agree(entry):
    name, board = f"library{entry.id.replace('-', '')}", Rectangle()
    pyffish.load_variant_config(
        f"[{name}:chess]\nking = -\ncommoner = k\ncastling = false\n"
        f"customPiece1 = x:{entry.betza}\n"
    )
    kind = entry.kind._replace(letter="X", royal=False)
    ours = Variant("ours", board=board, army=(KING, KNIGHT, kind), start="8/8/8/8/8/8/8/8")
    draws, compared = random.Random(entry.id), 0
    for seat in "wb" * 2:
        cells = draws.sample(board.cells, 18)
        fen = f"{placement(board, dict(zip(cells, 'XxNnNn' * 3, strict=True)))} {seat} - - 0 1"
        theirs = pyffish.legal_moves(name, fen, [])
        assert sorted(ours.start(fen).moves()) == sorted(theirs), fen
        compared += len(theirs)
    assert compared
