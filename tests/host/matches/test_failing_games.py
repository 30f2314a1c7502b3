"""A game that loads and draws, and raises only in play."""

import pytest

from heterodox import Click, Game, GameInfo, Outcome, registry
from heterodox.matches.survey import examine
from heterodox.serving.sweeper import sweep
from tests.support.clients import play, start_match
from tests.support.stores import on_sqlite


class Tally(Game):
    info = GameInfo(id="tally", name="Tally", rules="Add 1 to 3, and reach 20.", chance=True)

    @classmethod
    def setup(cls, options, sampler):
        return "0 0 thrown"

    def read(self, position):
        total, seat, self.die = position.split()
        self.total, self.seat = int(total), int(seat)

    def mover(self):
        return self.seat

    def steps(self):
        return {str(n): [Click(0, n - 1)] for n in (1, 2, 3)}

    def play(self, step):
        return f"{self.total + int(step)} {1 - self.seat} due"

    def throw(self, sampler):
        return f"{self.total} {self.seat} thrown" if self.die == "due" else None

    def verdict(self):
        return Outcome.win(self.info, 1 - self.seat, "twenty") if self.total >= 20 else None

    def draw(self, viewer, display):
        board = {"style": "squares", "width": 3, "height": 1}
        return {"board": board, "legend": {}, "pieces": "---"}


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "admin"]


@pytest.fixture
def match(monkeypatch, ann, bob):
    monkeypatch.setitem(registry._loaded, "tally", Tally)
    match = start_match("tally", ann, bob, clock={"start": 60}, rated=True)
    play(match, [ann, bob], "11")
    return match


@pytest.fixture
def bug():
    with pytest.MonkeyPatch.context() as patch:

        def bug(method, when=lambda *_: True):
            sound = getattr(Tally, method)

            def broken(*given, **named):
                if when(*given):
                    raise KeyError("a bug")
                return sound(*given, **named)

            patch.setattr(Tally, method, broken)

        bug.mend = patch.undo
        yield bug


@pytest.mark.parametrize(
    ("method", "when"),
    [
        ("move", lambda *_: True),
        ("move", lambda game, text, seat: text == "3"),
        ("play", lambda game, step: step == "3"),
        ("throw", lambda game, sampler: game.total == 5),
        ("draw", lambda game, *_: game.total == 5),
    ],
)
def test_a_failing_turn_pauses_until_it_works(site, match, ann, bob, time, bug, method, when):
    bug(method, when)
    time.advance(20)
    assert ann.move(match, "3").problem == (409, "match_paused")
    time.advance(500)
    sweep(site)
    shown = bob.get(match).ok()
    assert (shown["paused"]["code"], shown["status"]["outcome"]) == ("game_broken", None)
    assert bob.get("/v1/health").ok()["paused_games"] == ["tally"]
    bug.mend()
    assert bob.get(match).ok()["clock"]["remaining"] == [60, 60]
    assert ann.move(match, "3").ok()["ply"] == 3


@on_sqlite
def test_a_failing_draft_pauses(match, ann, bug):
    bug("play", lambda game, step: step == "3")
    click = {"click": {"row": 0, "col": 2}}
    assert ann.post(f"{match}/draft", click).problem == (409, "match_paused")


@on_sqlite
@pytest.mark.parametrize("method", ["move", "forfeit"])
def test_no_flag_falls_in_a_game_that_cannot_go_on(site, match, admin, time, bug, method):
    bug(method)
    assert [each.fault.pause.code for each in examine(site)] == ["game_broken"]
    time.advance(500)
    assert admin.get(match).ok()["status"]["outcome"] is None
    assert admin.post(f"/v1/admin{match[3:]}/adjudicate", {"void": True}).ok()


@on_sqlite
def test_nonsense_that_trips_a_game_stops_no_clock(match, ann, time, bug):
    bug("move", lambda game, text, seat: not text.isdigit())
    assert ann.move(match, "three").problem == (500, "broken_plugin")
    time.advance(61)
    assert ann.get(match).ok()["status"]["outcome"]["result"] == "0-1"


@on_sqlite
def test_a_rated_opening_throw_stands(ann, bob):
    rated, casual = (start_match("backgammon", ann, bob, rated=each) for each in (True, False))
    for player in (ann, bob):
        assert player.post(f"{rated}/abort").problem == (409, "too_late_to_abort")
    assert ann.post(f"{casual}/abort").ok()["status"]["outcome"]["result"] == "*"
