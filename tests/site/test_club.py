"""An organiser's tools, and a player's own data."""

import gzip
import json

import pytest

from heterodox import players
from heterodox.serving.sweeper import sweep
from heterodox.store import Delete
from tests.support.clients import PASSWORD, start_match
from tests.support.sites import FEATURES
from tests.support.stores import on_sqlite


@pytest.fixture
def plugin_names():
    return FEATURES


def names(answer):
    return [each["name"] for each in answer.ok()["players"]]


def test_members_are_listed_by_name_in_pages_and_found_by_a_part_of_it(admin, ann, bob, cat, dan):
    first = admin.get("/v1/admin/players?limit=3")
    rest = admin.get(f"/v1/admin/players?after={first.json['next']}")
    assert (names(first), names(rest)) == (["Admin", "Ann", "Bob"], ["Cat", "Dan"])
    assert names(admin.get("/v1/admin/players?search=AN")) == ["Ann", "Dan"]
    dan.delete("/v1/me", {"password": PASSWORD}).ok()
    assert names(admin.get("/v1/admin/players?search=an")) == ["Ann"]


@on_sqlite
def test_those_who_joined_before_the_list_are_on_it(site, admin, ann):
    site.store.write(Delete(players.member_key("Ann")))
    assert names(admin.get("/v1/admin/players")) == ["Admin", "Ann"]


def beat(site, time, winner, loser, game="count", **terms):
    time.advance(1)
    match = start_match(game, winner, loser, rated=True, **terms)
    loser.post(f"{match}/resign").ok()
    sweep(site)
    return match


def board(client, game):
    rows = client.get(f"/v1/games/{game}/leaderboard").ok()["ratings"]
    return [
        (row["player"]["name"], row["rating"], row["deviation"], row["matches"]) for row in rows
    ]


def test_a_voided_result_leaves_ratings_as_if_it_had_not_been(
    site, time, admin, ann, bob, cat, dan
):
    """The same results are played in a second game, less the one that is voided."""
    for game in "count", "chess":
        beat(site, time, bob, cat, game)
        if game == "count":
            voided = beat(site, time, dan, bob)
        beat(site, time, ann, bob, game, private=True)
        last = beat(site, time, cat, ann, game)
    assert board(ann, "count") != board(ann, "chess")
    ended = admin.post(f"{voided.replace('v1', 'v1/admin')}/adjudicate", {"void": True}).ok()
    assert (ended["status"]["outcome"]["result"], ended["rated"]) == ("*", False)
    sweep(site)
    assert board(ann, "count") == board(ann, "chess")
    assert ann.get(f"{voided}/ratings").ok() == {"changes": []}
    assert dan.get("/v1/players/Dan/ratings").ok()["ratings"] == []
    assert ann.get(f"{last}/ratings").ok()["changes"]
    again = admin.post(f"{voided.replace('v1', 'v1/admin')}/adjudicate", {"void": True})
    assert again.problem == (409, "game_over")


@on_sqlite
def test_a_result_that_is_voided_before_it_is_rated_never_counts(site, admin, ann, bob):
    match = start_match("count", ann, bob, rated=True)
    bob.post(f"{match}/resign").ok()
    admin.post(f"{match.replace('v1', 'v1/admin')}/adjudicate", {"void": True}).ok()
    sweep(site)
    assert board(ann, "count") == []


def test_a_players_data_is_all_theirs_and_holds_no_secret(site, time, ann, bob):
    beat(site, time, ann, bob)
    hidden = start_match("kriegspiel", ann, bob, private=True)
    ann.move(hidden, "e2e4").ok()
    bob.move(hidden, "c7c5").ok()
    ann.post(f"{hidden}/chat", {"text": "Mine"}).ok()
    bob.post(f"{hidden}/chat", {"text": "Theirs"}).ok()
    answer = ann.get("/v1/me/data")
    data = answer.ok()
    [running] = [each for each in data["matches"] if each["game"] == "kriegspiel"]
    assert [turn["move"] for turn in running["moves"]] == ["e2e4", None]
    assert [each["text"] for each in running["chat"]] == ["Mine"]
    assert (data["player"]["name"], len(data["matches"]), len(data["ratings"])) == ("Ann", 2, 1)
    assert not any(word in answer.body for word in (b"c7c5", b"salt", b"seed", b"stamp"))
    headers = {"Authorization": f"Bearer {ann.token}", "Accept-Encoding": "gzip"}
    assert json.loads(gzip.decompress(ann.send("GET", "/v1/me/data", headers, b"")[2])) == data
