"""The options of the smallest games that add a man or change the board."""

import pytest

import heterodox
from heterodox import Click, InvalidOptions
from heterodox.conformance import check
from heterodox_games.tiny._men import FURTHER_MEN
from tests.support.positions import play, refusal

ALL = dict.fromkeys(FURTHER_MEN, True)
UNICORN = {"unicorn_board": True, "compounds": True}


def start(position, **options):
    game = "smallest-3d" if position.count("/") == 2 else "smallest-2d"
    return heterodox.start(game, position, ALL | options)


def board_moves(game):
    return {move for move in game.moves() if move[1] == "-" and "hand" not in move}


@pytest.mark.parametrize(
    ("board", "moves"),
    [
        ("C*/1r", "1-2 1-3"),
        ("C*/b1", "1-2"),
        ("C*/B1/1", ""),
        ("1*/2/C", "4-2 4-1 4-3"),
        ("A*/1r/1", "1-2 1-4"),
        ("A*/Br/1", "1-3"),
        ("J*/1r", "1-2"),
        ("J*/b1/1", "1-3 1-4"),
        ("J*/br", ""),
        ("J*/B1", ""),
        ("I*/2/r", "1-2 1-3"),
        ("I*/b1", ""),
        ("D*/1r", "1-2"),
        ("D*/b1", ""),
        ("E*/2/1", "1-4 1-3q 1-3r 1-3b"),
        ("E*/br", "1-2"),
        ("S*/br", "1-2"),
        ("G*/1r/1", "1-4 1-3q 1-3r 1-3b"),
        ("L*/1r/1", "1-2 1-4 1-3q 1-3r 1-3b"),
        ("L*/b1", "1-2"),
    ],
)
def test_moves(board, moves):
    assert board_moves(start(f"{board}[Kk] w")) == set(moves.split())


@pytest.mark.parametrize(
    ("man", "links"),
    [
        ("R", "12 23"),
        ("B", "13 14 34"),
        ("U", "24"),
        ("W", "12 23 13 14 34"),
        ("Y", "12 23 24"),
        ("V", "13 14 34 24"),
        ("Q", "12 23 13 14 34 24"),
    ],
)
def test_the_unicorn_board(man, links):
    boards = f"{man}*/2/1", f"1*/{man}1/1", f"1*/1{man}/1", f"1*/2/{man}"
    found = set().union(*(board_moves(start(f"{each}[Kk] w", **UNICORN)) for each in boards))
    assert found == {f"{a}-{b}" for link in links.split() for a, b in (link, link[::-1])}


@pytest.mark.parametrize(
    ("position", "moves"),
    [
        ("P*/2/r[Kk] w", "1-2 1-4"),
        ("1*/P1/1[Kk] w", "2-3q 2-3r 2-3b"),
        ("r*/1r/P[Kk] w", "4-3q 4-3r 4-3b"),
        ("R*/1R/p[Kk] b", "4-1q 4-1r 4-1b"),
        ("1*/1p/R[Kk] b", "3-2 3-4"),
    ],
)
def test_pawns_on_the_unicorn_board(position, moves):
    assert board_moves(start(position, **UNICORN)) == set(moves.split())


def test_compounds_need_the_unicorn_board():
    with pytest.raises(InvalidOptions, match="needs unicorn_board"):
        heterodox.start("smallest-3d", options={"compounds": True})


@pytest.mark.parametrize(("option", "man"), FURTHER_MEN.items())
def test_an_option_adds_one_man_to_each_hand(option, man):
    position = heterodox.start("smallest-2d", options={option: True}).position()
    assert position.startswith(f"1*/2[KQRBPPPP{man.letter}kqrbpppp{man.letter.lower()}]")


def test_a_draught_king_takes_and_checks_on_2():
    assert play(start("J*/b1[Kk] w"), "1-3").position().startswith("1*/1J[Kk]")
    assert "check from the draught king" in refusal(start("J*/2[Kk{1}] b"), "K1@2")
    assert "K1@2" in start("J*/1b[Kk{1}] b").moves()


@pytest.mark.parametrize(
    ("position", "frozen"),
    [
        ("I*/qq/q[Kk] b", "2"),
        ("q*/Iq/q[Kk] b", "3"),
        ("q*/qI/q[Kk] b", "4"),
        ("q*/qq/I[Kk] b", "1"),
        ("q*/qI[Kk] b", "1"),
        ("Q*/Qi/Q[Kk] w", "2"),
        ("Q*/iQ/Q[Kk] w", "1"),
        ("Q*/QQ/i[Kk] w", "3"),
    ],
)
def test_the_immobilizer_freezes_the_next_cell(position, frozen):
    game = start(position)
    cells = set(game.referee.board.names)
    assert len(cells - {move[0] for move in game.moves()}) == 2
    assert "is frozen" in refusal(game, f"{frozen}-hand")


def test_a_frozen_man_gives_no_check():
    game = start("I*/q1[K{1}k] w")
    assert "K1@3" in game.moves()
    assert "pinned by the queen" in refusal(play(game, "K1@3 K0>1"), "1-hand")


@pytest.mark.parametrize(
    ("hand", "options", "moves"),
    [
        ("kp", {}, "2-3"),
        ("krpd", {}, "2-3 2-3&R0off"),
        ("kp", {"pawn_levels": True}, "2-3 2-3&P0off"),
        ("k{1}r{2}b", {}, "2-3&K1>0 2-3&R2>1 2-3&B0off"),
        ("kq{h}r{2}", {"two_way": True}, "2-3&Qh>0 2-3&R2>1 2-3&R2>h"),
    ],
)
def test_a_demoters_choices(hand, options, moves):
    assert board_moves(start(f"1*/D1[K{hand}] w", **options)) == set(moves.split())


@pytest.mark.parametrize(
    ("choice", "hand"), [("R2>1", "kq{1}r{1}b"), ("Q1>0", "kqr{2}b"), ("B0off", "kq{1}r{2}")]
)
def test_a_demoter_leaves_the_game(choice, hand):
    game = start("1*/D1[Kkq{1}r{2}b] w")
    assert play(game, f"2-3&{choice}").position().startswith(f"1*/2[K{hand}] b")
    assert f"2-3&{choice}" in refusal(game, "2-3")


def test_a_demotion_answers_a_check_from_the_hand():
    assert set(start("K*/D1[kr{2}] w").moves()) == {"2-3&R2>1"}


def test_a_demoter_is_never_raised_and_chooses_by_a_click():
    assert {m for m in start("1*/2[KDk] w", pawn_levels=True).moves() if m[0] == "D"} == {"D0@1"}
    game = start("1*/D1[Kkr{2}b] w")
    draft = game.compose("23", click=Click(-1, -1, "levels_bR_2"))
    assert (draft.text, draft.submittable) == ("2-3&R2>1", True)


@pytest.mark.parametrize(
    ("game", "options"), [("smallest-2d", {"two_way": True}), ("smallest-3d", UNICORN)]
)
def test_all_at_once_conforms(game, options):
    check(heterodox.registry.rules(game), options=ALL | options, seeds=[0], plies=40, every=20)
