"""What format 1 stored must open in every later release. Never edit or regenerate its files."""

import json
from pathlib import Path

import pytest

import heterodox
from heterodox.serving.sweeper import sweep
from heterodox.site import Site
from heterodox.system.settings import Settings
from heterodox.web.app import create_app
from tests.promises.stored import FORMS, cases, check_plays_on, game_of, stored_site
from tests.support.clients import PASSWORD, Client, over_wsgi
from tests.support.sites import Time
from tests.support.stores import dynamodb_address, moto, sqlite_address  # noqa: F401

FOLDER = Path(__file__).with_name("format-1")
CASES = cases(FOLDER / "states.jsonl")
SITE = json.loads((FOLDER / "site.json").read_text())


def test_there_is_a_state_for_all_73_games_and_for_custom():
    assert len({case["state"]["game"] for case in CASES}) == 74


@pytest.mark.parametrize("case", CASES, ids=game_of)
def test_a_state_opens_and_plays_on(case):
    check_plays_on(case)
    assert heterodox.load(case["state"]).last().move


def test_stored_repetition_keys_still_count():
    game = heterodox.load(json.loads((FOLDER / "one-turn-from-repetition.json").read_text()))
    assert game.move("Ng8").status.outcome.reason == "repetition"


def test_a_stored_seed_deals_the_same():
    """The first draws of BLAKE2b-128 over "1/1", "1/2" and "1/3", as `b2sum -l 128` gives them."""
    sampler = heterodox.Sampler(1)
    assert [f"{sampler.below(2**128):032x}" for _ in range(3)] == [
        "d5b48b3e8c2993930f59709c5df75474",
        "bf665be8abcd35199859a5d170f23386",
        "3893ec8db524e583aa7cb81a456ce771",
    ]


@pytest.fixture(params=FORMS)
def site(request, tmp_path):
    return Site(Settings(), store=stored_site(FOLDER, request, tmp_path), now=Time())


def test_a_site_opens_whole_and_goes_on(site):
    send = over_wsgi(create_app(site.settings, site))
    signed_in = Client(send).post("/v1/tokens", {"name": "second", "password": PASSWORD}).ok()
    first, second = Client(send, SITE["token"]), Client(send, signed_in["token"])

    finished = SITE["finished"]
    assert first.moves(finished) == ["f2f3", "e7e5", "g2g4", "d8h4"]
    assert first.get(finished).ok()["status"]["outcome"]["result"] == "0-1"
    assert first.get(f"{finished}?ply=1").ok()["position"].startswith("rnbqkbnr/pppppppp/8/8/8/5P2")
    assert "Good game" in first.get(f"{finished}/chat").body.decode()
    assert first.get("/v1/me/notices").ok()["notices"]

    answered = first.move(SITE["running"], "Nc3").ok()
    assert first.moves(SITE["running"])[-2:] == ["b1c3", "d5a5"]
    assert "[Pp]" in answered["position"]
    assert answered["clock"]

    assert (first.moves(SITE["hidden"]), second.moves(SITE["hidden"])) == (["e2e4"], [None])
    assert second.post(f"/v1/challenges/{SITE['challenge']}/accept").ok()["match"]

    # The chess match was rated before the site was stored; the atomic one is still in the outbox.
    sweep(site, 30)
    for game, leader in (("chess", "second"), ("atomic", "first")):
        leaders = first.get(f"/v1/games/{game}/leaderboard").ok()["ratings"]
        assert leaders[0]["player"]["name"] == leader
