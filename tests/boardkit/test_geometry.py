from collections import Counter

import pytest

from boardkit.errors import InvalidDefinition
from boardkit.stones import Hexagon, Network, Pits, Rhombus, Squares

MILL = Network("a1 d1 g1", "a1 a4 a7", "d1 d2 d3", "b2 d2 f2", "a4 b4")


def around(board, name):
    return {board.names[cell] for cell in board.neighbours(board.index[name])}


@pytest.mark.parametrize(
    ("board", "name", "neighbours"),
    [
        (Squares(3, 3), "a1", "a2 b1 b2"),
        (Squares(3, 3, diagonals=False), "b2", "a2 c2 b1 b3"),
        (Rhombus(3, 3), "b2", "b1 c1 a2 c2 a3 b3"),
        (Hexagon(2), "a1", "a2 b1 b2"),
        (MILL, "d2", "d1 d3 b2 f2"),
        (Pits(3), "c1", "b1 c2"),
    ],
)
def test_neighbours(board, name, neighbours):
    assert around(board, name) == set(neighbours.split())


def test_a_hexagon_has_six_corners_and_its_rings():
    board = Hexagon(5)
    assert Counter(len(board.neighbours(cell)) for cell in board.cells) == {3: 6, 4: 18, 6: 37}
    rings = Counter(board.distance(board.at[0, 0], cell) for cell in board.cells)
    assert rings == {0: 1, 1: 6, 2: 12, 3: 18, 4: 24}


def test_a_line_round_the_pits_stops_short_of_its_start():
    board = Pits(3)
    assert board.line(board.index["b1"], (1,)) == board.named("c1 c2 b2 a2 a1")


def test_groups_and_connection():
    board = Rhombus(3, 3)
    across = board.edges["N"], board.edges["S"]
    assert board.connects(board.named("c1 b2 a3"), *across)
    assert not board.connects(board.named("a1 b2 c3"), *across)
    assert sorted(map(len, board.groups(board.named("a1 a2 c3")))) == [1, 2]


def test_a_row_keeps_to_one_line():
    assert MILL.in_a_row(MILL.named("a1 a4 a7"), 3)
    assert not MILL.in_a_row(MILL.named("a1 a4 b4 d1"), 3)
    board = Squares(4, 4)
    assert board.in_a_row(board.named("b1 c2 d3"), 3)
    assert not board.in_a_row(board.named("c2 d2 a1"), 3)


@pytest.mark.parametrize("make", [lambda: Squares(27, 1), lambda: Network("a1 top"), Network])
def test_a_board_that_cannot_be_is_refused(make):
    with pytest.raises(InvalidDefinition):
        make()
