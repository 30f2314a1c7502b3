import pytest

import heterodox
from fairykit.problems import Problem
from fairykit.problems.stipulation import InvalidProblem
from heterodox.protocol.budget import budget
from tests.support.positions import fen
from tests.support.problems import posed, solved_by_popeye

BACK_RANK = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


def is_quick(case):
    return case["stipulation"] in ("#2", "=2", "s#2", "r#2") or case["popeye_s"] < 0.075


@pytest.mark.parametrize("quick", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_the_solutions_are_popeyes(quick):
    for case in solved_by_popeye():
        if is_quick(case) == quick:
            problem = posed(case).solve()
            assert problem.keys == case["keys"], case
            assert len(problem.solutions) == case.get("solutions", len(case["keys"])), case


def test_a_key_is_written_with_every_defence():
    problem = Problem("chess", "#2", "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1").solve()
    rows = list(problem.written())
    # Morphy's: the rook gives itself up, and Black is in zugzwang.
    assert rows[0] == "1.Ra6!"
    assert {"    1...bxa6 2.b7#", "    1...Bc7 2.Rxa7#"} < set(rows)
    assert (len(rows), problem.verdict()) == (8, "There is one solution.")


def test_helpmates_from_the_start_are_the_eight_fools_mates():
    problem = Problem("chess", "h#2").solve()
    assert len(problem.solutions) == 8
    assert "1.f3 e5 2.g4 Qh4#" in problem.written()


def test_none_and_too_many():
    assert Problem("chess", "#1").solve().verdict() == "There is no solution."
    assert (
        "cooked" in Problem("chess", "#1", "6k1/5ppp/8/8/8/8/8/RR2K3 w - - 0 1").solve().verdict()
    )


def mates_by_trying(game):
    ended = ((move, game.move(move).status.outcome) for move in game.moves())
    return sorted(move for move, end in ended if end and end.result == "1-0")


@pytest.mark.parametrize(
    ("game_id", "position"),
    [
        ("cylinder", BACK_RANK),
        ("atomic", "6k1/5ppp/8/8/8/8/Q7/4K3 w - - 0 1"),
        ("crazyhouse", "6k1/5ppp/8/8/8/8/8/4K3[R] w - - 0 1"),
        ("marseillais", "6k1/5ppp/8/8/8/8/P7/1R2K3 w - - 0 9"),
        ("king-of-the-hill", "6k1/5ppp/8/8/8/4K3/8/R7 w - - 0 1"),
    ],
)
def test_any_game_has_mates_in_one(game_id, position):
    expected = mates_by_trying(heterodox.start(game_id, position))
    assert Problem(game_id, "#1", position).solve().keys == expected != []


def test_a_cannon_mates_when_it_is_given_a_screen():
    position = "3k5/9/9/9/2P6/9/9/9/3C5/4K4 w - - 0 1"
    assert "c6d6" in Problem("xiangqi", "#1", position).solve().keys


def test_a_series_may_not_check_before_its_end():
    problem = Problem("chess", "ser-#2", fen("chess", "Kb6 Rh1 | Ka8")).solve()
    assert problem.solutions
    assert not {"h1h8", "h1a1"} & set(problem.keys)


@pytest.mark.parametrize(
    ("game_id", "stipulation", "reason"),
    [
        ("chess", "mate in 2", "not a stipulation"),
        ("chess", "#0", "1 to 99 moves"),
        ("kriegspiel", "#2", "see everything"),
        ("three-player", "#2", "two seats"),
        ("five-boards", "ser-#2", "no way for one side to play a series"),
    ],
)
def test_what_cannot_be_solved_says_why(game_id, stipulation, reason):
    with pytest.raises(InvalidProblem, match=reason):
        Problem(game_id, stipulation).solve()


def test_the_work_is_counted():
    with pytest.raises(heterodox.TooCostly), budget(5_000):
        Problem("chess", "h#9").solve()


def test_the_shortest_mate_of_alice_chess_is_found():
    """1.e4 d5 2.Be2 dxe4 3.Bb5# is the game's published fool's mate."""
    game = heterodox.start("alice").move("e4").move("d5").move("Be2").move("dxe4")
    assert "e2b5" in Problem("alice", "#1", game.position()).solve().keys
