"""Men that either side may move or take. Where a test says so, the answers are Popeye's."""

from functools import cache

import pytest

import heterodox
from fairykit import InvalidDefinition
from fairykit.files import build
from fairykit.problems import Problem
from heterodox import InvalidPosition
from heterodox.conformance import check
from tests.support.positions import refusal


@cache
def variant(*rules):
    return build({"rules": ["neutral-men", *rules]}, "neutral")


def start(position, *rules):
    return variant(*rules).start(position)


def targets(game, origin):
    return {move[2:] for move in game.moves() if move.startswith(origin)}


def board(game):
    return game.position().split()[0]


def test_either_side_moves_it_and_it_is_written_alike_for_both():
    game = start("7k/8/8/8/3n=4/8/8/K7 w").move("nNf5").move("nNh4")
    assert game.position() == "7k/8/8/8/7N=/8/8/K7 w - - 2 2"


@pytest.mark.parametrize(("side", "move"), [("w", "d1d4"), ("b", "d8d4")])
def test_either_side_takes_it(side, move):
    game = start(f"3r3k/8/8/8/3N=4/8/8/K2R4 {side}").move(move)
    assert "=" not in board(game)
    assert game.last().san == "Rxd4"


@pytest.mark.parametrize(("side", "taken"), [("w", {"d6", "g4"}), ("b", {"d2", "g4"})])
def test_it_takes_the_movers_enemies_and_other_neutrals(side, taken):
    game = start(f"7k/8/3p4/8/3R=2N=1/8/3P4/K7 {side}")
    assert targets(game, "d4") & {"d2", "d6", "g4"} == taken


def test_it_checks_both_kings():
    game = start("7k/8/8/8/8/8/8/R=3K3 w")
    # Popeye's list. The rook may not stay on the rank, since Black could take the king with it.
    assert set(game.moves()) == {*(f"a1a{rank}" for rank in "2345678"), "e1d2", "e1e2", "e1f2"}
    assert game.move("a1a8").last().san == "nRa8+"
    assert refusal(game, "nRb1") == "you would still be in check from the neutral rook on b1"
    with pytest.raises(InvalidPosition, match="in check but is not to move"):
        start("7k/8/8/8/8/8/8/R=3K3 b")


def test_a_check_is_no_mate_while_the_victim_can_move_the_checker_away():
    assert start("7k/8/6K1/8/8/8/8/R7 w").move("Ra8").status.outcome
    game = start("7k/8/6K1/8/8/8/8/R=7 w").move("Ra8")
    assert set(game.moves()) == {f"a8a{rank}" for rank in "123457"} | {"a8a6"}


@pytest.mark.parametrize(("side", "ends"), [("w", "b3 b4"), ("b", "b1q b1r b1b b1n")])
def test_a_pawn_goes_the_movers_way(side, ends):
    assert targets(start(f"7k/8/8/8/7K/8/1P=6/8 {side}"), "b2") == set(ends.split())


def test_a_pawn_promotes_to_a_neutral_man():
    game = start("7k/8/8/8/7K/8/1P=6/8 b").move("b1=N")
    assert (board(game), game.last().san) == ("7k/8/8/8/7K/8/8/1N=6", "nPb1=N")


@pytest.mark.parametrize(("passer", "taker"), [("P=", "p"), ("P", "P="), ("P=", "P=")])
def test_en_passant(passer, taker):
    game = start(f"7k/8/8/8/2{taker}5/8/1{passer}6/7K w").move("b2b4")
    assert game.position().split()[3] == "b3"
    for each in (game, variant().load(game.dump()), start(game.position())):
        assert board(each.move("c4b3")) == f"7k/8/8/8/8/1{taker}6/8/7K"


def test_a_neutral_rook_does_not_castle():
    with pytest.raises(InvalidPosition, match="no unmoved rook"):
        start("4k3/8/8/8/8/8/8/R=N2K3 w Q")


def test_san_tells_it_from_the_movers_own_man():
    game = start("7k/8/8/8/8/K7/8/1R3R=2 w")
    assert [game.move(move).last().san for move in ("b1d1", "f1d1")] == ["Rd1", "nRd1"]
    spelt = {"Rd1": "b1d1", "nRd1": "f1d1", "Rfd1": "f1d1", "nRf1-d1": "f1d1", "Rf2": "f1f2"}
    assert {text: game.move(text).last().move for text in spelt} == spelt


def test_it_is_clicked_and_drawn_alike_for_both_sides():
    legends = []
    for side in "wb":
        game = start(f"7k/8/8/8/3N=4/8/8/K7 {side}")
        step = next(each for each in game.compose().next if each.label == "nNf5")
        draft = game.compose(game.compose(click=step.clicks[0]).text, click=step.clicks[1])
        assert (draft.text, draft.submittable) == ("d4f5", True)
        legends.append(game.render()["legend"][step.clicks[0].piece])
    assert legends[0] == legends[1]
    chess = heterodox.start("chess").render()["legend"]
    assert legends[0] not in (chess["wN"], chess["bN"])


def test_it_counts_for_neither_side_but_can_still_win():
    game = start("7k/8/8/8/3Q=4/8/1P=6/1K6 b")
    assert game.evaluate(0) == game.evaluate(1) == 0
    assert game.forfeit(1, "timeout").status.outcome.result == "1-0"


@pytest.mark.parametrize(
    ("rule", "before", "after"),
    [
        ("circe", "7k/8/8/N=7/8/8/7K/R7", "1N=5k/8/8/R7/8/8/7K/8"),
        ("andernach", "7k/8/8/N=7/8/8/7K/R7", "7k/8/8/r7/8/8/7K/8"),
        ("andernach", "7k/8/8/p7/8/8/7K/R=7", "7k/8/8/R=7/8/8/7K/8"),
        ("anticirce", "7k/8/8/p7/8/8/7K/R=7", "7k/8/8/8/8/8/7K/R=7"),
    ],
)
def test_captures_under_conditions_as_in_popeye(rule, before, after):
    assert board(start(f"{before} w", rule).move("a1a5")) == after


def test_madrasi_as_in_popeye():
    game = start("7k/8/8/R7/8/8/7K/R=7 w", "madrasi")
    assert not targets(game, "a5")
    assert targets(game, "a1") == set("a2 a3 a4 b1 c1 d1 e1 f1 g1".split())


PROBLEMS = [
    ("7k/5K2/8/8/8/8/4NN=1P=/8 b", "h#2", ["f2g4 e2f4 g4f6 f4g6", "f2e4 e2f4 e4f6 f4g6"]),
    (
        "7k/4BK1P=/8/8/8/8/4N=3/8 b",
        "h#2",
        [
            "e2f4 f4g6 g6f8 e7f6",
            "e2f4 f4g6 h7g6 e7f6",
            "e2f4 f4e6 e6f8 e7f6",
            "e2d4 d4e6 e6f8 e7f6",
        ],
    ),
    ("7k/8/5KRP=/8/8/8/4P=3/8 w", "ser-#2", ["f6f7 g6h6"]),
]


@pytest.mark.parametrize(("position", "stipulation", "solutions"), PROBLEMS)
def test_problems_as_in_popeye(position, stipulation, solutions):
    found = Problem(variant(), stipulation, position).solve().solutions
    assert sorted(map(" ".join, found)) == sorted(solutions)


@pytest.mark.parametrize(
    "definition",
    [
        {"rules": "neutral-men", "array": "rnbqkbnr/pppppppp/8/P=7/7R=/8/PPPPPPPP/RNBQKBNR"},
        {
            "pieces": {"X": {"moves": "wazir", "neutral": True}},
            "array": "rnbqkbnr/pppppppp/8/X7/7X/8/PPPPPPPP/RNBQKBNR",
        },
    ],
)
def test_a_variant_file_conforms(definition):
    game = build(definition, "neutral")
    assert {"a5a6", "h4g4"} <= set(game.start().moves())
    assert {"a5a4", "h4g4"} <= set(game.start().move("e3").moves())
    check(game, seeds=[0], plies=30, every=15, breadth=3)


def test_a_back_rank_keeps_its_neutral_men():
    game = build({"rules": "neutral-men", "array": "RN=BQKBNR"}, "neutral").start()
    assert {"b1c3", "b8c6"} <= set(game.moves())


@pytest.mark.parametrize(
    ("definition", "reason"),
    [
        ({"array": "4k3/8/8/R=7/8/8/8/4K3"}, "needs the rule neutral-men"),
        ({"rules": "neutral-men", "array": "4k3/8/8/K=7/8/8/8/4K3"}, "cannot be neutral"),
        ({"pieces": {"K": {"neutral": True}}}, "cannot be made neutral"),
        ({"rules": ["neutral-men", "extinction"]}, "every man to have a side"),
        ({"base": "four-player", "rules": "neutral-men"}, "two seats"),
        ({"base": "kriegspiel", "rules": "neutral-men"}, "nothing is hidden"),
        ({"base": "tavreli", "rules": "neutral-men"}, "every man to have a side"),
    ],
)
def test_refusals(definition, reason):
    with pytest.raises(InvalidDefinition, match=reason):
        build(definition, "neutral")
