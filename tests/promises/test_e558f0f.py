"""What release e558f0f stored, and the plugins that its docs taught, must open and play on."""

import json
import runpy
from hashlib import blake2b
from pathlib import Path
from types import SimpleNamespace

import pytest

import fairykit.files
import heterodox
from heterodox import registry
from heterodox.conformance import check
from heterodox.serving.sweeper import sweep
from heterodox.site import Site, installed_plugins
from heterodox.system.settings import Settings
from heterodox.web.app import create_app
from tests.promises.stored import FORMS, cases, check_plays_on, game_of, stored_site
from tests.support.clients import PASSWORD, Client, over_wsgi
from tests.support.sites import Time
from tests.support.stores import dynamodb_address, moto, sqlite_address  # noqa: F401

FOLDER = Path(__file__).with_name("e558f0f")
TUTORIAL = FOLDER / "tutorial"
SITE = json.loads((FOLDER / "site.json").read_text())
MATCHES = SITE["matches"]


@pytest.fixture
def tutorial_games(monkeypatch):
    for name in ("kamikaze.py", "chomp.py", "nightmare.toml", "kamikaze-hex.toml"):
        path = TUTORIAL / name
        game = runpy.run_path(path)["game"] if path.suffix == ".py" else fairykit.files.load(path)
        monkeypatch.setitem(registry._loaded, game.info.id, game)


@pytest.mark.parametrize("case", cases(FOLDER / "states.jsonl"), ids=game_of)
def test_a_state_opens_and_plays_on(case):
    check_plays_on(case)


@pytest.mark.parametrize("case", cases(TUTORIAL / "states.jsonl"), ids=game_of)
def test_a_game_of_the_tutorial_plays_on_and_conforms(tutorial_games, case):
    check_plays_on(case)
    check(game_of(case), seeds=[1], plies=20)


@pytest.fixture(params=FORMS)
def site(request, tmp_path, tutorial_games):
    return Site(Settings(), store=stored_site(FOLDER, request, tmp_path), now=Time())


@pytest.fixture
def first(site):
    return Client(over_wsgi(create_app(site.settings, site)), SITE["token"])


@pytest.fixture
def second(first):
    signed_in = Client(first.send).post("/v1/tokens", {"name": "second", "password": PASSWORD})
    return Client(first.send, signed_in.ok()["token"])


def test_a_site_opens_whole_and_goes_on(first, second):
    for name, match in MATCHES.items():
        assert first.get(match).ok()["position"] == SITE["positions"][name]
    assert "1. f3 e5 2. g4 Qh4# 0-1" in first.get(f"{MATCHES['finished']}/record").body.decode()
    assert "Good game" in first.get(f"{MATCHES['finished']}/chat").body.decode()
    assert first.get("/v1/games/chess/leaderboard").ok()["ratings"][0]["player"]["name"] == "second"
    assert (first.moves(MATCHES["hidden"]), second.moves(MATCHES["hidden"])) == (["e2e4"], [None])
    for name, move in ("hidden", "e7e5"), ("plugin", "b2"), ("file", "e5"):
        assert second.move(MATCHES[name], move).ok()["ply"] == 2

    # The start has stood twice, and a takeback lies in between.
    assert first.get(f"{MATCHES['repeating']}?ply=4").ok()["position"].startswith("rnbqkbnr/p")
    drawn = second.move(MATCHES["repeating"], "Ng8").ok()
    assert drawn["status"]["outcome"]["reason"] == "repetition"

    assert second.post(f"/v1/challenges/{SITE['challenge']}/accept").ok()["match"]


def test_a_stored_move_is_repeated_and_a_stored_token_signs_out(first):
    match = MATCHES["finished"]
    # The token with which White began: see `Match.turn_token`.
    turn = blake2b(f"{match.rpartition('/')[2]}/0/0".encode(), digest_size=8).hexdigest()
    assert first.post(f"{match}/moves", {"move": "f3", "turn": turn}).ok()["ply"] == 1
    first.delete("/v1/tokens").ok()
    assert first.get("/v1/me").problem == (401, "invalid_token")


def test_a_stored_match_is_listed_by_urgency_among_new_ones(first, second):
    def to_move(player):
        return [row["id"] for row in player.get("/v1/me/matches?status=to_move").ok()["matches"]]

    old, before = MATCHES["file"], to_move(first)
    terms = {"game": "chess", "opponents": ["second"], "seat": 0, "clock": {"start": 60}}
    challenge = first.post("/v1/challenges", terms).ok()["id"]
    new = second.post(f"/v1/challenges/{challenge}/accept").ok()["match"]
    moved = second.move(old, "e5").ok()["id"]
    assert (to_move(first)[0], set(to_move(first))) == (new, {new, moved, *before})
    assert moved not in to_move(second)


def test_a_stored_match_keeps_its_array(first):
    case = next(each for each in cases(FOLDER / "states.jsonl") if game_of(each) == "circular")
    start = heterodox.start("circular", options=case["state"]["options"])
    assert first.get(f"{MATCHES['circular']}?ply=0").ok()["position"] == start.position()


def test_the_site_plugin_of_the_docs_hears_events_and_serves_its_route(site, first):
    plugin = SimpleNamespace(**runpy.run_path(TUTORIAL / "applause.py"))
    installed_plugins().register(plugin, "applause")
    try:
        first.post(f"{MATCHES['hidden']}/resign").ok()
        sweep(site, 30)
        _, _, body = first.send("GET", "/v1/applause", {}, b"")
    finally:
        installed_plugins().unregister(plugin)
    assert [each["result"] for each in json.loads(body)["results"]] == ["0-1"]
