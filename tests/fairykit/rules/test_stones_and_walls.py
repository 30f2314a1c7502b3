import pytest

from tests.support.definitions import arrange, begin
from tests.support.positions import play, refusal, result


def stones(size, array, **rules):
    return begin(
        board=size,
        pieces=dict.fromkeys("KQRBN", False) | {"P": {"moves": "immobile", "pawn": False}},
        array=array,
        without=["check", "castling"],
        rules={"endless-drops": True} | rules,
    )


def reversi():
    return stones("8x8", "8/8/8/3pP3/3Pp3/8/8/8", flipping=True, drop_limit="enclosing")


def perft(game, depth):
    return sum(perft(game.move(move), depth - 1) for move in game.moves()) if depth else 1


def test_reversi_has_its_published_counts():
    assert [perft(reversi(), depth) for depth in (1, 2, 3, 4)] == [4, 12, 56, 244]
    assert "enclose" in refusal(reversi(), "P@a1")


def test_four_in_a_row_with_falling_stones():
    game = stones("7x6", "7/7/7/7/7/7", drop_limit="falling", in_a_row=4)
    assert sorted(game.move("P@a1").moves()) == ["P@a2", *(f"P@{file}1" for file in "bcdefg")]
    assert result(play(game, "P@a1 P@b1 P@a2 P@b2 P@a3 P@b3 P@a4")) == "1-0"


def test_stones_that_keep_apart_after_the_first_cells():
    game = stones("3x3", "3/3/3", drop_limit={"where": "apart", "first": "b2"})
    assert list(game.moves()) == ["P@b2"]
    assert sorted(game.move("P@b2").moves()) == ["P@a1", "P@a3", "P@c1", "P@c3"]


def test_a_full_board_is_counted():
    game = stones("3x1", "3", full_board=True, tiebreak=True)
    assert result(play(game, "P@a1 P@b1 P@c1")) == "1-0"


def test_amazons_has_its_published_count():
    game = begin(
        board="10x10",
        pieces=dict.fromkeys("KRBNP", False) | {"Q": "mQ"},
        array="3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3",
        without=["check", "castling"],
        rules={"walls": "arrow", "stalemate": "loss"},
    )
    assert len(list(game.moves())) == 2176
    assert game.move("d1d5,d5g8").position().startswith("3q2q3/10/6*3/q8q/10/3Q6/")


@pytest.mark.parametrize(
    ("settings", "walls"),
    [
        ({"build": "behind"}, {"a1"}),
        ({"region": "d4 a2 h8"}, {"d4"}),
        ({"build": "edge", "region": "b1-b3"}, {"b1"}),
    ],
)
def test_where_a_wall_may_go(settings, walls):
    game = arrange({"rules": {"walls": settings}}, "Ka1 | Kh8 h7")
    assert {move[-2:] for move in game.moves() if move.startswith("a1a2,a2")} == walls


def test_a_wall_blocks_and_cannot_be_taken():
    game = play(arrange({"rules": ["walls"]}, "Ka1 Rb1 | Kh8 h7"), "a1a2,@d1 h7h6,@b3")
    assert {move[:4] for move in game.moves() if move[:2] == "b1"} == {"b1a1", "b1c1", "b1b2"}


def test_one_wall_that_moves():
    game = play(begin(rules={"walls": "moving"}), "e4,@d5 e5,@d4")
    assert game.position().startswith("rnbqkbnr/pppp1ppp/8/4p3/3*P3/")


def test_a_wall_instead_of_a_move():
    game = begin(rules={"walls": {"build": "edge", "instead": True}})
    assert len(list(game.moves())) == 20 + 8
    assert "e8e8,e8b4" in game.move("e1e1,e1a4").moves()


def test_only_a_shielding_wall_stops_a_check():
    men, turn = "Ka1 h2 | Kh8 Ra8", "h2h3,h3a4"
    assert turn not in arrange({"rules": ["walls"]}, men).moves()
    assert turn in arrange({"rules": {"walls": {"shields": True}}}, men).moves()
