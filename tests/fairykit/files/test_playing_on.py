"""A definition that is accepted never lets play reach a position that it would refuse to load."""

import random

import pytest

import heterodox
from fairykit import InvalidDefinition, library
from fairykit.files import build, games
from fairykit.files.rules import RULES
from heterodox import Sampler
from heterodox.protocol.playout import random_play
from tests.support.definitions import arrange, mistake
from tests.support.positions import play


def reloaded(game):
    return heterodox.load(game.dump())


def test_a_pawn_with_other_moves_may_go_back_to_its_first_rank():
    game = reloaded(play(arrange({"pieces": {"P": "wazir"}}, "Ke1 a2 | Ke8"), "a2a1"))
    assert game.position().startswith("4k3/8/8/8/8/8/8/P3K3 b")


def test_such_a_pawn_can_repeat_a_position():
    there_and_back = "a2a3 h7h6 a3a2 h6h7"
    game = play(arrange({"pieces": {"P": "wazir"}}, "Ke1 a2 | Ke8 h7"), there_and_back)
    assert play(game, there_and_back).status.outcome.reason == "repetition"


def test_a_pawn_that_is_only_renamed_still_cannot_stand_there():
    with pytest.raises(heterodox.InvalidPosition, match="soldier on a1 cannot stand"):
        arrange({"pieces": {"P": {"name": "soldier"}}}, "Ke1 a1 | Ke8")


def test_a_pawn_that_leaps_into_a_deep_zone_promotes_on_its_next_move():
    definition = {"base": "knight-relay", "promotion": {"zone": 3, "to": "Q"}}
    game = reloaded(play(arrange(definition, "Ke1 Nb2 c4 | Kh8"), "c4b6 h8h7"))
    assert {move for move in game.moves() if move.startswith("b6")} == {"b6b7q"}


def test_where_nothing_else_moves_pawns_the_whole_zone_is_closed_to_them():
    with pytest.raises(heterodox.InvalidPosition, match="pawn on b6 should have promoted"):
        arrange({"promotion": {"zone": 3}}, "Ke1 b6 | Kh8")


def test_a_king_does_not_leave_the_board_to_resurrect_a_man():
    def may_leave(letter):
        game = arrange({"pieces": {letter: "resurrection"}}, "Ke1 Qc2 Rh4 | Ke8 Rh8", "b - - 0 1")
        return any("off" in move for move in play(game, "h8h4").moves())

    assert (may_leave("Q"), may_leave("K")) == (True, False)


def test_a_new_zone_keeps_the_base_game_s_promotions():
    game = arrange({"base": "antichess", "promotion": {"zone": 2}}, "a6 | Kh8")
    assert set(game.moves()) == {f"a6a7{letter}" for letter in "qrbnk"}


@pytest.mark.parametrize(
    ("definition", "reason"),
    [
        ({"promotion": "QP"}, "a pawn cannot promote to a pawn"),
        ({"base": "anti-king-2", "promotion": "QA"}, "without the anti-king"),
        ({"pieces": {"K": {"pawn": True}}}, "cannot be both the king and a pawn"),
        ({"base": "belarusian", "pieces": {"D": "rose"}}, "pieces.D: the damka has its powers"),
        ({"base": "seirawan", "castling": {"regained": True}}, "cannot be regained"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_could_not_be_played_on_is_refused_at_once(definition, reason):
    assert reason in mistake(definition)


BETZA = "fmWfcF mfFcfW W F N NN Q pR mRcpR gQ K fK mQcN fhN fsW R4 nN AD".split()
BOARDS = ["8x6", "8x10", {"holes": "d4 e5"}, {"file_seam": "flipped"}, {"pawn_rank": 3}, "glinski"]


def any_definition(chance, specs):
    """A base with up to three of its keys changed."""
    pick = chance.choice
    base = pick(["chess", pick(list(specs))])
    letters = [kind.letter for kind in specs[base].army if kind.letter.isalpha()]
    moves, to = pick([pick(library.entries()).id, pick(BETZA)]), [pick(letters), pick(letters)]
    piece = pick([moves, moves, {"moves": moves, pick(["royal", "pawn"]): pick([True, False])}])
    changes = {
        "pieces": {pick([*letters, "P", "K"]): piece},
        "promotion": pick([False, {"to": to}, {pick(["zone", "optional"]): chance.randint(1, 4)}]),
        "castling": pick([False, {"rook": pick(letters)}, {pick(["shuffled", "regained"]): True}]),
        "without": [pick(specs[base].rules).name],
        "board": pick(BOARDS),
        "rules": [pick([*RULES, "atomic", "crazyhouse", "duck", "marseillais"])],
    }
    return {"base": base} | dict(chance.sample(list(changes.items()), chance.randint(1, 3)))


@pytest.mark.parametrize("count", [12, pytest.param(400, marks=pytest.mark.slow)])
def test_every_state_of_a_sample_of_definitions_loads(count):
    specs = {name: spec for name, spec in games.every_spec() if len(spec.board.cells) <= 100}
    chance, built = random.Random(count), 0
    for seed in range(count):
        definition = any_definition(chance, specs)
        try:
            variant = build(definition, "mine")
        except InvalidDefinition:
            continue
        built += 1
        plies = 8 if "series" in str(definition) or "progressive" in str(definition) else 60
        for _, _, game in random_play(variant.start(seed=seed), Sampler(seed), plies):
            assert variant.load(game.dump()).dump() == game.dump(), definition
    assert built >= count // 3


@pytest.mark.parametrize(
    ("base", "rule", "move", "san"),
    [
        ("anti-king-2", "anti-check", "e2e4", "e4"),
        ("knight-relay", "relay", "g1f3", "Nf3"),
        ("kriegspiel", "umpire", "e2e4", "e4"),
    ],
)
def test_a_notation_does_without_the_rule_that_it_was_made_for(base, rule, move, san):
    assert build({"base": base, "without": [rule]}, "mine").start().move(move).last().san == san


@pytest.mark.parametrize(
    "change",
    [{"without": ["promotion"]}, {"rules": {"drops": {"either_face": True, "revert": False}}}],
)
def test_a_drop_with_the_other_face_up_comes_from_the_hand(change):
    game = build({"base": "kyotoshogi", **change}, "mine").start("2k2/5/5/5/2K2[P] w - - 0 1")
    assert game.move("+P@a3").position().startswith("2k2/5/+P4/5/2K2")


@pytest.mark.slow
def test_any_game_plays_on_without_any_rule_that_it_may_lose():
    for base, spec in games.every_spec():
        for rule in spec.rules if len(spec.board.cells) <= 200 else ():
            try:
                variant = build({"base": base, "without": [rule.name]}, "mine")
            except InvalidDefinition:
                continue
            plies = 6 if "progressive" in base else 24
            for _, _, game in random_play(variant.start(seed=1), Sampler(1), plies):
                assert variant.load(game.dump()).dump() == game.dump(), (base, rule.name)
