import pytest

from heterodox import matches
from heterodox.matches.model import head_key
from heterodox.matches.outages import beat
from heterodox.protocol import Outcome
from heterodox.serving.sweeper import sweep
from tests.support.clients import play, start_match
from tests.support.stores import before_write, on_sqlite


def stored(site, match):
    """The match as it is in the store, without a request that would let a flag fall."""
    return matches.read(site, match.split("/")[-1])


def under_way(game, *players, **clock):
    """A match in which each seat has moved, so that a flag decides it."""
    match = start_match(game, *players, clock=clock)
    play(match, players, "1" * len(players))
    return match


def remaining(player, match):
    return player.get(match).ok()["clock"]["remaining"]


@on_sqlite
def test_time_is_charged_to_the_mover_and_increments_stop_at_the_cap(ann, bob, time):
    match = start_match("count", ann, bob, clock={"start": 100, "increment": 30, "cap": 110})
    time.advance(40)
    assert remaining(bob, match) == [60, 100]
    ann.move(match, "1")
    time.advance(5)
    clock = bob.move(match, "1").ok()["clock"]
    assert (clock["remaining"], clock["deadlines"]) == ([90, 110], [time() + 90, None])


def test_a_match_times_out_with_no_request_from_anyone(site, ann, bob, time, events):
    match = under_way("count", ann, bob, start=300)
    ann.move(match, "1")
    for minute in range(1, 6):
        assert stored(site, match).outcome is None
        time.advance(60)
        beat(site, 170)
        sweep(site)
        warnings = [event.data["seats"] for event in events if event.kind == "low_time"]
        assert warnings == ([[1]] if minute >= 4 else [])
    assert stored(site, match).outcome == Outcome((1, 2), "timeout", "1-0")
    assert events[-1].kind == "result"
    assert site.store.due(time() + 10**6, 10) == []


@on_sqlite
def test_a_match_that_is_looked_at_too_early_is_due_again_on_time(site, ann, bob, time):
    match, began = under_way("count", ann, bob, start=1000), time()
    head = head_key(match.split("/")[-1])
    time.advance(10)
    ann.move(match, "1").ok()
    assert site.store.get(head).due == began + 800  # Ann's warning, though it is Bob's turn.
    time.advance(790)
    sweep(site)
    assert (site.store.get(head).due, stored(site, match).clock.warned) == (
        began + 810,
        [False] * 2,
    )


def test_a_late_move_loses_on_time_before_any_sweep(site, ann, bob, time):
    match = under_way("count", ann, bob, start=60)
    body = {"move": "1", "turn": ann.get(match).ok()["turn"]}
    time.advance(60)
    assert ann.post(f"{match}/moves", body).problem == (409, "game_over")
    assert (stored(site, match).ply, stored(site, match).outcome.result) == (2, "0-1")


def test_a_timeout_that_beats_a_move_is_the_one_result(site, ann, bob, time):
    match = under_way("count", ann, bob, start=60)
    with before_write(site.store, lambda: (time.advance(61), sweep(site))):
        assert ann.move(match, "1").problem == (409, "game_over")
    assert (ann.moves(match), stored(site, match).outcome.reason) == (["1", "1"], "timeout")


def test_a_move_that_beats_the_sweeper_stands(site, ann, bob, time):
    match = start_match("count", ann, bob, clock={"start": 60, "increment": 60})
    sweep(site)

    def move_made_just_in_time():
        time.advance(-2)
        ann.move(match, "1").ok()
        time.advance(2)

    time.advance(61)
    with before_write(site.store, move_made_just_in_time):
        sweep(site)
    assert (ann.moves(match), stored(site, match).outcome) == (["1"], None)


@on_sqlite
def test_a_soft_flag_falls_only_when_an_opponent_claims_it(site, ann, bob, time):
    match = under_way("count", ann, bob, start=60, increment=10, cap=60, hard=False)
    assert bob.post(f"{match}/claim").problem == (409, "nothing_to_claim")
    time.advance(100)
    sweep(site)
    assert ann.post(f"{match}/claim").problem == (409, "nothing_to_claim")
    assert ann.move(match, "1").ok()["clock"]["remaining"] == [10, 60]
    assert bob.post(f"{match}/claim").problem == (409, "nothing_to_claim")
    time.advance(60)
    assert ann.post(f"{match}/claim").ok()["status"]["outcome"]["result"] == "1-0"


@on_sqlite
def test_a_fallen_flag_among_three_starts_the_next_clock_afresh(site, ann, bob, cat, time):
    match = under_way("count-3", ann, bob, cat, start=60)
    time.advance(500)
    answer = bob.get(match).ok()
    assert (answer["status"]["out"], answer["clock"]["remaining"]) == ([0], [0, 60, 60])


def test_an_outage_flags_nobody(site, ann, bob, visitor, time):
    match = start_match("count", ann, bob, clock={"start": 600})
    time.advance(100)
    beat(site, 170)
    assert visitor.get("/v1/health").ok()["sweeper"] == "running"
    time.advance(5000)
    assert visitor.get("/v1/health").ok()["status"] == "degraded"
    assert remaining(ann, match) == [500, 600]
    beat(site, 170)
    sweep(site)
    assert ann.get("/v1/me/matches").ok()["matches"][0]["deadline"] == time() + 500
    time.advance(50)
    assert ann.move(match, "1").ok()["clock"]["remaining"] == [450, 600]


@on_sqlite
def test_a_silent_sweeper_is_no_excuse_just_after_the_site_was_seen_to_work(site, ann, bob, time):
    beat(site, 170)
    time.advance(1000)
    match = under_way("count", ann, bob, start=5)
    time.advance(6)
    beat(site, 170)
    sweep(site)
    assert stored(site, match).outcome.reason == "timeout"


@on_sqlite
def test_a_restart_is_an_outage_however_short(site, ann, bob, time):
    match = start_match("count", ann, bob, clock={"start": 5})
    beat(site, 30)
    time.advance(10)
    beat(site, 30, restarted=True)
    assert remaining(ann, match) == [5, 5]


@on_sqlite
def test_an_operator_can_add_time_and_adjudicate(site, ann, bob):
    match = start_match("count", ann, bob, clock={"start": 60, "cap": 60})
    match_id, known = stored(site, match).id, {"If-None-Match": bob.get(match).headers["etag"]}
    site.commit(match_id, lambda revision: revision.add_time(1, 100))
    assert bob.get(match, known).ok()["clock"]["remaining"] == [60, 160]
    site.commit(match_id, lambda it: it.end(Outcome.win(it.game.info, 1, "adjudication")))
    status = ann.get(match).ok()["status"]
    assert (status["to_move"], status["outcome"]["result"]) == ([], "0-1")


@on_sqlite
@pytest.mark.parametrize(
    "clock",
    [{"start": 0}, {"start": 1e18}, {"start": 9, "increment": -1}, {"start": 9, "cap": 8}],
)
def test_an_impossible_clock_is_refused(ann, clock):
    answer = ann.post("/v1/challenges", {"game": "count", "clock": clock})
    assert answer.problem == (422, "invalid_clock")
