"""However a board is crowded, `/play` answers or refuses within 3 s of CPU and 256 MB."""

import pytest

from fairykit import Rule, Step, Variant
from fairykit.library import entries
from heterodox import TooCostly, spend
from heterodox.protocol.budget import allowance, budget
from heterodox_games.classic.chess import chess
from tests.support.crowds import measured


def outcomes_within_limits(name, *crowds):
    answers, megabytes = measured(name, *crowds)
    assert max(seconds for _, _, seconds in answers) < 3, answers
    assert megabytes < 256
    return {code or status for status, code, _ in answers}


@pytest.mark.parametrize("name", ["trampoline", "ubi-ubi", "assassin", "orphan", "neutral-man"])
def test_the_costliest_pieces_are_cut_short(name):
    assert outcomes_within_limits(name, "mingled") <= {200, "too_costly"}


@pytest.mark.slow
@pytest.mark.parametrize("name", [entry.id for entry in entries()])
def test_every_piece_is_answered_or_refused(name):
    # A request that is sent again finds tables ready, and so gets further.
    found = outcomes_within_limits(name, "camps", "packed", "mingled", "mingled")
    assert found & {200, "too_costly"}
    # The camps may be no array to begin from, as when a pawn stands on its first rank.
    assert found <= {200, "too_costly", "invalid_definition"}


class Spendthrift(Rule):
    name = "spendthrift"

    def __init__(self, work):
        self.work = work

    def steps(self, position, origin):
        for _ in range(10_000):
            self.work(self, position)
        return ()


@pytest.mark.parametrize(
    "work",
    [
        lambda rule, position: list(rule.board.rays(0, (1, 0))),
        lambda rule, position: Step.moving(position[0], 0, 1),
        lambda rule, position: position.copy(),
        lambda rule, position: position[0].table.steps(0, position.cells),
    ],
    ids=["a line", "a step", "a position", "a table"],
)
def test_a_rule_that_never_counts_its_work_is_charged(work):
    game = Variant("x", base=chess, rules=[Spendthrift(work)]).start()
    with pytest.raises(TooCostly), budget(1000):
        game.moves()


def test_an_allowance_is_part_of_the_budget():
    with budget(100):
        with pytest.raises(TooCostly), allowance(10):
            spend(11)
        with allowance(1000):
            spend(80)
        with pytest.raises(TooCostly), allowance(1000):
            spend(20)
