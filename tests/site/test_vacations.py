from collections import Counter

import pytest

from heterodox import matches
from heterodox.matches import DAY, TimeControl
from heterodox.refusals import Unavailable
from heterodox.serving.sweeper import sweep
from heterodox.system.settings import Settings
from tests.support.clients import play, start_match
from tests.support.stores import before_write, on_sqlite

SLOW = {"start": DAY}


def remaining(player, match):
    return player.get(match).ok()["clock"]["remaining"]


def test_a_vacation_pauses_only_its_players_clocks_in_old_matches_and_new(site, ann, bob, time):
    old = start_match("count", ann, bob, clock=SLOW)
    time.advance(10)
    assert ann.put("/v1/me/vacation", {"seconds": DAY}).ok()["allowance"] == 29 * DAY
    new, bobs_turn = (start_match("count", *pair, clock=SLOW) for pair in ((ann, bob), (bob, ann)))
    sweep(site)
    time.advance(DAY + 5)
    assert [remaining(ann, each) for each in (old, new, bobs_turn)] == [
        [DAY - 15, DAY],
        [DAY - 5, DAY],
        [0, DAY],
    ]


def test_a_vacation_stops_no_fast_clock(site, ann, bob, time):
    match = start_match("count", ann, bob, clock={"start": 300, "increment": 3})
    ann.put("/v1/me/vacation", {"seconds": DAY}).ok()
    sweep(site)
    time.advance(100)
    assert remaining(bob, match) == [200, 300]


@pytest.mark.parametrize("clock", [SLOW, {"start": 7200}, None])
def test_a_move_in_any_match_ends_a_vacation(ann, bob, time, clock):
    played, other = (start_match("count", ann, bob, clock=each) for each in (clock, SLOW))
    ann.put("/v1/me/vacation", {"seconds": DAY}).ok()
    time.advance(3600)
    assert ann.move(played, "illegal").status == 422
    assert ann.get("/v1/me/vacation").ok()["until"]
    ann.move(played, "1").ok()
    assert ann.get("/v1/me/vacation").ok() == {"until": None, "allowance": 30 * DAY - 3600}
    time.advance(50)
    assert remaining(bob, other) == [DAY - 50, DAY]


@on_sqlite
def test_a_premove_does_not_end_a_vacation(ann, bob):
    match = start_match("count", bob, ann, clock=SLOW)
    tree = {"turn": ann.get(match).ok()["turn"], "premoves": [{"if": "1", "then": "2"}]}
    ann.put(f"{match}/premoves", tree).ok()
    until = ann.put("/v1/me/vacation", {"seconds": DAY}).ok()["until"]
    answer = bob.move(match, "1").ok()
    assert (answer["ply"], answer["clock"]["paused_until"]) == (2, [None, until])


@on_sqlite
@pytest.mark.parametrize("settings", [Settings(vacation_days=2, token_days=999)])
def test_the_allowance_is_refunded_on_an_early_return_and_renewed_each_year(ann, bob, time):
    match = start_match("count", ann, bob, clock=SLOW)
    ann.put("/v1/me/vacation", {"seconds": 2 * DAY}).ok()
    time.advance(DAY)
    assert ann.delete("/v1/me/vacation").ok() == {"until": None, "allowance": DAY}
    time.advance(30)
    assert remaining(ann, match) == [DAY - 30, DAY]
    assert ann.put("/v1/me/vacation", {"seconds": DAY + 1}).problem == (422, "no_vacation_left")
    assert ann.put("/v1/me/vacation", {"seconds": -5}).problem == (422, "invalid_vacation")
    time.advance(366 * DAY)
    assert ann.get("/v1/me/vacation").ok()["allowance"] == 2 * DAY


def test_no_flag_falls_in_a_match_that_a_vacation_has_not_been_copied_into(site, ann, bob, time):
    match = start_match("count", ann, bob, clock=SLOW)
    play(match, [ann, bob], "11")
    time.advance(100)

    def down(*arguments, **options):
        del site.store.query
        raise Unavailable("timed out")

    with before_write(site.store, lambda: setattr(site.store, "query", down)):
        until = ann.put("/v1/me/vacation", {"seconds": 5 * DAY}).ok()["until"]
    assert ann.get(match).ok()["clock"]["paused_until"] == [None, None]
    time.advance(2 * DAY)
    clock = bob.get(match).ok()["clock"]
    assert (clock["remaining"], clock["paused_until"]) == ([DAY - 100, DAY], [until, None])


@on_sqlite
def test_a_vacation_costs_its_request_the_same_with_any_number_of_matches(
    site, ann, bob, time, monkeypatch
):
    seated = [{"id": each.id, "name": each.name} for each in (ann, bob)]
    calls, made, counts = Counter(), [], []
    for name in ("get", "get_many", "query", "write"):
        real = getattr(site.store, name)
        monkeypatch.setattr(
            site.store, name, lambda *a, _real=real, **k: (calls.update("n"), _real(*a, **k))[1]
        )
    for seconds, more in ((DAY, 5), (2 * DAY, 55)):
        for _ in range(more):
            match, changes = matches.begin(site, "count", seated, clock=TimeControl(DAY))
            site.write(*(each for each in changes if each.key.kind != "outbox"))
            made.append(match.id)
        calls.clear()
        until = ann.put("/v1/me/vacation", {"seconds": seconds}).ok()["until"]
        counts.append(calls["n"])
    assert counts[1] <= counts[0] + 1 < 50
    for _ in range(5):
        sweep(site)
        time.advance(1)
    assert {matches.read(site, each).clock.paused_until[0] for each in made} == {until}
