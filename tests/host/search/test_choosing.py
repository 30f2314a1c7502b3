"""The searches, in games whose best turns can be worked out."""

from random import Random

import pytest

import heterodox
from heterodox import Click, GameInfo, Outcome
from heterodox.protocol.budget import budget
from heterodox.search import Effort, choose
from tests.support.table_games import Fingers, Gamble, Numbers


def chosen(game, seat=None, units=20_000, seed=0):
    seat = min(game.status.to_move) if seat is None else seat
    return choose(game.view(seat), seat, Effort(units), Random(seed), depth=40)


class Heap(Numbers):
    """Take 1 to 3 from the heap in `spare`. To leave a multiple of four wins."""

    info = GameInfo(id="heap", name="Heap", rules="Take the last one.")

    def steps(self):
        return {f"t{n}": [Click(0, n)] for n in (1, 2, 3) if n <= self.spare}

    def play(self, step):
        return self.text(self.seat + 1, self.spare - int(step[1]))

    def verdict(self):
        last = (self.seat - 1) % self.info.seats
        return None if self.spare else Outcome.win(self.info, last, "last")


class SilentHeap(Heap):
    """It does not say who leads."""

    @property
    def evaluate(self):
        raise AttributeError


class Commons(Numbers):
    """Three seats each take 2 or 5."""

    info = GameInfo(id="commons", name="Commons", rules="Take most.", seat_names=("A", "B", "C"))
    goal = 10**6

    def steps(self):
        return {name: [Click(0, n)] for n, name in enumerate(("small", "large"))}

    def play(self, step):
        return self.text(self.seat + 1, 0, 5 if step == "large" else 2)


@pytest.mark.parametrize("rules", [Heap, SilentHeap])
@pytest.mark.parametrize("heap", [5, 10, 15])
def test_it_finds_a_forced_win_in_a_game_that_it_has_never_heard_of(rules, heap):
    assert chosen(rules.start(f"0 {heap} 0 0"), units=60_000) == f"t{heap % 4}"


def test_with_three_seats_it_plays_for_itself():
    assert [chosen(Commons.start(f"{seat} 0 0 0 0")) for seat in range(3)] == ["large"] * 3


def test_it_gambles_when_that_pays():
    assert chosen(Gamble.start(seed=1), units=5000) == "roll"
    assert chosen(Gamble.start("0 0 8100 8999", seed=1), units=5000) == "roll"


def test_what_it_plays_does_not_depend_on_a_sealed_turn():
    def replies(sealed):
        game = Fingers.start().move(sealed, 0)
        return [chosen(game, 1, 1000, seed) for seed in range(6)]

    assert replies("f1") == replies("f2")


def test_in_a_sealed_round_it_takes_the_choice_that_is_best_whatever_the_other_is():
    class Shares(Fingers):
        def play(self, step):
            return self.text(self.seat + 1, 0, int(step[1]))

    assert chosen(Shares.start(), 1, 3000) == "f3"


def test_it_does_not_look_ahead_in_a_game_with_secrets():
    assert chosen(heterodox.start("kriegspiel")) is None


@pytest.mark.parametrize("game_id", ["chess", "duck", "three-player", "bughouse"])
def test_it_keeps_within_its_work_and_still_has_a_turn(game_id):
    game = heterodox.start(game_id)
    with budget(12_000):
        assert game.move(chosen(game, 0, 8000), 0).last().seat == 0


def test_it_finds_a_mate_in_a_series_whose_turns_are_too_many_to_list():
    game = heterodox.start("progressive").move("e4").move("a6,a5")
    assert game.move(chosen(game, units=200_000)).status.outcome.reason == "checkmate"


@pytest.mark.parametrize("seed", range(3))
def test_in_bughouse_it_sees_the_recapture_though_other_seats_move_first(seed):
    defended = "4k3/8/2p5/3p4/8/8/8/3QK3[] w - - 0 1"
    game = heterodox.start("bughouse", f"{defended} | {defended} | A")
    assert chosen(game, units=5000, seed=seed) in set(game.moves()) - {"A:d1d5"}
