import random

import pyffish
import pytest

import heterodox
from heterodox.conformance import check
from tests.support.positions import play, refusal, result, setup
from tests.support.walks import pyffish_name


def test_each_side_sees_what_the_oracle_shows():
    variant, dice, game = pyffish_name("fogofwar"), random.Random(1), heterodox.start("fogofwar")
    for _ in range(40):
        (seat,) = game.status.to_move
        seen = pyffish.get_fog_fen(game.position(), variant)
        assert game.view(seat).position().split()[0] == seen.split()[0]
        game = game.move(dice.choice(sorted(game.moves())))
        if game.status.outcome:
            break


def test_a_view_has_only_the_viewers_rights_and_no_clock():
    game = play(heterodox.start("fogofwar"), "g1f3 g8f6")
    assert game.view(1).position().split()[1:] == ["w", "kq", "-", "0", "2"]
    assert set(game.view(None).position().split()[0]) == {"*", "/"}


def test_the_enemys_move_is_not_told_but_a_loss_is():
    last = play(heterodox.start("fogofwar"), "e4 d5 exd5").view(1).last()
    assert (last.move, last.san) == (None, None)
    assert last.announcements[0] == "Black loses a pawn on d5"


@pytest.mark.parametrize("attempt", ["e4e5", "e5", "e4d5", "h8h7", "Qd8", "O-O", "nonsense"])
def test_a_refusal_names_no_unseen_man(attempt):
    twins = [setup("fogofwar", f"Ka1 e4 | {men}") for men in ("Kh8 Ne5", "Kg8 Be5 Qh8")]
    assert refusal(twins[0], attempt) == refusal(twins[1], attempt)


def test_the_king_is_captured_and_then_all_is_shown():
    game = play(heterodox.start("fogofwar"), "e4 f6 Qh5 a6 Qxe8")
    assert result(game) == "1-0" and game.view(None) is game


@pytest.mark.parametrize("base", ["crazyhouse", "glinski", "sittuyin"])
def test_fog_keeps_other_games_secrets(base):
    definition = {"base": base, "rules": ["king-capture", "fog"]}
    check("custom", options={"definition": definition}, seeds=[0], plies=24, every=12, breadth=4)
