"""No reply is larger than Lambda takes, whatever its kind and however it is encoded."""

import json

import pytest

from heterodox import aws
from heterodox.site import Settings
from heterodox.web import Route
from heterodox.web.app import MAX_ANSWER_BYTES, create_app
from tests.support.clients import Client, gateway_event, over_wsgi

LAMBDAS_LIMIT = 6_291_556


def app(text):
    def fill(call):
        call.response.content_type, call.response.text = "text/plain", text

    return create_app(Settings(), routes=[Route("GET", "/large", fill)])


def test_text_counts_as_json_does():
    visitor = Client(over_wsgi(app("x" * (MAX_ANSWER_BYTES + 1))))
    assert visitor.get("/large").problem == (413, "answer_too_large")


@pytest.mark.parametrize(
    ("character", "count", "status"),
    [('"', 3_100_000, 200), ('"', 3_146_000, 413), ("\x01", 1_100_000, 413), ("x", 4_000_000, 200)],
)
def test_a_reply_is_measured_once_it_is_escaped(monkeypatch, character, count, status):
    handler = aws.make_lambda_handler(app(character * count))
    monkeypatch.setattr(aws, "_handler", aws.lru_cache(lambda settings: handler))
    reply = aws.api(gateway_event("GET", "/large", {}, b""), None)
    assert (reply["statusCode"], reply["headers"]["access-control-allow-origin"]) == (status, "*")
    assert len(json.dumps(reply)) <= LAMBDAS_LIMIT
