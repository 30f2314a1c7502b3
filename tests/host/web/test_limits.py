"""Costly requests are refused or cut short. Work is counted here, never timed."""

import re

import pytest

import heterodox
from heterodox.matches.revision import MAX_ENTRIES, MAX_TURN_CHARACTERS
from heterodox.system.settings import Settings
from heterodox.web.app import MAX_ANSWER_BYTES, create_app
from heterodox.web.bodies import MAX_BYTES, MAX_DEPTH
from tests.support.clients import Client, over_wsgi, start_match
from tests.support.outside import ROOT
from tests.support.stores import on_sqlite

PLAY = "/v1/games/chess/play"
SHUFFLE = ["Nf3", "Nf6", "Ng1", "Ng8"]


def client(**settings):
    return Client(over_wsgi(create_app(Settings(store="none", **settings))))


def forbid_moves(monkeypatch):
    """A game that is asked to move now fails, which is a 500."""
    monkeypatch.delattr("fairykit.play.game.FairyGame.move")


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        ({"moves": ["e4"], "draft": "x" * MAX_BYTES}, (413, "body_too_large")),
        (b'{"moves": ["e4"], "options": ' + b"[" * 32 + b"]" * 32 + b"}", (400, "body_too_deep")),
        (b"[" * 100_000 + b"]" * 100_000, (400, "malformed_json")),
        ({"moves": SHUFFLE * 1001}, (422, "too_costly")),
        ({"moves": ["e4"], "position": "8/" * 5000}, (422, "invalid_position")),
    ],
    ids=["size", "nesting", "far more nesting", "moves", "position"],
)
def test_too_much_is_refused_before_any_move_is_tried(body, problem, monkeypatch):
    forbid_moves(monkeypatch)
    assert client().post(PLAY, body).problem == problem


def test_a_throttled_request_is_not_even_read():
    api = client(play_rate=1)
    assert [api.post(PLAY, b"{").status for _ in range(2)] == [400, 429]


@on_sqlite
def test_a_turn_that_is_too_long_never_reaches_the_game(ann, bob, monkeypatch):
    match = start_match("chess", ann, bob)
    forbid_moves(monkeypatch)
    assert ann.move(match, "e" * (MAX_TURN_CHARACTERS + 1)).problem == (422, "unreadable_move")


def test_a_long_game_fits_the_budget():
    body = {"moves": SHUFFLE * 250, "options": {"auto_draw": False}}
    assert client().post(PLAY, body).ok()["position"].endswith(" 1000 501")


def test_reading_a_move_counts_as_work():
    """Dynamo has hundreds of steps to spell out for each move that is not canonical."""
    api, play = client(work_budget=15_000), "/v1/games/dynamo/play"
    body = {"options": {"auto_draw": False}}
    assert api.post(play, body | {"moves": ["g1f3", "g8f6", "f3g1", "f6g8"] * 12}).ok()
    assert api.post(play, body | {"moves": SHUFFLE * 12}).problem == (422, "too_costly")


def test_a_swollen_trail_is_not_drawn_in_full():
    state = heterodox.start("cylinder").move("e4").dump()
    state["last"]["trail"] = "e2>e4 " * 40_000
    render = client().post("/v1/games/cylinder/play", {"state": state}).ok()["render"]
    assert 0 < len(str(render)) < 200_000


def test_the_manual_gives_the_limits_that_the_code_has():
    rows = re.findall(r"^\| (.+?) \| ([\d,]+)", (ROOT / "docs/limits.md").read_text(), re.MULTILINE)
    stated, defaults = {what: int(n.replace(",", "")) for what, n in rows}, Settings()
    actual = {
        "Request body": MAX_BYTES // 1024,
        "Nesting": MAX_DEPTH,
        "Answer": MAX_ANSWER_BYTES // 1024**2,
        "A turn in a match": MAX_TURN_CHARACTERS,
        "A match": MAX_ENTRIES,
        "Work for one request": defaults.work_budget,
        "`/play` and pictures": defaults.play_rate,
        "Routes that take a password": defaults.password_rate,
    }
    assert {what: stated[what] for what in actual} == actual
