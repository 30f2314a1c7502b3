"""Events in the shapes that API Gateway and Lambda document, given to the real handlers."""

import json
from types import SimpleNamespace

import pytest

from heterodox import aws
from tests.support.clients import Client, gateway_event, over_lambda, start_match

PLAY = "/v1/games/chess/play"


@pytest.fixture(autouse=True)
def gateway(sqlite_address, monkeypatch, cheap_passwords):
    monkeypatch.setenv("HETERODOX_STORE", sqlite_address)
    monkeypatch.setattr("heterodox.system.logs.configure", lambda: None)
    return Client(over_lambda(aws.api))


def answer(method, target, **changes):
    reply = aws.api(gateway_event(method, target, {}, b"") | changes, None)
    return json.loads(json.dumps(reply))


def test_a_body_may_be_base64_plain_text_or_absent():
    body = '{"moves": ["♘f3"]}'
    plain = answer("POST", PLAY, body=body, isBase64Encoded=False)
    encoded = aws.api(gateway_event("POST", PLAY, {}, body.encode()), None)
    assert plain == encoded
    assert json.loads(plain["body"])["last"]["move"] == "g1f3"
    assert answer("POST", PLAY, body=None, headers=None)["statusCode"] == 200


@pytest.mark.parametrize("spelling", ["authorization", "Authorization", "AUTHORIZATION"])
def test_a_header_may_come_in_any_case(gateway, spelling):
    headers = {spelling: f"Bearer {gateway.sign_up('Ann').token}"}
    assert json.loads(answer("GET", "/v1/me", headers=headers)["body"])["name"] == "Ann"


@pytest.mark.parametrize(
    ("name", "path"),
    [("Zoë B", "Zoë B"), ("太郎", "太郎"), ("Zoë B", "Zo%C3%AB%20B")],
)
def test_a_path_may_come_decoded_or_not(gateway, name, path):
    """An HTTP API decodes it, and a function URL does not."""
    gateway.sign_up(name)
    assert json.loads(answer("GET", "/", rawPath=f"/v1/players/{path}")["body"])["name"] == name


def test_the_size_of_a_body_is_measured_and_not_believed():
    event = gateway_event("POST", PLAY, {"Content-Length": "2"}, b" " * 300_000)
    assert aws.api(event, None)["statusCode"] == 413


def test_the_throttle_counts_by_the_gateways_address_for_the_caller(monkeypatch):
    monkeypatch.setenv("HETERODOX_PLAY_RATE", "1")
    claims = ({"x-forwarded-for": f"198.51.100.{number}"} for number in range(2))
    assert [answer("POST", PLAY, headers=each)["statusCode"] for each in claims] == [200, 429]


def test_a_reply_has_only_what_the_gateway_accepts(gateway):
    reply = answer("GET", "/v1/games")
    assert set(reply) == {"statusCode", "headers", "cookies", "body", "isBase64Encoded"}
    assert {type(value) for value in reply["headers"].values()} == {str}
    assert gateway.get("/v1/games/chess/board.svg").body.startswith(b"<svg")


def test_an_answer_too_large_for_lambda_is_a_problem_and_not_a_crash(gateway, monkeypatch):
    monkeypatch.setattr("heterodox.web.app.MAX_ANSWER_BYTES", 1000)
    assert gateway.get("/v1/games").problem == (413, "answer_too_large")


def test_a_query_comes_still_encoded(gateway):
    ann = gateway.sign_up("Ann")
    match = start_match("chess", ann, gateway.sign_up("Bob"))
    ann.move(match, "e4").ok()
    assert gateway.get(f"{match}?ply=%30").ok()["ply"] == 0


def test_the_sweeper_takes_up_nothing_when_its_function_is_out_of_time(gateway):
    start_match("chess", gateway.sign_up("Ann"), gateway.sign_up("Bob"))
    assert aws.sweeper({}, SimpleNamespace(get_remaining_time_in_millis=lambda: 0)) == {"items": 0}
    assert aws.sweeper({}, SimpleNamespace(get_remaining_time_in_millis=lambda: 9000))["items"]
