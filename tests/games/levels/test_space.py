"""Raumschach and its two wrapped forms."""

import pytest

import heterodox
from tests.support.positions import fen, moves_of, play, reach, refusal, setup

ARRAYS = {
    "raumschach": """
        Ra1A Nb1A Kc1A Nd1A Re1A Ba1B Ub1B Qc1B Bd1B Ue1B a2A b2A c2A d2A e2A a2B b2B c2B d2B e2B |
        Ra5E Nb5E Kc5E Nd5E Re5E Ua5D Bb5D Qc5D Ud5D Be5D a4E b4E c4E d4E e4E a4D b4D c4D d4D e4D
    """,
    "torus-3d": """
        Kc3B Qc3A Rb2A Rd2B Bc2B Bb3B Ub3A Ud3B Na2A Na2B b1A c1A c2A d2A a3A d3A b1B c1B b2B a3B |
        Kc3D Qc3E Rd4E Rb4D Bc4D Bd3D Ud3E Ub3D Ne4E Ne4D d5E c5E c4E b4E e3E b3E d5D c5D d4D e3D
    """,
    "projective-3d": """
        Kd2C Qe2C Rc3B Ra3C Bb1B Ba1C Ub2B Ub2C Ne1A Nc3C a1A c1A d1A b2A c2A b3A c3A d3A a2B d3B |
        Kb4D Qa4D Rc3E Re3D Bd5E Be5D Ud4E Ud4D Na5F Nc3D e5F c5F b5F d4F c4F d3F c3F b3F e4E b3E
    """,
}


@pytest.mark.parametrize("game_id", ARRAYS)
def test_the_array(game_id):
    assert heterodox.start(game_id).position() == fen(game_id, ARRAYS[game_id])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game_id", "count"),
    [("raumschach", 237316), ("torus-3d", 1375479), ("projective-3d", 3092124)],
)
def test_three_turns_deep(game_id, count):
    start = heterodox.start(game_id)
    firsts = map(start.move, start.moves())
    seconds = (game.move(move) for game in firsts for move in game.moves())
    assert sum(len(list(game.moves())) for game in seconds) == count


@pytest.mark.parametrize(
    ("game_id", "cell", "counts"),
    [
        ("raumschach", "c3C", [12, 24, 16, 52, 24, 26]),
        ("torus-3d", "a1A", [12, 24, 16, 52, 24, 26]),
        ("torus-3d", "e2D", [12, 24, 16, 52, 24, 26]),
        ("projective-3d", "a1A", [27, 54, 77, 113, 15, 14]),
    ],
)
def test_how_far_a_lone_man_reaches(game_id, cell, counts):
    assert [len(reach(game_id, f"{man}{cell} |", cell)) for man in "RBUQNK"] == counts


def test_a_pawn_has_two_steps_and_five_captures():
    found = reach("raumschach", "c3C | b4C d4C b3D d3D c4D b4D c2D", "c3C")
    assert found == {"c4C", "c3D", "b4C", "d4C", "b3D", "d3D", "c4D"}


def test_a_pawn_promotes_only_on_the_far_rank_of_the_far_level():
    game = setup("raumschach", "Ka1A c4E c4D | Ke1E")
    assert moves_of(game, "c4E") == {f"c4Ec5E{letter}" for letter in "qrbnu"}
    assert reach("raumschach", "c4D |", "c4D") == {"c4E", "c5D"}
    assert game.move("c5D").last().move == "c4Dc5D"
    assert game.move("c5E=U").last().move == "c4Ec5Eu"
    assert refusal(game, "c4Ec5E").startswith("c5E needs a promotion")


def test_pawns_cross_only_the_seam_of_the_files():
    assert reach("torus-3d", "a5B | e5C b1B", "a5B") == {"a5C", "e5C"}
    assert reach("torus-3d", "b2E | b3A", "b2E") == {"b3E"}


def test_a_flipped_seam_turns_a_pawn_round():
    game = play(setup("projective-3d", "Kc1B e2B | Kc3C a3E"), "e2Ba3E c3Cc4C")
    assert moves_of(game, "a3E") == {"a3Ea2E", "a3Ea3D"}


@pytest.mark.parametrize(
    ("origin", "vector", "cells"),
    [
        ("b1A", (0, -1, 0), "d5F d4F d3F d2F d1F b5A b4A b3A b2A"),
        ("e5C", (1, 1, 1), "e5D d4E c3F d4A e5B"),
    ],
)
def test_projective_rays(origin, vector, cells):
    board = heterodox.start("projective-3d").referee.board
    (ray,) = board.rays(board.index[origin], vector)
    assert [board.names[cell] for cell, _ in ray] == cells.split()


@pytest.mark.parametrize(
    ("game_id", "styles", "title"),
    [
        ("raumschach", set(), "Level A"),
        ("torus-3d", {"solid"}, "Level A, joins E"),
        ("projective-3d", {"dashed"}, "Level A, joins F flipped"),
    ],
)
def test_seams_are_marked(game_id, styles, title):
    markers = heterodox.start(game_id).render()["board"]["markers"]
    assert {mark["style"] for mark in markers if mark["type"] == "line"} == styles
    assert markers[0]["label"] == title
