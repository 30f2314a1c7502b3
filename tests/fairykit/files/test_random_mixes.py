"""A mix of base, board, pieces and rules is either refused with its reason or wholly sound.

`make test-mixes` tries a thousand. `MIXES=1000:2000` picks other seeds, and `MIXES=17:18` one.
"""

import os
import random
import re
from functools import cache

import pytest

from fairykit import InvalidDefinition, library
from fairykit.boards.rectangle import Rectangle
from fairykit.files import build, games
from fairykit.files.mixing import called
from fairykit.files.rules import RULES
from heterodox.conformance import check

SEEDS = range(*map(int, os.environ.get("MIXES", "0:1000").split(":")))
BETZA = "fmWfcF mfFcfW W F N NN Q pR mRcpR gQ K fK mQcN fhN fsW R4 nN AD".split()
BOARDS = ["8x6", "8x10", {"holes": "d4 e5"}, {"file_seam": "flipped"}, {"pawn_rank": 3}]


@cache
def installed():
    return {name: spec for name, spec in games.every_spec() if name != "custom"}


def on_a_chessboard(spec):
    board = spec.board
    return type(board) is Rectangle and len(board.cells) == 64 and set(board.seams) == {"edge"}


def any_mix(seed):
    """Any game, with one to three of its board, pieces and rules changed."""
    chance, specs = random.Random(seed), installed()
    pick = chance.choice
    plain = [name for name, spec in specs.items() if on_a_chessboard(spec)]
    base, lender = pick(pick([plain, list(specs)])), pick(list(specs))
    letters = [kind.letter for kind in specs[base].army if kind.letter.isalpha()]
    one_rule = f"{lender}:{called(pick(specs[lender].rules))}"
    rules = [pick(plain), pick(plain), pick(list(RULES)), pick(list(RULES)), one_rule]
    changes = {
        "board": pick(pick([BOARDS, [name for name in specs if name not in plain]])),
        "pieces": {pick(letters): pick([pick(library.entries()).id, pick(BETZA)])},
        "rules": chance.sample(rules, pick([1, 1, 2])),
    }
    keys = pick(
        [
            "rules",
            "rules",
            "rules pieces",
            "rules board",
            "pieces board",
            "pieces",
            *[" ".join(changes)],
        ]
    )
    return {"base": base} | {key: changes[key] for key in keys.split()}


def is_accepted(seed):
    definition = any_mix(seed)
    try:
        variant = build(definition, "mix")
    except InvalidDefinition as refused:
        assert "Error(" not in refused.message, "a rule tripped, and that is no reason"
        blamed = re.match(r"[\w, ]*", refused.message)[0].split(", ")
        asks_for_an_array = refused.message.startswith("array: the base's array does not fit")
        assert set(blamed) <= set(definition) or asks_for_an_array, refused.message
        return False
    # Each turn of a series is longer than the last, and a rank of fairy pawns is slow to move.
    slow = "P" in definition.get("pieces", {}) and any(kind.rules for kind in variant.spec.army)
    plies = 6 if "series" in map(called, variant.spec.rules) else 15 if slow else 60
    check(variant, seeds=[seed], plies=plies, every=15, breadth=3)
    return True


def sound_share(seeds):
    accepted, faults = 0, []
    for seed in seeds:
        try:
            accepted += is_accepted(seed)
        except Exception as error:
            faults.append(f"MIXES={seed}:{seed + 1} {any_mix(seed)}\n{error!r}")
    print(f"\n{accepted} of {len(seeds)} mixes were accepted and sound")
    assert not faults, "\n\n".join(faults)
    return accepted / len(seeds)


@pytest.mark.parametrize(
    ("definition", "seed", "plies"),
    [
        # One rule makes a man before another, which equips it, is bound.
        ({"base": "belarusian", "rules": ["double-step"]}, 2, 1),
        # This seed's first shuffle leaves Black's king open to capture.
        ({"base": "chess960", "pieces": {"P": "bishopper"}}, 1256, 1),
        # A man comes back on a cell where another rule would change it.
        ({"base": "way-of-the-knight", "pieces": {"DA": "resurrection"}, "board": "8x6"}, 262, 24),
        # A pawn that can go back is captured on its first rank.
        ({"base": "reincarnation", "pieces": {"P": "mQcN"}, "board": {"holes": "d4 e5"}}, 991, 60),
        # A king's own move ends where its castling does, in a game that writes more after a move.
        ({"base": "tavreli", "pieces": {"K": "grasshopper"}}, 104, 15),
        # A move needs a button, on a board that has no button bar.
        ({"base": "three-player", "pieces": {"K": "carrier"}}, 550, 20),
    ],
)
def test_a_mix_that_is_hard_to_come_by(definition, seed, plies):
    check(build(definition, "mix"), seeds=[seed], plies=plies, every=plies, breadth=3)


def test_promotions_whose_letters_differ_by_a_plus_are_told_apart():
    variant = build({"pieces": {"S": "F", "+S": "W"}}, "mix")
    game = variant.start("4k3/P7/8/8/8/8/8/4K3 w - - 0 1")
    promotions = [move for move in game.moves() if move.startswith("a7")]
    assert len(promotions) == 6
    assert [game.move(game.move(move).last().san).last().move for move in promotions] == promotions


def test_a_blind_player_s_san_reads_back():
    variant = build({"base": "kriegspiel", "rules": ["berolina"]}, "mix")
    game = variant.start("4k3/8/8/8/8/2PP4/8/4K3 w - - 0 1")
    assert game.move(game.move("c3d4").last().san).last().move == "c3d4"


def test_san_reads_back_where_cells_are_named_by_digits():
    game = build(
        {"base": "kyotoshogi", "board": "smallest-3d", "rules": ["passing"]}
        | {"pieces": {"N": "intrepid"}},
        "mix",
    ).start()
    for move in ("R@4", "B@3", "P@2"):
        game = game.move(move)
    assert game.move(game.move("34").last().san).last().move == "34"


def test_a_few_mixes_are_refused_or_sound():
    assert sound_share(range(16)) > 0


@pytest.mark.slow
def test_many_mixes_are_refused_or_sound_and_half_are_accepted():
    assert sound_share(SEEDS) >= 0.5 or len(SEEDS) < 100
