"""No state that a client makes up gives a 500, however far it is from any that play could reach."""

import re

import pytest

import heterodox
from heterodox import registry
from heterodox.system.settings import Settings
from heterodox.web.app import create_app
from tests.support.clients import Client, over_wsgi

#: Each changes the men of a position's text.
SPOILERS = {
    "no kings": lambda men: men.replace("K", "P").replace("k", "p"),
    "many kings": lambda men: men.replace("P", "K").replace("p", "k"),
    "only one side": str.upper,
    "sides exchanged": str.swapcase,
    "kings exposed": lambda men: re.sub("[Pp]", lambda pawn: "rR"[pawn[0] == "p"], men),
}


@pytest.fixture(scope="module")
def api():
    return Client(over_wsgi(create_app(Settings(store="none", play_rate=10**9))))


def spoilt(game_id, spoil):
    state = heterodox.start(game_id, seed=0).dump()
    men, space, rest = state["position"].partition(" ")
    return state | {"position": spoil(men) + space + rest}


@pytest.mark.parametrize(
    "game_id",
    [
        each
        if each in ("chess", "bughouse", "fortress")
        else pytest.param(each, marks=pytest.mark.slow)
        for each in registry.ids()
    ],
)
@pytest.mark.parametrize("spoiler", SPOILERS)
def test_an_impossible_position_is_played_or_refused(api, game_id, spoiler):
    body = {"state": spoilt(game_id, SPOILERS[spoiler])}
    answer = api.post(f"/v1/games/{game_id}/play", body)
    assert answer.status in (200, 422)
    for step in answer.json["draft"]["next"][:3] if answer.status == 200 else ():
        again = api.post(f"/v1/games/{game_id}/play", body | {"moves": [step["text"]]})
        assert again.status in (200, 422)


def test_a_failure_after_loading_is_blamed_on_the_state(api, monkeypatch):
    state = heterodox.start("chess").dump()
    monkeypatch.delattr("fairykit.play.game.FairyGame.render")
    answer = api.post("/v1/games/chess/play", {"state": state})
    assert (answer.status, answer.json["code"]) == (422, "invalid_state")
    assert api.post("/v1/games/chess/play", {}).status == 500
