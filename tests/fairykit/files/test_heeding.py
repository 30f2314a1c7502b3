"""Nothing in a file is dropped in silence: it takes effect, or the file is refused."""

import pytest

import heterodox
from fairykit import InvalidDefinition
from tests.support.definitions import arrange, begin, mistake, moves_from
from tests.support.positions import play


@pytest.mark.parametrize("fields", ["", " w KQkq - 0 1"])
def test_castling_follows_kings_that_are_off_the_first_rank(fields):
    game = begin(array="8/r3k2r/8/8/8/8/R3K2R/8" + fields, castling=True)
    assert play(game, "O-O a7a6").position().startswith("8/4k2r/r7/8/8/8/R4RK1/8 w k")


def test_shogi_keeps_its_way_of_promoting_in_a_new_zone():
    options = {"definition": {"base": "shogi", "promotion": {"zone": 1}}}
    game = heterodox.start("custom", "k8/4S4/9/8P/9/9/9/9/K8 b - 1", options)
    assert {"1d1c", "5b5a", "5b5a+", "5b4c"} <= set(game.moves())
    assert not {"1d1c+", "5b4c+"} & set(game.moves())


def test_sfen_holds_what_further_rules_keep():
    game = begin(base="shogi", rules=["three-check", {"name": "move-limit", "moves": 2}])
    checked = play(game, "7g7f 5a4b 8h3c+")
    assert checked.position().split()[1:] == ["w", "P", "4", "2+3", "clock:0"]
    for move in "5i5h 5a5b 5h5i 5b4b".split():
        game = heterodox.load(game.move(move).dump())
    assert game.status.outcome.reason == "2-move rule"


def test_settings_change_the_bases_rule_and_keep_the_rest():
    game = arrange({"base": "grand", "promotion": "Q"}, "Ka1 e7 | Kj10")
    assert moves_from(game, "e7") == {"e8", "e8q"}


TWICE = [{"name": "check-count", "checks": checks} for checks in (2, 5)]
PLAIN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


@pytest.mark.parametrize(
    ("definition", "message"),
    [
        ({"array": "NNBQKBNN", "castling": True}, "castling: no side could ever castle"),
        ({"base": "antichess", "array": PLAIN}, "array: it gives the rights KQkq"),
        ({"base": "shogi", "promotion": "G"}, "promotion: in the base each man turns"),
        ({"promotion": {"optional": 1}}, "promotion: optional: promotion is compulsory there"),
        ({"array": "4k3/8/8/8/8/8/8/R3K3", "pieces": {"P": False}, "promotion": "Q"}, "no man"),
        ({"rules": ["late-promotion"], "promotion": False}, "promotion: it is false here"),
        ({"rules": ["castling"], "castling": False}, "castling: it is false here"),
        ({"rules": TWICE}, "rules: check-count: checks is given twice"),
        ({"board": {"pawn_rank": 3}, "rules": ["cylinder"]}, "board: a game under `rules`"),
        ({"board": {"pawn_rank": 12}}, "board: pawn_rank: the board has no rank 12"),
        ({"board": {"width": 9, "mask": ["." * 8] * 8}}, "board: width: the mask makes it 8"),
        ({"array": {"e1": "K", "e8": "k", "a1 b1": "R", "a1": "Q"}}, "array: a1 is given twice"),
        ({"base": "crazyhouse", "array": "4k3/8/8/8/8/8/8/4K3[Q]", "hand": "R"}, "hand: the array"),
        ({"rules": ["gating"]}, "rules: gating: there is no man to bring in"),
        ({"rules": ["piece-promotion"]}, 'rules: piece-promotion: no piece has a "+" form'),
        ({"rules": {"drops": {"from_captures": False}}}, "rules: drops: there is no man to bring"),
    ],
)
def test_what_would_have_no_effect_is_refused(definition, message):
    assert message in mistake(definition)


def test_a_game_under_way_goes_on_where_a_new_one_is_refused():
    state = begin(rules=TWICE[1:]).move("e2e4").dump()
    state["options"]["definition"]["rules"] = TWICE
    assert heterodox.load(state).move("e7e5").last().move == "e7e5"
    with pytest.raises(InvalidDefinition, match="given twice"):
        begin(rules=TWICE)
