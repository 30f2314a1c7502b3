"""What holds on every route, and the routes that store nothing."""

import json
import logging

import pytest

import heterodox
from heterodox.system.logs import JsonFormatter
from heterodox.system.settings import Settings
from heterodox.web.app import create_app
from tests.support.clients import Client, over_wsgi

PLAY = "/v1/games/chess/play"
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


def client(**settings):
    """Its store cannot be opened, so whatever it answers needed none."""
    return Client(over_wsgi(create_app(Settings(store="none", **settings))))


@pytest.fixture
def api(toy_games):
    return client()


def test_the_catalogue_describes_every_game(api):
    listed = {game["id"]: game for game in api.get("/v1/games").ok()["games"]}
    assert listed.keys() == {info.id for info in heterodox.games()}
    assert api.get("/v1/games/count-4").ok() == listed["count-4"]
    assert (listed["count-4"]["seats"], listed["count-4"]["teams"]) == (4, [[0, 3], [1, 2]])


def test_play_goes_on_from_its_own_state_to_the_end(api):
    state = api.post(PLAY, {"moves": ["f3", "e5", "g4"]}).ok()["state"]
    answer = api.post(PLAY, {"state": state, "moves": ["Qh4#"], "seat": 1}).ok()
    assert answer["position"] == "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3"
    assert answer["status"]["outcome"] == {"ranks": [2, 1], "reason": "checkmate", "result": "0-1"}
    assert (answer["last"]["move"], answer["draft"]["next"]) == ("d8h4", [])


def test_play_builds_a_turn_from_clicks(api):
    first = api.post(PLAY, {"click": {"row": 6, "col": 4}}).ok()["draft"]
    assert {step["text"] for step in first["next"]} == {"e2e3", "e2e4"}
    answer = api.post(PLAY, {"draft": first["text"], "click": {"row": 4, "col": 4}}).ok()
    assert (answer["draft"]["text"], answer["draft"]["submittable"]) == ("e2e4", True)
    assert answer["position"] == START


def test_an_empty_body_and_nulls_ask_for_the_defaults(api):
    assert api.post(PLAY).ok()["position"] == START
    assert api.post(PLAY, {"moves": None, "state": None}).ok()["position"] == START


@pytest.mark.parametrize(
    ("body", "status", "code", "cause"),
    [
        (b"{", 400, "malformed_json", "not JSON"),
        (b"\xff\xfe", 400, "malformed_json", "UTF-8"),
        (b'{"draft": "\\ud800"}', 400, "malformed_json", "surrogate"),
        (b"[]", 400, "invalid_body", "object"),
        (b'{"state":' * 33 + b"1" + b"}" * 33, 400, "body_too_deep", "32 levels"),
        (b" " * (256 * 1024 + 1), 413, "body_too_large", "262144 bytes"),
        ({"moves": "e4"}, 400, "invalid_body", "a list of strings @ body.moves"),
        ({"moves": [4]}, 400, "invalid_body", "a string @ body.moves"),
        ({"seat": True}, 400, "invalid_body", "a whole number @ body.seat"),
        ({"seed": 1.5}, 400, "invalid_body", "body.seed"),
        ({"state": []}, 400, "invalid_body", "an object @ body.state"),
        ({"click": {"row": 1}}, 400, "invalid_body", "body.click.col"),
        ({"click": 7}, 400, "invalid_body", "body.click"),
        ({"move": "e4"}, 400, "invalid_body", "extra fields found (move)"),
        ({"state": {}, "position": START}, 400, "invalid_body", "not both"),
        ({"state": {"game": "chess", "format": 1}}, 422, "invalid_state", "state"),
        ({"state": {"game": "count", "format": 1}}, 422, "invalid_state", "not of chess"),
        ({"position": "8/8/8/8/8/8/8/8 w - - 0 1"}, 422, "invalid_position", "king"),
        ({"options": {"auto_drew": False}}, 422, "invalid_options", "auto_draw"),
        ({"moves": ["e4", "e7e4"]}, 422, "illegal_move", "move 2 (e7e4)"),
        ({"moves": ["e4"], "seat": 1}, 422, "not_your_turn", "Black"),
        ({"moves": ["e4"] * 20_000}, 422, "too_costly", "work"),
        ({"viewer": 2}, 422, "no_such_seat", "0 to 1"),
        ({"display": "3d"}, 422, "unknown_display", "'3d'"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_gets_a_problem_that_names_the_cause(api, body, status, code, cause):
    answer = api.post(PLAY, body)
    assert answer.problem == (status, code)
    assert cause in answer.json["detail"]


@pytest.mark.parametrize("viewer", [None, 0, 1])
def test_a_click_on_a_freespace_field_is_placed_in_the_viewers_picture(viewer):
    api, play, body = client(), "/v1/games/circular/play", {"moves": ["d2d3"], "viewer": viewer}
    (pawn,) = (each for each in api.post(play, body).ok()["render"]["pieces"] if each["id"] == "d7")
    click = {"row": pawn["y"] + 7.5, "col": pawn["x"] - 4.5, "piece": "_field"}
    assert api.post(play, body | {"click": click}).ok()["draft"]["text"] == "d7"


def test_what_does_not_exist_is_a_problem_too(api):
    unknown = api.post("/v1/games/chesss/play")
    assert unknown.problem == (404, "unknown_game")
    assert "did you mean 'chess'" in unknown.json["detail"]
    assert api.get("/v1/nothing").problem == (404, "not_found")
    wrong_method = api.get(PLAY)
    assert wrong_method.problem == (405, "method_not_allowed")
    assert "POST" in wrong_method.headers["allow"]


def test_a_faulty_game_spoils_only_its_own_request(api, caplog):
    play = "/v1/games/count/play"
    assert api.post(play, {"moves": ["slow"]}).problem == (422, "too_costly")
    assert api.post(play, {"state": {"game": "count", "format": 1}}).problem == (
        422,
        "invalid_state",
    )
    assert api.post(play, {"moves": ["bug"]}).problem == (500, "broken_plugin")
    assert "game 'count' failed" in caplog.text
    assert api.post(play, {"moves": ["1"]}).ok()["position"] == "1"


def test_play_is_throttled(toy_games):
    api = client(play_rate=2)
    answers = [api.post("/v1/games/count/play") for _ in range(3)]
    assert [answer.status for answer in answers] == [200, 200, 429]
    assert 1 <= int(answers[-1].headers["retry-after"]) <= 30


def test_cors_allows_only_the_listed_origins_errors_included():
    api, allowed = client(cors_origins="https://a.example, https://b.example/"), "https://b.example"
    asking = {"Origin": allowed, "Access-Control-Request-Method": "POST"}
    preflight = api.request("OPTIONS", "/v1/matches/m/moves", None, asking)
    assert (preflight.status, preflight.headers["access-control-allow-origin"]) == (204, allowed)
    assert "Idempotency-Key" in preflight.headers["access-control-allow-headers"]
    for origin, header in ((allowed, allowed), ("https://c.example", None)):
        answer = api.get("/v1/games/none", {"Origin": origin})
        assert answer.headers.get("access-control-allow-origin") == header


def test_each_request_is_logged_as_json_under_its_id(api, caplog):
    caplog.handler.setFormatter(JsonFormatter())
    with caplog.at_level(logging.INFO):
        answer = api.post("/v1/games/count/play", {"moves": ["bug"]})
    caplog.handler.setFormatter(None)
    failure, request = map(json.loads, caplog.text.splitlines())
    assert failure["request_id"] == request["request_id"] == answer.headers["x-request-id"]
    assert (failure["game"], request["route"], request["status"]) == (
        "count",
        "/v1/games/{id}/play",
        500,
    )
    assert "a bug in the game" in failure["exception"]
