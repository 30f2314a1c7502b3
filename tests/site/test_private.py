"""Private matches, and sites for members only."""

import re

import pytest

from heterodox import matches
from heterodox.site import Settings
from heterodox.web import Route
from tests.support.clients import PASSWORD, Client, start_match
from tests.support.openapi import operations
from tests.support.sites import FEATURES, plugin
from tests.support.stores import on_sqlite

UNKNOWN = "0" * 24
BODIES = {
    "moves": {"move": "1", "turn": "x"},
    "chat": {"text": "hello"},
    "offers": {"kind": "draw"},
    "premoves": {"premoves": []},
    "automatic": {"play": "forced"},
}


@pytest.fixture
def plugin_names():
    return [*FEATURES, "problems", "variants", "reference"]


def told(client, verb, path, thing):
    target = re.sub(r"{\w+}", "draw", path.replace("{id}", thing))
    answer = client.request(verb, target, BODIES.get(path.rpartition("/")[2]))
    return answer.status, answer.body.replace(thing.encode(), b"ID"), answer.headers.get("etag")


def test_to_strangers_every_route_is_as_for_no_match_at_all(site, visitor, ann, bob, cat):
    made = ann.post("/v1/challenges", {"game": "count", "opponents": ["Bob"], "private": True}).ok()
    match_id = bob.post(f"/v1/challenges/{made['id']}/accept").ok()["match"]
    things = {"/matches/{id}": match_id, "/challenges/{id}": made["id"]}
    routes = [(*key, id) for key in operations() for part, id in things.items() if part in key[1]]
    assert len(routes) > 25
    for stranger in visitor, cat, Client(visitor.send, "stolen"):
        for verb, path, thing in routes:
            assert told(stranger, verb, path, thing) == told(stranger, verb, path, UNKNOWN), path


def peek(call, id):
    return {"ply": matches.read(call.site, id).ply}


@pytest.fixture(autouse=True)
def third_party(manager):
    manager.register(plugin(heterodox_routes=lambda: [Route("GET", "/v1/matches/{id}/peek", peek)]))


@on_sqlite
def test_a_third_partys_route_is_guarded_too(ann, bob, cat):
    match = start_match("count", ann, bob, private=True)
    assert (bob.get(f"{match}/peek").status, cat.get(f"{match}/peek").status) == (200, 404)


def test_its_players_and_the_admins_see_it_and_a_rematch_stays_private(ann, bob, cat, admin):
    match = start_match("count", ann, bob, private=True)
    assert ann.move(match, "1").ok()["private"]
    for tail in "", "/moves", "/chat", "/record", "/board.svg":
        assert bob.get(match + tail).status == admin.get(match + tail).status == 200
    bob.post(f"{match}/resign").ok()
    ann.post(f"{match}/rematch").ok()
    again = bob.post(f"{match}/rematch").ok()["match"]
    assert cat.get(f"/v1/matches/{again}").problem == (404, "unknown_match")


def test_lists_show_no_trace_of_it(visitor, time, ann, bob, cat):
    made = []
    for private in True, False, True, True, False, True:
        time.advance(1)
        made += [start_match("count", ann, bob, private=private).rpartition("/")[2]] * (not private)
    for path in "/v1/players/Ann/matches", "/v1/games/count/matches":
        first = cat.get(f"{path}?limit=1").ok()
        second = visitor.get(f"{path}?limit=1&after={first['next']}").ok()
        assert sorted(page["matches"][0]["id"] for page in (first, second)) == sorted(made)
        assert second["next"] is None or "games" in path
        assert any(each.encode().hex() in first["next"] for each in made)
    assert len(ann.get("/v1/me/matches").ok()["matches"]) == 6
    assert len(bob.get("/v1/players/Ann/matches").ok()["matches"]) == 6


def test_an_open_private_challenge_is_joined_by_its_link_and_carries_a_note(visitor, ann, bob):
    terms = {"game": "count", "private": True, "note": " Club\nnight "}
    link = f"/v1/challenges/{ann.post('/v1/challenges', terms).ok()['id']}"
    assert visitor.get("/v1/challenges").ok()["challenges"] == []
    assert bob.post(f"{link}/accept").ok()["note"] == "Club night"
    assert visitor.get(link).problem == (404, "unknown_challenge")
    for note in "x" * 281, "\x1b[2J":
        assert ann.post("/v1/challenges", terms | {"note": note}).problem == (422, "invalid_note")


@on_sqlite
@pytest.mark.parametrize("settings", [Settings(access="members")])
def test_a_site_for_members_opens_only_its_doors_and_catalogue_to_strangers(visitor, ann, bob):
    match = start_match("count", ann, bob)
    reached = {
        f"{verb} {path}"
        for verb, path in operations()
        if told(visitor, verb, path, match.rpartition("/")[2])[0] != 401
    }
    assert reached - {"GET /v1/openapi.json", "GET /v1/reference"} <= {
        *("GET /v1/health", "GET /v1/games", "GET /v1/games/{id}", "GET /v1/games/{id}/board.svg"),
        *("POST /v1/players", "POST /v1/tokens", "POST /v1/email-confirmations"),
        *("POST /v1/password-resets", "POST /v1/password-resets/redeem"),
        *("GET /v1/site", "POST /v1/oidc/authorizations", "POST /v1/oidc/tokens"),
    }
    token = visitor.post("/v1/tokens", {"name": "Bob", "password": PASSWORD}).ok()["token"]
    assert Client(visitor.send, token).get(match).status == 200


def test_a_site_for_members_lets_nobody_join_unasked():
    assert Settings.from_environment({"HETERODOX_ACCESS": "members"}).registration == "invitation"
