"""Rematches, suspended players, and requests that come twice."""

import pytest
from attrs import evolve

from heterodox import players
from tests.support.clients import start_match
from tests.support.stores import before_write, on_sqlite


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "chat"]


def rematch(match, *everyone):
    return [player.post(f"{match}/rematch").ok() for player in everyone][-1]


def suspend(site, player, suspended=True):
    players.update(site, player.id, lambda old: evolve(old, suspended=suspended))


@pytest.mark.parametrize("rated", [True, False])
def test_a_rematch_after_an_abort_is_rated_as_the_match_was(ann, bob, rated):
    match = start_match("count", ann, bob, rated=rated)
    assert not ann.post(f"{match}/abort").ok()["rated"]
    assert ann.get(f"/v1/matches/{rematch(match, ann, bob)['match']}").ok()["rated"] is rated


def test_a_match_whose_rematch_is_over_gets_a_new_one(ann, bob):
    match = start_match("count", ann, bob)
    ann.post(f"{match}/resign").ok()
    first = rematch(match, ann, bob)
    assert rematch(match, ann) == rematch(match, bob) == first
    ann.post(f"/v1/matches/{first['match']}/resign").ok()
    assert rematch(match, bob)["status"] == "open"
    assert rematch(match, ann)["match"] not in (None, first["match"])
    assert ann.get(f"/v1/challenges/{first['id']}").ok() == first


@on_sqlite
@pytest.mark.parametrize(("game", "old"), [("circular", "standard"), ("viking", "offset")])
def test_terms_are_stored_settled_so_that_a_new_default_changes_none(ann, bob, game, old):
    assert "array" in ann.post("/v1/challenges", {"game": game}).ok()["options"]
    match = start_match(game, ann, bob, options={"array": old})
    ann.post(f"{match}/resign").ok()
    again = ann.get(f"/v1/matches/{rematch(match, ann, bob)['match']}").ok()
    assert (again["options"]["array"], again["position"]) == (old, ann.get(match).ok()["position"])


def test_a_suspended_player_is_neither_met_nor_listed(site, ann, bob):
    made = [
        ann.post("/v1/challenges", {"game": "count", "opponents": names}).ok()["id"]
        for names in ([], ["Bob"])
    ]
    suspend(site, ann)
    for refused in (
        *(bob.post(f"/v1/challenges/{each}/accept") for each in made),
        bob.post("/v1/challenges", {"game": "count", "opponents": ["Ann"]}),
    ):
        assert refused.problem == (403, "challenge_vetoed")
    for path in ("/v1/challenges", "/v1/me/challenges"):
        assert bob.get(path).ok()["challenges"] == []
    suspend(site, ann, False)
    assert bob.post(f"/v1/challenges/{made[0]}/accept").ok()["match"]


@on_sqlite
def test_a_suspended_player_gives_up_an_open_seat(site, ann, bob, cat, dan):
    made = ann.post("/v1/challenges", {"game": "count-3"}).ok()["id"]
    bob.post(f"/v1/challenges/{made}/accept").ok()
    suspend(site, bob)
    started = [each.post(f"/v1/challenges/{made}/accept").ok() for each in (cat, dan)][-1]
    assert {each["name"] for each in started["seats"]} == {"Ann", "Cat", "Dan"}


@pytest.mark.parametrize("listed", ["challenges", "messages"])
def test_a_request_with_the_same_key_is_done_once(site, ann, bob, listed):
    path, body, other = {
        "challenges": ("/v1/challenges", {"game": "count"}, {"game": "count-3"}),
        "messages": (f"{start_match('count', ann, bob)}/chat", {"text": "hi"}, {"text": "ho"}),
    }[listed]
    key, raced = {"Idempotency-Key": "one"}, []
    with before_write(site.store, lambda: raced.append(ann.post(path, body, key).ok())):
        first = ann.post(path, body, key).ok()
    assert [first] == raced == [ann.post(path, body, key).ok()] == ann.get(path).ok()[listed]
    assert ann.post(path, other, key).problem == (422, "key_reused")
    assert bob.post(path, body, key).ok()["id"] != first["id"]
