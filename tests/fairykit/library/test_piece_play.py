"""The pieces in play: check, mate, what they remember, and how their turns are written."""

import pytest

from heterodox import InvalidPosition
from heterodox.protocol.budget import budget
from tests.support.pieces import game_of
from tests.support.positions import refusal, result


@pytest.mark.parametrize(
    ("men", "checked"),
    [
        ("bowman@d4 kh6", True),
        ("bowman@d4 kf5", False),
        ("withdrawer@b2 kc3", True),
        ("withdrawer@a2 kb3", False),
        ("long-leaper@a2 ka7", True),
        ("long-leaper@a2 ka8", False),
        ("coordinator@a5 kh5", True),
        ("pincer-pawn@a4 Pe6 ke5", True),
        ("pincer-pawn@a4 ke5", False),
        ("polyp@a2 ka8", True),
        ("chameleon@a2 ka8", False),
        ("chameleon@a7 ka8", True),
        ("orphan@a7 ka8", True),
        ("ubi-ubi@a1 kh8", True),
        ("day@a1 ka8", False),
        ("barrier-pawn@a7 ka8", False),
        ("assassin@a1 ka8", True),
        ("assassin@b1 ka8", False),
        ("rapid-destroyer@a1 ka8", True),
        ("rapid-destroyer@a1 ka8 rb8", False),
        ("carrier@a1<R> ka8", True),
        ("carrier@a1 ka8", False),
        ("mind-controller@a1 rb2 kb8", True),
        ("Ra1 trampoline@a5 ke5", True),
        ("Ra1 ka8 -wide-blocker@b5", False),
        ("Ra1 ka5 imitator@c2", True),
        ("Ra1 ka5 imitator@c6", False),
        ("Ra1 ka5 imitator@a3", False),
        ("Ra1 ka4 imitator@a3 pb7", False),
        ("Ra1 ka8 -immobilizer@b2", False),
        ("Ra1 ka8 -shapeshifter@b2 -immobilizer@c3", False),
        ("kamikaze-rook@a1 ka8", True),
    ],
)
def test_check(men, checked):
    assert game_of(f"Kh1 {men}", "b").checked() is checked


def test_a_frozen_man_neither_moves_nor_checks():
    game = game_of("immobilizer@d4 Kf3 ne5 kh8")
    assert not game.checked()
    assert game.results("d4") == ["d5", "d6", "e4", "f4"]
    black = game.play("d4d5")
    assert not black.texts("e5")
    assert refusal(black, "e5f3") == "the knight on e5 is frozen"


def test_a_frozen_man_does_not_castle_or_pass():
    assert "e1g1" in game_of("Ke1 Rh1 ke8 -immobilizer@h3", "w K").texts()
    assert "e1g1" not in game_of("Ke1 Rh1 ke8 -immobilizer@h2", "w K").texts()
    assert "pass" in game_of("Kh1 lion@a1 ke8 -immobilizer@c3").texts()
    assert "pass" not in game_of("Kh1 lion@a1 ke8 -immobilizer@b2").texts()


def test_a_chameleon_freezes_an_immobilizer_which_still_freezes():
    men = "chameleon@a1 -immobilizer@b2"
    assert not game_of(men, "w").texts()
    assert not game_of(men, "b").texts()


def test_a_taxi_has_one_long_step_and_is_taken_on_either_crossed_cell():
    game = game_of("taxi@a2 -taxi@b5 nh8")
    assert game.results("a2") == ["a3", "a4", "a5"]
    assert "a4[a5]" in game.play("a2a5").results("b5")
    assert "a3[a5]" in game_of("taxi@a2 pb4").play("a2a5").results("b4")
    out = game.play("a2a3 h8g6")
    assert out.results("a3") == ["a2", "a4"]
    home = out.play("a3a2 g6h8")
    assert home.men()["a2"] == "(TP){moved}"
    assert home.results("a2") == ["a3"]


def test_a_taxi_need_not_promote():
    game = game_of("taxi@a7 nh8")
    assert game.texts() == {"a7a6", "a7a8", "a7a8q", "a7a8r", "a7a8b", "a7a8n"}
    assert game.play("a7a8 h8g6").texts() == {"a8a7"}


def test_a_dragon_takes_and_is_taken_en_passant_and_never_promotes():
    assert "d3[d4]" in game_of("dragon@d2 pe4").play("d2d4").results("e4")
    assert "d6[d5]" in game_of("dragon@e5 pd7", "b").play("d7d5").results("e5")
    assert game_of("dragon@a7 nh8").play("a7a8").men()["a8"] == "(DG)"
    assert "d2d4" not in game_of("dragon@d2 nh8").play("d2b1 h8g6 b1d2 g6h8").texts()


def test_a_cycling_chameleon_checks_in_its_new_phase_and_lends_it():
    game = game_of("cycling-chameleon@a1{N} Kh1 kg8").play("a1b3")
    assert game.men()["b3"] == "(CC){B}"
    assert game.checked()
    assert game.play("g8g7 b3a4 g7g8 a4a5").men()["a5"] == "(CC)"
    assert game_of("friend@a1 cycling-chameleon@b3{N}").results("a1") == ["c2"]


def test_a_joker_copies_the_last_mover():
    game = game_of("joker@a1 ng6", "b")
    assert not game_of("joker@a1 ng6").texts()
    assert game.play("g6h8").results("a1") == ["b3", "c2"]
    assert game.play("g6h8").position().endswith(" joker:N;")
    assert game_of("Ke1 Ra1 -joker@e4 kh8").results("") == ["d1", "d2", "e2", "f1", "f2"]


def test_what_a_joker_holds_counts_for_repetition():
    game = game_of("Kh1 joker@a1 kh8")
    there_and_back = "h1g1 h8g8 g1h1 g8h8"
    # At the start the jokers held nothing, so that position never comes again.
    twice = game.play(there_and_back).play(there_and_back)
    assert result(twice) is None
    assert twice.play("h1g1").status.outcome is None
    assert twice.play("h1g1 h8g8").status.outcome.reason == "repetition"


def test_only_its_king_or_an_enemy_barrier_takes_a_barrier_pawn():
    assert "b1a1" not in game_of("barrier-pawn@a1 rb1", "b").texts()
    assert "b1a1" in game_of("barrier-pawn@a1 Kb1").texts()
    assert "a1b1" not in game_of("barrier-pawn@a1 Kb1").texts()


def test_nothing_takes_a_pyramid():
    for name in ("lion", "withdrawer", "long-leaper", "polyp", "rapid-destroyer"):
        assert not any("b2" in end for end in game_of(f"{name}@c3 -pyramid@b2").results("c3"))


def test_a_zero_passes():
    assert game_of("zero@a4 Kh1 qf2 kh8").texts() == {"pass"}
    assert game_of("Kh1 qf2 kh8").status.outcome.reason == "stalemate"


def test_a_kamikaze_dies_with_its_victim():
    assert game_of("kamikaze-rook@a1 na3").play("a1a3").men() == {}
    pawn = game_of("kamikaze-pawn@a7 na8 nb8")
    assert pawn.texts() == {"a7b8"}
    assert pawn.play("a7b8").men() == {"a8": "n"}


def test_an_absorber_keeps_its_victims_moves():
    game = game_of("absorber-rook@a1 na3 ph7").play("a1a3 h7h6")
    assert game.men()["a3"] == "(ABR){+N}"
    assert len(game.texts()) == 18


def test_a_prince_is_crowned_out_of_mate():
    game = game_of("prince@d4 Kh1 Pg2 Ph2 ra1 kh8")
    assert game.texts() == {"d4=K"}
    assert game.play("d4=K").men() == {"d4": "K", "g2": "P", "h2": "P", "a1": "r", "h8": "k"}
    assert result(game_of("prince@a4 Kh1 Pg2 Ph2 ra1 kh8")) == "0-1"


def test_a_carrier_and_its_passenger():
    game = game_of("carrier@a3 Ra1 Kh1 ke8 ph7")
    assert {"a1a3", "a1a4"} & game.texts() == {"a1a3"}
    loaded = game.play("a1a3 h7h6")
    assert loaded.play("a3^a6").men().items() >= {"a3": "(CA)", "a6": "R"}.items()
    checking = loaded.play("a3e7")
    assert checking.checked()
    assert checking.play("Kxe7").men() == {"e7": "k", "h6": "p", "h1": "K"}
    assert not {"a3a8", "a3a1", "a3c1"} & game_of("carrier@a3<P>").texts()


def test_a_teleporter_sends_a_neighbour_to_any_teleporter():
    game = game_of("teleporter@a1 teleporter@h8 nb2")
    assert game.results("a1") == ["a2", "b1", "xb2"]
    assert game.results("b2") == ["a2", "b1", "g7", "g8", "h7"]
    assert game_of("teleporter@a1 teleporter@h8 pb2").results("b2") == ["a2", "g7", "h7"]
    assert " - - " in game_of("Ke1 Rh1 teleporter@d2 ke8", "w K").play("e1c3").position()


def test_a_swapper_trades_places():
    game = game_of("swapper@e2 Ra1 Nb8 Pd2 nh8")
    assert game.texts("e2") == {"e2e3", "e2e4", "e2a1", "e2b8q", "e2b8r", "e2b8b", "e2b8n"}
    assert game.play("e2b8q").men().items() >= {"e2": "N", "b8": "Q"}.items()
    assert {"a1a2", "a1a3"} & game.play("e2a1 h8g6").texts() == {"a1a2"}


ROW = "Pa2 Pb2 Pc2 Pd2 Pe2 Pf2"


def test_an_eternal_pawn_starts_again_from_the_last_rank():
    game = game_of(f"eternal-pawn@e7 {ROW}")
    assert game.texts("e7") == {"e7e8", "e7e8&e8g2", "e7e8&e8h2"}
    assert game.play("e7e8&e8g2").men().keys() == {"a2", "b2", "c2", "d2", "e2", "f2", "g2"}


def test_a_captured_eternal_pawn_may_open_its_owners_next_turn():
    game = game_of(f"eternal-pawn@e7 {ROW} Ka1 re8 kh8", "b").play("e8e7")
    assert game.position().endswith(" eternal:(EP)")
    assert {text[:5] for text in game.texts("EP")} == {"EP@g2", "EP@h2"}
    assert game.play("EP@g2,g2g4").men()["g4"] == "(EP)"
    assert not game.play("a2a3 e7e8").texts("EP")
    assert "not complete" in refusal(game, "EP@g2")


def test_a_return_may_answer_a_check_but_not_give_one():
    waiting = "w - - 0 1 eternal:(EP)"
    game = game_of("Kh1 kf3", waiting, also=["eternal-pawn"])
    assert refusal(game, "EP@g2,h1g1") == "a pawn may not give check by its return"
    game = game_of("Kh1 Bg1 Ph2 bd5 kh8", waiting, also=["eternal-pawn"])
    assert {"EP@e2,e2e4", "EP@f2,f2f3", "EP@g2,g2g3"} & game.texts() == {"EP@e2,e2e4", "EP@f2,f2f3"}
    assert "EP@g2,h2h3" in game.texts()


def test_resurrection():
    game = game_of("resurrection@d4 Nh1 Rb5 rb8", "b").play("b8b5")
    assert game.position().endswith(" captured:R")
    assert len(game.texts("d4")) == 9
    after = game.play("d4off&R@a1")
    assert after.men() == {"a1": "R", "h1": "N", "b5": "r"}
    assert "captured" not in after.position()
    promoted = game_of("resurrection@d4 Pa7 rb8").play("a7a8q b8a8")
    assert promoted.position().endswith(" captured:P")


def test_a_mind_controller_moves_an_enemy_against_its_own_side():
    game = game_of("mind-controller@a1 Pd3 nb2 pc4")
    assert game.results("a1") == ["a2", "b1", "b3", "c2"]
    assert game.results("b2") == ["a4", "d1", "xc4"]
    assert game.play("b2c4").men()["c4"] == "n"
    assert game_of("mind-controller@a6 pb7").results("b7") == ["b6"]


def test_a_chain_may_take_the_checking_man_second_but_never_a_king():
    game = game_of("rapid-destroyer@a1 Kh1 ng3 kb8 pa3")
    assert game.checked()
    assert "a1a3>a3g3" in game.texts()
    assert "a1a3" not in game.texts()
    for spelling in ("a1a3,a3g3", "RDxa3>RDxg3"):
        assert game.move(spelling).last().move == "a1a3>a3g3"
    assert not game_of("rapid-destroyer@a1 Kh2 na4 kh4").texts("a1a4>")


def test_a_mate_is_found_without_trying_every_chain():
    pawns = " ".join(f"P{file}{rank}" for file in "abcde" for rank in "357")
    with budget(5000):
        game = game_of(f"rapid-destroyer@a1 {pawns} Pf7 Kh1 qh2 kg3")
        assert result(game) == "0-1"


def test_moves_between_the_same_cells_are_told_apart():
    game = game_of("shapeshifter@a2 Qb1 -withdrawer@a1")
    assert game.texts("a2a3") == {"a2a3", "a2a3&a1off"}
    assert "a1" in game.play("a2a3").men()
    assert "a1" not in game.play("a2a3&a1off").men()


def test_a_shapeshifter_gains_actions_but_not_immunity():
    assert "a1=K" in game_of("shapeshifter@a1 prince@b1 Kh1 kh8").texts()
    assert "a8a1" in game_of("shapeshifter@a1 pyramid@b1 ra8", "b").texts()


def test_an_imitator_moves_too_and_obstructs_nothing():
    game = game_of("Ra1 imitator@a2 Bb1")
    assert game.play("a1a4").men() == {"a4": "R", "a5": "(IT)", "b1": "B"}
    assert "a1a8" not in game.texts()
    assert refusal(game_of("Ra1 imitator@g5 pg7"), "a1a3") == "the imitator cannot copy that move"
    assert not game_of("grasshopper@a1 Pa2 imitator@e1").texts("a1")
    assert game_of("grasshopper@a1 Pa2 imitator@e1 Pe2").texts("a1") == {"a1a3"}


def test_the_reasons_for_a_refused_jump_and_a_refused_flight():
    assert "h6 is attacked" in refusal(game_of("assassin@e5 kh8 pg7"), "e5h6")
    assert "only to capture" in refusal(game_of("king-battler@a1 ra8 kg6"), "a1d1")


@pytest.mark.parametrize(
    ("men", "state", "reason"),
    [
        ("joker@a1", "joker:N", "for each seat"),
        ("joker@a1", "joker:J;", "no man that can be copied"),
        ("cycling-chameleon@a1{N}{B}", "", "phase"),
        ("cycling-chameleon@a1 Rb1{N}", "", "phase"),
        ("absorber@a1{+Z}", "", "no mark"),
        ("carrier@a3<r>", "", "cannot carry that rook"),
        ("carrier@a3<K>", "", "cannot carry that king"),
        ("carrier@a3<RR>", "", "only one"),
        ("carrier@a3 Rb1<N>", "", "only a carrier"),
        ("carrier@a8<P>", "", "cannot be carried"),
        ("eternal-pawn@a2", "eternal:Q", "cannot be held"),
        ("resurrection@a2", "captured:K", "cannot be held"),
    ],
)
def test_impossible_positions(men, state, reason):
    with pytest.raises(InvalidPosition, match=reason):
        game_of(men, f"w - - 0 1 {state}")
