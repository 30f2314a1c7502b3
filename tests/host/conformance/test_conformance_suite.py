"""Each check of the suite is shown to fail, on a game that is broken in just that way."""

from itertools import count

import pytest
from attrs import evolve

from heterodox import Click, IllegalMove, Outcome, Status
from heterodox.conformance import Failure, check
from heterodox.conformance.aprender import can_report, faults
from tests.support.toy_games import Race, Sealed

ticks = count()


def broken(base, **methods):
    return type("Broken", (base,), methods)


def with_steps(change):
    def compose(self, draft="", seat=None, click=None):
        made = Race.compose(self, draft, seat, click)
        return evolve(made, next=tuple(change(made.next)))

    return compose


def move_in_place(self, text, seat=None):
    after = Race.move(self, text, seat)
    self.options = {"head_start": True}
    return after


def move_or_crash(self, text, seat=None):
    if not text.isascii():
        raise UnicodeError
    return Race.move(self, text, seat)


def move_with_bad_san(self, text, seat=None):
    after = Race.move(self, text, seat)
    after._last = evolve(after._last, san="leap")
    return after


def load_keeping_san(cls, state):
    game = Race.load.__func__(cls, state)
    game._last = game._last and evolve(game._last, san="leap")
    return game


def refuse_all(self, text, seat=None):
    raise IllegalMove("illegal_move", "no")


def forget_position(cls, position=None, options=None, seed=None):
    return Race.start.__func__(cls, None, options, seed)


BREAKAGES = {
    "start": {"setup": classmethod(lambda cls, options, sampler: "nonsense")},
    "to_move is empty just when": {"status": property(lambda self: Status(frozenset()))},
    "does not name the last mover": {
        "last": lambda self: self._last and evolve(self._last, seat=0)
    },
    "last\\(\\) changes on dump": {"dump": lambda self: Race.dump(self) | {"last": None}},
    "not JSON serializable": {"dump": lambda self: Race.dump(self) | {"seen": {1}}},
    "status changes on dump": {"dump": lambda self: Race.dump(self) | {"ended": None}},
    "newer format": {
        "load": classmethod(lambda cls, state: Race.load.__func__(cls, {**state, "format": 1}))
    },
    "does not read back": {"start": classmethod(forget_position)},
    "picture changes on dump": {
        "draw": lambda self, *_: Race.draw(self, *_) | {"options": [str(id(self))]}
    },
    "same seed and moves": {
        "setup": classmethod(lambda cls, options, sampler: f"0 0 {4 * next(ticks)}")
    },
    "more than once": {"moves": lambda self, seat=None: iter([*Race.moves(self, seat)][:1] * 2)},
    "lists nothing": {"moves": lambda self, seat=None: iter(())},
    "moves\\(\\) gives 'r99'": {"moves": lambda self, seat=None: iter(["r99"])},
    "canonical text": {"moves": lambda self, seat=None: map(str.upper, Race.moves(self, seat))},
    "the SAN of": {"move": move_with_bad_san, "load": classmethod(load_keeping_san)},
    "can play .* out of turn": {"move": lambda self, text, seat=None: Race.move(self, text)},
    "lists turns for seat 1": {"moves": lambda self, seat=None: Race.moves(self)},
    "UnicodeError": {"move": move_or_crash},
    "changes the earlier position|changes what": {"move": move_in_place},
    "which move\\(\\) refuses": {"move": refuse_all},
    "agree\\(\\) does not end": {"agree": lambda self: self},
    "resigns and still comes first": {
        "forfeit": lambda self, seat, why: self._end(Outcome.win(self.info, seat, why))
    },
    "accepts a forfeit": {
        "forfeit": lambda self, *_: self if self.status.outcome else Race.forfeit(self, *_)
    },
    "offered twice": {"compose": with_steps(lambda steps: steps * 2)},
    "do not make their step": {
        "compose": with_steps(lambda steps: (evolve(s, clicks=s.clicks[:1]) for s in steps))
    },
    "which is not drawn": {
        "steps": lambda self: {text: [Click(-1, -1, text)] for text in Race.steps(self)}
    },
    "not in the legend": {"draw": lambda self, *_: Race.draw(self, *_) | {"legend": {}}},
    "must be its own view": {"view": lambda self, viewer: Race.start()},
}


@pytest.mark.parametrize("game", [Race, Sealed])
def test_sound_games_pass(game):
    check(game, every=1)


@pytest.mark.parametrize("complaint", BREAKAGES)
def test_a_broken_game_fails(complaint):
    with pytest.raises(Failure, match=complaint):
        check(broken(Race, **BREAKAGES[complaint]), every=1)


def test_a_turn_that_no_click_makes_is_found():
    def compose(self, draft="", seat=None, click=None):
        made = Sealed.compose(self, draft, seat, click)
        return evolve(made, next=made.next[:2])

    with pytest.raises(Failure, match="never offers"):
        check(broken(Sealed, compose=compose))


def leaking(**methods):
    """Sealed bids, with views that keep hold of the true bids and use them in `methods`."""

    leaky = broken(
        Sealed, truth=property(lambda self: Sealed(self.whole or self._position, {})), **methods
    )
    leaky.whole = None

    def view(self, viewer):
        seen = Sealed.view(self, viewer)
        if seen is not self:
            seen.__class__, seen.whole = leaky, self.position()
        return seen

    return broken(Sealed, view=view)


def hinting(self, draft="", seat=None, click=None):
    return evolve(Sealed.compose(self, draft, seat, click), message=f"Beat {self.truth.bids}")


def told_to_spectators(self, viewer):
    return self if viewer is None else Sealed.view(self, viewer)


def explaining_refusals(self, text, seat=None):
    if text == "2":
        raise IllegalMove("illegal_move", f"not after {self.bids}")
    return Sealed.move(self, text, seat)


def steps_unless_attempts(self):
    return dict(list(Sealed.steps(self).items())[: 3 if "x" in self.bids else 2])


LEAKS = {
    "by position": leaking(position=lambda self: self.truth.position()),
    "by render": leaking(draw=lambda self, *_: self.truth.draw(*_)),
    "seat 1 can tell .* by render": leaking(
        # Only when seat 1 asks for the picture of seat 0.
        draw=lambda self, viewer, display: Sealed.draw(
            self.truth if viewer == 0 and self.bids[1:2].isdigit() else self, viewer, display
        )
    ),
    "by compose": leaking(compose=hinting),
    "by the status": leaking(
        status=property(lambda self: evolve(self.truth.status, lines=(("", self.truth.bids),)))
    ),
    "can tell .* by position": leaking(
        # Only a turn later.
        position=lambda self: ":" + self.truth.bids[:-1] + self.bids[-1:]
    ),
    "by a refusal": broken(Sealed, move=explaining_refusals, steps=steps_unless_attempts),
    "but a player cannot": broken(Sealed, view=told_to_spectators),
    "a spectator is shown every move": broken(Sealed, view=lambda self, viewer: self),
}


@pytest.mark.parametrize("complaint", LEAKS)
def test_a_leak_is_found(complaint):
    with pytest.raises(Failure, match=complaint) as failed:
        check(LEAKS[complaint], every=1)
    assert failed.value.check == "secrets"


def test_a_failure_gives_the_seed_and_the_shortest_moves():
    def draw(self, viewer, display):
        return Sealed.draw(self, viewer, display) | ({"x": 1} if "22" in self.bids else {})

    game = broken(Sealed, draw=draw, info=evolve(Sealed.info, hidden=False), view=Race.view)
    with pytest.raises(Failure) as failed:
        check(game, seeds=range(7, 99), every=100)
    assert failed.value.moves == ["2", "2"]
    assert str(failed.value).endswith(f"seed: {failed.value.seed}\nmoves: 2 2")


def test_what_on_render_raises_is_a_failure():
    with pytest.raises(Failure, match="ZeroDivisionError"):
        check(Race, on_render=lambda render: 1 / 0)


BOARD = {"style": "squares", "width": 2, "height": 2}
PICTURE = {"board": BOARD, "legend": {"wK": {"name": "piece"}}, "pieces": "wK,-\n-,-"}
CORNER = {"row": 0, "col": 0}


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"title": "x"}, "no field but"),
        ({"pieces": "wK\n_"}, "'K' is not in the legend"),
        ({"pieces": "wK,-\n--"}, "'--' is not in the legend"),
        ({"pieces": ""}, "null"),
        ({"pieces": "-,-,wK\n-,-"}, "off the board"),
        ({"renderer": "stacking-offset"}, "'K' is not in the legend"),
        ({"legend": {"wK": "piece", "+P": "piece"}}, "'+P' cannot be"),
        ({"legend": {"wK": "piece", "board": "piece"}}, "'board' cannot be"),
        ({"legend": {"wK": {"name": "piece", "colour": "red"}}}, "not a colour"),
        ({"board": BOARD | {"blocked": []}}, "blocked is empty"),
        ({"board": BOARD | {"blocked": [CORNER]}}, "off the board"),
        ({"board": BOARD | {"markers": [{"type": "flood", "points": []}]}}, "no points"),
        ({"annotations": [{"type": "move", "targets": [CORNER]}]}, "two targets"),
        ({"annotations": [{"type": "dots", "targets": [{"row": 2, "col": 0}]}]}, "off the board"),
        ({"areas": [{"type": "pieces", "label": "Hand", "pieces": []}]}, "no pieces"),
        ({"areas": [{"type": "pieces", "label": "Hand", "pieces": ["bQ"]}]}, "'bQ' is not in"),
    ],
)
def test_traps_of_the_renderer(change, complaint):
    assert not list(faults(PICTURE))
    assert complaint in "; ".join(faults(PICTURE | change))


def test_only_what_is_drawn_can_be_clicked():
    bar = {"type": "buttonBar", "buttons": [{"label": "Queen", "value": "q"}]}
    picture = PICTURE | {"board": BOARD | {"blocked": [{"row": 1, "col": 1}]}, "areas": [bar]}
    clicks = [Click(0, 1), Click(-1, -1, "_btn_q"), Click(1, 1), Click(0, 2), Click(-1, -1, "wK")]
    assert [can_report(picture, click) for click in clicks] == [True, True, False, False, False]
