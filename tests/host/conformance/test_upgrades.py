"""A game or a rule upgrades its older states, and the suite checks that on saved ones."""

import json

import pytest
from attrs import evolve

from fairykit import Rule, Variant
from heterodox import InvalidState, Option
from heterodox.conformance import Failure, check, save
from heterodox_games.classic.chess import chess
from tests.support.toy_games import Race

QUICK = {"seeds": [0], "plies": 4, "every": 4}


class Dashed(Race):
    """Its position text has dashes where the first release had spaces."""

    info = evolve(Race.info, format=2)

    def read(self, position):
        if " " in position:
            raise InvalidState("no spaces")
        super().read(position.replace("-", " "))

    @classmethod
    def setup(cls, options, sampler):
        return super().setup(options, sampler).replace(" ", "-")

    def play(self, step):
        return super().play(step).replace(" ", "-")


class Upgrading(Dashed):
    @classmethod
    def upgrade(cls, state, format):
        state["position"] = state["position"].replace(" ", "-")
        return state


class Restarting(Dashed):
    @classmethod
    def upgrade(cls, state, format):
        return cls.start(seed=0).dump()


@pytest.fixture
def saved(tmp_path):
    save(Race, path := tmp_path / "states.jsonl", seeds=[0], every=1)
    return path


def test_an_upgrade_passes_and_leaves_the_stored_state_alone(saved):
    check(Upgrading, saved=saved, **QUICK)
    old = Race.start(seed=0).dump()
    assert Upgrading.load(old).dump()["format"] == 2
    assert old == Race.start(seed=0).dump()


@pytest.mark.parametrize(
    ("game", "complaint"), [(Dashed, "no spaces.*line 1"), (Restarting, "not as it was saved")]
)
def test_a_missing_or_wrong_upgrade_fails(saved, game, complaint):
    with pytest.raises(Failure, match=complaint):
        check(game, saved=saved, **QUICK)


def test_saving_adds_to_a_file_and_spares_one_that_is_something_else(saved):
    before = saved.read_text()
    save(Upgrading, saved, **QUICK)
    assert saved.read_text().startswith(before) and '"format": 2' in saved.read_text()
    saved.write_text("import heterodox\n")
    with pytest.raises(InvalidState, match="line 1"):
        save(Race, saved)
    assert saved.read_text() == "import heterodox\n"


def test_a_line_may_be_a_bare_state_as_windows_saves_it(saved):
    saved.write_text(json.dumps(Race.start(seed=0).dump()) + "\r\n\r\n", encoding="utf-16")
    check(Upgrading, saved=saved, **QUICK)
    with pytest.raises(Failure):
        check(Dashed, saved=saved, **QUICK)


def test_a_variant_upgrades_one_format_at_a_time_before_its_options_are_read():
    def upgrade(state, format):
        state["options"]["abc"[format]] = state["options"].pop("abc"[format - 1]) + 1
        return state

    first = Variant("x", base=chess, options=[Option("a", 10, "")])
    third = Variant("x", base=chess, options=[Option("c", 0, "")], format=3, upgrade=upgrade)
    assert third.load(first.start().dump()).dump()["options"] == {"c": 12, "auto_draw": True}


class Tally(Rule):
    name = "tally"

    def load(self, position, stored):
        position.state[self.name] = stored or 0

    def dump(self, position):
        return position.state[self.name]

    def end_turn(self, before, after):
        after.state[self.name] += 1


class TallyInTens(Tally):
    format = 2

    def upgrade(self, state, format):
        state["past"][self.name] *= 10
        return state


def test_a_rule_upgrades_its_own_part_once_and_an_older_rule_refuses_it():
    old, new = (Variant("x", base=chess, rules=[rule()]) for rule in (Tally, TallyInTens))
    state = old.start().move("e4").move("e5").dump()
    assert "formats" not in state
    again = new.load(new.load(state).dump()).dump()
    assert (again["past"]["tally"], again["formats"]) == (20, {"tally": 2})
    with pytest.raises(InvalidState, match="the rule tally reads up to 1"):
        old.load(again)
