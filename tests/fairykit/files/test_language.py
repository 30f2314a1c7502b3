"""Regions, sides, promotion, hands, gating and castling, as a file gives them."""

import pytest

import heterodox
from fairykit.boards.hexagon import Hexagon
from fairykit.boards.rectangle import Rectangle
from fairykit.boards.regions import cells_in
from heterodox.conformance import check
from tests.support.definitions import arrange, begin, mistake, moves_from
from tests.support.positions import play, refusal


def named(board, region, facing=0):
    return {board.names[cell] for cell in cells_in(region, board, facing)}


def drops(game, letter):
    return {move.partition("@")[2] for move in game.moves() if move.startswith(f"{letter}@")}


@pytest.mark.parametrize(
    ("region", "white", "black"),
    [
        ("a1 c4", "a1 c4", "a1 c4"),
        ("c2-b1", "b1 c1 b2 c2", "b1 c1 b2 c2"),
        ("*2", "a2 b2 c2", "a2 b2 c2"),
        (["b*"], "b1 b2 b3 b4", "b1 b2 b3 b4"),
        ("first rank, b2", "a1 b1 c1 b2", "a4 b4 c4 b2"),
        ("rank 2", "a2 b2 c2", "a3 b3 c3"),
        ("ranks 3-4", "a3 b3 c3 a4 b4 c4", "a1 b1 c1 a2 b2 c2"),
        ("last 2 ranks", "a3 b3 c3 a4 b4 c4", "a1 b1 c1 a2 b2 c2"),
        (1, "a4 b4 c4", "a1 b1 c1"),
        ("none", "", ""),
    ],
)
def test_a_region(region, white, black):
    assert named(Rectangle(3, 4), region, 0) == set(white.split())
    assert named(Rectangle(3, 4), region, 1) == set(black.split())


def test_ranks_on_hexagons_follow_the_edge():
    assert named(Hexagon(), "rank 2") == {f"{file}2" for file in "abcdefghikl"}


def test_a_confined_rider_passes_over_other_cells_and_gives_no_check_there():
    rules = {"confinement": {"regions": {"R": {"white": "a1 a3 a4 c1"}}}}
    game = arrange({"rules": rules}, "Kh1 Ra1 | Ka8 Rb7")
    assert moves_from(game, "a1") == {"a3", "a4", "c1"}
    assert len(moves_from(play(game, "a1a4"), "b7")) == 14


def test_a_man_gains_moves_in_a_region():
    rules = {"extra-moves": {"moves": {"P": "sW"}, "region": "last 4 ranks"}}
    game = arrange({"rules": rules}, "Kh1 b4 e5 | Kh8")
    assert (moves_from(game, "b4"), moves_from(game, "e5")) == ({"b5"}, {"d5", "e6", "f5"})


def test_promotion_by_side_and_by_piece():
    promotion = {"men": {"white": "N"}, "to": {"white": "Q", "black": "R"}}
    game = arrange({"promotion": promotion}, "Kh1 Na6 | Kh6 c2")
    assert moves_from(game, "a6") == {"b8q", "c7", "c5", "b4"}
    assert moves_from(play(game, "h1h2"), "c2") == {"c1r"}


def test_a_limit_counts_the_men_on_the_board():
    rules = {"promotion-limit": {"most": {"Q": 1, "B N": 2}}}
    game = arrange({"rules": rules}, "Kh1 Qh2 Bg1 Nf1 a7 | Ke6")
    assert moves_from(game, "a7") == {"a8r"}


TURNING = {"+P": "WfF", "+N": "KN"}


def test_both_kinds_of_promotion_in_one_game():
    definition = {"pieces": TURNING, "promotion": "Q", "rules": {"piece-promotion": 2}}
    game = arrange(definition, "Kh1 a7 c6 | Kh6")
    assert moves_from(game, "a7") == {"a8+"}
    assert moves_from(game, "c6") == {"c7", "c7+"}
    definition["rules"] = {"piece-promotion": {"zone": 2, "stranding": True}}
    assert moves_from(arrange(definition, "Kh1 a7 | Kh6"), "a7") == {"a8+", "a8q"}


def test_a_compulsory_turn_is_excused_without_a_capture():
    rules = {
        "piece-promotion": {"zone": "all", "compulsory": True},
        "promotion-limit": {"on_capture": True},
    }
    game = arrange({"pieces": TURNING, "rules": rules}, "Kh1 Na1 | Kh8 b3")
    assert moves_from(game, "a1") == {"b3+", "c2"}


@pytest.mark.parametrize(
    ("text", "move"), [("Sb5+", "b4b5+"), ("Sb5=", "b4b5"), ("b4-b5+", "b4b5+"), ("+Sc3", "c2c3")]
)
def test_a_plus_is_promotion(text, move):
    game = heterodox.start("minishogi", "4k/1S3/5/1S+S2/K4[] w - - 0 1").move(text)
    assert game.last().move == move


def test_either_face_may_be_dropped_however_it_is_spelt():
    game = heterodox.start("kyotoshogi", "4k/5/5/5/K4[P] w - - 0 1")
    assert [game.move(text).last().move for text in ("+P*c3", "P*c3")] == ["+P@c3", "P@c3"]


def test_a_hand_alone_is_dropped_and_not_refilled():
    game = begin(hand={"black": "N"})
    assert game.position().split()[0].endswith("[n]")
    assert "[]" in play(game, "e2e4 N@f6 e4e5 a7a6 e5f6").position()


def test_bare_kings_draw_once_a_fixed_hand_is_empty():
    game = heterodox.start("dragon", "8/8/8/8/8/8/7k/K7[D] w - - 0 1")
    assert game.status.outcome is None
    assert play(game, "D@h1 h2h1").status.outcome.reason == "insufficient material"


def test_the_limits_on_drops():
    settings = {"region": "first 4 ranks", "per_file": {"N": 1}, "checks": False}
    game = arrange({"rules": {"drops": settings}}, "Ka1 Nb1 | Kh5", hand="N")
    free = {f"{file}{rank}" for file in "acdefgh" for rank in range(1, 5)}
    assert drops(game, "N") == free - {"a1", "f4", "g3"}
    assert "may not give check" in refusal(game, "N@g3")
    assert "already have" in refusal(game, "N@b2")


def test_a_drop_that_can_be_blocked_is_no_mate():
    definition = {"rules": {"drops": {"no_mate": "R"}}}
    assert "a8" not in drops(arrange(definition, "Ka1 | Kh8 g7 h7", hand="R"), "R")
    assert "a8" in drops(arrange(definition, "Ka1 | Kh8 g7 h7", hand="Rn"), "R")


def test_placement_keeps_a_cell_for_each_bishop_and_gives_the_right_to_castle():
    game = play(heterodox.start("placement"), "K@e1 K@a8 R@a1 Q@b8 Q@c1 R@c8")
    assert "g1" not in drops(game, "N")
    assert game.position().split()[2] == "Q"
    assert "must first place" in refusal(game, "e2e4")


def test_gating_needs_only_a_hand():
    game = begin(hand="Q", rules=["gating"])
    assert (
        game.move("Nf3/Q")
        .position()
        .startswith("rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKBQR[q] b KQkqbcdfg")
    )


def test_each_side_has_its_own_army_and_castling():
    array = {"white": "R3K2R", "black": "N3K2N/8"}
    castling = {"rook": {"black": "N"}, "long": {"white": False, "black": 1}}
    game = begin(array=array, castling=castling)
    assert game.position() == "n3k2n/8/8/8/8/8/PPPPPPPP/R3K2R w Kkq - 0 1"
    assert play(game, "O-O O-O-O").position().startswith("1kn4n/8/8/8/8/8/PPPPPPPP/R4RK1")


@pytest.mark.parametrize(
    "base", ["glinski", "raumschach", "circular", "three-player", "four-handed"]
)
def test_the_rules_work_on_other_boards_and_with_more_seats(base):
    definition = {
        "base": base,
        "pieces": {"+N": "KN"},
        "hand": {"first": "NN", "second": "R"},
        "rules": {
            "piece-promotion": "all",
            "promotion-limit": {"most": {"+N": 1}},
            "confinement": {"regions": {"K": "first 2 ranks"}},
            "drops": {"region": "first 3 ranks", "per_file": {"N": 1}},
            "compulsory-drops": True,
        },
    }
    assert all("@" in move for move in begin(**definition).moves())
    check("custom", options={"definition": definition}, seeds=[0], plies=14, every=7, breadth=2)


@pytest.mark.parametrize("base", ["three-player", "four-handed"])
def test_gating_with_more_seats(base):
    game = begin(base=base, hand="Q", rules=["gating"])
    gated = [move for move in game.moves() if move.endswith("q")]
    assert {move[:-1] for move in gated} < set(game.moves()) and len(gated) >= 4
    after = heterodox.load(game.move(gated[0]).dump())
    assert (
        after.position().partition("[")[2].partition("]")[0].upper().count("Q")
        == game.info.seats - 1
    )


@pytest.mark.parametrize(
    ("definition", "message"),
    [
        ({"hand": {"red": "Q"}}, "hand: there is no side 'red'; use one of white, black"),
        ({"hand": "X"}, "hand: this game has no man 'X'"),
        ({"drops": True}, "did you mean 'rules.drops'?"),
        ({"rules": {"drops": {"region": "rank 9"}}}, "1 to 8 ranks deep, not 9"),
        ({"rules": {"drops": {"no_mate": "X"}}}, "there is no piece 'X'"),
        ({"rules": {"confinement": True}}, "regions: this setting is needed"),
        ({"sides": ["Red"]}, "sides: give 2 names"),
        ({"colours": ["red", "blue"]}, "colours: give 2"),
    ],
)
def test_a_mistake_is_named(definition, message):
    assert message in mistake(definition)
