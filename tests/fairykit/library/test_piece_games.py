"""Every piece in a whole game: alone, in pairs, and on other boards."""

import random

import pytest

from fairykit import InvalidDefinition, Variant
from fairykit.boards.box import Box
from fairykit.boards.hexagon import Hexagon
from fairykit.boards.rectangle import Rectangle
from fairykit.boards.ring import Ring
from fairykit.boards.three_sided import ThreeSided
from fairykit.boards.triangles import Triangles
from fairykit.library import betza_pieces, entries, piece
from fairykit.men.orthodox import KING, PAWN, ROOK
from fairykit.rules.drops import Drops
from fairykit.rules.series import Series
from heterodox.conformance import check
from heterodox_games.classic.chess import chess
from tests.support.pieces import IN_SPACE, placement, small_game

DERIVED = ["kamikaze-pawn", "kamikaze-king", "absorber-pawn", "absorber-king", "absorber-orphan"]
ALL = [each.id for each in entries() if each.id not in IN_SPACE] + DERIVED
WITH_RULES = [name for name in ALL if piece(name).rules]
NEED_PATHS = [name for name in ALL if name not in {each.id for each in betza_pieces.ENTRIES}]


def _can_share_a_game(first, second):
    kinds = piece(first), piece(second)
    if all(kind.royal for kind in kinds):
        return False
    return "trampoline" not in (first, second) or not any(kind.neutral for kind in kinds)


def _pairs(count):
    draws = random.Random(6)
    pairs = dict.fromkeys(tuple(draws.sample(WITH_RULES, 2)) for _ in range(count))
    return [pair for pair in pairs if _can_share_a_game(*pair)]


@pytest.mark.parametrize("name", ["joker", "carrier", "eternal-pawn", "teleporter"])
def test_a_sample_conforms(name):
    check(small_game(name), seeds=[0], plies=20, every=20, breadth=3)


@pytest.mark.slow
@pytest.mark.parametrize("name", ALL)
def test_each_piece_conforms(name):
    check(small_game(name), seeds=[1], plies=100, every=25, breadth=5)


@pytest.mark.slow
@pytest.mark.parametrize(("first", "second"), _pairs(40))
def test_pairs_conform(first, second):
    check(small_game(first, second), seeds=[2], plies=80, every=40, breadth=5)


BOARDS = {
    "cylinder": Rectangle(6, 6, file_seam="plain"),
    "torus": Rectangle(6, 6, file_seam="plain", rank_seam="plain"),
    "moebius": Rectangle(6, 6, file_seam="flipped"),
    "holes": Rectangle(7, 6, holes="c3 e4"),
    "ring": Ring(),
    "hexagon": Hexagon(4, pawn_rank=3),
    "box": Box(3, 4, 3),
    "triangles": Triangles(3),
    "three-sided": ThreeSided(),
}
SQUARES_ONLY = "reflecting-archbishop reflecting-bishop sissa windmill bowman coordinator"
SQUARES_ONLY += " outward-double-knight gryphon boy-scout crooked-rook"
#: They need right angles, which any board of four-sided cells on one level has.
HOOKS = "capricorn hook-mover"
MEASURING = "equihopper assassin"
ODD_LINES = f"{SQUARES_ONLY} {MEASURING} soucie withdrawer imitator imitator-queen"
REFUSED = {
    "cylinder": MEASURING,
    "torus": f"{MEASURING} edgehog",
    "moebius": f"{MEASURING} imitator imitator-queen boy-scout crooked-rook",
    "holes": "",
    "ring": MEASURING,
    "hexagon": f"{SQUARES_ONLY} {HOOKS}",
    "box": f"{SQUARES_ONLY} {HOOKS} eternal-pawn",
    "triangles": f"{ODD_LINES} {HOOKS}",
    "three-sided": ODD_LINES,
}


def _game_on(board, name):
    """Two of the piece, a king and a rook for each seat, scattered. Kings may be captured."""
    men = ["X", "X", "K", "R"]
    texts = men + [man.lower() for man in men] + [f"{man}'" for man in men] * (board.seats > 2)
    cells = random.Random(name).sample(board.cells, len(texts))
    start = placement(board, dict(zip(cells, texts, strict=True)))
    seats = {"seats": ("White", "Black", "Red"), "colours": ("#ffffff", "#444444", "#cc0000")}
    army = KING, ROOK, PAWN, piece(name, "X")
    return Variant("other", board=board, army=army, start=start, **seats if board.seats > 2 else {})


@pytest.mark.parametrize(
    "shape",
    [each if each == "hexagon" else pytest.param(each, marks=pytest.mark.slow) for each in BOARDS],
)
def test_a_piece_plays_on_another_board_or_is_refused_by_name(shape):
    refused = set()
    for name in NEED_PATHS:
        variant, draws = _game_on(BOARDS[shape], name), random.Random(0)
        try:
            game = variant.start()
        except InvalidDefinition as error:
            if piece(name).shared and BOARDS[shape].seats > 2:
                assert "two seats" in error.message
                continue
            assert f"the {piece(name).name} has no meaning on this board" in error.message
            refused.add(name)
            continue
        for _ in range(6):
            if turns := list(game.moves()):
                assert len(turns) == len(set(turns)), name
                game = variant.load(game.move(draws.choice(turns)).dump())
    assert refused == set(REFUSED[shape].split())


@pytest.mark.parametrize(
    ("names", "rules", "reason"),
    [
        (["imitator", "trampoline"], [], "go straight to its end"),
        (["resurrection"], [Drops()], "leave the game for good"),
        (["eternal-pawn"], [Drops()], "leave the game for good"),
        (["eternal-pawn"], [Series()], "several moves"),
        (["rapid-destroyer"], [Series()], "several moves"),
    ],
)
def test_mixes_that_make_no_sense_are_refused(names, rules, reason):
    with pytest.raises(InvalidDefinition, match=reason):
        small_game(*names, base=Variant("base", base=chess, rules=rules)).start()
