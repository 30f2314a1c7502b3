"""Stored matches with chance, sealed turns, a range of seats, and turns that play themselves."""

import re

import pytest

from heterodox import matches, registry
from heterodox.matches.automatic import MAX_ENTRIES
from heterodox.serving.sweeper import sweep
from tests.support.clients import start_match
from tests.support.records import replayed
from tests.support.stores import on_sqlite
from tests.support.table_games import GAMES

pytestmark = on_sqlite


@pytest.fixture
def plugin_names():
    return ["accounts", "lobby", "dashboard", "records", "ratings", "bots", "pictures", "notices"]


@pytest.fixture(autouse=True)
def table_games(monkeypatch):
    for game in GAMES:
        monkeypatch.setitem(registry._loaded, game.info.id, game)


def stored(site, match):
    return matches.read(site, match.split("/")[-1])


def roll(match, *players):
    (seat,) = players[0].get(match).ok()["status"]["to_move"]
    return players[seat].move(match, "roll").ok(), players[seat]


def test_the_seed_is_secret_until_the_end(site, visitor, ann, bob, cat):
    match = start_match("gamble", ann, bob, cat)
    for _ in range(3):
        roll(match, ann, bob, cat)
    cat.post(f"{match}/resign").ok()
    seed = stored(site, match).seed
    for client in (ann, cat, visitor):
        for path in ("", "?ply=1", "/moves", "/record", "/board.svg"):
            answer = client.get(match + path)
            assert answer.status == 200
            assert seed.encode() not in answer.body
    assert bob.post(f"{match}/resign").ok()["seed"] == seed


def test_a_record_replays_the_throws_so_far_and_foretells_none(site, ann, bob):
    match = start_match("gamble", ann, bob)
    for _ in range(3):
        now, _ = roll(match, ann, bob)
    foretold = replayed(ann.get(f"{match}/record").body.decode()).game
    assert foretold.position() == now["position"]
    for _ in range(4):
        (now, _), foretold = roll(match, ann, bob), foretold.move("roll")
    assert foretold.position() != now["position"]
    bob.post(f"{match}/resign").ok()
    assert replayed(ann.get(f"{match}/record").body.decode()).game.position() == now["position"]


def test_no_takeback_undoes_a_throw(ann, bob):
    match = start_match("gamble", ann, bob)
    ann.move(match, "take").ok()
    ann.post(f"{match}/offers", {"kind": "takeback"}).ok()
    assert bob.post(f"{match}/offers/takeback/accept").ok()["ply"] == 0
    ann.move(match, "take").ok()
    bob.move(match, "roll").ok()
    for player in (ann, bob):
        answer = player.post(f"{match}/offers", {"kind": "takeback"})
        assert answer.problem == (409, "nothing_to_take_back")


def test_a_game_of_chance_takes_no_premoves(ann, bob):
    match = start_match("gamble", ann, bob)
    body = {"turn": bob.get(match).ok()["turn"], "premoves": [{"if": "roll", "then": "take"}]}
    assert bob.put(f"{match}/premoves", body).problem == (422, "no_premoves")


def test_choices_are_sealed_while_all_clocks_run(time, visitor, ann, bob, cat):
    match = start_match("fingers", ann, bob, cat, clock={"start": 100})
    token = ann.get(match).ok()["turn"]
    time.advance(10)
    bob.move(match, "f3").ok()
    time.advance(10)
    assert cat.move(match, "f2").ok()["clock"]["remaining"] == [80, 90, 80]
    assert (visitor.moves(match), bob.moves(match)) == ([None, None], ["f3", None])
    assert not re.search(rb"\bf3\b", ann.get(match).body + ann.get(f"{match}?ply=1").body)
    assert ann.get(f"{match}/record").problem == (403, "still_hidden")
    assert bob.post(f"{match}/offers", {"kind": "takeback"}).status == 409
    ann.post(f"{match}/moves", {"move": "f1", "turn": token}).ok()
    bob.move(match, "f1").ok()
    assert visitor.moves(match) == ["f3", "f2", "f1", None]


def test_the_challenge_picks_the_seats_and_all_are_rated(site, ann, bob, cat, dan):
    def seats(**terms):
        return len(ann.post("/v1/challenges", {"game": "gamble", **terms}).ok()["seats"])

    assert (seats(), seats(options={"players": 4}), seats(opponents=["Bob", "Cat"])) == (2, 4, 3)
    match = start_match("gamble", ann, bob, cat, dan, rated=True)
    for player in (bob, ann, dan):
        answer = player.post(f"{match}/resign").ok()
    assert answer["status"]["outcome"]["ranks"] == [3, 4, 1, 2]
    sweep(site)
    ratings = [
        each.get(f"/v1/players/{each.name}/ratings").ok()["ratings"][0]["rating"]
        for each in (cat, dan, ann, bob)
    ]
    assert ratings == sorted(set(ratings), reverse=True)
    assert len(ann.post(f"{match}/rematch").ok()["seats"]) == 4


def test_passes_and_forced_turns_are_played_for_those_who_ask(visitor, ann, bob):
    match = start_match("queue", ann, bob)
    assert bob.put(f"{match}/automatic", {"play": "passes"}).ok()["automatic"] == "passes"
    assert ann.get(match).ok()["automatic"] == "nothing"
    assert ann.put(f"{match}/automatic", {"play": "always"}).status == 400
    ann.move(match, "left").ok()
    assert visitor.moves(match) == ["left", "pass"]
    ann.put(f"{match}/automatic", {"play": "forced"}).ok()
    assert visitor.moves(match) == ["left", "pass", "step"]
    assert bob.put(f"{match}/automatic", {"play": "forced"}).ok()["ply"] == 3 + MAX_ENTRIES


def test_the_bot_takes_the_better_odds(site, ann):
    terms = {"game": "gamble", "opponents": ["bot"], "seat": 1}
    challenge = ann.post("/v1/challenges", terms).ok()
    sweep(site)
    match = ann.get(f"/v1/challenges/{challenge['id']}").ok()["match"]
    assert set(ann.moves(f"/v1/matches/{match}")) == {"roll"}
