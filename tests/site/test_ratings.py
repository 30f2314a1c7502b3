import math

import pytest

from heterodox.serving.sweeper import sweep
from heterodox_site.ratings import heterodox_event
from tests.support.clients import PASSWORD, start_match
from tests.support.stores import before_write, on_sqlite


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "ratings"]


def board(visitor, game="count", query=""):
    rows = visitor.get(f"/v1/games/{game}/leaderboard{query}").ok()["ratings"]
    return [(row["player"]["name"], row["rating"], row["matches"]) for row in rows]


def beat(winner, loser, **terms):
    match = start_match("count", winner, loser, **{"rated": True} | terms)
    loser.post(f"{match}/resign").ok()
    return match


def test_a_result_delivered_twice_rates_once(site, ann, bob, visitor, events):
    match = beat(ann, bob)
    sweep(site)
    for event in events:
        heterodox_event(site, event)
    # Weng and Lin's Bradley-Terry update, for equals: half of the variance over c.
    variance = 500**2 + 5**2
    gain = round(variance / math.sqrt(2 * variance + 2 * 250**2) / 2, 2)
    assert board(visitor) == [("Ann", 1500 + gain, 1), ("Bob", 1500 - gain, 1)]
    assert visitor.get(f"{match}/ratings").ok()["changes"][0] == {
        "before": 1500,
        "after": 1500 + gain,
    }
    assert [row["game"] for row in visitor.get("/v1/players/Bob/ratings").ok()["ratings"]] == [
        "count"
    ]


@pytest.mark.parametrize("rival", ["the same result", "another result"])
def test_racing_workers_count_each_match_once(site, manager, ann, bob, visitor, events, rival):
    beat(ann, bob), beat(ann, bob)
    ratings = manager.unregister(name="ratings")
    sweep(site)
    manager.register(ratings, "ratings")
    first, second = (event for event in events if event.kind == "result")
    other = first if rival == "the same result" else second
    with before_write(site.store, lambda: heterodox_event(site, other)):
        heterodox_event(site, first)
    count = len({first.id, other.id})
    assert [(name, matches) for name, _, matches in board(visitor)] == [
        ("Ann", count),
        ("Bob", count),
    ]


@on_sqlite
def test_teams_and_placings_are_rated(site, ann, bob, cat, dan, visitor):
    bob.post(start_match("count-4", ann, bob, cat, dan, rated=True) + "/resign").ok()
    three = start_match("count-3", ann, bob, cat, rated=True)
    for player in (ann, cat):
        player.post(f"{three}/resign").ok()
    sweep(site)
    teams = {name: rating for name, rating, _ in board(visitor, "count-4")}
    assert teams["Ann"] == teams["Dan"] > 1500 > teams["Bob"] == teams["Cat"]
    assert [name for name, _, _ in board(visitor, "count-3")] == ["Bob", "Cat", "Ann"]
    page = visitor.get("/v1/games/count-3/leaderboard?limit=2").ok()
    assert board(visitor, "count-3", f"?after={page['next']}")[0][0] == "Ann"


@on_sqlite
def test_casual_and_aborted_matches_are_not_rated(site, ann, bob, visitor):
    casual = beat(ann, bob, rated=False)
    ann.post(start_match("count", ann, bob, rated=True) + "/abort").ok()
    sweep(site)
    assert board(visitor) == visitor.get(f"{casual}/ratings").ok()["changes"] == []


@on_sqlite
def test_a_deleted_player_leaves_the_board_and_loses_what_they_abandon(site, ann, bob, visitor):
    beat(ann, bob)
    start_match("count", ann, bob, rated=True)
    sweep(site)
    ann.delete("/v1/me", {"password": PASSWORD}).ok()
    sweep(site)
    assert [(name, matches) for name, _, matches in board(visitor)] == [("Bob", 2)]
