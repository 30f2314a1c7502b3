"""What a rule declares, and the mistakes that its author is told of."""

import pytest

from fairykit import InvalidDefinition, Rule, Turn, Variant
from fairykit.rules.circe import Circe
from fairykit.rules.drops import Drops
from heterodox_games.classic.chess import chess


def start(*rules):
    return Variant("mine", base=chess, rules=rules).start()


def rule(name="mine", base=Rule, **members):
    return type("Mine", (base,), {"name": name, **members})()


@pytest.mark.parametrize(
    ("members", "meant"),
    [
        ({"effect": lambda self, before, step, after: None}, "effects"),
        ({"effect": lambda self, step: None}, "effects"),
        ({"effect": lambda *_: None}, "effects"),
        ({"verdicts": staticmethod(lambda position: None)}, "verdict"),
        ({"vetoes": lambda self, before, step, after: None}, "veto"),
        ({"endTurn": lambda self, before, after: None}, "end_turn"),
        ({"void": ("castling",)}, "voids"),
        ({"base": Turn, "name": "turn", "is_completed": lambda self, now: True}, "is_complete"),
        ({"base": Drops, "cell_for": lambda self, piece: ()}, "cells_for"),
    ],
)
def test_a_misspelt_override_is_named(members, meant):
    with pytest.raises(InvalidDefinition, match=f"did you mean '{meant}'"):
        start(rule(**members))


def test_helpers_may_have_any_name():
    class Helped(Rule):
        name = "helped"

        def line(self, position):
            return "Clock", str(position.clock)

        def step(self):
            return "called from outside any rule"

        def changes(self):
            return []

    class Reader(Rule):
        name = "reader"

        def lines(self, position):
            return [rule.line(position) for rule in [self.referee.rulebook.get(Helped)]]

    assert start(Helped(), Reader()).status.lines == (("Clock", "0"),)
    assert Helped().step()


def test_a_point_with_the_wrong_arguments_is_named():
    with pytest.raises(InvalidDefinition, match=r"Mine.effects must take \(self, before, step, af"):
        start(rule(effects=lambda self, step: None))
    assert start(rule(veto=lambda self, a, b, c, spare=0: None, effects=lambda *_: None)).move("e4")


def test_rules_that_know_nothing_of_each_other_clash_over_a_norm():
    with pytest.raises(InvalidDefinition, match=r"circe cannot be mixed with mine.*captured man"):
        start(Circe(), rule(changes=("captures",)))
    assert len(list(start(Circe(), rule(changes=("checks",))).moves())) == 20


def test_a_setting_can_decide_what_a_rule_changes():
    assert len(list(start(Circe(), Drops(from_captures=False)).moves())) == 20


def test_a_misspelt_norm_is_named():
    with pytest.raises(InvalidDefinition, match="did you mean 'captures'"):
        start(rule(needs=("capture",)))


def test_a_rule_may_still_name_its_rival():
    with pytest.raises(InvalidDefinition, match="mine cannot be mixed with castling: no walls"):
        start(rule(conflicts={"castling": "no walls"}))


def test_a_rule_describes_itself_by_its_docstring():
    assert rule(__doc__="Kings\n  sulk.\n\nA note for authors.").describe() == "Kings sulk."
    assert rule().describe() == ""
