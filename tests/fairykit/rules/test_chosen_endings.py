import pytest

from tests.support.definitions import arrange, begin, mistake
from tests.support.positions import play, refusal, result

SHUFFLE = "g1f3 g8f6 f3g1 f6g8 " * 2
FOOLS_MATE = "f2f3 e7e5 g2g4 d8h4"


def rules(**settings):
    return {"rules": settings}


@pytest.mark.parametrize(
    ("chosen", "expected"),
    [("loss", "1-0"), ("win", "0-1"), ("draw", "1/2-1/2"), ({"white": "loss"}, "1/2-1/2")],
)
def test_the_repeater_gets_the_chosen_result(chosen, expected):
    assert result(play(begin(**rules(repetition={"result": chosen})), SHUFFLE)) == expected


@pytest.mark.parametrize(("chosen", "expected"), [("win", "1-0"), ("draw", "1/2-1/2")])
def test_the_mated_player_gets_the_chosen_result(chosen, expected):
    assert result(play(begin(**rules(checkmate=chosen)), FOOLS_MATE)) == expected


def test_the_move_limit_can_be_lost():
    game = begin(**rules(move_limit={"moves": 1, "result": "loss"}))
    assert result(play(game, "g1f3 g8f6")) == "1-0"


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"result": {"black": "win"}}, "0-1"),
        ({"result": {"white": "win"}}, "1/2-1/2"),
        ({"result": "win", "to": "fewer-men"}, "1-0"),
        ({"result": "loss", "to": "fewer-men"}, "0-1"),
    ],
)
def test_stalemate_by_side_and_by_count(settings, expected):
    game = arrange(rules(stalemate=settings), "Kf7 Qg6 a2 | Kh8 a3 a4 a5", "b - - 0 1")
    assert result(game) == expected


def test_a_chosen_result_stands_among_three():
    game = begin(base="three-player", **rules(move_limit={"moves": 1, "result": "win"}))
    for _ in range(3):
        knight = next(step for step in game.compose().next if step.label.startswith("N"))
        game = game.move(knight.text)
    assert game.status.outcome.ranks == (2, 2, 1)


def test_a_tiebreak_decides_a_repetition():
    odds = rules(tiebreak={"by": "seat", "winner": 1})
    assert result(play(begin(**odds), SHUFFLE)) == "0-1"
    points = rules(tiebreak={"by": "points", "bonus": {"white": 0.5}})
    assert result(play(begin(**points), SHUFFLE)) == "1-0"
    assert result(play(begin(**rules(tiebreak=True)), SHUFFLE)) == "1/2-1/2"


def test_passes_in_a_row_end_the_game():
    game = begin(**rules(passing=True))
    assert result(play(game, "pass e7e5 e1e1")) is None
    assert result(play(game, "e1e1 --")) == "1/2-1/2"
    assert result(play(begin(**rules(passing={"ends": False})), "pass pass")) is None


def test_who_may_pass():
    game = begin(**rules(passing={"when": {"white": "always"}}))
    assert "e1e1" in game.moves() and "e8e8" not in game.move("e4").moves()
    assert "only when you have no move" in refusal(begin(**rules(passing="stuck")), "pass")
    stuck = arrange(rules(passing="stuck"), "Kf7 Qg6 | Kh8", "b - - 0 1")
    assert list(stuck.moves()) == ["h8h8"]
    assert "check" in refusal(arrange(rules(passing=True), "Ke1 | Ke8 Re5"), "pass")


def test_facing_kings():
    men = "Ke1 Ne4 Rh1 | Ke8"
    assert "face to face" in refusal(arrange(rules(facing_kings=True), men), "e4c5")
    assert result(arrange(rules(facing_kings="loss"), men).move("e4c5")) == "0-1"
    assert "e1g1" not in arrange(rules(facing_kings=True), "Ke1 Rh1 | Kf8", "w K - 0 1").moves()
    assert "a3a4" not in arrange(rules(facing_kings=True), "Ka3 h2 | Kh4").moves()


def test_attrition_counts_kinds_apart_or_together():
    men = "Ke1 Ra1 Nb1 | Ke8 Ra7 Nh8"
    assert result(arrange(rules(attrition="R N"), men).move("a1a7")) == "1-0"
    assert result(arrange(rules(attrition="R/N"), men).move("a1a7")) is None
    giveaway = rules(attrition={"left": 2, "result": "win"})
    assert result(arrange(giveaway, men).move("a1a7")) == "0-1"


def test_attrition_counts_the_hand():
    definition = {"base": "crazyhouse", "rules": {"attrition": "R"}}
    men = "Ke1 Ra1 | Ke8 Ra7"
    assert result(arrange(definition, men, hand="r").move("a1a7")) is None
    assert result(arrange(definition, men, hand="").move("a1a7")) == "1-0"


def test_a_bared_king_has_one_reply():
    bared = arrange(rules(bare_king=True), "Ke1 Ra7 | Ke8 Nd7").move("a7d7")
    assert result(bared) is None
    assert result(bared.move("e8d7")) == "1/2-1/2"
    assert result(bared.move("e8f8")) == "1-0"


def test_a_flag_for_each_side():
    definition = rules(flag={"region": {"black": "d4 e4"}, "men": "N"})
    game = arrange(definition, "Ka1 Nc3 | Kh8 Nf6 Rd8")
    assert result(play(game, "c3e4 d8d4")) is None
    assert result(play(game, "c3e4 f6e4")) == "0-1"


def test_a_flag_that_must_be_safe_or_wait():
    men = "Ka1 Rb1 | Kh6 Rg8"
    assert (
        result(arrange(rules(flag={"men": "R"}), men.replace("Rg8", "Rg7")).move("b1b8")) == "1-0"
    )
    for terms in ({"safe": True}, {"reply": True}):
        arrived = arrange(rules(flag={"men": "R", **terms}), men).move("b1b8")
        assert result(arrived) is None and result(arrived.move("g8b8")) is None
        assert result(arrived.move("g8g7")) == "1-0"


def test_campmate_is_for_the_king():
    game = arrange(rules(campmate=True), "Ka7 Rc1 | Kh5")
    assert (result(game.move("c1c8")), result(game.move("a7a8"))) == (None, "1-0")


@pytest.mark.parametrize(
    ("goal", "move", "expected"),
    [
        ({"in_a_row": {"length": 3, "men": "N"}}, "f4d3", "1-0"),
        ({"in_a_row": {"length": 3, "men": "N", "result": "loss"}}, "f4d3", "0-1"),
        ({"in_a_row": {"length": 3, "along": ["files", "diagonals"]}}, "f4d3", None),
        ({"in_a_row": {"length": 3, "men": "N"}}, "f4h3", None),
        ({"in_line": {"length": 3, "men": "N"}}, "f4h3", "1-0"),
        ({"block": {"men": "N B R"}}, "f4d3", None),
        ({"block": {"men": "N B R"}}, "h4c4", "1-0"),
    ],
)
def test_patterns(goal, move, expected):
    men = "Kg1 Nb3 Nc3 Nf4 Bb4 | Kh8"
    if move == "h4c4":
        men = men.replace("Nf4", "Rh4").replace("Kh8", "Kg8")
    assert result(arrange(rules(**goal), men).move(move)) == expected


def test_a_row_goes_round_a_seam():
    definition = {"base": "cylinder", "rules": {"in-a-row": {"length": 3, "men": "N"}}}
    assert result(arrange(definition, "Ke1 Na4 Nb4 Ng2 | Ke8").move("g2h4")) == "1-0"


@pytest.mark.parametrize(
    ("settings", "may_leave_one", "may_leave_both"),
    [({}, False, False), ({"up_to": 1}, True, True), ({"up_to": 1, "together": True}, True, False)],
)
def test_several_kings(settings, may_leave_one, may_leave_both):
    definition = rules(several_kings=settings)
    assert ("h2h3" in arrange(definition, "Ka1 Kc1 h2 | Ke8 Ra8").moves()) == may_leave_one
    assert ("h2h3" in arrange(definition, "Ka1 Kc1 h2 | Ke8 Nb3").moves()) == may_leave_both


def test_any_man_can_be_a_king():
    game = arrange(rules(several_kings="Q"), "Ke1 Qd4 h2 | Ke8 Qa8 Nc6")
    assert "check" in refusal(game, "h2h3")
    assert "d4d3" in game.moves()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"flag": {"count": 0}}, "at least 1"),
        ({"flag": {"men": "X"}}, "no piece 'X'"),
        ({"repetition": 1}, "at least 2"),
        ({"tiebreak": {"winner": 0}}, "go together"),
        ({"bikjang": True}, "needs the rule passing"),
        ({"fog": True}, "king-capture"),
        ({"walls": {"build": "arrow", "instead": True}}, "cannot replace the move"),
    ],
)
def test_mistakes_name_their_cause(settings, cause):
    assert cause in mistake(rules(**settings))
