import orjson
import pytest

import heterodox
from heterodox import Sampler
from heterodox.protocol.budget import budget
from heterodox.protocol.playout import random_play
from tests.support.positions import play, refusal, result, setup

DAI, DAI_DAI, MAKA, TAI = (f"{name}-shogi" for name in ("dai", "dai-dai", "maka-dai-dai", "tai"))


def game_of(game_id, men):
    return setup(game_id, men, "b - 1")


def man_on(game, cell):
    return game.now[game.referee.board.index[cell]].kind.name


def ends_from(game, cell):
    return {move.removeprefix(cell) for move in game.moves() if move.startswith(cell)}


@pytest.mark.parametrize(
    ("game_id", "men", "kinds", "promoting", "moves"),
    [
        (DAI, 130, 29, 26, 71),
        (DAI_DAI, 192, 64, 21, 58),
        (MAKA, 192, 50, 47, 75),
        (TAI, 354, 93, 36, 298),
    ],
)
def test_the_start(game_id, men, kinds, promoting, moves):
    game = heterodox.start(game_id)
    letters = [man.kind.letter for man in game.now.cells if man]
    assert (len(letters), len(set(letters))) == (men, kinds)
    assert len(game.referee.army.kinds) == kinds + promoting
    assert len(set(game.moves())) == moves
    assert ("pass" in game.moves()) == (game_id == DAI_DAI)


def test_dai_promotion_is_a_choice_on_entering_capturing_or_stranding():
    game = game_of(DAI, "K1o S8f G5e KN12d P3b | K15a P5d")
    assert ends_from(game, "8f") >= {"8e", "8e+", "9g"}
    assert {end for end in ends_from(game, "5e") if "+" in end} == {"5d+"}
    assert ends_from(game, "12d") == {"13b", "13b+", "11b", "11b+"}
    assert ends_from(game, "3b") == {"3a", "3a+"}


def test_nothing_protects_a_lion():
    assert result(game_of(DAI, "K1o N8h | K15a N8f G8e").move("8h8f")) is None


def test_a_capture_promotes_once_when_the_move_ends():
    game = game_of(DAI_DAI, "K1q EB9i N5i | K17a P9h P9f P5h P5g")
    assert man_on(game.move("9i9h"), "9h") == "lion"
    assert game.move("9i9h").last().move == "9i9h+"
    assert man_on(play(game, "9i9h+ 17a17b 9h9f"), "9f") == "lion"
    assert (
        man_on(game.move("5i5h5i"), "5i") == man_on(game.move("5i5h5g+"), "5g") == "furious fiend"
    )
    assert refusal(game, "9i9h=") == "that man captures, so it must promote: 9i9h+"
    assert refusal(game, "9i9j+") == "9i9j cannot promote"


def test_a_hook_mover_reaches_the_whole_board_and_a_lion_dog_leaps_nothing():
    assert len(ends_from(game_of(TAI, "PR1y HM13m | PR25a"), "13m")) == 625 - 2
    assert len(ends_from(game_of(TAI, "PR1y LD13m | PR25a P13l"), "13m")) == 24 - 2


@pytest.mark.parametrize(
    ("men", "move", "becomes"),
    [
        ("K1s P9j | DV9i", "9j9i", "teaching king"),
        ("K1s +G9j | +DS9i", "9j9i", "Buddhist spirit"),
        ("K1s E9j | DS9i", "9j9i", "Buddhist spirit"),
        ("K1s N9k | DS9j DV9i", "9k9j9i", "teaching king"),
        ("K1s N9k | DS9j P9i", "9k9j9i", "Buddhist spirit"),
        ("K1s +E9j | DV9i", "9j9i", "prince"),
        ("P1s K9j | DV9i", "9j9i", "emperor"),
    ],
)
def test_contagion(men, move, becomes):
    assert man_on(game_of(MAKA, f"{men} K19a P19b").move(move), "9i") == becomes


def test_an_emperor_protects_its_men_but_not_itself():
    game = game_of(TAI, "EM1y P1x | EM25a P13m")
    assert "protected" in refusal(game, "1y13m")
    assert result(game.move("1y25a")) == "1-0"
    assert "protected" in refusal(game_of(TAI, "EM1y P1x | EM25a G24a"), "1y25a")
    assert "pass" not in game.moves()


def test_an_emperor_does_not_shield_its_victim_from_a_guard():
    assert "protected" in refusal(game_of(TAI, "EM13m P1x | PR25a R13a P13n"), "13m13n")


def test_both_royal_men_must_be_taken():
    game = game_of(TAI, "PR1y R25m | EM25a PR24a P2a").move("25m25a")
    assert result(game) is None
    assert result(play(game, "2a2b 25a24a")) == "1-0"


@pytest.mark.parametrize("text", ["13y12x", "EM-12x", "EM13y-12x", "13Y12X", "m1n2"])
def test_spellings(text):
    assert game_of(TAI, "EM13y P1x | PR25a P1a").move(text).last().move == "13y12x"


@pytest.mark.parametrize("text", ["5x4x", "Gx4x", "G5xx4x", "5xx4x"])
def test_the_rank_x_is_not_taken_for_a_capture(text):
    assert game_of(TAI, "PR13y G5x | PR25a P4x").move(text).last().san == "Gx4x"


@pytest.mark.parametrize(("guard", "outcome"), [("", "0-1"), ("G24a", "1/2-1/2")])
def test_an_emperor_checks_perpetually_only_where_it_could_capture(guard, outcome):
    game = game_of(TAI, f"EM1y P1x | PR25a S3c {guard}")
    game = play(game, "1y2y 3c4d 2y1y 4d3c " * 3)
    assert result(game) == outcome


def test_the_oldest_positions_are_forgotten():
    state = heterodox.start(TAI).dump()
    state["past"]["repetition"] = " ".join(f"{n:016x}+" for n in range(600))
    after = play(heterodox.load(state), "13y13m 13a13l").dump()
    assert after["past"]["repetition"].split()[:-2] == state["past"]["repetition"].split()[2:]
    assert len(orjson.dumps(after)) < 14_000


@pytest.mark.slow
def test_the_state_stays_small_however_long_nothing_is_taken():
    game = heterodox.start(TAI)
    names, cells = game.referee.board.names, game.now.cells
    empty = [name for name, man in zip(names, cells, strict=True) if man is None]
    at = ["13y", "13a"]
    for ply in range(700):
        # The emperors go round 97 and 101 cells, so no position comes again.
        to = empty[100 + ply // 2 % 101] if ply % 2 else empty[ply // 2 % 97]
        game, at[ply % 2] = game.move(at[ply % 2] + to), to
    assert len(orjson.dumps(game.dump())) < 14_000
    there_and_back = f"{at[0]}13y {at[1]}13a 13y{at[0]} 13a{at[1]} "
    assert result(play(game, there_and_back * 3)) == "1/2-1/2"


def test_a_crowd_of_hook_movers_is_within_a_request_s_budget():
    ours = "HM2c HM4e +PS6g +PS8i NG10k NG12m +OK14o CA16q PC18s PC20u Q3x Q5w"
    with budget(100_000):
        game = game_of(TAI, f"EM1y {ours} | PR25a HM24b NG23b")
        assert len(game.compose().next) > 3000
        assert game.render(0, "2c")
        next(random_play(game, Sampler(0), 1))
