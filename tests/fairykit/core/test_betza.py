import pytest

from fairykit import InvalidDefinition, Kind, Variant
from fairykit.core.betza import betza
from heterodox_games.classic.chess import chess
from heterodox_games.shapes.glinski import glinski
from tests.support.positions import fen


def targets(moves, others="|", base=chess, origin="d4"):
    referee = Variant("trial", base=base, men=[Kind("X", "trial", moves)]).referee()
    position = referee.fen.read(fen(base.info.id, f"X{origin} {others}", "w"))
    steps = referee.reach(position, referee.board.index[origin])
    return sorted(referee.board.names[step.target] for step in steps)


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("", ""),
        ("fsW", "c4 d5 e4"),
        ("vW2", "d2 d3 d5 d6"),
        ("flFbrF", "c5 e3"),
        ("lF", "c3 c5"),
        ("fN", "c6 e6"),
        ("fsN", "b5 f5"),
        ("fhN", "b5 c6 e6 f5"),
        ("rvN", "e2 e6"),
        ("rfN", "e6"),
        ("frN", "f5"),
        ("sN", "b3 b5 f3 f5"),
        ("fK", "c5 d5 e5"),
        ("f(1,4)", "c8 e8"),
        ("fNN", "b8 c6 e6 f8"),
        ("fjR", "d6 d7 d8"),
        ("WfR", "c4 d3 d5 d6 d7 d8 e4"),
    ],
)
def test_directions_and_ranges(moves, expected):
    assert targets(moves) == expected.split()


@pytest.mark.parametrize(
    ("moves", "others", "expected"),
    [
        ("fhnN", "d5 |", "b5 f5"),
        ("fmRfcpR", "d6 | d8", "d5 d8"),
        ("fpR", "d5 | d7", "d6 d7"),
        ("fgR", "d6 |", "d7"),
        ("jD", "d5 |", "d6"),
        ("cW", "| d5", "d5"),
    ],
)
def test_blocks_and_hops(moves, others, expected):
    assert targets(moves, others) == expected.split()


@pytest.mark.parametrize(
    ("text", "place", "reason"),
    [
        ("WX", 2, "'X' is not an atom"),
        ("aW", 1, "'a' is not a modifier"),
        ("RR", 2, "cannot be doubled"),
        ("Wf", 2, "no atom after it"),
        ("(0,0)", 1, "no leap"),
        ("fsK", 2, "a lone f or b"),
        ("pW", 1, "needs a rider"),
        ("pgR", 2, "cannot share a term"),
        ("jN", 1, "needs a rider, or a leap"),
        ("qW", 1, "oblique"),
        ("vF", 1, "no direction"),
        ("hlN", 1, "no direction"),
    ],
)
def test_a_bad_string_is_refused_with_the_place_and_the_reason(text, place, reason):
    with pytest.raises(InvalidDefinition, match=f"character {place}: .*{reason}"):
        betza(text)


def test_an_atom_that_the_board_lacks_is_refused_by_name():
    with pytest.raises(InvalidDefinition, match="Z has no meaning on this board"):
        targets("Z", base=glinski, origin="f6")
