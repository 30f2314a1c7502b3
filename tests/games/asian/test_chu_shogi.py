import pytest

import heterodox
from heterodox import Click, InvalidPosition
from tests.support.positions import moves_of, play, reach, refusal, result, setup


def chu(men, side="b", field="-"):
    return setup("chu-shogi", men, f"{side} {field} 1")


@pytest.mark.parametrize(
    ("letters", "count"),
    [
        # Counted from the table of moves for 6g, whose lines have 6, 5, 6 and 5 cells to the
        # front, back, left and right, and whose diagonals have 6, 5, 5 and 5.
        ("P", 1), ("I", 2), ("C", 4), ("S", 5), ("G +P F", 6), ("T E +I", 7), ("K +E O X", 8),
        ("L", 6), ("A", 11), ("M +C V +S", 13), ("R +G", 22), ("B +F", 21), ("H +B", 25),
        ("D +R", 26), ("Q +X", 43), ("N +O", 24), ("+T", 17), ("+L", 22), ("+A", 21),
        ("+M +V", 32), ("+H", 39), ("+D", 36),
    ],
)  # fmt: skip
def test_moves_on_an_empty_board(letters, count):
    for letter in letters.split():
        assert len(reach("chu-shogi", f"{letter}6g |", "6g")) == count


def test_the_lion_has_24_moves_and_one_pass():
    game = chu("K1l N6g | K12a")
    assert len(moves_of(game, "6g")) == 24
    assert list(game.moves()).count("pass") == 1
    assert list(chu("K1l N6g +O3g | K12a").moves()).count("pass") == 1


def test_a_lion_takes_two_men_or_one_without_moving():
    game = chu("K1l N6g | K12a G6f S6e C12b")
    assert play(game, "6g6f6e").position().startswith("k11/c11/12/12/6N5/12/12/")
    assert play(game, "6g6f6g").position().startswith("k11/c11/12/12/6s5/12/6N5/")
    assert game.move("6g6f6e").last().san == "N6gx6fx6e"
    assert game.move("Nx6f-6g").last().move == "6g6f6g"


def test_a_route_through_an_empty_cell_is_the_leap_or_the_pass():
    game = chu("K1l N6g | K12a G12b")
    assert game.move("6g6f6e").last().move == "6g6e"
    assert game.move("6g6f6g").last().move == "pass"
    assert refusal(game, "6g6e6d") == "the lion on 6g cannot go by way of 6e to 6d"


def test_the_falcon_and_the_eagle_keep_to_their_lines():
    falcon = chu("K1l +H6g | K12a G6f S6e")
    assert moves_of(falcon, "6g6f") == {"6g6f", "6g6f6e", "6g6f6g"}
    assert "6g6e" in moves_of(falcon, "6g")
    assert "only a man with lion power can pass" in refusal(falcon, "pass")
    eagle = chu("K1l +D6g | K12a G5f")
    assert moves_of(eagle, "6g5f") == {"6g5f", "6g5f4e", "6g5f6g"}
    assert "pass" in set(eagle.moves())


@pytest.mark.parametrize(
    ("gote", "move", "legal"),
    [
        ("N6e G6d", "6g6e", False),
        ("+O6e G6d", "6g6e", False),
        ("N6e", "6g6e", True),
        ("N6f G6e", "6g6f", True),
        ("N6e G6d P6f", "6g6f6e", False),
        ("N6e G6d I6f", "6g6f6e", False),
        ("N6e G6d S6f", "6g6f6e", True),
        ("N6e G6d +P6f", "6g6f6e", True),
        # The rook protects through the cell that the lion leaves.
        ("N6e R6j", "6g6e", False),
        # A go-between protects although it is taken on the way.
        ("N6e I6f", "6g6f6e", False),
    ],
)
def test_lion_takes_lion(gote, move, legal):
    game = chu(f"K1l N6g | K12a {gote}")
    assert (move in set(game.moves())) == legal
    if not legal:
        assert refusal(game, move) == "a lion may not take the protected lion on 6e from a distance"


def test_no_counter_strike_by_a_lesser_man_for_one_turn():
    game = play(chu("K1l R6l N3h | K12a R3a N6e"), "6l6e")
    assert game.position().endswith(" w 6e 2")
    assert "only a lion may take that on 3h" in refusal(game, "3a3h")
    assert {"row": 7, "col": 9} in game.render()["board"]["markers"][0]["points"]
    assert "3a3h" in set(play(game, "12a12b 1l1k").moves())


def test_a_lion_may_strike_back_and_so_may_anything_at_a_new_lion():
    assert "3g3h" in set(play(chu("K1l R6l N3h | K12a +O3g N6e"), "6l6e").moves())
    assert "6a6d" in set(play(chu("K1l O6f | K12a R6a N6d"), "6f6d+").moves())


@pytest.mark.parametrize(
    ("men", "move", "offered"),
    [
        ("R6e | G1a", "6e6d", True),
        ("R6d | G1a", "6d6c", False),
        ("R6d | G1a", "6d6e", False),
        ("R6d | G6c", "6d6c", True),
        ("R6d | G6h", "6d6h", True),
        ("P6b | G1a", "6b6a", True),
        ("L6c | G1a", "6c6a", True),
        ("S6b | G1a", "6b6a", False),
        ("+B6e | G1a", "6e6d", False),
    ],
)
def test_promotion_is_offered_but_never_forced(men, move, offered):
    moves = set(chu(f"K1l {men} K12a").moves())
    assert move in moves
    assert (f"{move}+" in moves) == offered


def test_there_is_no_check_and_a_prince_is_a_second_king():
    assert result(play(chu("K1l R12l | K12a G1a G2a"), "12l12a")) == "1-0"
    assert result(play(chu("K1l R12l | K12a +E1a G2a"), "12l12a")) is None


@pytest.mark.parametrize(
    ("sente", "reply", "ending"),
    [("K1l R6l", "6a5a", "1-0"), ("K1l R6l", "6a6b", "1/2-1/2"), ("K5a R6l", "6a5a", "0-1")],
)
def test_a_bared_king_has_one_more_move(sente, reply, ending):
    game = play(chu(f"{sente} | K6a G6b"), "6l6b")
    assert result(game) is None
    assert result(play(game, reply)) == ending


def test_a_player_with_no_move_loses():
    assert result(chu("K1a P2a P1b P2b | K12l G12k")) == "0-1"


@pytest.mark.parametrize(("spare", "ending"), [("G12a", "0-1"), ("+E12a", "1/2-1/2")])
def test_perpetual_attack_on_the_only_royal_loses(spare, ending):
    turns = "2e1e 1a2a 1e2e 2a1a".split() * 3
    assert result(play(chu(f"K12l R2e | K1a {spare}"), turns)) == ending


def test_a_single_capture_by_a_lion_is_confirmed_by_a_click():
    game = chu("K1l N6g | K12a G6f S6e")
    draft = game.compose("6g", click=Click(5, 6, ""))
    assert game.compose(draft.text, click=Click(6, 6, "")).text == "6g6f6g"
    assert game.compose(draft.text, click=Click(-1, -1, "_btn_6g6f")).submittable


@pytest.mark.parametrize("field", ["13a", "1l", "P"])
def test_the_counter_strike_field_must_be_a_cell_where_a_lion_could_have_been_taken(field):
    with pytest.raises(InvalidPosition, match="no lion can just have been taken"):
        chu("K1l G2l | K12a G11a", field=field)


def test_the_array_has_92_men():
    assert sum(map(str.isalpha, heterodox.start("chu-shogi").position().split()[0])) == 92


def test_a_drop_is_refused_as_such():
    assert refusal(heterodox.start("chu-shogi"), "P*5e") == "there are no drops in this game"
