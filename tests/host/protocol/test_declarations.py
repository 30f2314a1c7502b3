"""Chance, simultaneous turns, a range of seats and swap, as `Game` provides them."""

import json
from collections import Counter

import pytest
from attrs import evolve

from heterodox import Click, GameInfo, IllegalMove, InvalidOptions, InvalidState
from heterodox.conformance import Failure, check
from heterodox.search import imagine
from tests.support.table_games import GAMES, Fingers, Gamble, Grab, Queue
from tests.support.toy_games import Race, Sealed


def played(game, moves):
    for text in moves.split():
        game = game.move(text)
    return game


@pytest.mark.parametrize("rules", GAMES)
def test_each_conforms(rules):
    for count in rules.info.players or [None]:
        check(rules, options=count and {"players": count}, seeds=[0], plies=24, breadth=3)


def test_a_turn_ends_at_a_throw_and_a_draft_stops_short_of_it():
    for seed in range(8):
        game = Gamble.start(seed=seed)
        assert list(game.moves()) == ["take", "roll"]
        assert game.compose("roll").submittable
        with pytest.raises(IllegalMove, match="the turn is over before 'roll'"):
            game.move("roll,roll")


def test_throws_depend_on_the_seed_and_not_on_the_moves():
    def first_throw(seed, before):
        game = played(Gamble.start(seed=seed), before)
        return sum(game.move("roll").scores) - sum(game.scores)

    assert first_throw(1, "") == first_throw(1, "take take take")
    evens = Counter(first_throw(seed, "") % 2 for seed in range(400))
    assert 160 < evens[0] < 240


def test_neither_a_view_nor_a_spent_seed_foretells_a_throw():
    game = played(Gamble.start(seed="secret"), "roll roll roll")
    future = played(game, "roll roll roll").position()
    again = played(Gamble.start(seed=game.spent_seed()), "roll roll roll")
    assert again.position() == game.position()
    for copy in (again, game.view(0), game.view(None), imagine(game.view(0), 1), imagine(game, 1)):
        assert "secret" not in json.dumps(copy.dump())
        assert played(copy, "roll roll roll").position() != future


def test_what_a_searcher_may_imagine():
    race = Race.start()
    assert imagine(race.view(0), 1) is race
    assert imagine(Sealed.start().move("1").view(1), 1) is None
    view = Fingers.start().move("f3", 0).view(1)
    told = {imagine(view, seed).move("f1").last().announcements[0] for seed in range(30)}
    assert told == {"North chose f1", "North chose f2", "North chose f3"}


class Peeking(Gamble):
    def render(self, viewer=None, draft="", display=None):
        picture = super().render(viewer, draft, display)
        if draft == "roll":
            picture["legend"]["B"] = {"text": self.move(draft).position()}
        return picture


class Careless(Gamble):
    def view(self, viewer):
        return self


class Uncounted(Gamble):
    def spent_seed(self):
        return ""


class HomeMade(Queue):
    @classmethod
    def setup(cls, options, sampler):
        return f"0 0 0 0;{sampler.seed}"

    def read(self, position):
        super().read(position.partition(";")[0])


@pytest.mark.parametrize(
    ("rules", "complaint"),
    [
        (Peeking, "a future throw shows in the picture of the draft 'roll'"),
        (Careless, "a view holds the seed"),
        (Uncounted, "a throw that a takeback would undo"),
        (HomeMade, "the seed can be read in position"),
    ],
)
def test_the_suite_finds_a_leak(rules, complaint):
    with pytest.raises(Failure, match=complaint):
        check(rules, seeds=[0], plies=4)


def test_a_choice_is_sealed_until_all_are_in():
    start = Fingers.start(options={"players": 3})
    assert start.status.to_move == {0, 1, 2}
    game = start.move("f3", 2).move("1:f1")
    assert game.status.to_move == {0}
    assert (game.view(1).last().move, game.view(0).last().move) == ("f1", None)
    for viewer in (None, 0):
        view = game.view(viewer)
        assert (view.position(), view.render()) == (start.position(), start.render())
        assert "f3" not in json.dumps(view.dump())
    with pytest.raises(IllegalMove, match="not South's turn"):
        game.move("f1", 2)
    shown = game.move("f1").view(None)
    assert shown.scores == [0, 0, 5]
    assert shown.last().announcements == ("North chose f1", "East chose f1", "South chose f3")


def test_a_round_is_played_when_the_last_who_is_awaited_leaves():
    game = Fingers.start(options={"players": 3}).move("f2", 0).move("f3", 1).forfeit(2, "timeout")
    assert (game.scores, game.status.to_move, game.status.out) == ([6, 0, 0], {0, 1}, {2})


def test_the_number_of_seats_is_an_option():
    assert (Gamble.info.seats, Gamble.start().info.seat_names) == (2, ("North", "East"))
    assert Gamble.load(Gamble.start(options={"players": 4}).dump()).info.seats == 4
    with pytest.raises(InvalidOptions, match="one of 2, 3, 4"):
        Gamble.start(options={"players": 5})
    with pytest.raises(ValueError, match="must name as many seats"):
        GameInfo(id="a", name="A", rules="-", players=(2, 3))


def test_those_who_leave_are_placed_last_and_the_rest_play_on():
    game = Gamble.start(options={"players": 4}).forfeit(1, "resignation")
    assert game.move("take").status.to_move == {2}
    game = game.forfeit(0, "timeout")
    assert (game.status.to_move, game.status.out) == ({2}, {0, 1})
    assert game.agree().status.outcome.ranks == (3, 4, 1, 1)
    ended = game.forfeit(3, "resignation").status.outcome
    assert (ended.ranks, ended.result) == ((3, 4, 1, 2), "0-0-1-0")


def test_a_seat_that_has_left_cannot_win():
    game = Gamble.start("0 0 8999 0 0", {"players": 3}).forfeit(0, "resignation")
    assert game.status.outcome.ranks == (3, 1, 1)


def test_a_team_leaves_together():
    class Pairs(Queue):
        info = evolve(Queue.info, seat_names=tuple("ABCDEF"), teams=((0, 3), (1, 4), (2, 5)))

    game = Pairs.start().forfeit(3, "resignation")
    assert game.status.out == {0, 3}
    assert game.forfeit(1, "resignation").status.outcome.ranks == (3, 2, 1, 3, 2, 1)


def test_swap_takes_over_the_first_turn():
    first = Grab.start().move("g3")
    assert first.compose(click=Click(-1, -1, "_btn_swap")).text == "swap"
    game = first.move("swap")
    assert (game.status.to_move, game.evaluate(1)) == ({0}, 3)
    assert played(Grab.start(game.position()), "g1 g3").status.outcome.result == "0-1"
    for late in (Grab.start(), game, first.move("g1"), played(first, "g1 g1")):
        assert "swap" not in late.moves()
    assert "swap" not in Grab.start(options={"swap": False}).move("g3").moves()


@pytest.mark.parametrize(
    ("rules", "spoilt"),
    [
        (Gamble, {"seed": 5}),
        (Gamble, {"throws": -1}),
        (Gamble, {"position": "0 1 0 0"}),
        (Fingers, {"sealed": [[0, "f1"], [1, "f1"]]}),
        (Fingers, {"sealed": [[7, "f1"]]}),
        (Grab, {"swap": "soon"}),
    ],
)
def test_a_spoilt_state_is_refused(rules, spoilt):
    with pytest.raises(InvalidState):
        rules.load(rules.start().dump() | spoilt)


def test_a_game_that_declares_nothing_stores_nothing_more():
    class Plain(Queue):
        throw = swapped = None

    state = Plain.start(seed=1).move("left").dump()
    assert list(state) == ["game", "format", "options", "position", "last", "ended"]
