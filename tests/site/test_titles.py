"""A player's own variant goes by its own name wherever it is listed."""

import pytest

from heterodox.serving.sweeper import sweep
from tests.support.clients import start_match

OPTIONS = {"definition": 'name = "Boom Tube"\nbase = "cylinder"\nrules = ["atomic"]'}


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "dashboard", "notices", "tournaments"]


def test_in_matches_and_their_notices(site, ann, bob):
    match = start_match("custom", ann, bob, options=OPTIONS)
    sweep(site)
    assert ann.get(match).ok()["title"] == "Boom Tube"
    for listed in ("/v1/me/matches", "/v1/games/custom/matches"):
        assert [row["title"] for row in ann.get(listed).ok()["matches"]] == ["Boom Tube"]
    assert "It is your turn in Boom Tube with Bob" in told(ann)
    assert "Ann challenges you to Boom Tube" in told(bob)


def test_in_the_lobby(ann, visitor):
    ann.post("/v1/challenges", {"game": "custom", "options": OPTIONS}).ok()
    assert visitor.get("/v1/challenges").ok()["challenges"][0]["title"] == "Boom Tube"


def test_in_tournaments(ann):
    terms = {"name": "Cup", "game": "custom", "options": OPTIONS, "format": "knockout"}
    assert ann.post("/v1/tournaments", terms).ok()["title"] == "Boom Tube"
    assert ann.get("/v1/tournaments").ok()["tournaments"][0]["title"] == "Boom Tube"


def test_a_listed_game_has_no_title(ann, bob):
    assert ann.get(start_match("chess", ann, bob)).ok()["title"] is None


def told(player):
    return [each["text"] for each in player.get("/v1/me/notices").ok()["notices"]]
